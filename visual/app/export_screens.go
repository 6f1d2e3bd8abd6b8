package app

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"

	"glassbox/engine/room"
	"glassbox/lessons/lesson"
	"glassbox/lessons/script"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/deck"
	"glassbox/visual/internal/panel"
	"glassbox/visual/scene"
)

// export serves any screen with a stepper that has no more to say about itself.
func (s *stepper) export() {
	title := "Glassbox"
	if board := s.layout.Board.Track; board != nil {
		title = panel.BoardOf(board.At(s.view.View)).Title
	}
	s.exportDeck(deck.Deck{Title: title, Guides: true})
}

// exportDeck offers a deck laid out as the screen is.
func (s *stepper) exportDeck(d deck.Deck) {
	tl, step := s.cursor.Timeline, s.boardStep()
	if tl.Len() == 0 {
		s.app.tell("There are no steps to export yet.")
		return
	}
	view := s.view
	view.Timeline = tl
	action := stepRange{"This action", max(1, tl.ActionStart(step)), tl.Len()}
	if next := slices.IndexFunc(tl.Actions(), func(first int) bool { return first > step }); next >= 0 {
		action.to = min(tl.Len(), tl.Actions()[next]-1)
	}
	s.app.offerSteps(d.AsShown(view), step, action)
}

func (g *spotScreen) export() {
	g.exportDeck(deck.Deck{Title: g.game.Level.Title, Guides: g.showsGrid()})
}

func (m *mapScreen) export() { m.exportDeck(deck.Deck{Title: "The levels"}) }

func (p *playground) export() {
	d := deck.OfScript(strings.TrimSuffix(p.doc.name, filepath.Ext(p.doc.name)), p.ran.Result)
	d.Only, d.Guides = p.ran.inUse, p.app.stepMode
	p.exportDeck(d)
}

func (p *pointScreen) export() {
	p.exportDeck(deck.OfScript(p.lab.result.Title, &script.Result{Timeline: p.cursor.Timeline, Lines: p.lines}))
}

func (s *lessonScreen) export() {
	l := s.lesson
	if l == nil {
		return
	}
	n := s.beat().Slide
	slide := stepRange{"This slide", l.Slides[n].First + 1, len(l.Beats)}
	if n+1 < len(l.Slides) {
		slide.to = l.Slides[n+1].First
	}
	s.app.offerSteps(deck.OfLesson(l), s.beats.Step(), slide)
}

// export makes a worksheet of the exercises, from the first, as many as the set has.
func (p *practiceScreen) export() {
	const ifEndless = 6
	d := deck.Deck{Title: p.attempt().Kind.Title, Practice: &lesson.Practice{Kind: p.set.kind, Count: cmp.Or(p.set.count, ifEndless), Seed: p.set.seed}}
	p.app.offer(&exportDialogue{deck: d, formats: []string{"PDF"}, forms: []deck.Form{deck.Worksheet, deck.Answers}})
}

func (s *labScreen) export() {
	result, options := s.result, s.options
	if result.Progress < 1 {
		s.app.tell("Run the experiment to its end, and then export it.")
		return
	}
	s.app.offer(&exportDialogue{
		deck: deck.Deck{Title: s.experiments[s.shown].Name}, formats: []string{"PNG", "SVG", "PDF", "CSV"},
		plot: func(o deck.Order) error { return s.app.exporter.Plot(result, options, o) },
	})
}

func (s *scoresScreen) export() {
	scores := slices.Clone(s.app.records.Scores)
	s.app.exportTable("scores", len(scores), func(path string) error { return s.app.exporter.Scores(path, scores) })
}

func (s *learnScreen) export() {
	s.app.exportTable("lesson results", len(s.records), func(path string) error { return s.app.exporter.Results(path, s.records) })
}

func (a *app) exportTable(what string, rows int, save func(path string) error) {
	if rows == 0 {
		a.tell("There are no " + what + " to export yet.")
		return
	}
	a.exportTo("Export the "+what+" for a spreadsheet", what, ".csv", func(_ context.Context, path string, _ bool, _ func(int, int)) ([]string, error) {
		return []string{path}, save(path)
	})
}

func (s *sketchScreen) export() {
	if s.stepper == nil {
		s.class.app.tell("There are no steps to export yet.")
		return
	}
	s.view.NoCode, s.view.Picked = false, false // the next frame sets them again
	s.exportDeck(deck.Deck{Title: "Sketch"})
}

func (s *classScreen) export() {
	a := s.app
	if a.class != nil {
		a.class.store()
	}
	results := room.Results(a.records.Settings)
	a.overlay = func(f *ui.Frame, _ []ui.Command) {
		r := a.titledDialogue(f, "Export all classes' answers", 32, 9)
		button := func(how string, table func([]room.Result) [][]string) ui.Button {
			return ui.Button{Label: "By " + how, Do: func() {
				a.closeOverlay()
				a.exportTable("answers by "+how, len(results), func(path string) error { return a.exporter.Table(path, table(results)) })
			}}
		}
		f.Buttons(&r, scene.Left, button("question", room.ByQuestion), button("participant", room.ByParticipant))
	}
}
