package raster

import (
	"image"
	"image/color"
	"math"

	"glassbox/visual/scene"
)

// box draws on whole pixels, so only its corners need smoothing. Most shapes
// are boxes, and this is many times quicker than filling them as paths.
func box(dst *image.RGBA, s *scene.Shape) {
	r, width := Pixels(s.Rect), int(scene.Round(s.Width))
	if s.Stroke.A == 0 {
		width = 0
	}
	radius := min(s.Radius, float32(min(r.Dx(), r.Dy()))/2)
	corner := max(width, int(math.Ceil(float64(radius))))
	fill, stroke := premultiplied(s.Fill), premultiplied(s.Stroke)
	for y := max(r.Min.Y, 0); y < min(r.Max.Y, dst.Rect.Max.Y); y++ {
		row := dst.Pix[y*dst.Stride:][:4*dst.Rect.Max.X]
		down, side := min(y-r.Min.Y, r.Max.Y-1-y), width // pixels in from the nearer edge
		if down < corner {
			side = corner
		}
		left := min(r.Min.X+side, r.Max.X)
		right := max(left, r.Max.X-side)
		if down < width {
			span(row, left, right, stroke)
		} else {
			span(row, left, right, fill)
		}
		if down >= corner {
			span(row, r.Min.X, left, stroke)
			span(row, right, r.Max.X, stroke)
			continue
		}
		for across := 0; across < side && 2*across < r.Dx(); across++ {
			depth := float32(min(across, down)) + 0.5
			if dx, dy := radius-float32(across)-0.5, radius-float32(down)-0.5; dx > 0 && dy > 0 {
				depth = radius - float32(math.Sqrt(float64(dx*dx+dy*dy)))
			}
			outer, inner := min(1, max(0, depth+0.5)), min(1, max(0, depth+0.5-float32(width)))
			var ink [4]uint32
			for i := range ink {
				ink[i] = uint32(float32(fill[i])*inner + float32(stroke[i])*(outer-inner) + 0.5)
			}
			span(row, r.Min.X+across, r.Min.X+across+1, ink)
			if mirrored := r.Max.X - 1 - across; mirrored > r.Min.X+across {
				span(row, mirrored, mirrored+1, ink)
			}
		}
	}
}

func premultiplied(c color.NRGBA) [4]uint32 {
	a := uint32(c.A)
	return [4]uint32{uint32(c.R) * a / 255, uint32(c.G) * a / 255, uint32(c.B) * a / 255, a}
}

// span lays ink over the pixels of a row from one x up to another.
func span(row []uint8, from, to int, ink [4]uint32) {
	from, to = max(0, 4*from), min(len(row), 4*to)
	if ink[3] == 0 || from >= to {
		return
	}
	if row = row[from:to]; ink[3] == 255 {
		row[0], row[1], row[2], row[3] = uint8(ink[0]), uint8(ink[1]), uint8(ink[2]), 255
		for done := 4; done < len(row); done *= 2 {
			copy(row[done:], row[:done])
		}
		return
	}
	for i := range row {
		row[i] = uint8(ink[i%4] + uint32(row[i])*(255-ink[3])/255)
	}
}
