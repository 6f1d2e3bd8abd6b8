// Package paint draws shapes and emoji in picture pixels, whatever the size of the image.
package paint

import (
	"image"
	"math"

	"github.com/fogleman/gg"
)

// Canvas is an image seen through a scale and an offset.
type Canvas struct {
	image          *image.RGBA
	context        *gg.Context
	origin         gg.Point
	scaleX, scaleY float64
}

// NewCanvas returns a canvas on which the whole of img measures width × height.
func NewCanvas(img *image.RGBA, width, height float64) Canvas {
	size := img.Bounds().Size()
	return Canvas{image: img, context: gg.NewContextForRGBA(img), scaleX: float64(size.X) / width, scaleY: float64(size.Y) / height}
}

// At returns a view of the canvas with its origin at (x, y), magnified by scale.
func (c Canvas) At(x, y, scale float64) Canvas {
	c.origin = c.device(x, y)
	c.scaleX *= scale
	c.scaleY *= scale
	return c
}

// Mirrored returns a view of the canvas with left and right exchanged about its origin.
func (c Canvas) Mirrored() Canvas {
	c.scaleX = -c.scaleX
	return c
}

func (c Canvas) device(x, y float64) gg.Point {
	return gg.Point{X: c.origin.X + x*c.scaleX, Y: c.origin.Y + y*c.scaleY}
}

// Poly joins the points x0, y0, x1, y1, … with straight lines.
func (c Canvas) Poly(xy ...float64) Shape {
	points := make([]gg.Point, len(xy)/2)
	for i := range points {
		points[i] = c.device(xy[2*i], xy[2*i+1])
	}
	return Shape{c, points}
}

// Trace joins the points that at gives as t goes from 0 to 1 in the given number of steps.
func (c Canvas) Trace(steps int, at func(t float64) (x, y float64)) Shape {
	points := make([]gg.Point, steps+1)
	for i := range points {
		points[i] = c.device(at(float64(i) / float64(steps)))
	}
	return Shape{c, points}
}

// Curve passes smoothly through the points x0, y0, x1, y1, … (a Catmull–Rom spline).
func (c Canvas) Curve(xy ...float64) Shape {
	last := len(xy)/2 - 1
	return c.Trace(12*last, func(t float64) (x, y float64) {
		span := min(int(t*float64(last)), last-1)
		u := t*float64(last) - float64(span)
		along := func(axis int) float64 {
			p0, p1 := xy[2*max(span-1, 0)+axis], xy[2*span+axis]
			p2, p3 := xy[2*(span+1)+axis], xy[2*min(span+2, last)+axis]
			return p1 + u*(p2-p0+u*(2*p0-5*p1+4*p2-p3+u*(3*(p1-p2)+p3-p0)))/2
		}
		return along(0), along(1)
	})
}

// Rect is the rectangle with its top left corner at (x, y).
func (c Canvas) Rect(x, y, width, height float64) Shape {
	return c.Poly(x, y, x+width, y, x+width, y+height, x, y+height, x, y)
}

// Arc is part of an ellipse, between angles given in turns clockwise from three o'clock.
func (c Canvas) Arc(x, y, rx, ry, from, to float64) Shape {
	steps := 6 + int(6*math.Sqrt(max(rx, ry)*c.scaleY))
	return c.Trace(steps, func(t float64) (float64, float64) {
		sin, cos := math.Sincos(2 * math.Pi * (from + (to-from)*t))
		return x + rx*cos, y + ry*sin
	})
}

// Oval is the ellipse centred on (x, y).
func (c Canvas) Oval(x, y, rx, ry float64) Shape { return c.Arc(x, y, rx, ry, 0, 1) }

// Disc is the circle centred on (x, y).
func (c Canvas) Disc(x, y, r float64) Shape { return c.Oval(x, y, r, r) }

// Glow paints a soft oval of colour that fades to nothing at its edge.
func (c Canvas) Glow(x, y, rx, ry float64, colour Colour, opacity float64) {
	c.Oval(x, y, rx, ry).Radial(0.5, 0.5, Fade(colour, opacity), Fade(colour, opacity*0.7), Fade(colour, opacity*0.25), Fade(colour, 0))
}
