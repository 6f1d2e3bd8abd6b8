package app

import (
	"fmt"
	"slices"
	"strings"

	"glassbox/engine/spot"
	"glassbox/engine/trace"
	"glassbox/levels"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/panel"
	"glassbox/visual/scene"
	"glassbox/visual/theme"
)

// mapScreen shows the levels as their graph of unlocks, over the structures that hold them.
type mapScreen struct {
	*stepper
	world    *spot.World
	levels   []spot.Level
	columns  [][]spot.Level
	best     map[string]int
	selected string // the level last looked up
}

func (a *app) showLevels() {
	a.show(nil) // a game that is left enters its score first
	tl := new(trace.Timeline)
	m := &mapScreen{levels: levels.Builtin(), best: map[string]int{}}
	m.world = spot.NewWorld(tl, m.levels, a.records.Completed)
	m.stepper, m.columns = newStepper(a, tl), byDepth(m.levels)
	for _, score := range a.records.Scores {
		if best, ok := m.best[score.Board]; !ok || score.Points > best {
			m.best[score.Board] = score.Points
		}
	}
	a.show(m)
}

// byDepth groups levels by the fewest unlocks that lead to them.
func byDepth(all []spot.Level) (columns [][]spot.Level) {
	for left, before := slices.Clone(all), all; len(left) > 0; {
		var column []spot.Level
		for _, level := range left {
			if isFirst := columns == nil; isFirst == (len(unlockers(before, level.Name)) == 0) {
				column = append(column, level)
			}
		}
		if column == nil {
			column = slices.Clone(left)
		}
		left = slices.DeleteFunc(left, func(l spot.Level) bool {
			return slices.ContainsFunc(column, func(placed spot.Level) bool { return placed.Name == l.Name })
		})
		columns, before = append(columns, column), column
	}
	return columns
}

// unlockers lists the titles of the levels that unlock one.
func unlockers(among []spot.Level, name string) (titles []string) {
	for _, level := range among {
		if slices.Contains(level.Unlocks, name) {
			titles = append(titles, level.Title)
		}
	}
	return titles
}

func (m *mapScreen) lookUp(name string) {
	if m.selected != name {
		m.selected = name
		m.act(func() { m.world.Level(name) })
	}
}

// choose plays a level. In step mode the first click only looks it up, so that the lookup can be stepped through.
func (m *mapScreen) choose(name string) {
	again := m.selected == name
	m.lookUp(name)
	switch left := m.app.unfinished; {
	case !m.world.IsUnlocked(name) || m.app.stepMode && !again:
	case left != nil && left.game.Level.Name == name:
		m.app.show(left)
		left.keepUp()
	default:
		m.app.start(name, 0)
	}
}

func (m *mapScreen) build(f *ui.Frame) {
	m.advance(f)
	header, body, bar := pageAreas(f)
	f.Buttons(&header, scene.Left, ui.Button{Label: "← Menu", Do: m.app.showMenu})
	f.Buttons(&header, scene.Right, m.stepModeButton(f), m.app.moreButton())
	f.Text(ui.Key("title"), header.Inset(0.6*f.Em, 0), scene.Left, f.Style(scene.Bold, 1.6), f.Theme.Text, "Choose a level")
	f.Bind("Back to the menu", m.app.showMenu, "Esc")
	roomy := body.H >= 36*f.Em && body.W >= 60*f.Em
	if !roomy || !m.view.Lecture {
		cards := body
		if roomy {
			cards = body.CutTop(body.H - max(17.5*f.Em, body.H*0.46))
			body.CutTop(0.8 * f.Em)
		}
		m.buildCards(f, cards)
	}
	if roomy {
		m.stepper.build(f, body, panel.BoardOptions{})
		m.commands(f)
	}
	m.app.buildBar(f, bar, m.cursor, m.words())
}

// words is the step's sentence or, at rest, what the selected level needs.
func (m *mapScreen) words() string {
	i := slices.IndexFunc(m.levels, func(l spot.Level) bool { return l.Name == m.selected })
	switch {
	case i < 0 || m.boardStep() < m.cursor.Timeline.Len():
		return m.sentence()
	case !m.world.IsUnlocked(m.selected):
		return fmt.Sprintf("%s is locked. Complete %s to open it.", m.levels[i].Title, strings.Join(unlockers(m.levels, m.selected), " or "))
	}
	return fmt.Sprintf("%s Click %s to play it.", m.sentence(), m.levels[i].Title)
}

