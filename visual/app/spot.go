package app

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"time"

	"glassbox/engine/spot"
	"glassbox/engine/trace"
	"glassbox/levels"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/internal/panel"
	"glassbox/visual/scene"
)

// spotScreen is a level of Spot the Difference being played.
type spotScreen struct {
	*stepper
	world  *spot.World
	game   *spot.Game
	levels []spot.Level
	editor *editorScreen // that is trying this level out, which then leaves no record

	pictures *spotInput
	grid     map[bool]bool // whether the grid is shown, by whether step mode is on
	paused   bool
	ticked   time.Time // when the clock last ran; zero while it is stopped

	lockedAtStart []string
	complete      *completion // once the level is done
}

func spotGame() game {
	return game{
		title: "Spot the Difference", about: "Hash tables, a stack, a queue, a list and a graph", open: (*app).showLevels,
		picture: func() func(*ui.Frame, scene.Rect) {
			return func(f *ui.Frame, r scene.Rect) { thumbnail(f, r, levels.Builtin()[0].Name) }
		},
		kind: "Spot", buttons: []string{"hint", "undo"},
		input: func(board *trace.Track, call func(string)) boardInput {
			return newSpotInput(board.Config.(*spot.Setup).Puzzle, func(x, y int) { call(fmt.Sprintf("click(%d, %d)", x, y)) })
		},
	}
}

// play starts a level on a timeline of its own, whether it is locked or not.
func (a *app) play(name string, seed int64) error {
	if folder := a.catalogue.Folder(name); folder != nil {
		all := a.catalogue.Levels()
		a.loadFolder(folder, func(draft *levels.Draft) { a.begin(all, name, draft.Puzzle(), 0) })
		return nil
	}
	puzzle, err := levels.Puzzle(name, seed)
	if err == nil {
		a.begin(a.catalogue.Levels(), name, puzzle, seed)
	}
	return err
}

// begin shows a new game of one of the levels.
func (a *app) begin(all []spot.Level, name string, puzzle spot.Puzzle, seed int64) *spotScreen {
	if l, ok := a.screen.(leaver); ok {
		l.leave() // so that a score waiting to be entered is in the new game's list
	}
	tl := new(trace.Timeline)
	world := a.newWorld(tl, all)
	world.RestoreScores(name, a.records.scoresOf(all[indexOfLevel(all, name)].Record()))
	level, _ := world.Level(name)
	g := &spotScreen{world: world, levels: all, game: world.Play(level, puzzle, spot.Options{Seed: seed}), grid: map[bool]bool{true: true}}
	g.stepper = newStepper(a, tl)
	g.pictures = newSpotInput(g.game.Puzzle, g.click)
	for _, other := range all {
		if !world.IsUnlocked(other.Name) {
			g.lockedAtStart = append(g.lockedAtStart, other.Name)
		}
	}
	a.show(g)
	a.unfinished = nil
	return g
}

// start is play for a level that the app itself has offered.
func (a *app) start(name string, seed int64) {
	if err := a.play(name, seed); err != nil {
		a.tell(err.Error())
	}
}

// newPuzzle starts again. Only a built-in level has other puzzles.
func (g *spotScreen) newPuzzle() {
	if g.editor != nil {
		g.editor.try()
	} else {
		g.app.start(g.game.Level.Name, 1+rand.Int64N(999_999))
	}
}

func (g *spotScreen) backToEditor() { g.app.show(g.editor) }

// whenKept goes back to the editor if that has the level unsaved.
func (g *spotScreen) whenKept(then func()) {
	if g.editor == nil || !g.editor.unsaved() {
		then()
		return
	}
	g.backToEditor()
	g.editor.whenKept(then)
}

// openInPlayground replays the game as a script, which for a level's folder runs in the folder above.
func (g *spotScreen) openInPlayground() {
	if g.editor != nil {
		g.app.tell("A script can play this level once it is saved. Save it, and play it from the map.")
		return
	}
	d := newDocument(g.game.Level.Name+".star", g.game.Script())
	if folder := g.app.catalogue.Folder(g.game.Level.Name); folder != nil {
		d.home = filepath.Dir(folder.Dir)
	}
	g.app.enterPlayground()
	g.app.playground.offer(d, atTheEnd)
}

func (g *spotScreen) leave() {
	g.ticked = time.Time{}
	switch {
	case g.editor != nil:
	case g.complete != nil:
		g.complete.enter()
	default:
		g.app.unfinished = g
	}
}

