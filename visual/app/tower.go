package app

import (
	"fmt"
	"math/rand/v2"

	"glassbox/engine/highscore"
	"glassbox/engine/tower"
	"glassbox/engine/trace"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/internal/panel"
	"glassbox/visual/scene"
)

// towerScreen is a game of Tower being played.
type towerScreen struct {
	*stepper
	game    *tower.Game
	input   *towerInput
	refusal string       // why the last move tried was illegal
	result  *towerResult // once the tower has fallen
}

func towerGame() game {
	return game{
		title: "Tower", board: tower.Board, about: "A 3D array, a deque, a linear scan and quicksort",
		open: (*app).showTower, start: func(a *app) { a.playTower(a.towerOptions()) }, picture: sampleTower,
		kind: "Tower", buttons: []string{"undo"},
		input: func(_ *trace.Track, call func(string)) boardInput {
			return &towerInput{move: func(m tower.Move) { call(fmt.Sprintf("move(%d, %d, to=%d)", m.From.Layer, m.From.Slot, m.To)) }}
		},
	}
}

// sampleTower draws a tower some way into a game.
func sampleTower() func(*ui.Frame, scene.Rect) {
	tl := new(trace.Timeline)
	sample, _ := tower.New(tower.NewLeaderboard(tl), tower.Options{Layers: 11, Players: 1, Rule: tower.TopTwo})
	for i, layer := range []int{2, 5, 7, 4, 9} {
		_, _ = sample.Move(tower.Move{From: tower.Place{Layer: layer, Slot: (i + 1) % tower.Width}, To: tower.AnySlot})
	}
	state := sample.Track().At(trace.View{Step: tl.Len()})
	return func(f *ui.Frame, r scene.Rect) { panel.DrawBoard(f.Canvas, state, r, panel.BoardOptions{}) }
}

// playTower starts a game, with a new seed, on a timeline of its own.
func (a *app) playTower(options tower.Options) {
	a.show(nil) // a game that is left enters its score first
	tl := new(trace.Timeline)
	leaderboard := tower.NewLeaderboard(tl)
	leaderboard.Restore(highscore.Best(a.records.scoresOf(tower.Board)))
	options.Seed = rand.Int64N(1_000_000)
	game, err := tower.New(leaderboard, options)
	if err != nil {
		a.showMenu()
		a.tell(err.Error())
		return
	}
	t := &towerScreen{stepper: newStepper(a, tl), game: game}
	t.input = &towerInput{move: t.move}
	a.tower = t
	a.show(t)
}

// showTower takes up a game that was left standing, or else offers a new one.
func (a *app) showTower() {
	if t := a.tower; t != nil && t.result == nil && t.game.Position().Score > 0 {
		a.show(t)
		return
	}
	a.playTower(a.towerOptions())
	a.setUpTower()
}

func (t *towerScreen) leave() {
	if t.result != nil {
		t.result.enter()
	}
}

func (t *towerScreen) move(m tower.Move) {
	if _, err := t.game.Risk(m); err != nil {
		t.refusal = "That can't be done: " + err.Error() + "."
		return
	}
	t.refusal = ""
	t.act(func() {
		if stands, _ := t.game.Move(m); !stands {
			t.result = &towerResult{scoreEntry: newScoreEntry(t.stepper, tower.Board, t.game.Finish)}
		}
	})
}

func (t *towerScreen) undo() {
	t.refusal = ""
	t.act(func() { t.game.Undo() })
}

func (t *towerScreen) build(f *ui.Frame) {
	t.advance(f)
	header, body, bar := pageAreas(f)
	t.buildHeader(f, header)
	t.stepper.build(f, body, t.input.options(f, t.stepper))
	t.input.controls(f, t.stepper)
	if t.showsResult(f) {
		t.buildResult(f, t.layout.Board.Rect)
	}
	if !t.cursor.Live() && !t.cursor.AtEnd() {
		t.refusal = ""
	}
	sentence := t.refusal
	if sentence == "" {
		sentence = t.cursor.Timeline.Step(t.poseStep(f)).Sentence(false)
	}
	t.app.buildBar(f, bar, t.cursor, sentence)
	t.buildCommands(f)
}

func (t *towerScreen) buildHeader(f *ui.Frame, r scene.Rect) {
	backTo(f, &r, "Games", t.app.showGames)
	undo := ui.Button{ID: "undo", Label: fmt.Sprintf("Undo (%d)", t.game.Position().UndosLeft), Do: t.undo}
	t.playHeader(f, r, panel.BoardOf(t.game.Track().At(trace.View{Step: t.poseStep(f)})),
		[]ui.Button{undo, {Label: "New game", Do: t.app.setUpTower}}, []ui.Button{undo, {ID: "New game", Label: "New", Do: t.app.setUpTower}})
}

func (t *towerScreen) buildCommands(f *ui.Frame) {
	if t.result == nil {
		f.Bind("Pick a block; Enter takes it", func() {
			f.Focus(towerID)
			t.input.key(f, t.stepper, "Down")
		}, "Up", "Down")
	}
	f.Command(ui.Command{Name: "Undo", Keys: []string{"U", "Ctrl+Z"}, Menu: true, Do: t.undo})
	f.Command(ui.Command{Name: "New game", Keys: []string{"Ctrl+N"}, Menu: true, Do: t.app.setUpTower})
	f.Command(ui.Command{Name: "Open in playground", Menu: true, Do: func() { t.app.openInPlayground("tower.star", t.game.Script()) }})
	t.commands(f)
}
