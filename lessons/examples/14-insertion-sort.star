# Your own sort
# Insertion sort on an Array: every read
# and every swap is a step to watch.

a = Array([5, 2, 8, 1, 6, 3])
swaps = 0

for i in range(1, len(a)):
    # Left of i, all is in order.
    # Sink a[i] to its place there.
    j = i
    while j > 0 and a[j - 1] > a[j]:
        a.swap(j - 1, j)
        swaps += 1
        j -= 1

print(swaps, "swaps:", a.items())
expect(a.items(), [1, 2, 3, 5, 6, 8])
