package paint

import (
	"math"
	"slices"

	"github.com/fogleman/gg"
)

// Shape is an outline on a canvas, ready to be filled or stroked.
type Shape struct {
	canvas Canvas
	points []gg.Point // in device pixels
}

// Then continues the outline along next.
func (s Shape) Then(next Shape) Shape {
	s.points = slices.Concat(s.points, next.points)
	return s
}

// DownTo closes the outline by dropping both of its ends to the level y.
func (s Shape) DownTo(y float64) Shape {
	level := s.canvas.device(0, y).Y
	s.points = slices.Concat(s.points, []gg.Point{{X: s.points[len(s.points)-1].X, Y: level}, {X: s.points[0].X, Y: level}})
	return s
}

// Turned rotates the outline clockwise about the canvas's origin by an angle in turns.
func (s Shape) Turned(turns float64) Shape {
	c := s.canvas
	sin, cos := math.Sincos(2 * math.Pi * turns)
	s.points = slices.Clone(s.points)
	for i, p := range s.points {
		x, y := (p.X-c.origin.X)/c.scaleX, (p.Y-c.origin.Y)/c.scaleY
		s.points[i] = c.device(x*cos-y*sin, x*sin+y*cos)
	}
	return s
}

// Fill paints the shape in one colour, or in a gradient of several from top to bottom.
func (s Shape) Fill(colours ...Colour) {
	if len(colours) == 1 {
		s.fill(gg.NewSolidPattern(colours[0].nrgba()))
		return
	}
	corner, size := s.bounds()
	s.fill(newGradient(colours, size.Y, func(_, y float64) float64 { return (y - corner.Y) / size.Y }))
}

// Across paints the shape in a gradient of two or more colours from left to right.
func (s Shape) Across(colours ...Colour) {
	corner, size := s.bounds()
	s.fill(newGradient(colours, size.X, func(x, _ float64) float64 { return (x - corner.X) / size.X }))
}

// Radial paints the shape in a gradient of two or more colours that spreads from a point
// given as fractions of the shape's width and height.
func (s Shape) Radial(fromX, fromY float64, colours ...Colour) {
	corner, size := s.bounds()
	centreX, centreY := corner.X+fromX*size.X, corner.Y+fromY*size.Y
	reach := 0.5 + math.Hypot(fromX-0.5, fromY-0.5)
	perX, perY := 1/(reach*size.X), 1/(reach*size.Y)
	s.fill(newGradient(colours, max(size.X, size.Y), func(x, y float64) float64 {
		dx, dy := (x-centreX)*perX, (y-centreY)*perY
		return math.Sqrt(dx*dx + dy*dy)
	}))
}

// Stroke draws the outline as a line with round ends.
func (s Shape) Stroke(width float64, colour Colour) {
	context := s.path()
	context.SetLineWidth(width * s.canvas.scaleY)
	context.SetColor(colour.nrgba())
	context.Stroke()
}

func (s Shape) fill(pattern gg.Pattern) {
	context := s.path()
	context.SetFillStyle(pattern)
	context.Fill()
}

func (s Shape) path() *gg.Context {
	for _, p := range s.points {
		s.canvas.context.LineTo(p.X, p.Y)
	}
	return s.canvas.context
}

func (s Shape) bounds() (corner, size gg.Point) {
	low, high := s.points[0], s.points[0]
	for _, p := range s.points {
		low = gg.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}
		high = gg.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	return low, gg.Point{X: high.X - low.X, Y: high.Y - low.Y}
}