// tick runs the game's clock up to now, and reports whether it goes on running.
func (g *spotScreen) tick() bool {
	if !g.ticked.IsZero() {
		g.game.Tick(g.app.now.Sub(g.ticked))
	}
	if g.app.stepMode {
		g.game.MarkStepped()
	}
	if g.ticked = g.app.now; g.paused || g.app.stepMode || g.app.interrupted() || g.game.Done() {
		g.ticked = time.Time{}
	}
	return !g.ticked.IsZero()
}

// move plays one of the player's actions, unless the game is paused.
func (g *spotScreen) move(action func()) {
	if g.paused {
		return
	}
	g.tick()
	g.act(action)
	if g.game.Done() && g.complete == nil {
		if g.editor == nil {
			g.app.records.complete(g.game.Level.Record())
		}
		g.complete = newCompletion(g)
	}
}

func (g *spotScreen) click(x, y int) { g.move(func() { g.game.Click(x, y) }) }
func (g *spotScreen) hint()          { g.move(func() { g.game.Hint() }) }
func (g *spotScreen) undo()          { g.move(func() { g.game.Undo() }) }
func (g *spotScreen) togglePause()   { g.paused = !g.paused && !g.game.Done() }

func (g *spotScreen) showsGrid() bool { return g.grid[g.app.stepMode] }
func (g *spotScreen) toggleGrid()     { g.grid[g.app.stepMode] = !g.showsGrid() }

func (g *spotScreen) build(f *ui.Frame) {
	if g.tick() {
		f.WakeAt(f.Now.Add(time.Second - g.game.Clock()%time.Second))
	}
	g.advance(f)
	header, body, bar := pageAreas(f)
	g.buildHeader(f, header)
	f.Control(ui.Control{ID: "outside", Rect: body, Press: func(scene.Point) { g.clickOutside() }})
	complete := g.showsCompletion(f)
	g.stepper.build(f, body, panel.BoardOptions{Guides: g.showsGrid() && !complete, Covered: g.paused})
	switch {
	case complete:
		g.buildCompletion(f, g.layout.Board.Rect)
	case g.paused:
		f.Control(ui.Control{ID: "resume", Rect: g.layout.Board.Rect, Click: g.togglePause})
	default:
		g.pictures.controls(f, g.stepper)
	}
	sentence := g.sentence()
	if g.paused {
		sentence = "The game is paused, and its clock has stopped. Press P to go on."
	}
	g.app.buildBar(f, bar, g.cursor, sentence)
	g.buildCommands(f)
}

// clickOutside says that the click cost nothing. While a presenter is part-way through an action it is ignored, so as not to lose their place.
func (g *spotScreen) clickOutside() {
	if g.complete == nil && (g.cursor.Live() || g.cursor.AtEnd()) {
		g.click(-1, -1)
	}
}

func (g *spotScreen) buildHeader(f *ui.Frame, r scene.Rect) {
	if g.editor != nil {
		backTo(f, &r, "Editor", g.backToEditor)
	} else {
		backTo(f, &r, "Levels", g.app.showLevels)
	}
	board := panel.BoardOf(g.game.Track().At(trace.View{Step: g.boardStep()}))
	if g.boardStep() == g.cursor.Timeline.Len() || !g.ticked.IsZero() {
		board.Stats[2].Value = panel.Clock(g.game.Seconds())
	}
	hint := ui.Button{ID: "hint", Label: fmt.Sprintf("Hint −%d", spot.HintCost), Do: g.hint}
	undo := ui.Button{ID: "undo", Label: fmt.Sprintf("Undo −%d", spot.UndoCost), Do: g.undo}
	pause := ui.Button{ID: "pause", Label: "Pause", Primary: g.paused, Do: g.togglePause}
	g.playHeader(f, r, board, []ui.Button{hint, undo, pause}, []ui.Button{hint, undo})
}

func (g *spotScreen) buildCommands(f *ui.Frame) {
	f.Command(ui.Command{Name: "Hint", Keys: []string{"H"}, Menu: true, Do: g.hint})
	f.Command(ui.Command{Name: "Undo", Keys: []string{"U", "Ctrl+Z"}, Menu: true, Do: g.undo})
	f.Command(ui.Command{Name: "Pause the game", Keys: []string{"P"}, Menu: true, Do: g.togglePause})
	f.Command(ui.Command{Name: "New puzzle", Keys: []string{"Ctrl+N"}, Menu: true, Do: g.newPuzzle})
	f.Command(ui.Command{Name: "Grid", Keys: []string{"G"}, State: onOff(g.showsGrid()), Menu: true, Do: g.toggleGrid})
	f.Command(ui.Command{Name: "Open in playground", Menu: true, Do: g.openInPlayground})
	g.commands(f)
}
