package finder

import (
	"image"
	"math"
	"slices"
)

// patch is changed pixels that belong together, and a circle round them.
type patch struct {
	pixels       []image.Point
	weight       float64
	x, y, radius float64
}

func newPatch(pixels []image.Point, weight float64) patch {
	low, high := pixels[0], pixels[0]
	for _, p := range pixels {
		low, high = image.Pt(min(low.X, p.X), min(low.Y, p.Y)), image.Pt(max(high.X, p.X), max(high.Y, p.Y))
	}
	x, y, square := float64(low.X+high.X)/2, float64(low.Y+high.Y)/2, 0.0
	for _, p := range pixels {
		dx, dy := float64(p.X)-x, float64(p.Y)-y
		square = max(square, dx*dx+dy*dy)
	}
	return patch{pixels, weight, x, y, math.Sqrt(square)}
}

// findPatches keeps the faint pixels that lead to a clear one, and groups those that meet when each is grown by reach.
func findPatches(change plane, faint, clearly float32, reach int) []patch {
	bounds := image.Rect(0, 0, change.w, change.h)
	open, changed, grown := make([]bool, len(change.at)), make([]bool, len(change.at)), make([]bool, len(change.at))
	for i, v := range change.at {
		open[i] = v >= faint
	}
	for i, v := range change.at {
		if v < clearly || !open[i] {
			continue
		}
		flood(open, bounds, i, func(p image.Point, i int) {
			changed[i] = true
			near := image.Rect(p.X-reach, p.Y-reach, p.X+reach+1, p.Y+reach+1).Intersect(bounds)
			for y := near.Min.Y; y < near.Max.Y; y++ {
				for x := near.Min.X; x < near.Max.X; x++ {
					grown[y*change.w+x] = true
				}
			}
		})
	}
	var patches []patch
	for i := range grown {
		if !grown[i] {
			continue
		}
		var pixels []image.Point
		weight := 0.0
		flood(grown, bounds, i, func(p image.Point, i int) {
			if changed[i] {
				pixels, weight = append(pixels, p), weight+float64(change.at[i])
			}
		})
		if weight >= leastWeight {
			patches = append(patches, newPatch(pixels, weight))
		}
	}
	return patches
}

// flood visits and clears the open pixels that are joined to start.
func flood(open []bool, bounds image.Rectangle, start int, visit func(p image.Point, i int)) {
	width := bounds.Dx()
	open[start] = false
	for stack := []int{start}; len(stack) > 0; {
		i := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		p := image.Pt(i%width, i/width)
		visit(p, i)
		for _, way := range [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			if next := i + way.Y*width + way.X; p.Add(way).In(bounds) && open[next] {
				open[next] = false
				stack = append(stack, next)
			}
		}
	}
}

// joinThings joins patches until no two are parts of one thing.
func joinThings(patches []patch, unit float64) []patch {
	for joined := true; joined; {
		joined = false
		for i := 0; i < len(patches); i++ {
			for j := len(patches) - 1; j > i; j-- {
				if p, q := patches[i], patches[j]; oneThing(p, q, unit) {
					patches[i], joined = newPatch(append(p.pixels, q.pixels...), p.weight+q.weight), true
					patches = slices.Delete(patches, j, j+1)
				}
			}
		}
	}
	return patches
}

func oneThing(p, q patch, unit float64) bool {
	apart, larger := math.Hypot(p.x-q.x, p.y-q.y)/unit, max(p.radius, q.radius)/unit
	radii := (p.radius + q.radius) / unit
	switch {
	case apart <= leastRadius+2:
		return true
	case apart <= larger+margin: // a long change may pass by others, but what lies within a compact one is part of it
		return larger <= 2*thingRadius
	}
	return apart+radii <= 2*thingRadius && apart-radii <= 2*pieceGap
}
