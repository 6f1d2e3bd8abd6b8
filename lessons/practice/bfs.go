package practice

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"glassbox/engine/ds"
	"glassbox/engine/trace"
)

const vertexNames, edgeCount, mostNeighbours = "ABCDEFG", 8, 3

// dealEdges gives different edges, such as "AC", in an order that makes each adjacency list alphabetical.
func dealEdges(random *rand.Rand) []string {
	var edges []string
	for len(edges) < edgeCount {
		a, b := random.IntN(len(vertexNames)), random.IntN(len(vertexNames))
		if edge := vertexNames[a:a+1] + vertexNames[b:b+1]; a < b && !slices.Contains(edges, edge) {
			edges = append(edges, edge)
		}
	}
	slices.Sort(edges)
	return edges
}

func bfs(random *rand.Rand) *Exercise {
	names, edges := strings.Split(vertexNames, ""), dealEdges(random)
	g, neighbours := ds.NewGraph[string](new(trace.Timeline), "map", false), map[string][]string{}
	for _, name := range names {
		g.AddVertex(name)
	}
	for i, edge := range edges {
		a, b := edge[:1], edge[1:]
		g.AddEdge(a, b)
		neighbours[a], neighbours[b], edges[i] = append(neighbours[a], b), append(neighbours[b], a), a+"–"+b
		if max(len(neighbours[a]), len(neighbours[b])) > mostNeighbours {
			return nil
		}
	}
	start := names[0]
	e := begin(g.Track(), "Search breadth first from "+start+": take a vertex from the queue, then mark and queue its new neighbours, in alphabetical order.")
	var order, distances []string
	visits := g.BFS(start)
	for _, visit := range visits {
		order, distances = append(order, visit.Vertex), append(distances, fmt.Sprintf("%s (%d)", visit.Vertex, visit.Distance))
	}
	if len(order) < len(names) || len(neighbours[start]) < 2 || visits[len(visits)-1].Distance < 3 || slices.IsSorted(order) {
		return nil
	}
	shown := e.Start + 1
	for i, marked := range e.stepsAt(e.Start, "mark") {
		e.Moves = append(e.Moves, bfsMove(shown, marked, order[:i+1], neighbours))
		shown = marked.Number
	}
	for i := range e.Moves {
		e.Moves[i].Options = names
	}
	e.Moves[len(e.Moves)-1].End = e.Timeline.Len()
	e.Statement = fmt.Sprintf("An undirected graph has the edges %s. %s List the vertices in the order that they are marked, with their distances from %s.", list(edges), e.Rule, start)
	e.Key = list(distances) + "."
	return e
}

// bfsMove asks for the vertex that a step marked, after those that were seen.
func bfsMove(shown int, marked trace.Step, seen []string, neighbours map[string][]string) Move {
	vertex, from, newest := argument(marked, 0), argument(marked, 1), seen[len(seen)-1]
	m := Move{
		Prompt: "Which vertex is marked and joins the queue next?", Form: Element, Answer: vertex,
		Hint:   "Finish the neighbours of the vertex in hand. If none is new, take the vertex at the front of the queue.",
		Reason: fmt.Sprintf("It is the turn of %s, the oldest vertex with a new neighbour. Its list is %s, and the first new one is %s.", from, list(neighbours[from]), vertex),
		Shown:  shown, Due: marked.Number, End: marked.Number,
	}
	for i, v := range seen {
		if i <= slices.Index(seen, from) {
			m.mistake(v, "%s is marked already, so it never joins twice.", v)
		}
		m.mistake(v, "%s is in the queue already. A vertex is marked as it joins, not as it leaves, so it never joins twice.", v)
	}
	for _, v := range neighbours[from] {
		m.mistake(v, "%s is a neighbour of %s too, but they go in alphabetical order.", v, from)
	}
	for _, v := range neighbours[newest] {
		m.mistake(v, "Going on from %s, the newest vertex, is depth first. A queue serves the oldest.", newest)
	}
	for _, waiting := range seen {
		for _, v := range neighbours[waiting] {
			m.mistake(v, "%s is reached from %s, whose turn comes after that of %s.", v, waiting, from)
		}
	}
	for v := range neighbours {
		m.mistake(v, "No marked vertex has an edge to %s yet.", v)
	}
	return m
}
