package stage

import (
	"glassbox/engine/trace"
	"glassbox/visual/internal/panel"
	"glassbox/visual/scene"
)

// tall reports whether there is a board that is higher than it is wide.
func (c cast) tall() bool { return c.board != nil && c.aspect < 1 }

func (c cast) tallWidth(area scene.Rect) float32 { return min(area.H*c.aspect, area.W*0.36) }

// besideTallBoard gives a tall board the whole height at the left, whatever else happens, and gives back the rest.
func (l *Layout) besideTallBoard(c cast, area scene.Rect) (cast, scene.Rect) {
	width := c.tallWidth(area)
	if all := c.all(); l.view.Picked && len(all) == 1 { // on a slide, the board is as much the subject as its one panel
		width = max(width, min(area.H*c.aspect, area.W*0.45, area.W-l.panelBox(all[0]).min.X-gap*l.em-1))
	}
	l.Board.Rect = area.CutLeft(width)
	area.CutLeft(gap * l.em)
	c.board = nil
	return c, area
}

// tallLecture has the board on the left, and one structure over its code on the right.
func (l *Layout) tallLecture(c cast, featured *trace.Track, area scene.Rect) {
	const narrowestBoard = 6
	if spare := area.W - (panel.NeedsOf(featured).Min.X+gap)*l.em; spare >= narrowestBoard*l.em {
		l.Board.Rect = area.CutLeft(min(c.tallWidth(area), spare))
		area.CutLeft(gap * l.em)
	}
	if height := min(l.codeNeeds.Work.Y*l.em, area.H*0.42, area.H-(panel.NeedsOf(featured).Min.Y+gap)*l.em); height >= l.codeNeeds.Min.Y*l.em && !l.view.NoCode {
		l.code = area.CutBottom(height)
		area.CutBottom(gap * l.em)
	}
	l.Panels = []Place{{Track: featured, Rect: area}}
}
