# Hot potato
# Players go round a queue, and the ring
# wraps round its array as they do.

players = Queue(capacity=6)
for name in "Al Bo Cy Di Ed".split():
    players.offer(name)

while len(players) > 1:
    # Two pass it on; the third is out.
    for _ in range(2):
        players.offer(players.poll())
    print(players.poll(), "is out")

print(players.peek(), "wins")
expect(players.items(), ["Di"])
