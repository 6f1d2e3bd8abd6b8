package stage

import (
	"slices"

	"glassbox/engine/trace"
	"glassbox/visual/internal/panel"
	"glassbox/visual/scene"
)

// Sizes in ems.
const (
	minMainWidth  = 32   // for the structure beside a board
	minStripWidth = 13.5 // of a folded panel
	shelfHeight   = 15.4
)

func (l *Layout) codeBox() box {
	return box{min: panel.CodeNeeds.Min.Mul(l.Em), want: panel.CodeNeeds.Work.Mul(l.Em), grow: 0.15}
}

func (l *Layout) panelBox(t *trace.Track) box {
	needs := panel.NeedsOf(t)
	return box{min: needs.Min.Mul(l.Em), want: needs.Work.Mul(l.Em), grow: 1}
}

// game puts the board at the top left, and keeps its size whatever else happens.
func (l *Layout) game(c cast, featured *trace.Track, area scene.Rect) {
	em, space := l.Em, gap*l.Em
	height := min(area.H*0.64, area.H-(shelfHeight+panel.StripHeight+2*gap)*em, (area.W-minMainWidth*em-space)/c.aspect)
	if height >= 18*em {
		l.wideGame(c, featured, area, height)
		return
	}
	// Short of room: the board and the working panel keep theirs, and the others fold.
	height = min(max(area.H-17.5*em, area.H*0.48), area.W/c.aspect)
	others := slices.DeleteFunc(c.all(), func(t *trace.Track) bool { return t == featured })
	if beside := (area.W - (minStripWidth+gap)*em) / c.aspect; beside >= height*0.85 {
		top := area.CutTop(min(height, beside))
		l.Board.Rect = top.CutLeft(top.H * c.aspect)
		top.CutLeft(space)
		l.stripColumn(others, top)
	} else {
		strips := area.CutBottom(panel.StripHeight * em)
		area.CutBottom(space)
		l.stripRow(others, strips)
		l.Board.Rect = area.CutTop(min(height, area.H*0.56))
	}
	area.CutTop(space)
	if codeWidth := min(panel.CodeNeeds.Work.X*em, area.W-27*em); !l.view.NoCode && codeWidth >= panel.CodeNeeds.Min.X*em {
		l.Code = area.CutRight(codeWidth)
		area.CutRight(space)
	}
	l.Panels = append(l.Panels, Place{Track: featured, Rect: area})
}

// wideGame has a main place beside the board, and a shelf below. The featured
// structure changes places with the chief one if its own is too small for its work.
func (l *Layout) wideGame(c cast, featured *trace.Track, area scene.Rect, boardHeight float32) {
	space := gap * l.Em
	top := area.CutTop(boardHeight)
	area.CutTop(space)
	l.Board.Rect = top.CutLeft(boardHeight * c.aspect)
	top.CutLeft(space)
	l.Panels = append(l.Panels, Place{Track: c.shown[0], Rect: top})

	strips := area.CutBottom(panel.StripHeight * l.Em)
	area.CutBottom(space)
	shelved := c.shown[1:]
	for ; ; shelved = shelved[:len(shelved)-1] {
		var boxes []box
		for _, t := range shelved {
			b := l.panelBox(t)
			b.want = scene.Pt(min(b.want.X, b.min.X*1.17), min(b.want.Y, b.min.Y*1.1))
			boxes = append(boxes, b)
		}
		if !l.view.NoCode {
			code := l.codeBox()
			code.min = scene.Pt(code.want.X-l.Em, area.H-1)
			code.want.Y = area.H
			boxes = append(boxes, code)
		}
		if rects := pack(boxes, area, space); rects != nil || len(shelved) == 0 {
			l.place(shelved, rects)
			break
		}
	}
	folded := slices.Concat(c.shown[1+len(shelved):], c.folded)
	l.stripRow(folded, strips)

	i := slices.IndexFunc(l.Panels, func(p Place) bool { return p.Track == featured })
	if work := l.panelBox(featured).want; i < 0 {
		l.Panels[0].Track = featured
	} else if p := &l.Panels[i]; p.Folded || p.Rect.W < work.X-l.Em || p.Rect.H < work.Y-0.3*l.Em {
		l.Panels[0].Track, p.Track = p.Track, l.Panels[0].Track
	}
}

