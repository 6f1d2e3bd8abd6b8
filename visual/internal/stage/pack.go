package stage

import "glassbox/visual/scene"

// box is something to be packed, with its sizes in pixels.
type box struct {
	min, want scene.Point
	grow      float32 // its share of any room to spare
}

// maxBoxes bounds the search in pack, which tries 2ⁿ arrangements.
const maxBoxes = 8

// pack fills an area with boxes, in order, as columns of rows or rows of columns:
// whichever comes nearest to what they want. It gives nil if their minimums don't fit.
func pack(boxes []box, area scene.Rect, space float32) []scene.Rect {
	if len(boxes) == 0 || len(boxes) > maxBoxes {
		return nil
	}
	var best []scene.Rect
	var bestScore float32
	rects := make([]scene.Rect, len(boxes))
	for _, inRows := range []bool{false, true} {
		for breaks := range 1 << (len(boxes) - 1) {
			if !arrange(rects, boxes, area, space, breaks, inRows) {
				continue
			}
			if s := score(boxes, rects); best == nil || s > bestScore+0.001 {
				best, bestScore = append(best[:0], rects...), s
			}
		}
	}
	return best
}

// score is mostly how much of what they want the boxes get, and a little how well they can use the rest.
func score(boxes []box, rects []scene.Rect) float32 {
	var total float32
	for i, b := range boxes {
		across, down := rects[i].W/b.want.X, rects[i].H/b.want.Y
		total += min(1, across)*min(1, down) + 0.02*b.grow*min(across, down, 2.5)
	}
	return total
}

// span is a box along one axis.
type span struct{ min, want, grow, at, size float32 }

// arrange starts a new column after each box whose bit is set in breaks. With inRows, the axes swap.
func arrange(rects []scene.Rect, boxes []box, area scene.Rect, space float32, breaks int, inRows bool) bool {
	turn := func(p scene.Point) scene.Point {
		if inRows {
			return scene.Pt(p.Y, p.X)
		}
		return p
	}
	var columns, cells [maxBoxes]span
	var firstOf [maxBoxes + 1]int
	count := 0
	for i, b := range boxes {
		least, want, c := turn(b.min), turn(b.want), &columns[count]
		*c = span{min: max(c.min, least.X), want: max(c.want, want.X), grow: max(c.grow, b.grow)}
		cells[i] = span{min: least.Y, want: want.Y, grow: b.grow}
		if breaks&(1<<i) != 0 || i == len(boxes)-1 {
			count++
			firstOf[count] = i + 1
		}
	}
	size := turn(scene.Pt(area.W, area.H))
	if !share(columns[:count], size.X, space) {
		return false
	}
	for c, column := range columns[:count] {
		if !share(cells[firstOf[c]:firstOf[c+1]], size.Y, space) {
			return false
		}
		for i := firstOf[c]; i < firstOf[c+1]; i++ {
			at, extent := turn(scene.Pt(column.at, cells[i].at)), turn(scene.Pt(column.size, cells[i].size))
			rects[i] = scene.R(area.X+at.X, area.Y+at.Y, extent.X, extent.Y)
		}
	}
	return true
}

// share divides a length: first the minimums, then what is wanted, then the rest by growth.
func share(spans []span, length, space float32) bool {
	length -= space * float32(len(spans)-1)
	var least, wanted, growth float32
	for _, s := range spans {
		least, wanted, growth = least+s.min, wanted+s.want, growth+s.grow*s.want
	}
	if least > length {
		return false
	}
	at := float32(0)
	for i := range spans {
		s := &spans[i]
		if wanted > length {
			s.size = s.min + (s.want-s.min)*(length-least)/(wanted-least)
		} else {
			s.size = s.want + (length-wanted)*s.grow*s.want/growth
		}
		s.at = at
		at += s.size + space
	}
	return true
}