func (m *mapScreen) buildCards(f *ui.Frame, area scene.Rect) {
	em, tallest := f.Em, 0
	for _, column := range m.columns {
		tallest = max(tallest, len(column))
	}
	space := min(4*em, area.W*0.05)
	size := area.Column(0, len(m.columns), space).Row(0, tallest, 0.7*em)
	size.H = min(size.H, size.W/pictureAspect+4.6*em)
	places := map[string]scene.Rect{}
	for i, column := range m.columns {
		r := area.Column(i, len(m.columns), space)
		r = scene.Around(r.Centre(), r.W, float32(len(column))*(size.H+0.7*em)-0.7*em)
		for j, level := range column {
			places[level.Name] = r.Row(j, len(column), 0.7*em)
		}
	}
	for _, level := range m.levels {
		for _, next := range level.Unlocks {
			ink, from, to := f.Theme.Out.Edge, places[level.Name].At(1, 0.5), places[next].At(0, 0.5)
			if m.world.IsCompleted(level.Name) {
				ink = f.Theme.Good.Edge
			}
			lean := (to.Y - from.Y) * 0.25
			f.Arrow(ui.Key("unlocks").With(level.Name).With(next), ink, 0.18*em, from.Add(scene.Pt(0.2*em, lean)), to.Sub(scene.Pt(0.2*em, lean)))
		}
	}
	for _, level := range m.levels {
		m.buildCard(f, places[level.Name], level)
	}
}

func (m *mapScreen) buildCard(f *ui.Frame, r scene.Rect, level spot.Level) {
	em, id, open := f.Em, "level "+level.Name, m.world.IsUnlocked(level.Name)
	key, edge, width := ui.Key(id), f.Theme.Out.Edge, f.Hairline()
	if m.selected == level.Name {
		edge, width = f.Theme.Primary, f.Thick()
	}
	f.Box(key, r, 0.7*em, f.Theme.Card, edge, width)
	control := ui.Control{ID: id, Rect: r, Click: func() { m.choose(level.Name) }}
	if !m.app.stepMode {
		control.Enter = func() { m.lookUp(level.Name) }
	}
	f.Control(control)

	r = r.Inset(0.45*em, 0.45*em)
	var words scene.Rect
	if r.W >= 11.5*em {
		words = r.CutBottom(3.2 * em)
	} else {
		words = r.CutBottom(4.4 * em)
	}
	picture := r
	thumbnail(f, picture, level.Name)
	if !open {
		f.Fill(key.With("veil"), picture, 0.5*em, theme.Fade(f.Theme.Out.Edge, 0.55))
		f.Badge(key.With("lock"), picture.Centre(), min(3.6*em, picture.H*0.6), f.Theme.Muted, scene.Canvas.Padlock)
	} else if m.world.IsCompleted(level.Name) {
		f.Badge(key.With("done"), picture.At(1, 0).Add(scene.Pt(-em, em)), 1.6*em, f.Theme.Good.Edge, scene.Canvas.Tick)
	}
	r = words.Inset(0.25*em, 0)
	r.CutTop(0.25 * em)
	f.Text(key.With("title"), r.CutTop(1.7*em), scene.Left, f.Style(scene.Bold, 1.4), f.Theme.Text, level.Title)
	if r.H > 2*em {
		f.Stars(key.With("stars"), r.CutTop(r.H/2), 1.1*em, level.Stars)
	} else {
		f.Stars(key.With("stars"), r.CutRight(6*em), 1.1*em, level.Stars)
	}
	status, ink := m.status(level.Name), f.Theme.Primary
	if !open {
		ink = f.Theme.Muted
	}
	f.Text(key.With("status"), r, scene.Left, f.Style(scene.Bold, 1), ink, status)
}

func (m *mapScreen) status(name string) string {
	best, played := m.best[name]
	switch left := m.app.unfinished; {
	case !m.world.IsUnlocked(name):
		return "Locked"
	case left != nil && left.game.Level.Name == name:
		return "Continue"
	case played:
		return fmt.Sprint("Best ", best)
	}
	return "Play"
}
