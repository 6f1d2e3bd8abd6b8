g = Graph()
for a, b in [("a", "b"), ("a", "c"), ("b", "d"), ("c", "d"), ("b", "a")]:
    g.add_edge(a, b)
g.add_vertex(9)
expect((g.items(), 9 in g, "9" in g, g.neighbors("a")), (["a", "b", "c", "d", 9], True, False, ["b", "c"]))
expect(g.bfs("a").items(), [("a", 0), ("b", 1), ("c", 1), ("d", 2)])
expect((g.dfs("a"), g.path("a", "d"), g.path("a", 9)), (["a", "b", "d", "c"], ["a", "b", "d"], None))

one_way = Graph(directed=True)
one_way.add_edge(1, 2)
expect(one_way.path(2, 1), None)
