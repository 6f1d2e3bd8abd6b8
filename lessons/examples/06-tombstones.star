# Why tombstones?
# Removing from a probing table leaves a
# marker, so later keys are still found.

s = HashSet(8, hash="mod",
    collisions="linear")

# One home: they fill slots 1, 2 and 3.
for key in [1, 9, 17]:
    s.add(key)

s.remove(9)
note("An empty slot 2 would hide 17.")
print("17 is there:", s.contains(17))

# A new key takes the marker's place.
s.add(25)
expect(s.buckets()[2], [25])
