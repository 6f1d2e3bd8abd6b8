package app

import (
	"testing"

	"github.com/stretchr/testify/require"

	"glassbox/engine/store"
	"glassbox/engine/tower"
	"glassbox/lessons/script"
	"glassbox/visual/scene"
)

func steadyTower(t testing.TB, layers, players int) *rig {
	r := newRig(t, Options{Level: tower.Board})
	r.playTower(tower.Options{Layers: layers, Players: players, Rule: tower.TopTwo})
	r.settle()
	return r
}

// pointAt finds a point at which a block is seen.
func (r *rig) pointAt(layer, slot int) scene.Point {
	r.settle()
	board := r.rect(towerID)
	for y := board.Y; y < board.Bottom(); y += 5 {
		for x := board.X; x < board.Right(); x += 10 {
			if at := scene.Pt(x, y); r.tower.input.picture.PlaceAt(at) == (tower.Place{Layer: layer, Slot: slot}) {
				return at
			}
		}
	}
	require.FailNow(r.t, "the block isn't in sight")
	return scene.Point{}
}

func TestTowerFromTheMenuToTheHighScores(t *testing.T) {
	r := newRig(t, Options{Store: store.Memory(store.Saved{Scores: []store.Score{{Board: "beach", Name: "Old", Points: 900}, {Board: tower.Board, Name: "Bo", Points: 1}}})})
	r.click("Play")
	r.requireLegible("games")
	for _, id := range []string{"Tower", "players 2", "layers 9", "wobble off"} {
		r.click(id)
	}
	r.requireLegible("tower-setup")
	r.click("Start")
	r.clickAt(r.pointAt(9, 1))
	r.requireShown("layer 9 is closed")
	r.clickAt(r.pointAt(2, 1))
	r.requireLegible("tower")
	r.requireShown("Player 2")
	r.press("U")
	require.Zero(t, r.tower.game.Position().Score)
	r.clickAt(r.pointAt(3, 0))
	r.clickAt(r.pointAt(3, 1))
	r.settle()
	r.requireShown("Player 1 wins!")
	r.write("Ada")
	r.press("Enter")
	r.settle()
	r.requireShown("number 2")

	replay := script.Run(t.Context(), "replay", []byte(r.tower.game.Script()+"print(game.fallen, game.scores())"), script.Options{})
	require.Nil(t, replay.Err)
	require.Equal(t, `True [("Bo", 1), ("Ada", 1)]`, replay.Output[0].Text)
	r.click("High scores")
	r.requireShown("Bo", "Ada")
	require.NotContains(t, r.text(), "Old")
}

func TestTowerByKeyboard(t *testing.T) {
	r := steadyTower(t, 1000, 1)
	r.press("Down", "Shift+Down", "Shift+Down", "Shift+Down", "Shift+Down", "Shift+Down", "Shift+Down", "Shift+Down", "Right", "W")
	r.requireShown("Layer 928, slot 0")
	r.requireLegible("tower-1000")
	r.press("Enter")
	blocks := r.tower.game.Position().Blocks
	require.Equal(t, tower.Layer{0, 927*3 + 1, 0}, blocks[1000])
}

func TestTowerSlidesABlockOutBeforeItLands(t *testing.T) {
	r := steadyTower(t, 50, 1)
	r.press("Down", "Enter")
	r.requireShown("Slide block 143 out")
	r.requireLegible("tower-50")
	r.requireShown("the score is 1")
	r.press("L")
	r.requireLegible("tower-lecture")
}

func BenchmarkTowerFrameAt50Layers(b *testing.B) {
	r := steadyTower(b, 50, 1)
	r.press("Down")
	for i := 0; b.Loop(); i++ {
		r.press([]string{"Down", "Up"}[i%2])
	}
	b.ReportMetric(2e6, "max-ns/op")
}
