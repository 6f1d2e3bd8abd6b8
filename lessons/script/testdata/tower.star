# The leaderboard can be read as any Array can.
board = Tower(scores=[("Ada", 1), ("Bo", 2)]).leaderboard
expect((board[:1], board[-1], board.capacity >= 2), ([("Bo", 2)], ("Ada", 1), True))
expect((board.linear_search(("Ada", 1)), ("Bo", 2) in board, 7 in board), (1, True, False))

# Each call from growth starts with no scores.
expect(growth(lambda n: len(Tower(scores=[("Cy", n)]).scores()), [1, 2]).points, [(1, 1), (2, 1)])
expect(len(board), 2)
