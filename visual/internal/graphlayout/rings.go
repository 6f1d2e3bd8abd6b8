package graphlayout

import (
	"math"
	"slices"

	"glassbox/visual/scene"
)

// chain is every vertex in depth-first order, starting each part from a loose end if it has one.
func (s *shape) chain() []int {
	seen := make([]bool, len(s.links))
	var order []int
	for _, part := range s.parts {
		start := part[0]
		if end := slices.IndexFunc(part, func(v int) bool { return len(s.links[v]) == 1 }); end >= 0 {
			start = part[end]
		}
		order = s.walk(start, seen, order)
	}
	return order
}

// snakes winds the vertices to and fro in rows of several lengths. It suits long paths and graphs with few edges.
func (s *shape) snakes() []sketch {
	order := s.chain()
	var sketches []sketch
	for columns := min(len(order)-1, 14); columns >= 2; columns-- {
		points := make([]scene.Point, len(order))
		for i, v := range order {
			row, column := i/columns, i%columns
			if row%2 == 1 && len(s.edges) > 0 {
				column = columns - 1 - column
			}
			points[v] = scene.Pt(float32(column), float32(row))
		}
		sketches = append(sketches, sketch{points, scene.Pt(2.6, 2.2), 2.5})
	}
	return sketches
}

// rings puts the vertices round a circle, an oval and a rounded frame. A hub that is joined to most others may go in the middle.
func (s *shape) rings(node Node, room scene.Rect) []sketch {
	order := s.chain()
	if len(order) < 3 {
		return nil
	}
	bias := float32(1)
	if n := len(order); len(s.edges) >= n*(n-1)/2 && n > 4 { // a clique's crossings are the point of it
		bias = -float32(n * n)
	} else if s.forest || len(s.parts) > 1 { // a ring would suggest a cycle that isn't there
		bias = 5
	}
	sketches := around(order, len(order), node, room, bias)
	hub := slices.MaxFunc(order, func(v, w int) int { return len(s.links[v]) - len(s.links[w]) })
	if rim := slices.DeleteFunc(slices.Clone(order), func(v int) bool { return v == hub }); len(s.links[hub]) > max(4, len(rim)/2) {
		bias = 0.5
		if len(rim) > 6 {
			bias = -2
		}
		sketches = append(sketches, around(rim, len(order), node, room, bias)...)
	}
	return sketches
}

// around spaces rim evenly along closed curves, clockwise from the top. The rest of the n vertices are at the centre.
func around(rim []int, n int, node Node, room scene.Rect, bias float32) []sketch {
	roomy := max(node.W+3.5, float32(len(rim))*(node.W+3)/(2*math.Pi))
	wide, high := min(room.W/2, roomy), min(room.H/2, roomy)
	var sketches []sketch
	for i, form := range []struct{ wide, high, squareness, start float32 }{
		{min(wide, 1.3*high), min(high, 1.3*wide), 2, 0},
		{room.W / 2, room.H / 2, 2, 0}, {room.W / 2, room.H / 2, 2, 0.5},
		{room.W / 2, room.H / 2, 3, 0}, {room.W / 2, room.H / 2, 3, 0.5}, {room.W / 2, room.H / 2, 8, 0.5},
	} {
		const samples = 360
		curve, along := make([]scene.Point, samples+1), make([]float32, samples+1)
		for k := range curve {
			p, power := scene.Polar(1, float32(k)/samples), float64(form.squareness)
			norm := math.Pow(math.Pow(math.Abs(float64(p.X)), power)+math.Pow(math.Abs(float64(p.Y)), power), 1/power)
			// In units of a vertex, so that wide ones get more of the top and bottom.
			curve[k] = scene.Pt(p.X*form.wide/node.W, p.Y*form.high/node.H).Mul(1 / float32(norm))
			if step := curve[k].Sub(curve[max(0, k-1)]); k > 0 && i == 0 {
				along[k] = float32(k)
			} else if k > 0 {
				along[k] = along[k-1] + max(abs(step.X), abs(step.Y))
			}
		}
		points := make([]scene.Point, n)
		for j, v := range rim {
			k, _ := slices.BinarySearch(along, along[samples]*(float32(j)+form.start)/float32(len(rim)))
			points[v] = curve[k]
		}
		sketches = append(sketches, sketch{points, scene.Point{}, bias + 0.2*float32(i)})
	}
	return sketches
}

func abs(x float32) float32 { return max(x, -x) }
