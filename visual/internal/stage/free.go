package stage

import (
	"math"
	"slices"

	"glassbox/engine/trace"
	"glassbox/visual/internal/panel"
	"glassbox/visual/scene"
)

// The heights of a board among other panels, in ems.
const leastBoard, fairBoard, goodBoard = 10, 12.5, 20

// free packs whatever there is, and folds the least lately used until the rest fit.
func (l *Layout) free(c cast, featured *trace.Track, area scene.Rect) {
	folded := without(c.folded, featured)
	open := without(c.all(), folded...)
	withCode := !l.view.NoCode && featured != nil
	for {
		room, strips := area, scene.Rect{}
		if len(folded) > 0 {
			strips = l.cutStrips(&room)
		}
		boxes := l.freeBoxes(c, open, room.W)
		panels := len(boxes)
		if withCode {
			code := l.codeBox()
			code.grow /= 10 // a listing has no use for room to spare
			boxes = append(boxes, code)
		}
		rects := pack(boxes, room, gap*l.em)
		switch {
		case withCode && l.view.Picked && (rects == nil || l.squeezed(c, open, rects)):
			withCode = false
		case rects == nil && len(open) > 1:
			idle := slices.MinFunc(without(open, featured), func(a, b *trace.Track) int { return lastUsed(a, l.view) - lastUsed(b, l.view) })
			open, folded = without(open, idle), append(folded, idle)
		case rects == nil && withCode:
			withCode = false
		default:
			for i := len(rects); i < panels; i++ { // too small for even one panel, which then draws itself folded
				rects = append(rects, room.Row(i, panels, gap*l.em))
			}
			if c.board != nil {
				l.Board.Rect, rects = rects[0], rects[1:]
			}
			l.place(open, rects)
			folded = folded[max(0, len(folded)-l.stripsAcross(strips)):]
			slices.SortFunc(folded, byID)
			l.stripRow(folded, strips)
			return
		}
	}
}

// squeezed reports whether the board and the open structures get too little, on average, of the room that they could use.
func (l *Layout) squeezed(c cast, open []*trace.Track, rects []scene.Rect) bool {
	const leastShare = 0.72
	boxes := l.freeBoxes(c, open, math.MaxFloat32)
	return score(boxes, rects) < leastShare*float32(len(boxes))
}

// freeBoxes is the board, if there is one, and then the open structures.
func (l *Layout) freeBoxes(c cast, open []*trace.Track, width float32) (boxes []box) {
	if c.board != nil {
		shape, tallest := scene.Pt(c.aspect, 1), width/c.aspect
		board := box{min: shape.Mul(leastBoard * l.em), want: shape.Mul(goodBoard * l.em), grow: 1}
		if board.want.Y > tallest { // it spans the room already, and would waste more height
			board = box{min: shape.Mul(min(fairBoard*l.em, tallest-1)), want: shape.Mul(tallest), grow: 0.01}
		}
		boxes = append(boxes, board)
	}
	for _, t := range open {
		b := l.panelBox(t)
		if alone := panel.NeedsOf(t).Alone; l.view.Picked && len(c.all()) == 1 && alone != (scene.Point{}) {
			b.want = alone.Mul(l.em)
		}
		boxes = append(boxes, b)
	}
	return boxes
}