// place gives tracks their rectangles, and the code the one after theirs.
func (l *Layout) place(tracks []*trace.Track, rects []scene.Rect) {
	for i, r := range rects {
		if i < len(tracks) {
			l.Panels = append(l.Panels, Place{Track: tracks[i], Rect: r})
		} else {
			l.Code = r
		}
	}
}

// lecture has the board over the code on the left, and one structure on the right.
func (l *Layout) lecture(c cast, featured *trace.Track, area scene.Rect) {
	em, space := l.Em, gap*l.Em
	width := min(panel.CodeNeeds.Work.X*em, area.W*0.47, area.W-(panel.NeedsOf(featured).Min.X+gap)*em)
	if width >= 16*em {
		left := area.CutLeft(width)
		area.CutLeft(space)
		if c.board != nil {
			l.Board.Rect = left.CutTop(min(left.W/c.aspect, left.H*0.55))
			left.CutTop(space)
		}
		l.Code = left
	}
	l.Panels = []Place{{Track: featured, Rect: area}}
}

// free packs whatever there is, and folds the least lately used until the rest fit.
func (l *Layout) free(c cast, featured *trace.Track, area scene.Rect) {
	space := gap * l.Em
	folded := slices.DeleteFunc(slices.Clone(c.folded), func(t *trace.Track) bool { return t == featured })
	open := slices.DeleteFunc(c.all(), func(t *trace.Track) bool { return slices.Contains(folded, t) })
	withCode := !l.view.NoCode && featured != nil
	for {
		room := area
		var strips scene.Rect
		if len(folded) > 0 {
			strips = room.CutBottom(panel.StripHeight * l.Em)
			room.CutBottom(space)
		}
		var boxes []box
		if c.board != nil {
			boxes = append(boxes, box{min: scene.Pt(c.aspect, 1).Mul(10 * l.Em), want: scene.Pt(c.aspect, 1).Mul(20 * l.Em), grow: 1})
		}
		for _, t := range open {
			boxes = append(boxes, l.panelBox(t))
		}
		if withCode {
			code := l.codeBox()
			code.grow /= 10 // a listing has no use for room to spare
			boxes = append(boxes, code)
		}
		rects := pack(boxes, room, space)
		switch {
		case withCode && l.view.Picked && rects != nil && score(boxes[:len(boxes)-1], rects) < 0.72*float32(len(boxes)-1):
			withCode = false
			continue
		case rects == nil && withCode && l.view.Picked:
			withCode = false
			continue
		case rects == nil && len(open) > 1:
			idle := slices.MinFunc(slices.DeleteFunc(slices.Clone(open), func(t *trace.Track) bool { return t == featured }),
				func(a, b *trace.Track) int { return lastUsed(a, l.view) - lastUsed(b, l.view) })
			open = slices.DeleteFunc(open, func(t *trace.Track) bool { return t == idle })
			folded = append(folded, idle)
			continue
		case rects == nil && withCode:
			withCode = false
			continue
		case rects == nil && len(boxes) > 0:
			for i := range boxes {
				rects = append(rects, room.Row(i, len(boxes), space))
			}
		}
		if c.board != nil {
			l.Board.Rect, rects = rects[0], rects[1:]
		}
		l.place(open, rects)
		folded = folded[max(0, len(folded)-l.stripsAcross(strips)):]
		slices.SortFunc(folded, func(a, b *trace.Track) int { return a.ID() - b.ID() })
		l.stripRow(folded, strips)
		return
	}
}

func (l *Layout) stripsAcross(r scene.Rect) int { return max(1, int(r.W/(11*l.Em))) }

func (l *Layout) stripRow(tracks []*trace.Track, r scene.Rect) {
	tracks = tracks[:min(len(tracks), l.stripsAcross(r))]
	for i, t := range tracks {
		l.Panels = append(l.Panels, Place{t, r.Column(i, len(tracks), gap*l.Em), true})
	}
}

func (l *Layout) stripColumn(tracks []*trace.Track, r scene.Rect) {
	space := 0.35 * l.Em
	tracks = tracks[:max(0, min(len(tracks), int((r.H+space)/(panel.StripHeight*l.Em+space))))]
	for i, t := range tracks {
		l.Panels = append(l.Panels, Place{t, r.Row(i, len(tracks), space), true})
	}
}
