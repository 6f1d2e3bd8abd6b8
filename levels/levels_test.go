package levels_test

import (
	"fmt"
	"hash/crc32"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"glassbox/engine/spot"
	"glassbox/levels"
)

func mustPuzzle(t testing.TB, name string, seed int64) spot.Puzzle {
	t.Helper()
	p, err := levels.Puzzle(name, seed)
	require.NoError(t, err)
	return p
}

func TestBuiltin(t *testing.T) {
	levels.Builtin()[0].Unlocks[0] = "a caller's scribble"
	assert.Equal(t, []spot.Level{
		{Name: "beach", Title: "Beach", Stars: 1, Unlocks: []string{"jungle", "city"}},
		{Name: "jungle", Title: "Jungle", Stars: 2, Unlocks: []string{"space"}},
		{Name: "city", Title: "City", Stars: 3, Unlocks: []string{"space"}},
		{Name: "space", Title: "Space", Stars: 4, Unlocks: []string{"fantasy"}},
		{Name: "fantasy", Title: "Fantasy", Stars: 5},
	}, levels.Builtin())
}

func TestUnknownLevel(t *testing.T) {
	_, err := levels.Puzzle("moon", 0)
	assert.EqualError(t, err, `there is no level called "moon"; the levels are beach, jungle, city, space, fantasy`)
}

func TestCirclesFollowTheRules(t *testing.T) {
	for name, want := range map[string]struct{ count, minRadius, maxRadius int }{
		"beach": {5, 25, 30}, "jungle": {7, 25, 30}, "city": {10, 20, 25}, "space": {12, 18, 22}, "fantasy": {15, 18, 22},
	} {
		seeds := []int64{math.MinInt64, math.MaxInt64}
		for seed := range int64(2000) {
			seeds = append(seeds, seed-10)
		}
		distinct := map[string]bool{}
		for _, seed := range seeds {
			p := mustPuzzle(t, name, seed)
			require.Len(t, p.Differences, want.count)
			distinct[fmt.Sprint(p.Differences)] = true
			for i, d := range p.Differences {
				sized := want.minRadius <= d.Radius && d.Radius <= want.maxRadius
				inside := d.Radius <= min(d.X, d.Y, p.Width-1-d.X, p.Height-1-d.Y)
				clash := slices.ContainsFunc(p.Differences[:i], func(e spot.Difference) bool {
					return e.Name == d.Name || math.Hypot(float64(d.X-e.X), float64(d.Y-e.Y)) <= float64(d.Radius+e.Radius)
				})
				require.True(t, sized && inside && !clash, "%s, seed %d: %v in %v", name, seed, d, p.Differences)
			}
		}
		assert.Greater(t, len(distinct), len(seeds)*99/100, "%s repeats its puzzles", name)
	}
}

// Lessons give coordinates, so a seed must mean the same in every release.
func TestSeedsKeepTheirMeaning(t *testing.T) {
	assert.Equal(t, []spot.Difference{
		{Name: "kite", X: 205, Y: 62, Radius: 30},
		{Name: "cloud", X: 290, Y: 44, Radius: 30},
		{Name: "sailboat", X: 305, Y: 180, Radius: 30},
		{Name: "crab", X: 385, Y: 402, Radius: 28},
		{Name: "melon", X: 148, Y: 466, Radius: 26},
	}, mustPuzzle(t, "beach", 0).Differences)

	checksums := map[string]string{}
	for _, level := range levels.Builtin() {
		var all strings.Builder
		for seed := range int64(100) {
			fmt.Fprint(&all, mustPuzzle(t, level.Name, seed).Differences)
		}
		checksums[level.Name] = fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(all.String())))
	}
	assert.Equal(t, map[string]string{
		"beach": "4a6d2684", "city": "5c1d7a9b", "fantasy": "b6173239", "jungle": "bfc3a9e0", "space": "90fd8c1b",
	}, checksums)
}

func TestStandardBeachShowsACollisionAndANeighbouringCell(t *testing.T) {
	const cell, columns, buckets = 110, 5, 8
	key := func(x, y int) int { return y/cell*columns + x/cell }
	differences := mustPuzzle(t, "beach", 0).Differences
	kite, cloud, crab := differences[0], differences[1], differences[3]
	assert.NotEqual(t, key(cloud.X, cloud.Y), key(crab.X, crab.Y))
	assert.Equal(t, key(cloud.X, cloud.Y)%buckets, key(crab.X, crab.Y)%buckets)
	assert.NotEqual(t, key(kite.X, kite.Y), key(kite.X+kite.Radius*2/3, kite.Y))
}

func TestPaintingKeepsNothing(t *testing.T) {
	heapAfter := func(firstSeed int64) int64 {
		for seed := range int64(2) {
			for _, level := range levels.Builtin() {
				mustPuzzle(t, level.Name, firstSeed+seed).Paint(220, 200)
			}
		}
		runtime.GC()
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	before := heapAfter(0)
	assert.Less(t, heapAfter(2)-before, int64(200_000))
}

func BenchmarkPuzzle(b *testing.B) {
	for seed := int64(0); b.Loop(); seed++ {
		mustPuzzle(b, "fantasy", seed)
	}
}

func BenchmarkPaint(b *testing.B) {
	for _, level := range levels.Builtin() {
		for _, width := range []int{220, 550, 2200} {
			b.Run(fmt.Sprint(level.Name, "/", width), func(b *testing.B) {
				p := mustPuzzle(b, level.Name, 0)
				for b.Loop() {
					p.Paint(width, width*10/11)
				}
			})
		}
	}
}
