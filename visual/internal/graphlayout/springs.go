package graphlayout

import (
	"math"
	"slices"

	"glassbox/visual/scene"
)

// sprung sketches the graph so that distances on the page follow distances in the graph (stress majorisation).
// A graph that turns out to be part of a square grid is drawn as exactly that.
func (s *shape) sprung() []sketch {
	if len(s.links) < 4 || len(s.edges) == 0 {
		return nil
	}
	wanted := s.distances()
	points := s.squared(relaxed(spanned(wanted), wanted))
	gap := scene.Pt(4.5, 4.5)
	if grid, ok := s.onGrid(points); ok && !s.forest {
		return []sketch{{grid, gap, 0.6}, {transposed(grid), gap, 1.4}}
	}
	var sketches []sketch
	for i := range 12 {
		sketches = append(sketches, sketch{rotated(points, float64(i)*math.Pi/12), gap, 1.5 + 0.05*float32(min(1, i%6))})
	}
	return sketches
}

// distances is the hops between each pair. Separate parts are kept a little further apart than the widest of them needs.
func (s *shape) distances() [][]float32 {
	all, reach := make([][]float32, len(s.links)), make([]float32, len(s.links))
	for v := range all {
		hops := s.hops(v)
		reach[v] = float32(slices.Max(hops))
		for _, h := range hops {
			all[v] = append(all[v], float32(h))
		}
	}
	for v := range all {
		for w, d := range all[v] {
			if d < 0 {
				all[v][w] = 1.2 + (reach[v]+reach[w])/2
			}
		}
	}
	return all
}

// spanned is a first guess: each axis is the difference in distance from two vertices that are far apart.
func spanned(d [][]float32) []scene.Point {
	farthest := func(from ...int) int {
		best, most := 0, float32(-1)
		for v := range d {
			nearest, sum := float32(math.MaxFloat32), float32(0)
			for _, w := range from {
				nearest, sum = min(nearest, d[v][w]), sum+d[v][w]
			}
			if score := nearest + sum/1000; score > most {
				best, most = v, score
			}
		}
		return best
	}
	east := farthest(0)
	west := farthest(east)
	north := farthest(east, west)
	south := farthest(east, west, north)
	points := make([]scene.Point, len(d))
	for v := range points {
		nudge := scene.Polar(0.1, float32(v)*0.382) // parts twins
		points[v] = scene.Pt(d[v][west]-d[v][east], d[v][north]-d[v][south]).Mul(0.5).Add(nudge)
	}
	return points
}

func relaxed(points []scene.Point, wanted [][]float32) []scene.Point {
	for range 60 {
		for v := range points {
			var sum scene.Point
			var total float32
			for w, d := range wanted[v] {
				if w == v {
					continue
				}
				away, weight := points[v].Sub(points[w]), 1/(d*d)
				length := float32(math.Sqrt(float64(away.X*away.X+away.Y*away.Y))) + 1e-6
				sum, total = sum.Add(points[w].Add(away.Mul(d/length)).Mul(weight)), total+weight
			}
			points[v] = sum.Mul(1 / total)
		}
	}
	return points
}

// squared turns a sketch so that its edges run as nearly across and down as they can, with the first vertex at the top left.
func (s *shape) squared(points []scene.Point) []scene.Point {
	var x, y float64
	for _, e := range s.edges {
		if d := points[e[1]].Sub(points[e[0]]); e[0] != e[1] {
			sin, cos := math.Sincos(4 * math.Atan2(float64(d.Y), float64(d.X)))
			x, y = x+cos, y+sin
		}
	}
	points = rotated(points, -math.Atan2(y, x)/4)
	first := points[0].Sub(bounds(points).Centre())
	for v := range points {
		if first.X > 0 {
			points[v].X *= -1
		}
		if first.Y > 0 {
			points[v].Y *= -1
		}
	}
	if second := points[1].Sub(points[0]); abs(second.Y) > abs(second.X) {
		return transposed(points)
	}
	return points
}

func rotated(points []scene.Point, angle float64) []scene.Point {
	sin, cos := float32(math.Sin(angle)), float32(math.Cos(angle))
	turned := make([]scene.Point, len(points))
	for i, p := range points {
		turned[i] = scene.Pt(p.X*cos-p.Y*sin, p.X*sin+p.Y*cos)
	}
	return turned
}

// onGrid makes every edge one step across or down, whichever is nearer its direction, if that works out.
func (s *shape) onGrid(points []scene.Point) ([]scene.Point, bool) {
	grid, placed := make([]scene.Point, len(points)), make([]bool, len(points))
	taken := map[scene.Point]bool{}
	for _, v := range s.parts[0] {
		for _, w := range s.links[v] {
			if !placed[w] {
				continue
			}
			d := points[v].Sub(points[w])
			step := scene.Pt(d.X, 0)
			if abs(d.Y) > abs(d.X) {
				step = scene.Pt(0, d.Y)
			}
			step = step.Unit()
			at := grid[w].Add(scene.Pt(scene.Round(step.X), scene.Round(step.Y)))
			if placed[v] && grid[v] != at {
				return nil, false
			}
			grid[v], placed[v] = at, true
		}
		placed[v], taken[grid[v]] = true, true
	}
	return grid, len(taken) == len(points)
}
