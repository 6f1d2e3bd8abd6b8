# Three tables, one set of keys
# Chaining, linear probing and quadratic
# probing meet the same collisions.

chain = HashSet(7, hash="mod")
linear = HashSet(7, hash="mod",
    collisions="linear")
quadratic = HashSet(7, hash="mod",
    collisions="quadratic")
tables = [chain, linear, quadratic]

# 7, 14 and 21 all belong in slot 0.
for key in [7, 14, 21, 2]:
    for table in tables:
        table.add(key)

# 2 has a home of its own, but linear
# probing has already given it away.
for table in tables:
    table.contains(2)
    print("probes:", table.cost.probes)
expect(linear.cost.probes, 2)
expect(quadratic.cost.probes, 1)
