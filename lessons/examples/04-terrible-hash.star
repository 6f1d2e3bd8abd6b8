# A terrible hash function
# Hash words by their length, and the
# table turns into one long list.

def length(word):
    return len(word)

bad = HashSet(capacity=8, hash=length)
good = HashSet(capacity=8)

words = "cat dog emu fox hen owl"
for word in words.split():
    bad.add(word)
    good.add(word)

# A miss must check its whole chain.
bad.contains("yak")
print("bad:", bad.cost.comparisons)
good.contains("yak")
print("good:", good.cost.comparisons)
expect(bad.cost.comparisons, 6)
