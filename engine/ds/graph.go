package ds

import (
	"slices"

	"glassbox/engine/trace"
)

// Graph is a graph kept as adjacency lists. Vertices and neighbours stay in the order added.
// Whatever is given a vertex that isn't there, but for AddVertex, AddEdge and Has, fails.
type Graph[V comparable] struct {
	*adjacency
	vertices []vertex[V]
	numbers  map[V]int
	lateArcs map[[2]int]bool // the entries past shortList, so that spotting a duplicate stays O(1)
	edges    int
	search   int // how many searches have started
	visited  int // how many vertices the latest has marked
	rec      *trace.Track
}

// adjacency is a graph's lists, by vertex number. They only ever grow,
// so the record needs just their lengths to know them at any step.
type adjacency struct {
	directed bool
	adjacent [][]int
}

type vertex[V any] struct {
	item[V]
	markedBy       int // the latest search to reach it; the fields below are that search's
	distTo, edgeTo int
}

// NoVertex stands in for a vertex number where there is none.
const NoVertex = -1

// NewGraph makes an empty graph.
func NewGraph[V comparable](tl *trace.Timeline, name string, directed bool) *Graph[V] {
	g := &Graph[V]{
		adjacency: &adjacency{directed: directed},
		numbers:   map[V]int{}, lateArcs: map[[2]int]bool{}, rec: tl.NewTrack("Graph", name),
	}
	g.rec.Config = g.adjacency
	g.begin(graphNew)
	if directed {
		g.rec.Say(graphMadeDirected)
	} else {
		g.rec.Say(graphMade)
	}
	return g
}

// AddVertex adds v, and reports whether it is new.
func (g *Graph[V]) AddVertex(v V) bool {
	g.begin(graphAddVertex)
	if number, ok := g.numbers[v]; ok {
		g.rec.Say(graphHasVertex, g.id(number))
		return false
	}
	g.ensure(v)
	return true
}

// AddEdge joins a to b, adding either if it is missing, and reports whether the edge is new.
func (g *Graph[V]) AddEdge(a, b V) bool {
	rec := g.rec
	g.begin(graphAddEdge)
	v, w := g.ensure(a), g.ensure(b)
	if g.hasArc(v, w) {
		rec.Say(graphHasEdge, g.id(w), g.id(v))
		return false
	}
	g.edges++
	checkRoom(len(g.vertices) + g.edges)
	rec.Set(graphEdges, trace.Int(g.edges))
	g.addArc(v, w, graphLinked)
	if !g.directed && v != w {
		g.addArc(w, v, graphLinkedBack)
	}
	return true
}

// Neighbours lists the vertices that v has an edge to.
func (g *Graph[V]) Neighbours(v V) []V {
	number := g.number(v)
	g.begin(graphNeighbours)
	neighbours := g.values(g.adjacent[number])
	g.rec.Cost.Probes += len(neighbours)
	g.rec.Set(graphCurrent, trace.Int(number))
	if len(neighbours) == 0 {
		g.rec.Say(graphListedNone, g.id(number))
	} else {
		g.rec.Say(graphListed, g.id(number), g.named(g.adjacent[number], ", ", " and "))
	}
	return neighbours
}

// Watch records which structures a search written by hand keeps its frontier and its
// visited vertices in, so that the graph's panel can follow them. Either may be nil.
func (g *Graph[V]) Watch(queue, seen *trace.Track) {
	g.begin(graphWatch)
	g.startSearch(NoSearch)
	g.rec.Set(graphWatchedQueue, g.trackNumber(queue))
	g.rec.Set(graphWatchedSeen, g.trackNumber(seen))
	g.rec.Say(graphWatching)
}

// Has reports whether v is a vertex, without recording a step.
func (g *Graph[V]) Has(v V) bool {
	_, ok := g.numbers[v]
	return ok
}

// Len is the number of vertices.
func (g *Graph[V]) Len() int { return len(g.vertices) }

// Items lists the vertices, without recording a step.
func (g *Graph[V]) Items() []V {
	values := make([]V, len(g.vertices))
	for i := range values {
		values[i] = g.vertices[i].value
	}
	return values
}

// Track is the graph's record and cost.
func (g *Graph[V]) Track() *trace.Track { return g.rec }

func (g *Graph[V]) number(v V) int {
	number, ok := g.numbers[v]
	if !ok {
		trace.Fail("the graph has no vertex %v", v)
	}
	return number
}

