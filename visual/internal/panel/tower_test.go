package panel

import (
	"testing"

	"github.com/stretchr/testify/require"

	"glassbox/engine/tower"
	"glassbox/engine/trace"
	"glassbox/visual/internal/scenetest"
	"glassbox/visual/scene"
	"glassbox/visual/theme"
)

// toppled is a short game that ends in a fall.
func toppled(t *testing.T, layers int) *tower.Game {
	g, err := tower.New(tower.NewLeaderboard(new(trace.Timeline)), tower.Options{Layers: layers, Players: 1, Rule: tower.Official})
	require.NoError(t, err)
	for _, from := range []tower.Place{{Layer: layers - 1}, {Layer: 1}, {Layer: 1, Slot: 1}} {
		_, err = g.Move(tower.Move{From: from, To: tower.AnySlot})
		require.NoError(t, err)
	}
	require.True(t, g.Position().Fallen)
	return g
}

func TestTowerIsLegibleAtAnyHeight(t *testing.T) {
	for _, layers := range []int{3, 18, 50, 1000} {
		g := toppled(t, layers)
		requireLegible(t, g.Grid.Track())
		requireLegible(t, g.Scan())
		tl := g.Track().Timeline()
		for step := 1; step <= tl.Len(); step++ {
			if step > 1 && tl.Step(step).Track != g.Track() {
				continue
			}
			for _, r := range []scene.Rect{scene.R(0, 0, 555, 866), scene.R(0, 0, 260, 420), scene.R(0, 0, 1880, 866)} {
				c := scene.Canvas{Scene: new(scene.Scene), Theme: theme.Light, Em: 20}
				DrawBoard(c, g.Track().At(trace.View{Step: step}), r, BoardOptions{Turn: float32(step) / 7, Input: TowerView{Picked: tower.Place{Layer: 1, Slot: 2}}})
				require.Empty(t, scenetest.Faults(c.Shapes, r, c.Em), "%d layers, step %d in %v", layers, step, r)
				require.Less(t, len(c.Shapes), 1500)
			}
		}
	}
}

func TestEveryBlockOfFiftyLayersCanBePointedAt(t *testing.T) {
	g, r := toppled(t, 50), scene.R(0, 0, 356, 600)
	for _, turn := range []float32{0, 0.25, 0.55} {
		picture := LayOutTower(scene.Canvas{Em: 15}, g.Track().At(trace.View{Step: 1}), r, BoardOptions{Turn: turn, Input: TowerView{}})
		seen := map[tower.Place]bool{}
		for y := float32(0); y < r.H; y += 6 {
			for x := float32(100); x < 260; x += 8 {
				seen[picture.PlaceAt(scene.Pt(x, y))] = true
			}
		}
		require.Len(t, seen, 150+3+1, "the blocks, the slots on top, and nothing")
	}
}

func TestPickedBlockStaysInSightWhateverTheRoom(t *testing.T) {
	state := toppled(t, 1000).Track().At(trace.View{Step: 1})
	for _, height := range []float32{300, 600, 1000} {
		for _, layer := range []int{1, 850, 899, 990} {
			view := TowerView{Picked: tower.Place{Layer: layer}, Scroll: 100}
			first, last := LayOutTower(scene.Canvas{Em: 15}, state, scene.R(0, 0, 356, height), BoardOptions{Input: view}).InSight()
			require.True(t, first <= layer && layer <= last, "layer %d is outside %d to %d at %v px", layer, first, last, height)
			if layer == 899 {
				require.Equal(t, 900, last, "a block in sight doesn't move the picture")
			}
		}
	}
}
