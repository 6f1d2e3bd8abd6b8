// Package stage lays a timeline's board, panels and code out as one scene. It knows
// no structure and no game by name: it asks package panel what each one needs.
package stage

import (
	"slices"

	"glassbox/engine/trace"
	"glassbox/visual/internal/panel"
	"glassbox/visual/scene"
)

// View is what to show of a timeline. It is comparable, so a scene can be kept until its view changes.
type View struct {
	Timeline *trace.Timeline
	trace.View

	Lecture  bool         // the board, one structure large, and its code
	Pinned   *trace.Track // in the lecture layout, that structure; nil follows the work
	BigBoard bool         // the board alone
	// Steady keeps one structure open for a whole action, for steps that pass too fast to follow from panel to panel.
	Steady bool
	NoCode bool
	Picked bool // an author chose the panels, so the code gives way before they are squeezed
}

// Layout is where everything goes.
type Layout struct {
	Board  Place // its Track is nil if there is no game
	Panels []Place

	view      View
	working   *trace.Track // has the blue outline
	em        float32      // for the panels and the code
	code      scene.Rect
	codeNeeds panel.Needs
	codeFrom  *trace.Track
}

// Place is a track's rectangle.
type Place struct {
	Track  *trace.Track
	Rect   scene.Rect
	Folded bool
}

// gap is the space between panels, in ems.
const gap = 0.65

// Arrange lays out a view in an area whose smallest text is em, or largeEm in the lecture layout.
// If only isn't nil, just those tracks are shown.
func Arrange(v View, only []*trace.Track, area scene.Rect, em, largeEm float32) Layout {
	cast := castOf(v, only)
	l := Layout{em: em, codeNeeds: panel.CodeNeeds(cast.all()), view: v, Board: Place{Track: cast.board}, working: v.Timeline.Working(v.Step)}
	featured := cast.featured(v)
	switch {
	case v.BigBoard && cast.board != nil:
		l.Board.Rect = area
	case v.Lecture && featured != nil:
		if slices.Contains(cast.all(), v.Pinned) {
			featured = v.Pinned
		}
		l.em = largeEm
		if cast.tall() {
			l.tallLecture(cast, featured, area)
		} else {
			l.lecture(cast, featured, area)
		}
	case cast.tall() && featured != nil && area.W*0.64 >= (panel.NeedsOf(featured).Min.X+gap)*em:
		others, rest := l.besideTallBoard(cast, area)
		l.free(others, featured, rest)
	case cast.board != nil && only == nil && featured != nil:
		l.game(cast, featured, area)
	default:
		l.free(cast, featured, area)
	}
	l.codeFrom = featured
	if cast.atRest(v) || v.Idle {
		l.working = nil
	} else if slices.ContainsFunc(l.Panels, func(p Place) bool { return p.Track == l.working && !p.Folded }) {
		l.codeFrom = l.working
	}
	return l
}

// DrawPanels adds the structures and the code.
func (l Layout) DrawPanels(c scene.Canvas) {
	c.Em = l.em
	for _, p := range l.Panels {
		if p.Folded {
			panel.Strip(c, p.Track.At(l.view.View), p.Rect, p.Track == l.working)
		} else {
			panel.Draw(c, p.Track.At(l.view.View), p.Rect, p.Track == l.working)
		}
	}
	if l.code.Empty() {
		return
	}
	var step trace.Step
	if l.codeFrom != nil {
		step = l.codeFrom.At(l.view.View).Latest()
	}
	if l.view.Idle {
		if tl := l.view.Timeline; l.view.Step < tl.Len() && tl.Step(l.view.Step+1).HasCode() { // what is about to run is of more use
			step = tl.Step(l.view.Step + 1)
		}
		step.Cost, step.CodeLine = trace.Cost{}, 0
	}
	panel.Code(c, step, l.code, step.Number == l.view.Step && !l.view.Idle)
}

// DrawBoard adds the game's board, if there is one, as it was at a step: in live play it runs ahead of the panels.
func (l Layout) DrawBoard(c scene.Canvas, step int, options panel.BoardOptions) {
	if l.Board.Track != nil && !l.Board.Rect.Empty() {
		state := l.Board.Track.At(trace.View{Step: step, Reveal: l.view.Reveal, Idle: l.view.Idle})
		if shown := panel.BoardOf(state).Shown; l.view.Picked && len(l.Panels) > 0 && len(shown) > 0 { // guides explain the chief structure
			options.Guides = options.Guides && slices.ContainsFunc(l.Panels, func(p Place) bool { return p.Track == shown[0] })
		}
		panel.DrawBoard(c, state, l.Board.Rect, options)
	}
}
