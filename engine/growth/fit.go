package growth

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"
)

// Order is a rate of growth.
type Order string

// The orders that fit tells apart.
const (
	Constant     Order = "O(1)"
	Logarithmic  Order = "O(log n)"
	Linear       Order = "O(n)"
	Linearithmic Order = "O(n log n)"
	Quadratic    Order = "O(n^2)"
	Unclear      Order = "unclear"
)

// Written is the order as it is shown to people.
func (o Order) Written() string { return strings.ReplaceAll(string(o), "^2", "²") }

// At is the order's own curve, with logarithms to base 2. Unclear has none, and gives NaN.
func (o Order) At(n float64) float64 {
	switch o {
	case Constant:
		return 1
	case Logarithmic:
		return math.Log2(n)
	case Linear:
		return n
	case Linearithmic:
		return n * math.Log2(n)
	case Quadratic:
		return n * n
	default:
		return math.NaN()
	}
}

// models are the sums that are tried, each a leading term and its lower-order ones.
var models = [][]Order{
	{Constant},
	{Logarithmic}, {Logarithmic, Constant},
	{Linear}, {Linear, Constant}, {Linear, Logarithmic, Constant},
	{Linearithmic}, {Linearithmic, Linear}, {Linearithmic, Constant}, {Linearithmic, Linear, Constant},
	{Quadratic}, {Quadratic, Linear}, {Quadratic, Constant}, {Quadratic, Linear, Constant},
}

// Errors are root mean squares, relative to the counts.
const (
	exact      = 1e-9
	negligible = 0.002
	hopeless   = 0.3
	termCost   = 1.8 // an extra term must shrink the error this many times
	margin     = 1.2 // as must the best order, against the next
)

// fit names the order that the points follow. It is Unclear with fewer than three
// sizes, if the largest isn't three times the smallest, if two orders fit about
// as well, or if the points follow none of them, as √n and n³ don't.
func fit(points []Point) Order {
	points = telling(points)
	if len(points) < 3 || points[len(points)-1].X < 3*points[0].X {
		return Unclear
	}
	noise := negligible * (1 + 8/float64(len(points))) // few points make a small error less telling
	scores := map[Order]float64{Unclear: margin * termCost * (powerError(points) + noise)}
	for _, model := range models {
		if len(model) >= len(points) {
			continue
		}
		miss, share := regress(points, model)
		if miss < exact && share > 1e-6 {
			return model[0]
		}
		score := (miss + noise) * math.Pow(termCost, float64(len(model)-1))
		if len(points)-len(model) == 1 { // with one point to spare, a close fit is often luck
			score *= margin
		}
		if old, tried := scores[model[0]]; miss < hopeless && share > 0.4 && share < 2.5 && (!tried || score < old) {
			scores[model[0]] = score
		}
	}
	if bounded(points) {
		return Constant
	}
	return clearBest(scores)
}

// telling is the points that say most about growth, by size: those from n = 1, without the smallest third of a long series.
// It is empty if any count is negative or not a number.
func telling(points []Point) []Point {
	if slices.ContainsFunc(points, func(p Point) bool { return !(p.Y >= 0) || math.IsInf(p.Y, 0) }) {
		return nil
	}
	points = slices.DeleteFunc(slices.Clone(points), func(p Point) bool { return p.X < 1 })
	slices.SortStableFunc(points, func(p, q Point) int { return cmp.Compare(p.X, q.X) })
	points = slices.CompactFunc(points, func(p, q Point) bool { return p.X == q.X })
	if rest := points[len(points)/3:]; len(rest) >= 6 && rest[len(rest)-1].X >= 30*rest[0].X {
		return rest
	}
	return points
}

// bounded reports whether the counts keep to a band, and go no higher at the larger sizes than at the smaller.
func bounded(points []Point) bool {
	byCount := func(p, q Point) int { return cmp.Compare(p.Y, q.Y) }
	early, late := slices.MaxFunc(points[:(len(points)+1)/2], byCount).Y, slices.MaxFunc(points[(len(points)+1)/2:], byCount).Y
	least := slices.MinFunc(points, byCount).Y
	// A logarithm would rise by this much; a quarter of it is let pass as noise.
	rise := math.Log(points[len(points)-1].X+1)/math.Log(points[(len(points)-1)/2].X+1) - 1
	climbing := slices.IsSortedFunc(points, byCount) && late > least*(1+rise)
	return late <= early*(1+min(0.15, rise/4)) && early <= 4*max(1, least) && !climbing
}

func clearBest(scores map[Order]float64) Order {
	orders := slices.Sorted(maps.Keys(scores))
	slices.SortStableFunc(orders, func(a, b Order) int { return cmp.Compare(scores[a], scores[b]) })
	if len(orders) > 1 && orders[1] != Unclear && scores[orders[1]] < margin*scores[orders[0]] {
		return Unclear
	}
	return orders[0]
}

// regress fits a sum of terms by least squares on relative errors. It gives
// the error left, and the leading term's share of the last count.
func regress(points []Point, terms []Order) (miss, share float64) {
	least := max(slices.MaxFunc(points, func(p, q Point) int { return cmp.Compare(p.Y, q.Y) }).Y, math.SmallestNonzeroFloat64)
	for _, p := range points {
		if p.Y > 0 {
			least = min(least, p.Y) // stands in for a count of 0, which nothing can be relative to
		}
	}
	column := func(value func(Point) float64) []float64 {
		values := make([]float64, len(points))
		for i, p := range points {
			values[i] = value(p) / max(p.Y, least)
		}
		return values
	}
	// Gram–Schmidt, with the leading term last: its multiple is then its coefficient.
	left := column(func(p Point) float64 { return p.Y })
	var done [][]float64
	var coefficient float64
	for _, term := range slices.Backward(terms) {
		next := column(func(p Point) float64 { return term.At(p.X) })
		for _, earlier := range done {
			removeAlong(next, earlier)
		}
		coefficient, done = removeAlong(left, next), append(done, next)
	}
	last := points[len(points)-1]
	return math.Sqrt(dot(left, left) / float64(len(points)-len(terms))), coefficient * terms[0].At(last.X) / max(last.Y, least)
}

// powerError is how far the points are from a straight line on log axes, which any power of n is.
func powerError(points []Point) float64 {
	var ones, xs, ys []float64
	for _, p := range points {
		if p.Y == 0 {
			return math.Inf(1)
		}
		ones, xs, ys = append(ones, 1), append(xs, math.Log(p.X)), append(ys, math.Log(p.Y))
	}
	removeAlong(xs, ones)
	removeAlong(ys, ones)
	removeAlong(ys, xs)
	return math.Sqrt(dot(ys, ys) / float64(len(points)-2))
}

// removeAlong takes from v its part along u, and returns that as a multiple of u.
func removeAlong(v, u []float64) float64 {
	k := dot(v, u) / dot(u, u)
	for i := range v {
		v[i] -= k * u[i]
	}
	return k
}

func dot(u, v []float64) (sum float64) {
	for i := range u {
		sum += u[i] * v[i]
	}
	return sum
}
