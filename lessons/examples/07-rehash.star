# Growing a hash table
# Past its load limit a table doubles,
# and every key finds a new bucket.

s = HashSet(capacity=4, hash="mod")

# The limit is 0.75, so the fourth key
# and the seventh each cause a rehash.
for key in [1, 5, 9, 13, 2, 6, 10]:
    s.add(key)
    print(len(s), "keys in", s.capacity)

expect(s.capacity, 16)
