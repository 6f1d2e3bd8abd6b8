package growth

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
)

func sampled(sizes []int, f func(n float64) float64) []Point {
	points := make([]Point, len(sizes))
	for i, n := range sizes {
		points[i] = Point{X: float64(n), Y: f(float64(n))}
	}
	return points
}

var sizeLists = [][]int{
	{10, 100, 1000, 10_000}, {100, 200, 400, 800}, {100, 200, 300, 400, 500}, {16, 32, 64, 128, 256, 512, 1024},
	{800, 100, 400, 200, 1600, 100}, doubling(mostLinear),
}

func TestFitSeesPastLowerOrderTerms(t *testing.T) {
	for name, c := range map[string]struct {
		f    func(n float64) float64
		want Order
	}{
		"zero":       {func(float64) float64 { return 0 }, Constant},
		"seven":      {func(float64) float64 { return 7 }, Constant},
		"converging": {func(n float64) float64 { return 3 - 2/n }, Constant},
		"log":        {func(n float64) float64 { return 3*math.Log(n) + 20 }, Logarithmic},
		"bits":       {func(n float64) float64 { return math.Floor(math.Log2(n)) + 1 }, Logarithmic},
		"half":       {func(n float64) float64 { return (n + 1) / 2 }, Linear},
		"offset":     {func(n float64) float64 { return n + 5000 }, Linear},
		"n + log":    {func(n float64) float64 { return 2*n + 10*math.Log2(n) }, Linear},
		"quicksort":  {func(n float64) float64 { return 2*(n+1)*(math.Log(n)+0.5772) - 4*n }, Linearithmic},
		"pairs":      {func(n float64) float64 { return n * (n - 1) / 2 }, Quadratic},
		"slow start": {func(n float64) float64 { return n*n + 1000*n + 50 }, Quadratic},
		"root":       {math.Sqrt, Unclear},
		"n root n":   {func(n float64) float64 { return n * math.Sqrt(n) }, Unclear},
		"cube":       {func(n float64) float64 { return n*n*n + n*n }, Unclear},
		"explosive":  {func(n float64) float64 { return math.Pow(1.05, n) }, Unclear},
		"negative":   {func(n float64) float64 { return -n }, Unclear},
	} {
		for _, sizes := range sizeLists {
			assert.Equal(t, c.want, fit(sampled(sizes, c.f)), "%s at %v", name, sizes)
		}
	}
}

func TestFitIsSeldomFooledByNoise(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, c := range []struct {
		sizes        []int
		noise        float64
		right, wrong int // the least and the most, in 200
	}{{doubling(mostLinear), 0.1, 196, 0}, {sizeLists[3], 0.05, 185, 4}, {sizeLists[1], 0.03, 160, 12}} {
		for _, order := range []Order{Constant, Logarithmic, Linear, Linearithmic, Quadratic} {
			verdicts := map[Order]int{}
			for range 200 {
				verdicts[fit(sampled(c.sizes, func(n float64) float64 { return 3 * order.At(n) * (1 + c.noise*random.NormFloat64()) }))]++
			}
			assert.GreaterOrEqual(t, verdicts[order], c.right, "%s at %v: %v", order, c.sizes, verdicts)
			assert.LessOrEqual(t, 200-verdicts[order]-verdicts[Unclear], c.wrong, "%s at %v: %v", order, c.sizes, verdicts)
		}
	}
}

func TestFitNeedsEnoughToGoOn(t *testing.T) {
	for _, sizes := range [][]int{nil, {5}, {10, 1000}, {10, 10, 1000, 1000}, {100, 110, 120, 130}} {
		assert.Equal(t, Unclear, fit(sampled(sizes, Linear.At)), sizes)
	}
	assert.Equal(t, Linear, fit(sampled([]int{0, 10, 100, 1000}, Linear.At)))
	wild := []Point{{X: 10, Y: 1}, {X: 20, Y: 900}, {X: 40, Y: 3}, {X: 80, Y: 500}, {X: 160, Y: 2}, {X: 320, Y: 700}}
	assert.Equal(t, Unclear, fit(wild))
}
