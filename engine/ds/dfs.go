package ds

import "glassbox/engine/trace"

// DFS searches depth first, and lists what it reaches in preorder. It is O(V + E).
// It keeps its own stack of calls, so a path may be as long as the graph.
func (g *Graph[V]) DFS(start V) []V {
	type call struct{ v, next int } // next is how far along v's list it has got
	rec, source := g.rec, g.number(start)
	g.begin(dfsOp)
	g.startSearch(DepthFirst)
	g.mark(source, NoVertex)
	stack, order := []call{{v: source}}, []int{source}
	g.showPushed(source, len(stack))
	rec.Say(dfsStarted, g.id(source))
	for len(stack) > 0 {
		top := &stack[len(stack)-1]
		v := top.v
		rec.Cost.Probes++
		if top.next == len(g.adjacent[v]) {
			stack = stack[:len(stack)-1]
			g.showPopped(v, len(stack))
			if len(stack) > 0 {
				rec.Say(dfsReturned, g.id(v), g.id(g.vertices[v].edgeTo))
			}
			continue
		}
		w := g.adjacent[v][top.next]
		g.showEdge(v, top.next)
		top.next++
		if g.marked(w) {
			rec.Say(bfsSeen, g.id(w), g.id(v))
			continue
		}
		g.mark(w, v)
		stack, order = append(stack, call{v: w}), append(order, w)
		g.showPushed(w, len(stack))
		rec.Say(dfsMarked, g.id(w), g.id(v))
	}
	rec.Say(dfsFinished, g.id(source), trace.Int(len(order)), trace.Int(len(g.vertices)))
	return g.values(order)
}

var (
	dfsOp = trace.NewOp("O(V+E)", `
dfs(start)
mark start; push start @start
while the stack isn't empty
  v ← the top of the stack
  if adjacent[v] is used up: pop v @pop
  else
    w ← the next in adjacent[v]
    if w is marked: skip it @seen
    mark w; push w @mark
return the vertices, in the order marked @end`)

	dfsStarted  = &trace.Event{At: "start", Tone: trace.Good, Say: "Start at {0}: mark it as seen, and push it on the stack."}
	dfsMarked   = &trace.Event{At: "mark", Ask: "Which vertex is visited next?", Tone: trace.Good, Say: "{1} leads to {0}, which is new: mark it, push it, and go deeper from there."}
	dfsReturned = &trace.Event{At: "pop", Say: "{0} has no neighbours left to try, so pop it and go back to {1}."}
	dfsFinished = &trace.Event{At: "end", Say: "{0} has no neighbours left to try, so the search is over. It reached {1} of {2 vertex/vertices}."}
)
