package app

import (
	"fmt"
	"image/color"
	"slices"
	"strings"
	"sync"

	"glassbox/engine/spot"
	"glassbox/engine/trace"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/internal/graphlayout"
	"glassbox/visual/internal/panel"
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

	unreachable []spot.Level
	problems    []string
	sketch      func() *graphlayout.Layout
	plan        mapPlan
	pages       pagedList
}

func (a *app) showLevels() {
	a.show(nil) // a game that is left enters its score first
	a.show(newMapScreen(a))
}

func newMapScreen(a *app) *mapScreen {
	tl := new(trace.Timeline)
	m := &mapScreen{levels: a.catalogue.Levels(), best: map[string]int{}}
	m.world, m.unreachable = a.newWorld(tl, m.levels), spot.Unreachable(m.levels)
	m.stepper, m.columns = newStepper(a, tl), byDepth(m.levels)
	m.sketch = sync.OnceValue(func() *graphlayout.Layout { return sketchLevels(m.levels) })
	for _, score := range a.records.Scores {
		if best, ok := m.best[score.Board]; !ok || score.Points > best {
			m.best[score.Board] = score.Points
		}
	}
	for _, err := range a.catalogue.Broken {
		m.problems = append(m.problems, "A level can't be opened. "+err.Error()+".")
	}
	for _, level := range m.unreachable {
		m.problems = append(m.problems, level.Title+" can never open: no path leads to it from an open level.")
	}
	return m
}

// isOpen is what the search says, unless a lecturer has unlocked everything.
func (m *mapScreen) isOpen(name string) bool { return m.app.allUnlocked() || m.world.IsUnlocked(name) }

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
	case !m.isOpen(name) || m.app.stepMode && !again:
	case left != nil && left.game.Level.Record() == m.levels[indexOfLevel(m.levels, name)].Record():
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
	buttons := []ui.Button{m.stepModeButton(f), m.app.moreButton()}
	if !inBrowser {
		buttons = append([]ui.Button{{Label: "Editor", Do: m.app.showEditor}}, buttons...)
	}
	f.Buttons(&header, scene.Right, buttons...)
	f.Text(ui.Key("title"), header.Inset(0.6*f.Em, 0), scene.Left, f.Style(scene.Bold, 1.6), f.Theme.Text, "Choose a level")
	f.Bind("Back to the menu", m.app.showMenu, "Esc")
	if !inBrowser {
		m.editorCommands(f)
	}
	m.app.demoCommands(f)
	m.buildProblems(f, &body)
	// A large map keeps the structures' room too, until they are stepped through.
	const fewLevels = 9
	roomy := body.H >= 36*f.Em && body.W >= 60*f.Em && (len(m.levels) <= fewLevels || m.app.stepMode)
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
	case !m.isOpen(m.selected) && hasLevel(m.unreachable, m.selected):
		return m.levels[i].Title + " can never open: no path leads to it. Press F2 to edit it."
	case !m.isOpen(m.selected):
		return fmt.Sprintf("%s is locked. Complete %s to open it.", m.levels[i].Title, orList(unlockers(m.levels, m.selected)))
	}
	return fmt.Sprintf("%s Click %s to play it.", m.sentence(), m.levels[i].Title)
}

// buildProblems takes a strip for the first broken or unreachable level, with a button for the whole of each.
func (m *mapScreen) buildProblems(f *ui.Frame, body *scene.Rect) {
	if len(m.problems) == 0 {
		return
	}
	key, r := ui.Key("problem strip"), body.CutTop(3*f.Em)
	body.CutTop(0.6 * f.Em)
	f.Box(key, r, 0.6*f.Em, f.Theme.Look.Fill, f.Theme.Look.Edge, f.Hairline())
	r = r.Inset(0.7*f.Em, 0.4*f.Em)
	f.Buttons(&r, scene.Right, ui.Button{ID: "problems", Label: trace.Count(len(m.problems), "problem"), Scale: 1, Do: func() {
		for _, problem := range m.problems {
			m.app.tell(problem)
		}
	}})
	f.Text(key.With("first"), r, scene.Left, f.Style(scene.Regular, 1), f.Theme.Text, m.problems[0])
}

