package ds

import (
	"math/rand/v2"

	"glassbox/engine/trace"
)

// Shuffle puts the values in a random order by Fisher–Yates. A seed always gives the same order.
func (a *Array[T]) Shuffle(seed uint64) {
	rec, random := a.rec, seeded(seed)
	a.begin(shuffleOp, a.size-1)
	for i := a.size - 1; i >= 1; i-- {
		j := random.IntN(i + 1)
		a.showInPlay(0, i)
		a.point(arrayI, i)
		a.point(arrayJ, j)
		rec.Say(shufflePicked, a.slots[j].id, trace.Slot(j), trace.Slot(i))
		a.exchange(j, i, shuffleSwapped, shuffleStayed)
	}
	forget(rec, arrayFocus, arrayLastLocal)
	rec.Say(shuffleFinished)
}

// seeded is the generator behind every seed. Saved lessons depend on its numbers.
func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

var (
	shuffleOp = trace.NewOp("O(n)", `
shuffle(seed)
for i from size − 1 down to 1
  j ← a random index from 0 to i @pick
  swap a[i] and a[j] @swap
return @end`)

	shufflePicked   = &trace.Event{At: "pick", Tone: trace.Look, Say: "Pick an index from 0 to {2} at random: {1}, which holds {0}."}
	shuffleSwapped  = &trace.Event{At: "swap", Tone: trace.Good, Say: "Swap {0} with {1}. Now {0} stays at index {3}."}
	shuffleStayed   = &trace.Event{At: "swap", Tone: trace.Good, Say: "{0} is at index {3} already, and stays there."}
	shuffleFinished = &trace.Event{At: "end", Say: "There is nothing left to pick from, so the shuffle is done."}
)
