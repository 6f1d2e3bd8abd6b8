package practice

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"glassbox/engine/ds"
	"glassbox/engine/trace"
)

func insertion(random *rand.Rand) *Exercise {
	dealt := numbers(random, 6)
	first, added := slices.Sorted(slices.Values(dealt[:4])), dealt[4:]
	// At the end of a list either order of the changes would do, and the head needs practising only once.
	if slices.Max(added) > first[3] || slices.Max(added) < first[0] {
		return nil
	}
	l := ds.NewLinkedList[int](new(trace.Timeline), "sorted")
	for _, value := range first {
		l.Add(value)
	}
	e := begin(l.Track(), "The list is kept in rising order. To insert, walk to the right place, then change two pointers. All along, head must lead to every old node.")
	var changes []string
	for _, value := range added {
		changes = append(changes, e.insert(l, value))
	}
	e.Statement = fmt.Sprintf("A singly linked list is kept in rising order: head → %s. Insert %d, then %d. For each, write the two pointer changes in an order that keeps every old node reachable from head. Draw the list at the end.",
		strings.Join(texts(first), " → "), added[0], added[1])
	e.Key = fmt.Sprintf("%s. The list: %s.", strings.Join(changes, "; "), strings.Join(texts(l.Items()), " → "))
	return e
}

// insert adds the three moves of an insertion, and gives its pointer changes in words.
func (e *Exercise) insert(l *ds.LinkedList[int], value int) string {
	before := texts(l.Items())
	var index int
	whole := e.play(func() { index = l.InsertSorted(value, func(a, b int) bool { return a < b }) })
	pointed := e.stepsAt(whole.Shown, "point")[0]
	next, own := argument(pointed, 1), strconv.Itoa(value)+".next"
	pointers := []string{"head"}
	for _, node := range l.Items() {
		pointers = append(pointers, strconv.Itoa(node)+".next")
	}
	way := pointers[index]

	walk := Move{
		Prompt: fmt.Sprintf("Insert %d: which node will come straight after it?", value),
		Form:   Element, Options: before, Answer: next,
		Hint:   fmt.Sprintf("Walk from the head, and compare %d with each node.", value),
		Reason: fmt.Sprintf("%s is the first node that is bigger than %d, so the walk stops there.", next, value),
		Shown:  whole.Shown, Due: pointed.Number - 1, End: pointed.Number - 1,
	}
	for _, smaller := range before[:index] {
		walk.mistake(smaller, "%s is smaller, so it stays in front of %d.", smaller, value)
	}
	for _, later := range before[index+1:] {
		walk.mistake(later, "%s is bigger, but the walk meets a bigger one sooner.", later)
	}

	first := Move{
		Prompt: fmt.Sprintf("To link %d in, which pointer must change first?", value),
		Form:   Pointer, Options: pointers, Answer: own,
		Hint:   fmt.Sprintf("One pointer alone links %s into the list. What must you do before you overwrite it?", next),
		Reason: fmt.Sprintf("%s ← %s comes first, while %s still leads there.", own, next, way),
		Shown:  walk.End, Due: pointed.Number, End: pointed.Number,
	}
	first.mistake(way, "Too soon: that is the list's only link to %s. Overwrite it first and the rest of the list is lost.", next)

	second := Move{
		Prompt: "Which pointer changes next, to finish the job?",
		Form:   Pointer, Options: pointers, Answer: way,
		Hint:   fmt.Sprintf("Follow the arrows from the start. Which one passes %d by?", value),
		Reason: fmt.Sprintf("%s ← %d puts it in the list, and %s now follows it.", way, value, next),
		Shown:  first.End, Due: whole.End, End: whole.End,
	}
	second.mistake(own, "That one is set already. Now something must point at %d.", value)
	for _, m := range []*Move{&first, &second} {
		m.mistake(next+".next", "%s keeps its next: nothing after the new node changes.", next)
		if index > 0 {
			m.mistake("head", "The head changes only when the new node goes first.")
		}
	}
	e.Moves = append(e.Moves, walk, first, second)
	return fmt.Sprintf("%s ← %s, then %s ← %d", own, next, way, value)
}
