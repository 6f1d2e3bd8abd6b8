package trace

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	poke  = NewOp("O(1)", "poke(i)\nfirst\nsecond @here @there")
	poked = &Event{At: "there", Tone: Good, Say: "Poke {0} at {1}: {2 vertex/vertices}, {1 slot}."}
)

func TestEveryCellHasItsValueAtEveryStep(t *testing.T) {
	tl, random := new(Timeline), rand.New(rand.NewPCG(1, 1))
	track := tl.NewTrack("Cells", "c")
	var cells [5]Value
	want := [][5]Value{cells}
	for range 3000 {
		track.Begin(poke)
		for range random.IntN(3) {
			i := random.IntN(1 + random.IntN(5))
			cells[i] = Int(random.IntN(200) - 100)
			track.SetAt(0, i, cells[i])
		}
		track.Say(poked)
		want = append(want, cells)
	}
	for _, step := range random.Perm(len(want)) {
		for i, v := range want[step] {
			require.Equal(t, v, track.At(View{Step: step}).GetAt(0, i))
		}
	}
}

func TestStep(t *testing.T) {
	tl := new(Timeline)
	track := tl.NewTrack("Cells", "c")
	nine := Keep(track, "9")
	track.Begin(poke)
	track.Cost.Moves = 2
	track.Set(1, nine)
	track.Say(poked, nine, Slot(1), Int(-3))
	track.Begin(Remark("aside"))
	track.Say(&Event{Say: "{0}"}, Keep(track, Text("{0} 9")))

	step, state := tl.Step(1), track.At(View{Step: 1})
	assert.Equal(t, `Poke "9" at 1: -3 vertices, 1 slot.`, step.Sentence(false))
	assert.Equal(t, "{0} 9", tl.Step(2).Sentence(false))
	assert.Equal(t, []any{"poke", 2, Cost{Moves: 2}}, []any{step.Op.Name, step.CodeLine, step.Cost})
	assert.Equal(t, []Tone{Good, Look, Plain, Plain}, []Tone{state.Tone(nine), state.Tone(Slot(1)), state.Tone(Slot(0)), state.Tone(Int(-3))})
	assert.Equal(t, []Value{nine, None}, []Value{state.Local(1), track.At(View{Step: 2}).Local(1)})
}

func TestOperationsAndActions(t *testing.T) {
	tl := new(Timeline)
	track := tl.NewTrack("Cells", "c")
	for i, steps := range []int{2, 3, 1} {
		if i == 2 {
			tl.StartAction()
		}
		track.Begin(poke)
		for range steps {
			track.Say(poked)
		}
		tl.Quietly(func() { track.Say(poked) })
	}
	var next, previous, action []int
	for n := range 7 {
		next, previous, action = append(next, tl.NextOperation(n)), append(previous, tl.PreviousOperation(n)), append(action, tl.ActionStart(n))
	}
	assert.Equal(t, []int{2, 2, 5, 5, 5, 6, 6}, next)
	assert.Equal(t, []int{0, 0, 0, 2, 2, 2, 5}, previous)
	assert.Equal(t, []int{0, 1, 1, 1, 1, 1, 6}, action)
}

func TestTooManySteps(t *testing.T) {
	tl := new(Timeline)
	track := tl.NewTrack("Cells", "c")
	track.Begin(poke)
	err := Catch(func() {
		for {
			track.Say(poked)
		}
	})
	assert.ErrorContains(t, err, "2,000,000 steps")
	assert.Equal(t, MaxSteps, tl.Len())
	assert.Panics(t, func() { _ = Catch(func() { panic("a bug") }) })
}

func TestCountingAllocatesNothing(t *testing.T) {
	var tl *Timeline
	track, key := tl.NewTrack("Cells", "c"), 123456
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		track.Begin(poke)
		track.SetAt(0, 5, Int(1))
		track.Say(poked, Keep(track, key), Slot(2))
	}))
}
