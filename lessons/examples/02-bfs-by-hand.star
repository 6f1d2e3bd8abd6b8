# BFS by hand
# Breadth-first search, built from a
# Queue and a HashSet.

g = Graph()
for e in "AB AC BD CD CE DF".split():
    g.add_edge(e[0], e[1])

todo = Queue()
seen = HashSet(capacity=8)
# Colour the graph from these two.
g.watch(queue=todo, seen=seen)

order = []
seen.add("A")
todo.offer("A")
while todo:
    v = todo.poll()
    order.append(v)
    print("visit", v)
    for w in g.neighbors(v):
        # add is False for an old key,
        # so nothing is queued twice.
        if seen.add(w):
            todo.offer(w)

expect("".join(order), "ABCDEF")
