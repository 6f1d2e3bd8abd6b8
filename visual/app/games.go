package app

import (
	"glassbox/engine/tower"
	"glassbox/engine/trace"
	"glassbox/levels"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/internal/panel"
	"glassbox/visual/internal/stage"
	"glassbox/visual/scene"
)

// gamesScreen offers each game, under a picture of it.
type gamesScreen struct {
	app    *app
	sample trace.State // a tower some way into a game
}

func (a *app) showGames() {
	tl := new(trace.Timeline)
	game, _ := tower.New(tower.NewLeaderboard(tl), tower.Options{Layers: 11, Players: 1, Rule: tower.TopTwo})
	for i, layer := range []int{2, 5, 7, 4, 9} {
		_, _ = game.Move(tower.Move{From: tower.Place{Layer: layer, Slot: (i + 1) % tower.Width}, To: tower.AnySlot})
	}
	a.show(gamesScreen{a, game.Track().At(trace.View{Step: tl.Len()})})
}

func (g gamesScreen) build(f *ui.Frame) {
	em := f.Em
	page := f.Bounds.Inset(stage.Margin*em, 0)
	header := page.CutTop(stage.HeaderHeight * em)
	f.Buttons(&header, scene.Left, ui.Button{Label: "← Menu", Do: g.app.showMenu})
	f.Buttons(&header, scene.Right, g.app.moreButton())
	f.Text(ui.Key("title"), header.Inset(0.6*em, 0), scene.Left, f.Style(scene.Bold, 1.6), f.Theme.Text, "Choose a game")
	f.Bind("Back to the menu", g.app.showMenu, "Esc")
	f.Bind("Spot the Difference", g.app.showLevels, "1", "Enter")
	f.Bind("Tower", g.app.showTower, "2")

	games := []struct {
		menuEntry
		picture func(r scene.Rect)
	}{
		{menuEntry{"Spot the Difference", "Hash tables, a stack, a queue, a list and a graph", g.app.showLevels}, func(r scene.Rect) { thumbnail(f, r, levels.Builtin()[0].Name) }},
		{menuEntry{"Tower", "A 3D array, a deque, a linear scan and quicksort", g.app.showTower}, func(r scene.Rect) { panel.DrawBoard(f.Canvas, g.sample, r, panel.BoardOptions{}) }},
	}
	page = scene.Around(page.At(0.5, 0.48), min(page.W, 72*em), min(page.H-3*em, 38*em))
	for i, game := range games {
		r := page.Column(i, len(games), 2*em)
		menuButton(f, r.CutBottom(4.8*em), game.menuEntry, true)
		r.CutBottom(0.7 * em)
		game.picture(r)
		f.Control(ui.Control{ID: game.title + " picture", Rect: r, Click: game.open, NoFocus: true})
	}
}
