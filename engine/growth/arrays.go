package growth

import (
	"glassbox/engine/ds"
)

func search() Experiment {
	return Experiment{
		Name: "search",
		Blank: Result{
			Title:  "Linear against binary search",
			Notice: "Doubling a sorted array doubles the cost of a linear search, but adds just one comparison to a binary search: 19 are enough, on average, for a million values.",
			XLabel: "values (n)", YLabel: "comparisons per search", Axes: logLog, Reach: mostLinear,
			Series: series("binary search", "linear search"),
		},
		sizes: doubling(mostLinear), power: 1,
		start: func(l *lab) func(int) {
			return func(n int) {
				values := rising(n)
				// An odd number of tries, so that they don't fall on the very places that halving tries first.
				l.add(0, l.searchPoint(values, "binary_search", (*ds.Array[int]).BinarySearch, manyTries+1))
				l.add(1, l.searchPoint(values, "linear_search", (*ds.Array[int]).LinearSearch, fewTries))
			}
		},
	}
}

// rising is 1 to n.
func rising(n int) []int {
	values := make([]int, n)
	for i := range values {
		values[i] = i + 1
	}
	return values
}

// searchPoint counts the comparisons that it takes to find one of an array's values.
func (l *lab) searchPoint(values numbers, method string, find func(*ds.Array[int], int, func(a, b int) int) int, tries int) Point {
	array := ds.NewArray(nil, "", values)
	mean := meanCost(l, values, tries, func(wanted int) int {
		find(array, wanted, func(a, b int) int { return a - b })
		return array.Track().Cost.Comparisons
	})
	return point(len(values), mean, searchScript, values, method)
}

const searchScript = `
values = Array(%s)
total = 0
for wanted in values.items():
    values.%s(wanted)
    total += values.cost.comparisons
print("comparisons per search:", total / len(values))
`

func appending() Experiment {
	// Every append up to the 16th; after that each one that doubles, and four more before the next.
	sizes := rising(16)
	for full := 16; full < mostLinear; full *= 2 {
		for _, n := range []int{full + 1, full * 5 / 4, full * 3 / 2, full * 7 / 4, full * 2} {
			sizes = append(sizes, min(n, mostLinear))
		}
	}
	return Experiment{
		Name: "append",
		Blank: Result{
			Title:  "The cost of each append",
			Notice: "An append to a full array copies everything. But each spike is twice as far off as the last, so the mean stays under 3: that is what amortised O(1) means.",
			XLabel: "append number (n)", YLabel: "values written", Axes: logLog, Reach: mostLinear,
			Series: []Series{{Name: "append with room"}, {Name: "append when full", Spikes: true}, {Name: "mean so far"}},
		},
		sizes: sizes, power: 1,
		start: func(l *lab) func(int) {
			array, total := ds.NewArray[int](nil, "", nil), 0
			return func(n int) {
				for array.Len() < n {
					array.Append(array.Len() + 1)
					total += array.Track().Cost.Moves
				}
				moves := array.Track().Cost.Moves
				l.add(min(moves-1, 1), point(n, float64(moves), appendScript, n, `"values written by the last append:", values.cost.moves`))
				l.add(2, point(n, float64(total)/float64(n), appendScript, n, `"values written per append:", total / len(values)`))
			}
		},
	}
}

const appendScript = `
values = Array([])
total = 0
for i in range(%d):
    values.append(i + 1)
    total += values.cost.moves
print(%s)
`

func quicksort() Experiment {
	pivots := []ds.Pivot{ds.PivotFirst, ds.PivotLast, ds.PivotMedian3, ds.PivotRandom}
	var names []string
	for _, input := range []string{"shuffled", "sorted"} {
		for _, pivot := range pivots {
			names = append(names, string(pivot)+", "+input)
		}
	}
	return Experiment{
		Name: "quicksort",
		Blank: Result{
			Title:  "Quicksort by pivot rule",
			Notice: "On shuffled input every rule does well. On sorted input the first or last value is the worst pivot there is, and the cost is quadratic; a median of three or a random pivot escapes that.",
			XLabel: "values (n)", YLabel: "comparisons per sort", Axes: logLog, Reach: mostLinear,
			Series: series(names...),
		},
		sizes: append(doubling(mostQuadratic), 25_000, 100_000, mostLinear), power: 1,
		start: func(l *lab) func(int) {
			return func(n int) {
				for i, values := range []numbers{l.keys(n), rising(n)} {
					for j, pivot := range pivots {
						if quadratic := i == 1 && j < 2; quadratic && n > mostQuadratic {
							continue
						}
						array := ds.NewArray(nil, "", values)
						array.Quicksort(ds.Sorting{Pivot: pivot, Seed: 1}, l.compare)
						l.add(i*len(pivots)+j, point(n, float64(array.Track().Cost.Comparisons), quicksortScript, values, pivot))
					}
				}
			}
		},
	}
}

const quicksortScript = `
values = Array(%s)
values.quicksort(pivot=%q, seed=1)
print("comparisons:", values.cost.comparisons)
`
