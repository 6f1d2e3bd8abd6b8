package growth

import "glassbox/engine/ds"

// How many lookups a mean is taken over, when each is cheap and when each is a scan.
const (
	manyTries = 20_000
	fewTries  = 32
)

func lookup() Experiment {
	return Experiment{
		Name: "lookup",
		Blank: Result{
			Title:  "Hash lookup against list scan",
			Notice: "A scan looks at half the list, so twice the keys means twice the work. A hash set goes straight to one bucket, and a million keys cost what ten do.",
			XLabel: "keys (n)", YLabel: "comparisons per lookup", Axes: logLog, Reach: mostLinear,
			Series: series("hash set", "list scan"),
		},
		sizes: doubling(mostLinear), power: 1,
		start: func(l *lab) func(int) {
			return func(n int) {
				keys := l.keys(n)
				l.add(0, point(n, l.meanLookup(keys, ds.JavaHash[int](), manyTries), lookupScript, "", keys, `"java"`))
				l.add(1, l.searchPoint(keys, "linear_search", (*ds.Array[int]).LinearSearch, fewTries))
			}
		},
	}
}

func hashing() Experiment {
	const most = 2 * mostQuadratic
	lastDigit, zero := ds.OwnHash(func(k int) int64 { return int64(k % 10) }), ds.OwnHash(func(int) int64 { return 0 })
	return Experiment{
		Name: "hashing",
		Blank: Result{
			Title:  "A good hash against a bad one",
			Notice: "O(1) is a promise that the hash function has to keep. One with only ten values fills only ten buckets however far the table grows, and a constant one makes a linked list.",
			XLabel: "keys (n)", YLabel: "comparisons per lookup", Axes: logLog, Reach: most,
			Series: series("Java's hash", "last digit", "always 0"),
		},
		sizes: doubling(most), power: 2,
		start: func(l *lab) func(int) {
			return func(n int) {
				const tries = 1024
				keys := l.keys(n)
				l.add(0, point(n, l.meanLookup(keys, ds.JavaHash[int](), manyTries), lookupScript, "", keys, `"java"`))
				l.add(1, point(n, l.meanLookup(keys, lastDigit, tries), lookupScript, "def last_digit(key):\n    return key % 10\n\n", keys, "last_digit"))
				l.add(2, point(n, l.meanLookup(keys, zero, tries), lookupScript, "def always_0(key):\n    return 0\n\n", keys, "always_0"))
			}
		},
	}
}

// meanLookup fills a set with keys, and counts the comparisons that finding one takes.
func (l *lab) meanLookup(keys []int, hash ds.Hash[int], tries int) float64 {
	options := ds.JavaDefaults[int]()
	options.Hash = hash
	set := ds.NewHashSet(nil, "", options)
	for _, key := range keys {
		l.tick()
		set.Add(key)
	}
	return meanCost(l, keys, tries, func(key int) int {
		set.Contains(key)
		return set.Track().Cost.Comparisons
	})
}

const lookupScript = `
%skeys = %s
table = HashSet(hash=%s)
for key in keys:
    table.add(key)

total = 0
for key in keys:
    table.contains(key)
    total += table.cost.comparisons
print("comparisons per lookup:", total / len(keys))
`
