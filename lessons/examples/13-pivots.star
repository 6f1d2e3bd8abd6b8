# Quicksort's bad day
# On sorted input the first value is the
# worst pivot, and the median the best.

first = Array(range(1, 13))
median = Array(range(1, 13))

# Each split peels off just one value.
slow = first.quicksort(pivot="first")
# Each split halves the range.
fast = median.quicksort(pivot="median3")

print("first:", len(slow), "splits")
print("median3:", len(fast), "splits")
expect(len(slow), 11)
expect(len(fast) < len(slow), True)