// ensure gives v's number, adding it first if it is missing.
func (g *Graph[V]) ensure(v V) int {
	rec := g.rec
	number, ok := g.numbers[v]
	if ok {
		return number
	}
	number = len(g.vertices)
	checkRoom(number + 1 + g.edges)
	g.numbers[v] = number
	g.vertices = append(g.vertices, vertex[V]{item: newItem(rec, v)})
	g.adjacent = append(g.adjacent, nil)
	rec.Cost.Moves++
	rec.SetAt(graphVertices, number, g.id(number))
	rec.Set(graphSize, trace.Int(number+1))
	rec.Set(graphCurrent, trace.Int(number))
	rec.Say(graphVertexAdded, g.id(number))
	return number
}

// shortList is how much of an adjacency list is quicker to scan than to hash.
const shortList = 16

func (g *Graph[V]) hasArc(v, w int) bool {
	list := g.adjacent[v]
	if len(list) <= shortList {
		return slices.Contains(list, w)
	}
	return slices.Contains(list[:shortList], w) || g.lateArcs[[2]int{v, w}]
}

func (g *Graph[V]) addArc(v, w int, said *trace.Event) {
	if len(g.adjacent[v]) >= shortList {
		g.lateArcs[[2]int{v, w}] = true
	}
	g.adjacent[v] = append(g.adjacent[v], w)
	g.rec.Cost.Moves++
	g.rec.SetAt(graphDegree, v, trace.Int(len(g.adjacent[v])))
	g.showEdge(v, len(g.adjacent[v])-1)
	g.rec.Say(said, g.id(w), g.id(v))
}

func (g *Graph[V]) values(numbers []int) []V {
	values := make([]V, len(numbers))
	for i, number := range numbers {
		values[i] = g.vertices[number].value
	}
	return values
}

// startSearch unmarks every vertex at once, by making the old marks out of date.
func (g *Graph[V]) startSearch(kind Search) {
	g.search++
	g.visited = 0
	g.showSearch(kind)
}

func (g *Graph[V]) marked(v int) bool { return g.vertices[v].markedBy == g.search }

// mark notes that the search has reached w by an edge from v, which is NoVertex for a start.
func (g *Graph[V]) mark(w, v int) {
	reached := &g.vertices[w]
	reached.markedBy, reached.edgeTo, reached.distTo = g.search, v, 0
	if v != NoVertex {
		reached.distTo = g.vertices[v].distTo + 1
	}
	g.visited++
	g.rec.Cost.Moves++
	g.showMarked(w)
}

var (
	graphNew = trace.NewOp("O(1)", `
new(directed)
adjacent ← a table with no lists in it @made`)
	graphAddVertex = trace.NewOp("O(1)", `
add_vertex(v)
if v has a list: return @has
adjacent[v] ← an empty list @vertex`)
	graphAddEdge = trace.NewOp("O(1)", `
add_edge(a, b)
add a and b, if they are missing @vertex
if the edge is there: return @has
append b to adjacent[a] @link
if the graph is undirected
  append a to adjacent[b] @back`)
	graphNeighbours = trace.NewOp("O(degree)", `
neighbors(v)
return a copy of adjacent[v] @list`)
	graphWatch = trace.NewOp("O(1)", `
watch(queue, seen)
from now on, show each vertex as @watch
  queued, if it is in queue
  done, if it is only in seen
  unseen, if it is in neither`)

	graphMade         = &trace.Event{At: "made", Say: "Make an empty graph, whose edges will go both ways."}
	graphMadeDirected = &trace.Event{At: "made", Say: "Make an empty directed graph, whose edges will go one way."}
	graphVertexAdded  = &trace.Event{At: "vertex", Tone: trace.Good, Say: "Add the vertex {0}, with an empty list of neighbours."}
	graphHasVertex    = &trace.Event{At: "has", Tone: trace.Look, Say: "{0} is a vertex already, so nothing changes."}
	graphHasEdge      = &trace.Event{At: "has", Tone: trace.Look, Say: "There is an edge from {1} to {0} already, so nothing changes."}
	graphLinked       = &trace.Event{At: "link", Tone: trace.Good, Say: "Add an edge from {1} to {0}: {0} joins the list of {1}."}
	graphLinkedBack   = &trace.Event{At: "back", Tone: trace.Good, Say: "The edge goes both ways, so {0} joins the list of {1} too."}
	graphListed       = &trace.Event{At: "list", Tone: trace.Look, Say: "The list of {0} holds {1}."}
	graphListedNone   = &trace.Event{At: "list", Tone: trace.Look, Say: "The list of {0} is empty: it has no neighbours."}
	graphWatching     = &trace.Event{At: "watch", Say: "From now on, the vertices take their colours from the script's own structures."}
)
