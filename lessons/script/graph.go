package script

import (
	"go.starlark.net/starlark"

	"glassbox/engine/ds"
	"glassbox/engine/trace"
)

func init() {
	define("Graph(directed=False, name=None)", func(c *call) starlark.Value {
		return c.named(bindGraph(c.session, ds.NewGraph[any](c.tl, "", c.bool("directed")), anyKey))
	})
}

func bindGraph[V comparable](s *session, graph *ds.Graph[V], vertices codec[V]) *structure {
	st := newStructure(s, graph, graph.Items, vertices.show)
	st.has = vertices.has(graph.Has)
	existing := func(c *call, name string) V {
		v := vertices.take(c, name)
		if !graph.Has(v) {
			trace.Fail("the %s has no vertex %s", st.called(), brief(c.arg(name)))
		}
		return v
	}
	st.with(
		does("add_vertex(v)", func(c *call) { graph.AddVertex(vertices.take(c, "v")) }),
		does("add_edge(a, b)", func(c *call) { graph.AddEdge(vertices.take(c, "a"), vertices.take(c, "b")) }),
		reads("neighbors(v)", func(c *call) starlark.Value { return vertices.list(graph.Neighbours(existing(c, "v"))) }),
		reads("bfs(start)", func(c *call) starlark.Value { return distances(graph.BFS(existing(c, "start")), vertices) }),
		reads("dfs(start)", func(c *call) starlark.Value { return vertices.list(graph.DFS(existing(c, "start"))) }),
		reads("path(a, b)", func(c *call) starlark.Value {
			if path, ok := graph.Path(existing(c, "a"), existing(c, "b")); ok {
				return vertices.list(path)
			}
			return starlark.None
		}),
		reads("watch(queue=None, seen=None)", func(c *call) starlark.Value {
			graph.Watch(watched(c, "queue"), watched(c, "seen"))
			return starlark.None
		}),
	)
	return st
}

func distances[V any](visits []ds.Visit[V], vertices codec[V]) starlark.Value {
	dict := starlark.NewDict(len(visits))
	for _, visit := range visits {
		_ = dict.SetKey(vertices.show(visit.Vertex), intOf(visit.Distance)) // a vertex is always hashable
	}
	return dict
}

func watched(c *call, name string) *trace.Track {
	if !c.given(name) {
		return nil
	}
	st, ok := asStructure(c.arg(name))
	if !ok {
		c.refuse(name, "a structure that has a panel, such as a Queue or a HashSet")
	}
	return st.track
}
