package app

import (
	"context"
	"strconv"

	"glassbox/engine/growth"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/internal/panel"
	"glassbox/visual/plot"
	"glassbox/visual/scene"
)

// labScreen runs one experiment at a time, and plots its counts as they come in.
type labScreen struct {
	app         *app
	experiments []growth.Experiment
	finished    map[int]growth.Result
	shown       int
	result      growth.Result
	version     int // of result
	options     plot.Options
	stop        func() // nil unless it is running
	plot        ui.Animation
}

func (a *app) showLab() {
	s := &labScreen{app: a, experiments: growth.All(), finished: map[int]growth.Result{}}
	a.show(s)
	s.turnTo(0)
}

func (s *labScreen) leave() {
	if s.stop != nil {
		s.stop()
		s.stop = nil
	}
}

func (s *labScreen) turnTo(i int) {
	s.shown = (i + len(s.experiments)) % len(s.experiments)
	s.options = plot.Options{Axes: s.experiments[s.shown].Blank.Axes, Heading: true, Clickable: true}
	s.run()
}

// run measures off the frame loop. An experiment gives the same result every time, so a finished one is kept.
func (s *labScreen) run() {
	s.leave()
	i := s.shown
	s.version++
	if result, done := s.finished[i]; done {
		s.result = result
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	s.result, s.stop = s.experiments[i].Blank, cancel
	go func() {
		_, _ = s.experiments[i].Run(ctx, func(result growth.Result) { // its only error is being stopped
			s.app.post(func() {
				if ctx.Err() != nil {
					return
				}
				s.version++
				if s.result = result; result.Progress == 1 {
					s.finished[i] = result
					s.leave()
				}
			})
		})
	}()
}

func (s *labScreen) build(f *ui.Frame) {
	em := f.Em
	header, page := plainAreas(f)
	s.buildHeader(f, header)
	f.Text(ui.Key("tip"), page.CutBottom(2.4*em), scene.Left, f.Style(scene.Regular, 1.05), f.Theme.Muted,
		"Click a name in the key to bring its points forward.")
	if page.W >= 64*em {
		list := page.CutLeft(min(23*em, page.W*0.27))
		page.CutLeft(0.65 * em)
		for i := range s.experiments {
			s.buildEntry(f, list.Row(i, len(s.experiments), 0.4*em), i)
		}
	}
	inside := panel.Card(f.Canvas, ui.Key("plot card"), page, false).Inset(0, 0.4*em)
	shown := s.plot.Show(f, [2]any{s.version, s.options}, 0, func(c scene.Canvas) {
		if inside.W >= 2*plot.MinWidth*em && inside.H >= plot.MinHeight*f.LargeEm {
			c.Em = f.LargeEm
		}
		if inside.W >= plot.MinWidth*em && inside.H >= plot.MinHeight*em {
			plot.Draw(c, ui.Key("plot"), inside, s.result, s.options)
		}
	})
	for i, target := range shown.Targets {
		if target.Role == scene.PointRole {
			outlineOnHover(f, "point "+strconv.Itoa(i), target.Rect, func() { s.watch(target.Value) })
		} else {
			outlineOnHover(f, "series "+target.Value, target.Rect, func() { s.focus(target.Value) })
		}
	}
}

func (s *labScreen) focus(series string) {
	if s.options.Focus == series {
		series = ""
	}
	s.options.Focus = series
}

func (s *labScreen) buildHeader(f *ui.Frame, r scene.Rect) {
	axes := &s.options.Axes
	flipX, flipY := func() { axes.LogX = !axes.LogX }, func() { axes.LogY = !axes.LogY }
	next, previous := func() { s.turnTo(s.shown + 1) }, func() { s.turnTo(s.shown - 1) }
	scale := map[bool]string{true: "log", false: "linear"}
	backTo(f, &r, "Menu", s.app.showMenu)
	buttons := []ui.Button{{ID: "x axis", Label: "x: " + scale[axes.LogX], Do: flipX}, {ID: "y axis", Label: "y: " + scale[axes.LogY], Do: flipY}, {Label: "Next", Do: next}, s.app.moreButton()}
	if s.stop != nil {
		buttons = append([]ui.Button{{Label: "Stop", Do: s.leave}}, buttons...)
	} else if s.result.Progress < 1 {
		buttons = append([]ui.Button{{Label: "Run", Primary: true, Do: s.run}}, buttons...)
	}
	if f.Buttons(&r, scene.Right, buttons...); r.W > 17*f.Em {
		f.Buttons(&r, scene.Right, s.app.exportButtons()...)
	}
	pageTitle(f, r, "Complexity")
	f.Bind("Next experiment", next, "Right", "PageDown")
	f.Bind("Previous experiment", previous, "Left", "PageUp")
	f.Bind("Linear or log x axis", flipX, "X")
	f.Bind("Linear or log y axis", flipY, "Y")
}

func (s *labScreen) buildEntry(f *ui.Frame, r scene.Rect, i int) {
	e, style := s.experiments[i], f.Style(scene.Bold, 1.05)
	fill, ink := f.Theme.Card, f.Theme.Text
	if i == s.shown {
		fill, ink = f.Theme.Primary, f.Theme.OnPrimary
	}
	f.Box(ui.Key(e.Name).With("card"), r, 0.5*f.Em, fill, f.Theme.Out.Edge, f.Hairline())
	outlineOnHover(f, e.Name, r, func() { s.turnTo(i) })
	r = r.Inset(0.7*f.Em, 0)
	height := min(r.H, float32(len(style.Wrap(e.Blank.Title, r.W)))*style.Size*scene.Leading)
	f.Paragraph(ui.Key(e.Name), scene.Around(r.Centre(), r.W, height), scene.Left, style, ink, e.Blank.Title)
}
