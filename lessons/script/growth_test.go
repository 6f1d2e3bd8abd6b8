package script

import (
	"context"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"glassbox/engine/growth"
)

func TestGrowthPlotsWithRecordingOff(t *testing.T) {
	result := Run(t.Context(), "g.star", []byte(`
def scan(n):
    a = Array(range(n))
    a.linear_search(-1)
    return a.cost.comparisons

def halve(n):
    a = Array(range(n))
    a.binary_search(n)
    return a.cost.comparisons

def find(n):
    s = HashSet()
    keys = random_keys(n, below=1000000)
    for k in keys:
        s.add(k)
    return sum([s.contains(k) and s.cost.comparisons for k in keys]) / n

def sort(n):
    a = Array(range(n))
    a.shuffle(1)
    a.quicksort()
    return a.cost.comparisons

r = growth(scan, [10, 100, 1000])
expect(r.points, [(10, 10), (100, 100), (1000, 1000)])
expect(r.fit, "O(n)")
sizes = [100, 200, 400, 800, 1600, 3200]
expect([growth(f, sizes).fit for f in [halve, find, sort]], ["O(log n)", "O(1)", "O(n log n)"])
expect(growth(lambda n: n * n, range(1, 9), name="square").fit, "O(n^2)")
expect(growth(scan, [5]).fit, "unclear")
`), Options{})
	require.Nil(t, result.Err)
	var names []string
	for _, track := range result.Timeline.Tracks() {
		require.Equal(t, growth.Kind, track.Kind)
		names = append(names, track.Name)
	}
	require.Equal(t, []string{"scan", "halve", "find", "sort", "square", "scan"}, names)
	step := result.Timeline.Step(3)
	require.Equal(t, "At n = 1,000, the count is 1,000.", step.Sentence(false))
	require.Equal(t, 25, step.ScriptLine)
}

func TestGrowthSaysWhatIsWrong(t *testing.T) {
	for source, want := range map[string]string{
		"growth(3, [1])":                              ":1: growth: fn must be a function",
		"growth(str, [])":                             "1 to 1,000 sizes",
		"growth(str, range(2000000000))":              "1 to 1,000 sizes",
		"growth(str, 5)":                              "sizes must be a list",
		"growth(str, [1.5])":                          "a whole number from 0, not 1.5",
		"growth(str, [-1])":                           "a whole number from 0, not -1",
		"def f(n):\n  Stack()\ngrowth(f, [1])":        ":3: growth: f(1) must return a number",
		"def f(n):\n  return 1 // n\ngrowth(f, [0])":  ":2: ",
		"growth(lambda n: float('nan'), [1])":         "can't be plotted",
		"growth(lambda n: pow(2, n), [10, 100, 900])": "can't be plotted",
	} {
		result := Run(t.Context(), "g.star", []byte(source), Options{})
		require.NotNil(t, result.Err, source)
		require.Contains(t, result.Err.Error(), want)
	}
}

func TestAWatchedPointCostsWhatWasPlotted(t *testing.T) {
	for _, e := range growth.All() {
		ctx, cancel := context.WithCancel(t.Context())
		measured, _ := e.Run(ctx, func(r growth.Result) {
			if points := r.Series[0].Points; points[len(points)-1].X > 64 {
				cancel()
			}
		})
		cancel()
		watched := 0
		for _, series := range measured.Series {
			for _, point := range series.Points {
				if point.Script == "" {
					continue
				}
				watched++
				result := Run(t.Context(), e.Name, []byte(point.Script), Options{})
				require.Nil(t, result.Err, point.Script)
				_, printed, _ := strings.Cut(result.Output[0].Text, ": ")
				cost, err := strconv.ParseFloat(printed, 64)
				require.NoError(t, err)
				require.Equal(t, point.Y, cost, point.Script)
				require.Less(t, result.Timeline.Len(), 2000, "%s: %s at %v", e.Name, series.Name, point.X)
			}
		}
		require.GreaterOrEqual(t, watched, 8, e.Name)
	}
}
