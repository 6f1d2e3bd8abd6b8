package ds

import "glassbox/engine/trace"

// LinearSearch gives the first index that holds wanted, or −1. It only asks whether compare is zero. It is O(n).
func (a *Array[T]) LinearSearch(wanted T, compare func(a, b T) int) int {
	rec := a.rec
	a.begin(linearOp, 0)
	id := a.showWanted(wanted)
	for i := range a.size {
		here := a.look(i)
		a.showInPlay(i, a.size-1)
		a.point(arrayI, i)
		if compare(here.value, wanted) == 0 {
			rec.Say(linearFound, here.id, id, trace.Slot(i))
			return i
		}
		rec.Say(linearDiffers, here.id, id, trace.Slot(i))
	}
	a.showInPlay(a.size, a.size-1)
	rec.Set(arrayI, trace.None)
	rec.Say(linearMissing, id)
	return -1
}

var (
	linearOp = trace.NewOp("O(n)", `
linear_search(value)
for i from 0 to size − 1
  if a[i] = value @compare
    return i @found
return −1 @missing`)

	linearDiffers = &trace.Event{At: "compare", Tone: trace.Look, Say: "Index {2} holds {0}, which isn't {1}, so move on."}
	linearFound   = &trace.Event{At: "found", Tone: trace.Good, Say: "Index {2} holds {0}: found."}
	linearMissing = &trace.Event{At: "missing", Tone: trace.Bad, Say: "No index is left to try, so {0} isn't in the array."}
)
