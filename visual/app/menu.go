package app

import (
	"glassbox/levels"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/scene"
)

type menuScreen struct{ app *app }

func newMenuScreen(a *app) screen { return menuScreen{a} }

func (a *app) showMenu() { a.show(newMenuScreen(a)) }

// menuEntry is one of the ways in.
type menuEntry struct {
	title, about string
	open         func()
}

func (m menuScreen) entries() []menuEntry {
	a := m.app
	entries := []menuEntry{
		{"Play", "Spot the Difference or Tower, on real data structures", a.showGames},
		{"Learn", "Short lessons in which you predict, and practice that marks itself", a.showLearn},
		{"Playground", "Work any structure with buttons, or write a script of your own", a.showPlayground},
		{"Complexity", "Measure big-O on the real structures, up to a million elements", a.showLab},
	}
	if !inBrowser {
		entries = append(entries, menuEntry{"Host a class", "Let every student's phone answer, race and draw", a.showClass})
	}
	return append(entries, menuEntry{"High scores", "The top ten of each level and game", func() { a.show(newScoresScreen(a, "")) }})
}

func (m menuScreen) build(f *ui.Frame) {
	em, key, entries := f.Em, ui.Key("menu"), m.entries()
	header, page := plainAreas(f)
	f.Buttons(&header, scene.Right, append([]ui.Button{m.app.moreButton()}, onDesktop(ui.Button{Label: "Exit", Do: m.app.host.Close})...)...)
	m.app.demoCommands(f)
	page.CutBottom(em)
	m.app.buildTourOffer(f, &page)

	pitch := min(5.4*em, (page.H-9*em)/float32(len(entries)))
	page = scene.Around(page.Centre(), min(page.W-2*em, 84*em), page.H)
	column := scene.Around(page.Centre(), min(page.W, 36*em), 9*em+pitch*float32(len(entries)))
	if page.W >= 60*em {
		column.X, column.W = page.X, min(35*em, page.W/2)
		page.CutLeft(column.W + 3*em)
		m.buildPictures(f, page)
	}
	title := column.CutTop(5 * em)
	f.Logo(ui.Key("logo"), scene.Around(title.CutLeft(5.4*em).At(0.42, 0.5), 4.4*em, 4.4*em))
	f.Text(key.With("title"), title, scene.Left, f.Style(scene.Bold, 4.2), f.Theme.Text, "Glassbox")
	f.Text(key.With("motto"), column.CutTop(2.6*em), scene.Left, f.Style(scene.Regular, 1.4), f.Theme.Muted, "Data structures you can see through")
	column.CutTop(1.4 * em)
	for i, entry := range entries {
		r := column.CutTop(pitch)
		r.CutBottom(min(0.8*em, pitch/8))
		menuButton(f, r, entry, i == 0)
	}
	f.Bind(entries[0].title, entries[0].open, "Enter")
}

func menuButton(f *ui.Frame, r scene.Rect, entry menuEntry, primary bool) {
	em, key := f.Em, ui.Key(entry.title)
	fill, edge, ink, quiet, width := f.Theme.Card, f.Theme.Out.Edge, f.Theme.Text, f.Theme.Muted, f.Hairline()
	if primary {
		fill, edge, ink, quiet = f.Theme.Primary, f.Theme.Primary, f.Theme.OnPrimary, f.Theme.OnPrimary
	}
	if f.Hovered(entry.title) {
		edge, width = f.Theme.Text, f.Thick()
	}
	f.Box(key, r, 0.7*em, fill, edge, width)
	f.Control(ui.Control{ID: entry.title, Rect: r, Click: entry.open})
	r = r.Inset(1.2*em, 0)
	if r.H >= 3.6*em {
		r = scene.Around(r.Centre(), r.W, 3.2*em)
		f.Text(key.With("about"), r.CutBottom(1.3*em), scene.Left, f.Style(scene.Regular, 1), quiet, entry.about)
	}
	f.Text(key.With("title"), r, scene.Left, f.Style(scene.Bold, 1.55), ink, entry.title)
}

// buildPictures shows the first level large, and the others in a row under it.
func (m menuScreen) buildPictures(f *ui.Frame, r scene.Rect) {
	all, space := levels.Builtin(), 0.6*f.Em
	small := float32(len(all) - 1)
	width := min(r.W, (r.H-4*f.Em)*pictureAspect/(1+1/small))
	r = scene.Around(r.Centre(), width, width/pictureAspect*(1+1/small)+space/2)
	thumbnail(f, r.CutTop(width/pictureAspect), all[0].Name)
	r.CutTop(space)
	for i, level := range all[1:] {
		thumbnail(f, r.Column(i, len(all)-1, space), level.Name)
	}
}
