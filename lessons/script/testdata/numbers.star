expect(sorted(random_keys(50, below=50)), list(range(50)))
expect(random_keys(5, seed=1), [598, 90, 715, 26, 702])
expect(random_keys(5, seed=1) == random_keys(5, seed=2), False)
expect((sum([1, 2.5]), sum(range(5), 10), pow(2, 70), pow(4, 0.5), pow(2, -1)), (3.5, 20, 1 << 70, 2.0, 0.5))
expect(str([round(2.5), round(3.5), round(2.675, 2), round(7)]), "[2, 4, 2.67, 7]")

# A script may use these names for its own variables.
sum = 0
sum += 1
expect(sum, 1)

expect([pow(31, 1 << 70, 1000000007) < 1000000007, pow(2, 10, 7), pow(-2, 3, 5), pow(3, -1, 7), pow(2, 3, -5), pow(5, 0, 1)], [True, 2, 2, 5, -2, 0])
expect(str([round(1250, -2), round(1350, -2), round(-1251, -2), round(1250.5, -2), round(49, -400)]), "[1200, 1400, -1300, 1300.0, 0]")
