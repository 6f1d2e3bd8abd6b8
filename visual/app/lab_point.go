package app

import (
	"context"
	"strings"

	"glassbox/engine/trace"
	"glassbox/lessons/script"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/internal/panel"
	"glassbox/visual/scene"
)

// watch runs a point's script, which is small and our own, and shows it in step mode.
func (s *labScreen) watch(source string) {
	a := s.app
	go func() {
		result := script.Run(context.Background(), "point.star", []byte(source), script.Options{})
		a.post(func() {
			if a.screen == s {
				a.show(newPointScreen(s, source, result.Timeline))
			}
		})
	}()
}

// pointScreen steps through the work behind one point of a plot.
type pointScreen struct {
	*stepper
	lab    *labScreen
	source string
	lines  []string
}

func newPointScreen(lab *labScreen, source string, tl *trace.Timeline) *pointScreen {
	p := &pointScreen{stepper: newStepper(lab.app, tl), lab: lab, source: source, lines: strings.Split(strings.TrimSpace(source), "\n")}
	p.cursor.Seek(1)
	return p
}

func (p *pointScreen) build(f *ui.Frame) {
	p.advance(f)
	header, body, bar := pageAreas(f)
	back := func() {
		p.app.show(p.lab)
		p.lab.run()
	}
	backTo(f, &header, "Plot", back)
	f.Buttons(&header, scene.Right, ui.Button{Label: "Open in playground", Do: func() { p.app.openInPlayground("point.star", p.source) }}, p.app.moreButton())
	pageTitle(f, header, p.lab.result.Title)
	if body.W >= 64*f.Em && !p.view.Lecture {
		panel.Source(f.Canvas, "This point's script", p.lines, p.cursor.Timeline.Step(p.cursor.Step()).ScriptLine, body.CutLeft(max(26*f.Em, body.W*0.33)))
		body.CutLeft(0.65 * f.Em)
	}
	p.stepper.build(f, body, panel.BoardOptions{Guides: true})
	p.app.buildBar(f, bar, p.cursor, p.sentence())
	p.commands(f)
}
