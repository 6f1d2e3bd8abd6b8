# A sorted linked list
# Finding the place takes a walk; linking
# the new node in takes two pointers.

best = LinkedList()

# The lower the score, the longer
# the walk from the head.
for score in [70, 95, 80, 40, 99]:
    best.insert_sorted(score, True)
    cost = best.cost.comparisons
    print(score, "compared with", cost)

# No node moves: only pointers turn.
best.reverse()
expect(best.get(0), 40)
