package levels_test

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"github.com/disintegration/imaging"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"glassbox/engine/spot"
	"glassbox/levels"
)

var finderSeeds = flag.Int("finder-seeds", 1, "how many seeds of each scene the finder is scored on")

// encoded is a PNG for quality 0, and otherwise a JPEG.
func encoded(t testing.TB, picture image.Image, quality int) []byte {
	var out bytes.Buffer
	if quality == 0 {
		require.NoError(t, (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&out, picture))
	} else {
		require.NoError(t, jpeg.Encode(&out, picture, &jpeg.Options{Quality: quality}))
	}
	return out.Bytes()
}

func pairOf(t testing.TB, a, b []byte) (paths [2]string) {
	for i, data := range [][]byte{a, b} {
		paths[i] = filepath.Join(t.TempDir(), "picture.JPG")
		require.NoError(t, os.WriteFile(paths[i], data, 0o600))
	}
	return paths
}

func compared(t testing.TB, a, b []byte, count int) (*levels.Draft, error) {
	return levels.Compare(pairOf(t, a, b), count, func(float64) {})
}

func scenePair(t testing.TB, name string, seed int64, width, height int) (spot.Puzzle, [2]*image.RGBA) {
	puzzle, err := levels.Puzzle(name, seed)
	require.NoError(t, err)
	return puzzle, puzzle.Paint(width, height)
}

// hits counts the planted circles that hold the centre of a found one. Each found one counts once.
func hits(planted, found []spot.Difference) (n int) {
	found = slices.Clone(found)
	for _, p := range planted {
		if i := slices.IndexFunc(found, func(f spot.Difference) bool {
			return math.Hypot(float64(f.X-p.X), float64(f.Y-p.Y)) <= float64(p.Radius)
		}); i >= 0 {
			n, found = n+1, slices.Delete(found, i, i+1)
		}
	}
	return n
}

func TestFinderAccuracy(t *testing.T) {
	var planted, reported, right [3]int
	for _, level := range levels.Builtin() {
		for seed := range int64(*finderSeeds) {
			puzzle, pair := scenePair(t, level.Name, seed, 550, 500)
			for i, quality := range [][2]int{{0, 0}, {75, 75}, {0, 75}} {
				draft, err := compared(t, encoded(t, pair[0], quality[0]), encoded(t, pair[1], quality[1]), 0)
				require.NoError(t, err)
				_, err = draft.Fault()
				require.NoError(t, err)
				planted[i], reported[i], right[i] = planted[i]+len(puzzle.Differences), reported[i]+len(draft.Differences), right[i]+hits(puzzle.Differences, draft.Differences)
			}
		}
	}
	for i, format := range []string{"PNG", "JPEG", "PNG against JPEG"} {
		t.Logf("%s: %d planted, %d found, %d false", format, planted[i], right[i], reported[i]-right[i])
		assert.GreaterOrEqual(t, float64(right[i]), 0.95*float64(planted[i]), format)
		assert.LessOrEqual(t, float64(reported[i]-right[i]), 0.05*float64(reported[i]), format)
	}
}

func painted(picture image.Image, ink color.Color, boxes ...image.Rectangle) image.Image {
	out := imaging.Clone(picture)
	for _, box := range boxes {
		draw.Draw(out, box, image.NewUniform(ink), image.Point{}, draw.Src)
	}
	return out
}

func TestFinderOnAlteredCopies(t *testing.T) {
	puzzle, pair := scenePair(t, "city", 3, 550, 500)
	recompressed, err := jpeg.Decode(bytes.NewReader(encoded(t, pair[1], 60)))
	require.NoError(t, err)
	for name, second := range map[string]image.Image{
		"recompressed": recompressed,
		"brighter":     imaging.AdjustBrightness(pair[1], 6),
		"darker":       imaging.AdjustGamma(pair[1], 0.9),
		"shifted":      imaging.Paste(pair[1], pair[1], image.Pt(2, -1)),
		"smaller":      imaging.Resize(pair[1], 413, 375, imaging.Lanczos),
		"larger":       imaging.Resize(pair[1], 935, 850, imaging.Linear),
		"trimmed":      imaging.Crop(pair[1], image.Rect(2, 0, 550, 499)),
	} {
		draft, err := compared(t, encoded(t, pair[0], 90), encoded(t, second, 75), 0)
		require.NoError(t, err, name)
		assert.Len(t, draft.Differences, len(puzzle.Differences), name)
		assert.Equal(t, len(puzzle.Differences), hits(puzzle.Differences, draft.Differences), name)
	}
}

func TestFinderOnAwkwardChanges(t *testing.T) {
	_, pair := scenePair(t, "beach", 0, 550, 500)
	patch, box := image.Rect(100, 100, 130, 130), image.Rect
	first := painted(pair[0], color.YCbCr{Y: 128, Cb: 110, Cr: 155}, patch)
	for name, c := range map[string]struct {
		second image.Image
		count  int
		want   []spot.Difference
	}{
		"hue alone":       {painted(first, color.YCbCr{Y: 128, Cb: 110, Cr: 110}, patch), 0, []spot.Difference{{X: 115, Y: 115}}},
		"several pieces":  {painted(first, color.Black, box(300, 380, 308, 388), box(316, 380, 324, 388), box(308, 398, 316, 406), box(330, 398, 338, 406)), 0, []spot.Difference{{X: 319, Y: 393}}},
		"long and thin":   {painted(first, color.Black, box(100, 330, 400, 331)), 0, []spot.Difference{{X: 250, Y: 330}}},
		"beside a line":   {painted(first, color.Black, box(100, 330, 400, 332), box(240, 380, 260, 400)), 0, []spot.Difference{{X: 250, Y: 330}, {X: 250, Y: 390}}},
		"at the edges":    {painted(first, color.Black, box(0, 0, 12, 12), box(544, 300, 550, 330)), 0, []spot.Difference{{X: 6, Y: 6}, {X: 547, Y: 315}}},
		"strongest alone": {painted(first, color.Black, box(20, 20, 30, 30), box(400, 350, 440, 390)), 1, []spot.Difference{{X: 420, Y: 370}}},
	} {
		draft, err := compared(t, encoded(t, first, 92), encoded(t, c.second, 75), c.count)
		require.NoError(t, err, name)
		_, err = draft.Fault()
		assert.NoError(t, err, name)
		if assert.Len(t, draft.Differences, len(c.want), name) {
			for i, want := range c.want {
				assert.InDelta(t, want.X, draft.Differences[i].X, 4, name)
				assert.InDelta(t, want.Y, draft.Differences[i].Y, 4, name)
			}
		}
	}
}

func benchmarkNewLevel(b *testing.B, width, height int) {
	_, pair := scenePair(b, "fantasy", 1, width, height)
	paths, dir := pairOf(b, encoded(b, pair[0], 90), encoded(b, pair[1], 90)), b.TempDir()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for b.Loop() {
		draft, err := levels.Compare(paths, 0, func(float64) {})
		require.NoError(b, err)
		require.NoError(b, draft.Save(dir, true))
	}
	runtime.ReadMemStats(&after)
	// All that is ever allocated is more than the heap holds at any moment.
	b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/1e6/float64(b.N), "MB-allocated")
}

func BenchmarkNewLevel(b *testing.B) {
	benchmarkNewLevel(b, 550, 500)
	b.ReportMetric(200e6, "max-ns/op")
}

func BenchmarkNewLevel12Megapixels(b *testing.B) {
	benchmarkNewLevel(b, 3640, 3310)
	b.ReportMetric(3e9, "max-ns/op")
	b.ReportMetric(500, "max-MB-allocated")
}
