# Counting words
# A HashMap keeps a tally for each word,
# in a single pass over the text.

text = "one fish two fish old fish"
counts = HashMap(capacity=8)

for word in text.split():
    # get gives None for a new word.
    before = counts.get(word) or 0
    counts.put(word, before + 1)

# Bucket order, not the text's order.
for word, n in counts.items():
    print(word, n)
expect(counts.get("fish"), 3)
