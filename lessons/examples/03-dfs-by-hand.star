# DFS by hand
# Swap the queue for a stack, and the
# search dives deep before it goes wide.

g = Graph()
for e in "AB AC BD CD CE DF".split():
    g.add_edge(e[0], e[1])

todo = Stack()
seen = HashSet(capacity=8)
g.watch(queue=todo, seen=seen)

order = []
todo.push("A")
while todo:
    v = todo.pop()
    # A vertex may be pushed twice, but
    # is visited only once.
    if seen.add(v):
        order.append(v)
        print("visit", v)
        # Backwards: first ends on top.
        for w in g.neighbors(v)[::-1]:
            if w not in seen:
                todo.push(w)

expect("".join(order), "ABDCEF")
