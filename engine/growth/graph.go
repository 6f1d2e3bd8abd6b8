package growth

import (
	"fmt"

	"glassbox/engine/ds"
)

func bfs() Experiment {
	return Experiment{
		Name: "bfs",
		Blank: Result{
			Title:  "Breadth-first search against V + E",
			Notice: "BFS takes each vertex from the queue once, and looks along each edge once from either end. So whatever the shape of the graph, its cost is V + 2E: a straight line.",
			XLabel: "vertices + edges (n)", YLabel: "vertices and edges looked at", Reach: mostLinear,
			Series: series("tree", "3 edges a vertex", "complete graph"),
		},
		sizes: doubling(mostLinear), power: 1,
		start: func(l *lab) func(int) {
			graphs := []*growingGraph{{degree: 1}, {degree: 3}, {degree: mostLinear}}
			for _, g := range graphs {
				g.Graph = ds.NewGraph[int](nil, "", false)
			}
			return func(n int) {
				for i, g := range graphs {
					for g.size < n {
						l.tick()
						g.grow(l)
					}
					g.BFS(0)
					edges := listOf(g.first, 6, func(e [2]int) string { return fmt.Sprintf("(%d, %d)", e[0], e[1]) })
					l.add(i, point(n, float64(g.Track().Cost.Probes), bfsScript, g.Len(), edges))
				}
			}
		},
	}
}

// growingGraph joins each new vertex to a run of earlier ones that starts anywhere.
type growingGraph struct {
	*ds.Graph[int]
	degree     int      // the length of a run, if there are that many vertices
	next, owed int      // where the newest vertex's run has got to, and how much of it is left
	size       int      // V + E
	first      [][2]int // the edges that a script may list
}

// grow adds one vertex or one edge.
func (g *growingGraph) grow(l *lab) {
	g.size++
	if g.owed == 0 {
		v := g.Len()
		g.AddVertex(v)
		g.owed = min(v, g.degree)
		g.next = l.random.IntN(v - g.owed + 1)
		return
	}
	g.AddEdge(g.next, g.Len()-1)
	if g.size <= mostWatched {
		g.first = append(g.first, [2]int{g.next, g.Len() - 1})
	}
	g.next, g.owed = g.next+1, g.owed-1
}

const bfsScript = `
graph = Graph()
for v in range(%d):
    graph.add_vertex(v)
for a, b in %s:
    graph.add_edge(a, b)
graph.bfs(0)
print("vertices and edges looked at:", graph.cost.probes)
`
