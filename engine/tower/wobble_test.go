package tower

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

// simulate plays seeded games with wobble, and gives their scores in order. A careful player takes
// a block with the least risk, and a careless one any block that isn't certain to topple the tower.
func simulate(tb testing.TB, games int, careful bool) (scores []int, mean float64) {
	for seed := range games {
		g := start(tb, nil, Options{Wobble: true, Seed: int64(seed)})
		random := rand.New(rand.NewPCG(uint64(seed), 1))
		for !g.now.Fallen {
			choices, least := g.Moves()[:1], 1.0
			for _, from := range g.Moves() {
				risk, _ := g.Risk(Move{from, AnySlot})
				if !careful && risk < 1 {
					risk = 0
				}
				if risk < least {
					choices, least = nil, risk
				}
				if risk == least {
					choices = append(choices, from)
				}
			}
			from := choices[random.IntN(len(choices))]
			play(tb, g, from.Layer, from.Slot)
		}
		scores, mean = append(scores, g.now.Score), mean+float64(g.now.Score)/float64(games)
	}
	slices.Sort(scores)
	return scores, mean
}

func TestCarefulPlayLastsAboutTwiceAsLong(t *testing.T) {
	_, careful := simulate(t, 150, true)
	_, careless := simulate(t, 150, false)
	t.Log(careful, careless)
	require.InDelta(t, 30, careful, 5)
	require.InDelta(t, 0.5, careless/careful, 0.1)
}

func BenchmarkWobble(b *testing.B) {
	const games = 2000
	for b.Loop() {
		for name, careful := range map[string]bool{"careful": true, "careless": false} {
			scores, mean := simulate(b, games, careful)
			b.ReportMetric(mean, name+"-moves")
			b.Log(name, "quartiles", scores[games/4], scores[games/2], scores[3*games/4])
		}
	}
}

func TestUndoingDoesNotRollAgain(t *testing.T) {
	falls := 0
	for seed := range int64(300) {
		options := Options{Layers: 100, Wobble: true, Seed: seed}
		straight, roundabout := start(t, nil, options), start(t, nil, options)
		if !play(t, roundabout, 9, 1) {
			continue
		}
		require.True(t, roundabout.Undo())
		stands := play(t, straight, 4, 0)
		require.Equal(t, stands, play(t, roundabout, 4, 0))
		if !stands {
			falls++
		}
	}
	require.InDelta(t, 60, falls, 55, "both outcomes must occur")
}

func TestRiskGrowsAsMarginsShrinkAndTheTowerRises(t *testing.T) {
	risk := func(layers, layer, slot int) float64 {
		risk, err := start(t, nil, Options{Layers: layers, Wobble: true}).Risk(Move{Place{layer, slot}, 1})
		require.NoError(t, err)
		return risk
	}
	require.Greater(t, risk(18, 5, 0), risk(18, 5, 1))
	require.Greater(t, risk(30, 5, 1), risk(18, 5, 1))
}
