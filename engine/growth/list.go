package growth

import (
	"slices"

	"glassbox/engine/ds"
)

func sortedInsertion() Experiment {
	const most = 2 * mostQuadratic
	return Experiment{
		Name: "insertion",
		Blank: Result{
			Title:  "Keeping a linked list sorted",
			Notice: "Each insertion walks to its place, which is O(n), so building the whole list is quadratic. Only values that always belong at the head avoid the walk.",
			XLabel: "values inserted (n)", YLabel: "comparisons in all", Axes: logLog, Reach: most,
			Series: series("random order", "smallest first", "largest first"),
		},
		sizes: doubling(most), power: 2,
		start: func(l *lab) func(int) {
			return func(n int) {
				falling := rising(n)
				slices.Reverse(falling)
				for i, values := range []numbers{l.keys(n), rising(n), falling} {
					list, total := ds.NewLinkedList[int](nil, ""), 0
					for _, value := range values {
						l.check()
						list.InsertSorted(value, func(a, b int) bool { return a < b })
						total += list.Track().Cost.Comparisons
					}
					l.add(i, point(n, float64(total), insertionScript, values))
				}
			}
		},
	}
}

const insertionScript = `
ordered = LinkedList()
total = 0
for value in %s:
    ordered.insert_sorted(value)
    total += ordered.cost.comparisons
print("comparisons in all:", total)
`
