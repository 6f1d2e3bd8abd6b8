package stage

import (
	"glassbox/engine/trace"
	"glassbox/visual/internal/panel"
	"glassbox/visual/scene"
)

// tall reports whether there is a board that is higher than it is wide.
func (c cast) tall() bool { return c.board != nil && c.aspect < 1 }

// besideTallBoard gives a tall board the whole height at the left, whatever else happens, and gives back the rest.
func (l *Layout) besideTallBoard(c cast, area scene.Rect) (cast, scene.Rect) {
	l.Board.Rect = area.CutLeft(min(area.H*c.aspect, area.W*0.36))
	area.CutLeft(gap * l.Em)
	c.board = nil
	return c, area
}

// tallLecture has the board on the left, and one structure over its code on the right.
func (l *Layout) tallLecture(c cast, featured *trace.Track, area scene.Rect) {
	_, area = l.besideTallBoard(c, area)
	if height := min(panel.CodeNeeds.Work.Y*l.Em, area.H*0.42); height >= panel.CodeNeeds.Min.Y*l.Em && !l.view.NoCode {
		l.Code = area.CutBottom(height)
		area.CutBottom(gap * l.Em)
	}
	l.Panels = []Place{{Track: featured, Rect: area}}
}
