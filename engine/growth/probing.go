package growth

import (
	"math"

	"glassbox/engine/ds"
)

// Knuth's estimates of the probes that a search takes in a large table at load α.
// For quadratic probing they are those of a table with secondary clustering.
func linearHit(α float64) float64     { return (1 + 1/(1-α)) / 2 }
func linearMiss(α float64) float64    { return (1 + 1/((1-α)*(1-α))) / 2 }
func quadraticHit(α float64) float64  { return 1 - math.Log(1-α) - α/2 }
func quadraticMiss(α float64) float64 { return 1/(1-α) - α - math.Log(1-α) }

func probing() Experiment {
	const (
		large = 1_000_003 // a prime, as quadratic probing needs
		small = 20        // so each size is a load in twentieths
	)
	var sizes []int
	for n := 1; n <= 18; n++ {
		sizes = append(sizes, n)
	}
	return Experiment{
		Name: "probing",
		Blank: Result{
			Title:  "Probes against load factor",
			Notice: "What matters is how full a table is, not how big. Past three quarters, runs of taken slots merge and a linear miss soars. A million slots follow Knuth's curves; twenty need not.",
			XLabel: "load factor", YLabel: "probes per search", Axes: Axes{LogY: true}, Reach: 0.9,
			Series: []Series{
				{Name: "linear miss", Theory: linearMiss}, {Name: "linear hit", Theory: linearHit},
				{Name: "quadratic miss", Theory: quadraticMiss}, {Name: "quadratic hit", Theory: quadraticHit},
				{Name: "linear miss in 20 slots"},
			},
		},
		sizes: sizes, power: 1, byLoad: true,
		start: func(l *lab) func(int) {
			keys, few := make([]int, large), l.keys(small)
			for i := range keys {
				keys[i] = l.random.Int()
			}
			present, absent := keys[:large-manyTries], keys[large-manyTries:]
			tables := []ds.HashSet[int]{fixedTable(large, ds.LinearProbing), fixedTable(large, ds.QuadraticProbing)}
			little, strangers := fixedTable(small, ds.LinearProbing), make([]int, small)
			for i := range strangers {
				strangers[i] = 1000 + i
			}
			return func(n int) {
				load, held := float64(n)/small, present[:large*n/small]
				for i, table := range tables {
					l.add(2*i, Point{X: load, Y: l.meanProbes(table, held, absent)})
					l.add(2*i+1, Point{X: load, Y: l.meanProbes(table, held, held)})
				}
				p := point(n, l.meanProbes(little, few[:n], strangers), probingScript, few[:n])
				p.X = load
				l.add(4, p)
			}
		},
	}
}

func fixedTable(slots int, collisions ds.Collisions) ds.HashSet[int] {
	return ds.NewHashSet(nil, "", ds.HashOptions[int]{Capacity: slots, MaxLoad: 1, Grow: ds.NeverGrow, Hash: ds.ModHash[int](), Collisions: collisions})
}

// meanProbes tops a table up until it holds held, and counts the probes of a search for one of wanted.
func (l *lab) meanProbes(table ds.HashSet[int], held, wanted []int) float64 {
	for _, key := range held[table.Len():] {
		l.tick()
		table.Add(key)
	}
	return meanCost(l, wanted, manyTries, func(key int) int {
		table.Contains(key)
		return table.Track().Cost.Probes
	})
}

const probingScript = `
table = HashSet(capacity=20, grow=None, hash="mod", collisions="linear")
for key in %s:
    table.add(key)

# One missing key for each slot.
total = 0
for key in range(1000, 1020):
    table.contains(key)
    total += table.cost.probes
print("probes per miss:", total / 20)
`
