s = Stack()
inner = [1]
for v in [1, 2.0, "three", inner]:
    s.push(v)
inner.append(2)
expect((s.peek(), s.pop(), len(s), 2 in s, 4 in s), ([1, 2], [1, 2], 3, True, False))
expect(str(s), 'Stack([1, 2.0, "three"])')
s.push(s)
expect(str(s), 'Stack([1, 2.0, "three", Stack(...)])')

q = Queue(capacity=2)
q.offer(1)
q.offer(2)
expect(q.poll(), 1)
for v in q:
    q.offer(v + 1)
    q.offer(v + 2)
expect((q.items(), q.peek(), q.capacity), ([2, 3, 4], 2, 4))

d = Deque(limit=3)
for v in range(4):
    d.push_back(v)
d.push_front(9)
expect((d.items(), d.pop_back(), d.pop_front()), ([9, 1, 2], 2, 9))

l = LinkedList()
for v in [3, 1, 2, 1.0]:
    l.insert_sorted(v)
expect(str(l.items()), "[1, 1.0, 2, 3]")
l.reverse()
l.insert_sorted(2.5, reverse=True)
l.insert(0, "first")
l.add(None)
expect((l.remove(2), l.remove(7), l.get(2), l.cost.probes), (True, False, 2.5, 3))
expect(l.items(), ["first", 3, 2.5, 1, 1, None])

a = Array("KRATELEPUIMQCXOS")
expect(a.quicksort()[0], (0, 5, 15))
expect("".join(a.items()), "ACEEIKLMOPQRSTUX")
expect((a.binary_search("M"), a.cost.comparisons, a.binary_search("B")), (7, 1, -1))
for pivot in ["first", "last", "median3", "random"]:
    a = Array(range(20))
    a.shuffle(3)
    a.quicksort(pivot=pivot, reverse=True, seed=1)
    expect(a.items(), list(range(19, -1, -1)))
a = Array([1, "two"])
a.append(3)
a[0] += 10
a.swap(1, -1)
expect((a[-1], a[:2], a.capacity, a.linear_search("two"), 3 in a, 4 in a), ("two", [11, 3], 4, 2, True, False))

# A slice is what a list's would be.
plain = [3, 1, 4, 1, 5]
a = Array(plain)
for start in [None, -9, -2, 0, 3, 9]:
    for stop in [None, -9, -1, 0, 4, 9]:
        for step in [1, 2, -1, -3]:
            expect(a[start:stop:step], plain[start:stop:step])
expect((a == a, a == Array(plain), Array([])[::-1]), (True, False, []))
