package ds

import (
	"strconv"
	"strings"

	"glassbox/engine/trace"
)

// This file mirrors a graph's searches into the record, for [GraphState] to read.

func (g *Graph[V]) begin(op *trace.Op) {
	g.rec.Begin(op)
	g.showCurrent(NoVertex)
}

func (g *Graph[V]) id(v int) trace.Value {
	if v == NoVertex {
		return trace.None
	}
	return g.vertices[v].id
}

func (g *Graph[V]) trackNumber(t *trace.Track) trace.Value {
	if t == nil || t.Timeline() != g.rec.Timeline() {
		return trace.None
	}
	return trace.Int(t.ID())
}

// named is the first few of some vertices, as words for a sentence.
func (g *Graph[V]) named(vertices []int, between, beforeLast string) trace.Value {
	if !g.rec.Recording() {
		return trace.None
	}
	const most = 8
	now := g.rec.At(trace.View{Step: g.rec.Now()})
	var names []string
	for _, v := range vertices[:min(len(vertices), most)] {
		names = append(names, now.Label(g.id(v)).Text)
	}
	if len(vertices) > most {
		names[most-1] = strconv.Itoa(len(vertices)-most+1) + " more"
	}
	text := names[len(names)-1]
	if len(names) > 1 {
		text = strings.Join(names[:len(names)-1], between) + beforeLast + text
	}
	return trace.Keep(g.rec, trace.Text(text))
}

func (g *Graph[V]) showSearch(kind Search) {
	g.rec.Set(graphSearch, trace.Int(g.search))
	g.rec.Set(graphSearchKind, trace.Int(int(kind)))
	for _, f := range [...]trace.Field{graphVisited, graphPolled, graphDepth, graphPathLen} {
		g.rec.Set(f, trace.None)
	}
}

func (g *Graph[V]) showCurrent(v int) {
	g.rec.Set(graphCurrent, trace.Int(v))
	g.rec.Set(graphEdge, trace.None)
}

func (g *Graph[V]) showEdge(v, k int) {
	g.rec.Set(graphCurrent, trace.Int(v))
	g.rec.Set(graphEdge, trace.Int(k))
}

func (g *Graph[V]) showMarked(v int) {
	rec := g.rec
	if !rec.Recording() {
		return
	}
	rec.SetAt(graphMarkedBy, v, trace.Int(g.search))
	rec.SetAt(graphDistTo, v, trace.Int(g.vertices[v].distTo))
	rec.SetAt(graphEdgeTo, v, trace.Int(g.vertices[v].edgeTo))
	rec.SetAt(graphOrder, g.visited-1, trace.Int(v))
	rec.Set(graphVisited, trace.Int(g.visited))
}

func (g *Graph[V]) showPolled(v, polled int) {
	g.rec.Set(graphPolled, trace.Int(polled))
	g.rec.SetAt(graphDoneBy, v, trace.Int(g.search))
	g.showCurrent(v)
}

func (g *Graph[V]) showPushed(v, depth int) {
	g.rec.SetAt(graphStack, depth-1, trace.Int(v))
	g.rec.Set(graphDepth, trace.Int(depth))
}

func (g *Graph[V]) showPopped(v, depth int) {
	g.rec.Set(graphDepth, trace.Int(depth))
	g.rec.SetAt(graphDoneBy, v, trace.Int(g.search))
	g.showCurrent(g.vertices[v].edgeTo)
}

func (g *Graph[V]) showOnPath(v, length int) {
	g.rec.SetAt(graphPath, length-1, trace.Int(v))
	g.rec.SetAt(graphPathBy, v, trace.Int(g.search))
	g.rec.Set(graphPathLen, trace.Int(length))
	g.showCurrent(v)
}
