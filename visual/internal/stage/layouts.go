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
	return box{min: l.codeNeeds.Min.Mul(l.em), want: l.codeNeeds.Work.Mul(l.em), grow: 0.15}
}

func (l *Layout) panelBox(t *trace.Track) box {
	needs := panel.NeedsOf(t)
	return box{min: needs.Min.Mul(l.em), want: needs.Work.Mul(l.em), grow: 1}
}

// game puts the board at the top left, and keeps its size whatever else happens.
func (l *Layout) game(c cast, featured *trace.Track, area scene.Rect) {
	em, space := l.em, gap*l.em
	height := min(area.H*0.64, area.H-(shelfHeight+panel.StripHeight+2*gap)*em, (area.W-minMainWidth*em-space)/c.aspect)
	if height >= 18*em {
		l.wideGame(c, featured, area, height)
		return
	}
	// Short of room: the board and the working panel keep theirs, and the others fold.
	height = min(max(area.H-17.5*em, area.H*0.48), area.W/c.aspect)
	others, below := without(c.all(), featured), float32(0)
	for _, t := range c.all() {
		below = max(below, l.panelBox(t).min.Y+space)
	}
	if beside := (area.W - (minStripWidth+gap)*em) / c.aspect; beside >= height*0.85 {
		top := area.CutTop(min(height, beside, area.H-below))
		l.Board.Rect = top.CutLeft(top.H * c.aspect)
		top.CutLeft(space)
		l.stripColumn(others, top)
	} else {
		l.stripRow(others, l.cutStrips(&area))
		l.Board.Rect = area.CutTop(min(height, area.H*0.56, area.H-below))
	}
	area.CutTop(space)
	if codeWidth := min(l.codeNeeds.Work.X*em, area.W-27*em); !l.view.NoCode && codeWidth >= l.codeNeeds.Min.X*em {
		l.code = area.CutRight(codeWidth)
		area.CutRight(space)
	}
	l.Panels = append(l.Panels, Place{Track: featured, Rect: area})
}

// wideGame has a main place beside the board, and a shelf below. The featured
// structure changes places with the chief one if its own is too small for its work.
func (l *Layout) wideGame(c cast, featured *trace.Track, area scene.Rect, boardHeight float32) {
	space := gap * l.em
	top := area.CutTop(boardHeight)
	area.CutTop(space)
	l.Board.Rect = top.CutLeft(boardHeight * c.aspect)
	top.CutLeft(space)
	l.Panels = append(l.Panels, Place{Track: c.shown[0], Rect: top})

	strips := l.cutStrips(&area)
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
			code.min = scene.Pt(code.want.X-l.em, area.H-1)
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
	} else if p := &l.Panels[i]; p.Folded || p.Rect.W < work.X-l.em || p.Rect.H < work.Y-0.3*l.em {
		l.Panels[0].Track, p.Track = p.Track, l.Panels[0].Track
		least := l.panelBox(p.Track).min
		p.Folded = p.Rect.W < least.X || p.Rect.H < least.Y
	}
}

// place gives tracks their rectangles, and the code the one after theirs.
func (l *Layout) place(tracks []*trace.Track, rects []scene.Rect) {
	for i, r := range rects {
		if i < len(tracks) {
			l.Panels = append(l.Panels, Place{Track: tracks[i], Rect: r})
		} else {
			l.code = r
		}
	}
}

// lecture has the board over the code on the left, and one structure on the right.
func (l *Layout) lecture(c cast, featured *trace.Track, area scene.Rect) {
	em, space := l.em, gap*l.em
	width := min(l.codeNeeds.Work.X*em, area.W*0.47, area.W-(panel.NeedsOf(featured).Min.X+gap)*em)
	if width >= 16*em && (c.board != nil || !l.view.NoCode) {
		left := area.CutLeft(width)
		area.CutLeft(space)
		if c.board != nil {
			l.Board.Rect = left.CutTop(min(left.W/c.aspect, left.H*0.55))
			left.CutTop(space)
		}
		if !l.view.NoCode {
			l.code = left
		}
	}
	l.Panels = []Place{{Track: featured, Rect: area}}
}

// cutStrips takes a row for folded panels from the bottom of an area.
func (l *Layout) cutStrips(area *scene.Rect) scene.Rect {
	strips := area.CutBottom(panel.StripHeight * l.em)
	area.CutBottom(gap * l.em)
	return strips
}

func (l *Layout) stripsAcross(r scene.Rect) int { return max(1, int(r.W/(11*l.em))) }

func (l *Layout) stripRow(tracks []*trace.Track, r scene.Rect) {
	tracks = tracks[:min(len(tracks), l.stripsAcross(r))]
	for i, t := range tracks {
		l.Panels = append(l.Panels, Place{t, r.Column(i, len(tracks), gap*l.em), true})
	}
}

func (l *Layout) stripColumn(tracks []*trace.Track, r scene.Rect) {
	space := 0.35 * l.em
	tracks = tracks[:max(0, min(len(tracks), int((r.H+space)/(panel.StripHeight*l.em+space))))]
	for i, t := range tracks {
		l.Panels = append(l.Panels, Place{t, r.Row(i, len(tracks), space), true})
	}
}
