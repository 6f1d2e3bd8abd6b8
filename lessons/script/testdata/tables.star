# The buckets are those of java.util.HashMap on OpenJDK 17.
s = HashSet()
for key, code, bucket in [("hello", 99162322, 11), ("banana", -1396355227, 0), ("polygenelubricants", -2147483648, 0), ("😀", 1772899, 8)]:
    expect((s.hash_of(key), s.bucket_of(key)), (code, bucket))
for fruit in "apple banana cherry date elderberry fig grape honeydew kiwi lemon mango nectarine".split():
    expect(s.add(fruit), True)
expect((s.capacity, s.buckets()[1]), (16, ["apple", "cherry", "honeydew"]))
s.add("orange")
expect((s.capacity, s.buckets()[17], len(s)), (32, ["apple", "honeydew"], 13))
expect(list(s), s.items())
expect((s.add("fig"), s.remove("fig"), s.remove("fig"), s.contains("fig"), "kiwi" in s, None in s), (False, True, False, False, True, False))

m = HashMap(capacity=4, hash="mod", grow="2n+1")
expect(bool(m), False)
m.put(5, "a")
m.put(5, "b")
m.put("5", [1])
expect((len(m), m.get(5), m.get("5"), m.get(6), m.get(6, 0)), (2, "b", [1], None, 0))
expect((m.items(), list(m)), ([(5, "b"), ("5", [1])], [5, "5"]))
m.put(-3, 0)
m.put(0, 0)
expect((m.capacity, m.bucket_of(-3)), (9, 6))

p = HashSet(8, hash="mod", collisions="linear", grow=None)
p.add(1)
p.add(9)
p.remove(1)
expect(p.contains(9), True)
cost = p.cost
expect((cost.probes, cost.comparisons, cost.moves), (2, 1, 0))
expect((p.buckets()[:3], p.bucket_of(9), p.items()), ([[], [], [9]], 1, [9]))
expect(p.cost, cost)

q = HashSet(8, hash="mod", collisions="quadratic")
for key in [0, 8, 16, 24]:
    q.add(key)
expect(q.capacity, 16)

own = HashSet(4, hash=len)
own.add("abc")
expect(own.buckets(), [[], [], [], ["abc"]])

# A loop sees the keys that were there when it began.
for key in s:
    s.remove(key)
    s.add(key + "!")
expect(len([key for key in s if key.endswith("!")]), 12)

# A table that is exactly at its load doesn't grow, though 0.29 * 100 is under 29 as a float.
exact = HashSet(capacity=100, max_load=0.29)
for key in range(29):
    exact.add(key)
expect(exact.capacity, 100)
exact.add(29)
expect(exact.capacity, 200)
