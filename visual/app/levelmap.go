package app

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"glassbox/engine/spot"
	"glassbox/engine/trace"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/internal/graphlayout"
	"glassbox/visual/internal/panel"
	"glassbox/visual/scene"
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
	backTo(f, &header, "Menu", m.app.showMenu)
	buttons := []ui.Button{m.stepModeButton(f), m.app.moreButton()}
	if !inBrowser {
		buttons = append([]ui.Button{{Label: "Editor", Do: m.app.showEditor}}, buttons...)
	}
	f.Buttons(&header, scene.Right, buttons...)
	pageTitle(f, header, "Choose a level")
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
