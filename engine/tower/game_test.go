package tower

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"glassbox/engine/highscore"
	"glassbox/engine/trace"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

func start(t require.TestingT, tl *trace.Timeline, o Options) *Game {
	o.Layers, o.Players, o.Rule = cmp.Or(o.Layers, UsualLayers), cmp.Or(o.Players, 1), cmp.Or(o.Rule, TopTwo)
	g, err := New(NewLeaderboard(tl), o)
	require.NoError(t, err)
	return g
}

func play(t require.TestingT, g *Game, layer, slot int) bool {
	stands, err := g.Move(Move{Place{layer, slot}, AnySlot})
	require.NoError(t, err)
	return stands
}

// A layer gives two blocks at most, so taking both sides of each is the longest game.
func TestTheLongestGames(t *testing.T) {
	for rule, most := range map[Rule]int{TopTwo: 96, Official: 98} {
		g := start(t, nil, Options{Rule: rule})
		for layer := 1; layer <= g.now.Blocks.HighestOpen(rule); layer++ {
			require.True(t, play(t, g, layer, 0) && play(t, g, layer, 2))
		}
		require.Equal(t, most, g.now.Score)
		for _, from := range g.Moves() {
			risk, _ := g.Risk(Move{from, AnySlot})
			require.Equal(t, 1.0, risk)
		}
	}
}

func TestIllegalMovesChangeNothingAndSayWhy(t *testing.T) {
	tl := new(trace.Timeline)
	g := start(t, tl, Options{})
	play(t, g, 3, 1)
	before, steps, script := g.Position(), tl.Len(), g.Script()
	for m, why := range map[Move]string{
		{Place{0, 1}, 1}: "no layer 0", {Place{-2, 1}, 1}: "no layer -2", {Place{20, 1}, 1}: "no layer 20", {Place{1, 3}, 1}: "no slot 3",
		{Place{3, 1}, 1}: "a gap", {Place{18, 1}, 1}: "closed", {Place{1, 1}, 0}: "is taken", {Place{1, 1}, 3}: "no slot 3 on top",
	} {
		_, err := g.Move(m)
		require.ErrorContains(t, err, why)
	}
	require.Equal(t, []any{before, steps, script}, []any{g.Position(), tl.Len(), g.Script()})
}

func TestBlocksAreConservedAndUndoIsExact(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tl, layers := new(trace.Timeline), rapid.IntRange(3, 9).Draw(t, "layers")
		g := start(t, tl, Options{Layers: layers, Rule: rapid.SampledFrom([]Rule{TopTwo, Official}).Draw(t, "rule")})
		photo := func() []any { return []any{g.now.State, g.now.Margin, g.Grid.Items()} }
		past, undos := [][]any{photo()}, 0
		for !g.now.Fallen {
			if rapid.IntRange(0, 3).Draw(t, "undo") == 3 {
				possible := undos < mostUndos && len(past) > 1
				if require.Equal(t, possible, g.Undo()); possible {
					past, undos = past[:len(past)-1], undos+1
				}
				require.Equal(t, past[len(past)-1], photo())
				continue
			}
			m := Move{rapid.SampledFrom(g.Moves()).Draw(t, "from"), rapid.SampledFrom(g.now.Blocks.FreeSlots()).Draw(t, "to")}
			left := g.now.Blocks.with(m.From, 0)[m.From.Layer-1]
			stands, err := g.Move(m)
			require.NoError(t, err)
			require.Equal(t, left[1] != 0 || left[0] != 0 && left[2] != 0, stands, "only an empty layer or a lone side block topples it")
			past = append(past, photo())

			cells := map[int]int{g.now.Hand.Block: Width}
			for _, block := range slices.Concat(slices.Concat(g.Grid.Items()...)...) {
				cells[block]++
			}
			for block := 1; block <= layers*Width; block++ {
				require.Equal(t, Width, cells[block], "block %d", block)
			}
			require.Equal(t, g.now, BoardState{g.board.At(trace.View{Step: tl.Len()})}.Position())
		}
		require.False(t, g.Undo())
		for n := 1; n <= tl.Len(); n++ {
			require.Regexp(t, `^[^{}]+[.?]$`, tl.Step(n).Sentence(false))
		}
	})
}

func TestMargins(t *testing.T) {
	g := start(t, nil, Options{})
	require.Equal(t, 1.5, g.now.Margin)
	play(t, g, 1, 2) // it lands in slot 0, and pulls the 52 blocks above layer 1 away from the gap
	require.Equal(t, 0.5, g.now.Margin)
	require.InDelta(t, 0.5+1.0/52, slices.Collect(g.now.Blocks.Readings())[17].Margin, 1e-9)
	require.Equal(t, 18, g.scan.Cost.Probes)
}

func TestATieGoesAgainstWhoeverToppledIt(t *testing.T) {
	for game, want := range map[[2]int][]int{{1, 5}: {0}, {2, 4}: {1}, {2, 5}: {0}, {3, 0}: {1, 2}, {4, 6}: {0, 1}} {
		require.Equal(t, want, State{Score: game[1]}.Winners(game[0]), "players and moves: %v", game)
	}
}

func TestLeaderboardTiesGoToTheOlderEntry(t *testing.T) {
	g := start(t, new(trace.Timeline), Options{})
	g.Leaderboard.Restore([]highscore.Entry{{Name: "a", Points: 1}, {Name: "b", Points: 0}, {Name: "c", Points: 1}, {Name: "d", Points: 7}})
	_, _, err := g.Finish("e")
	require.ErrorContains(t, err, "still standing")
	play(t, g, 1, 1)
	play(t, g, 1, 0)
	_, rank, err := g.Finish("e")
	require.NoError(t, err)
	order := ""
	for _, score := range g.Leaderboard.Items() {
		order += score.Name
	}
	require.Equal(t, []any{4, "daceb"}, []any{rank, order})
	_, _, err = g.Finish("e")
	require.ErrorContains(t, err, "already")
}

func BenchmarkMove(b *testing.B) {
	for _, layers := range []int{100, 1000} {
		b.Run(fmt.Sprint(layers, "_layers"), func(b *testing.B) {
			var g *Game
			for i := 0; b.Loop(); i++ {
				if i%30 == 0 {
					b.StopTimer()
					g = start(b, new(trace.Timeline), Options{Layers: layers})
					b.StartTimer()
				}
				play(b, g, 1+i%30, 1)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*layers), "ns/layer")
		})
	}
}
