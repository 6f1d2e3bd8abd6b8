package app

import (
	"fmt"
	"math/rand/v2"

	"glassbox/engine/highscore"
	"glassbox/engine/tower"
	"glassbox/engine/trace"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/internal/panel"
	"glassbox/visual/internal/stage"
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
		t.enterScore()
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
			t.result = &towerResult{name: newNameEntry(t.enterScore), fromStep: t.cursor.Timeline.Len()}
		}
	})
}

func (t *towerScreen) undo() {
	t.refusal = ""
	t.act(func() { t.game.Undo() })
}

func (t *towerScreen) openInPlayground() {
	t.app.enterPlayground()
	t.app.playground.offer(newDocument("tower.star", t.game.Script()), atTheEnd)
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
	f.Buttons(&r, scene.Left, ui.Button{Label: "← Games", Do: t.app.showGames})
	undo := ui.Button{ID: "undo", Label: fmt.Sprintf("Undo (%d)", t.game.Position().UndosLeft), Do: t.undo}
	step := t.stepModeButton(f)
	buttons := []ui.Button{undo, {Label: "New game", Do: t.app.setUpTower}, step, t.app.moreButton()}
	if r.W < 78*f.Em {
		step.Label = "Step"
		buttons = []ui.Button{undo, {ID: "New game", Label: "New", Do: t.app.setUpTower}, step, t.app.moreButton()}
	}
	if r.W < 48*f.Em {
		buttons = buttons[2:]
	}
	f.Buttons(&r, scene.Right, buttons...)
	stage.Header(f.Canvas, r.Inset(0.4*f.Em, 0), panel.BoardOf(t.game.Track().At(trace.View{Step: t.poseStep(f)})))
}

func (t *towerScreen) buildCommands(f *ui.Frame) {
	f.Bind("Back to the games", t.app.showGames, "Esc")
	if t.result == nil {
		f.Bind("Pick a block; Enter takes it", func() {
			f.Focus(towerID)
			t.input.key(f, t.stepper, "Down")
		}, "Up", "Down")
	}
	f.Command(ui.Command{Name: "Undo", Keys: []string{"U", "Ctrl+Z"}, Menu: true, Do: t.undo})
	f.Command(ui.Command{Name: "New game", Keys: []string{"Ctrl+N"}, Menu: true, Do: t.app.setUpTower})
	f.Command(ui.Command{Name: "Open in playground", Menu: true, Do: t.openInPlayground})
	t.commands(f)
}
