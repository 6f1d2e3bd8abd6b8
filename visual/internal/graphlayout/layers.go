package graphlayout

import (
	"cmp"
	"slices"

	"glassbox/visual/scene"
)

// layered sketches the graph in rows, top down and left to right. It suits trees and graphs without cycles best.
func (s *shape) layered() []sketch {
	rank, acyclic := s.ranks()
	bias := float32(3)
	switch level := func(e [2]int) bool { return rank[e[0]] == rank[e[1]] }; {
	case acyclic || s.forest:
		bias = -1.5
	case len(rank) <= 6 && !s.Directed && !slices.ContainsFunc(s.edges, level):
		bias = 0
	}
	placings := [][]scene.Point{s.rows(rank)}
	if s.forest {
		placings = append([][]scene.Point{s.tree(rank)}, placings...)
	}
	var sketches []sketch
	for _, points := range placings {
		sketches = append(sketches,
			sketch{points, scene.Pt(2.8, 2.8), bias},
			sketch{transposed(points), scene.Pt(3.2, 1.6), bias + 0.3})
	}
	return sketches
}

// ranks is the longest path to each vertex if the graph is directed and acyclic, and else the distance from the first of its part.
func (s *shape) ranks() (rank []int, acyclic bool) {
	rank = make([]int, len(s.links))
	for round := 0; s.Directed && round <= len(rank); round++ {
		settled := true
		for _, e := range s.edges {
			if e[0] != e[1] && rank[e[1]] <= rank[e[0]] {
				rank[e[1]], settled = rank[e[0]]+1, false
			}
		}
		if settled {
			return rank, true
		}
	}
	for _, part := range s.parts {
		distance := s.hops(part[0])
		for _, v := range part {
			rank[v] = distance[v]
		}
	}
	return rank, false
}

// tree gives each leaf a column, and centres a parent over its children.
func (s *shape) tree(rank []int) []scene.Point {
	points, placed := make([]scene.Point, len(rank)), make([]bool, len(rank))
	var column float32
	var place func(v int)
	place = func(v int) {
		placed[v] = true
		var children []scene.Point
		for _, w := range s.links[v] {
			if !placed[w] && rank[w] > rank[v] {
				place(w)
				children = append(children, points[w])
			}
		}
		if points[v] = scene.Pt(column, float32(rank[v])); children == nil {
			column++
		} else {
			points[v].X = bounds(children).Centre().X
		}
	}
	for v := range rank {
		if rank[v] == 0 {
			place(v)
		}
	}
	return points
}

// rows centres each rank in its part, ordered by the mean position of its neighbours, which undoes most crossings.
func (s *shape) rows(rank []int) []scene.Point {
	points := make([]scene.Point, len(rank))
	var left float32
	for _, part := range s.parts {
		rows, widest := make([][]int, len(part)), 0
		for _, v := range part {
			rows[rank[v]] = append(rows[rank[v]], v)
			widest = max(widest, len(rows[rank[v]]))
		}
		spread := func(row []int) {
			for i, v := range row {
				points[v] = scene.Pt(left+float32(widest-len(row))/2+float32(i), float32(rank[v]))
			}
		}
		for _, row := range rows {
			slices.Sort(row)
			spread(row)
		}
		for sweep := range 5 {
			fromAbove := sweep%2 == 0
			for i := range rows {
				row := rows[i]
				if !fromAbove {
					row = rows[len(rows)-1-i]
				}
				slices.SortStableFunc(row, func(v, w int) int {
					return cmp.Compare(s.pull(v, points, fromAbove), s.pull(w, points, fromAbove))
				})
				spread(row)
			}
		}
		left += float32(widest)
	}
	return points
}

// pull is the mean position of v's neighbours above or below it, or its own if there are none.
func (s *shape) pull(v int, points []scene.Point, above bool) float32 {
	var sum, count float32
	for _, w := range s.links[v] {
		if points[w].Y != points[v].Y && points[w].Y < points[v].Y == above {
			sum, count = sum+points[w].X, count+1
		}
	}
	if count == 0 {
		return points[v].X
	}
	return sum / count
}