func (m *mapScreen) editorCommands(f *ui.Frame) {
	f.Command(ui.Command{Name: "Make a level", Keys: []string{"N"}, Menu: true, Do: m.app.showEditor})
	if folder := m.app.catalogue.Folder(m.selected); folder != nil {
		f.Bind("Edit this level", func() { m.app.editLevel(folder) }, "F2")
	}
	f.Command(ui.Command{Name: "Reload the levels", Keys: []string{"Ctrl+R"}, Menu: true, Do: func() { m.app.scanLevels(func() {}) }})
}

func orList(titles []string) string { return strings.Join(titles, " or ") }

func (m *mapScreen) buildCard(f *ui.Frame, r scene.Rect, level spot.Level) {
	em, id, open := f.Em, "level "+level.Name, m.isOpen(level.Name)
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
	status, ink := m.status(level), f.Theme.Primary
	if !open {
		ink = f.Theme.Muted
	}
	if r.H < 6.6*em {
		m.buildLowCard(f, r, level, status, ink)
		return
	}
	var words scene.Rect
	if r.W >= 11.5*em {
		words = r.CutBottom(3.2 * em)
	} else {
		words = r.CutBottom(4.4 * em)
	}
	m.buildPicture(f, r, level.Name)
	r = words.Inset(0.25*em, 0)
	r.CutTop(0.25 * em)
	f.Text(key.With("title"), r.CutTop(1.7*em), scene.Left, f.Style(scene.Bold, 1.4), f.Theme.Text, level.Title)
	if r.H > 2*em {
		f.Stars(key.With("stars"), r.CutTop(r.H/2), 1.1*em, level.Stars)
	} else {
		f.Stars(key.With("stars"), r.CutRight(6*em), 1.1*em, level.Stars)
	}
	f.Text(key.With("status"), r, scene.Left, f.Style(scene.Bold, 1), ink, status)
}

// buildLowCard puts the picture beside the words, and leaves out what there is no width for.
func (m *mapScreen) buildLowCard(f *ui.Frame, r scene.Rect, level spot.Level, status string, ink color.NRGBA) {
	em, key := f.Em, ui.Key("level "+level.Name)
	if r.W >= 10*em {
		m.buildPicture(f, r.CutLeft(min(r.H*pictureAspect, r.W-7.4*em)), level.Name)
	}
	r.CutLeft(0.4 * em)
	r = scene.Around(r.Centre(), r.W, 2.7*em)
	f.Text(key.With("title"), r.CutTop(1.5*em), scene.Left, f.Style(scene.Bold, 1.1), f.Theme.Text, level.Title)
	if len(m.plan.places) == 0 && !m.isOpen(level.Name) && !hasLevel(m.unreachable, level.Name) {
		status = "After " + orList(unlockers(m.levels, level.Name)) // as there are no arrows to say so
	} else if r.W >= 10.5*em {
		f.Stars(key.With("stars"), r.CutRight(5*em), 0.9*em, level.Stars)
	}
	f.Text(key.With("status"), r, scene.Left, f.Style(scene.Bold, 1), ink, status)
}

func (m *mapScreen) buildPicture(f *ui.Frame, r scene.Rect, name string) {
	em, key := f.Em, ui.Key("level "+name)
	m.app.levelThumbnail(f, r, name)
	if !m.isOpen(name) {
		f.Fill(key.With("veil"), r, 0.5*em, theme.Fade(f.Theme.Out.Edge, 0.55))
		f.Badge(key.With("lock"), r.Centre(), min(3.6*em, r.H*0.6), f.Theme.Muted, scene.Canvas.Padlock)
	} else if m.world.IsCompleted(name) {
		f.Badge(key.With("done"), r.At(1, 0).Add(scene.Pt(-em, em)), 1.6*em, f.Theme.Good.Edge, scene.Canvas.Tick)
	}
}

func (m *mapScreen) status(level spot.Level) string {
	best, played := m.best[level.Record()]
	switch left, open := m.app.unfinished, m.isOpen(level.Name); {
	case !open && hasLevel(m.unreachable, level.Name):
		return "No way in"
	case !open:
		return "Locked"
	case left != nil && left.game.Level.Record() == level.Record():
		return "Continue"
	case played:
		return fmt.Sprint("Best ", best)
	}
	return "Play"
}
