game = Spot("beach", scores=[("Ada", 2000), ("Bo", 10)])
first, second = game.differences()[:2]
expect((game.left, game.done, game.unlocked(), game.undo(), game.click(-1, 0), game.score), (5, False, ["beach"], False, False, 0))

scores = []
for action in [lambda: game.click(first.x, first.y), game.undo, lambda: game.click(first.x, first.y)]:
    expect(action(), True)
    scores.append(game.score)
expect(scores, [100, 50, 50])
expect((game.hint(), game.score), (second, 30))

expect((game.finds.items(), game.finds.peek(), first in game.remaining, game.remaining.contains(second)), ([first], first, False, True))
expect((len(game.hints), game.levels.get("space").stars, game.graph.neighbors("beach")), (3, 4, ["jungle", "city"]))
expect(game.cell_of(120, 230), 11)
bucket = game.remaining.bucket_of(game.cell_of(second.x, second.y))
expect((bucket, second in game.remaining.buckets()[bucket]), (game.remaining.bucket_of(second), True))

for _ in range(105):
    game.wait(0.1)
game.complete()
expect((game.done, game.hint(), game.score), (True, None, 30 + 400 + 480))
game.finish("  ")
expect(game.scores(), [("Ada", 2000), ("Anonymous", 910), ("Bo", 10)])

# Games share their progress and their scores.
again = Spot("beach", seed=3, completed=["city"])
expect((again.high_scores.items(), again.differences() == game.differences()), (game.scores(), False))
expect(again.unlocked(), ["beach", "jungle", "city", "space"])
expect(Spot("fantasy").left, 15)
