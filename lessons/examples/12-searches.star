# Linear and binary search
# In a sorted array, each comparison can
# rule out half of what is left.

a = Array(range(5, 80, 5))

# One slot at a time, from the left.
a.linear_search(65)
slow = a.cost.probes

# The middle, then a half's middle...
a.binary_search(65)
fast = a.cost.probes

print("linear:", slow, "binary:", fast)
expect([slow, fast], [13, 4])
