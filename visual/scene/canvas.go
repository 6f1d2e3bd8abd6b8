package scene

import (
	"image/color"
	"math"

	"glassbox/visual/theme"
)

// Canvas adds shapes to a scene. It is a small value: copy it to change Em for a part of the scene.
type Canvas struct {
	*Scene
	Theme *theme.Theme
	Em    float32 // the smallest text size allowed, and the unit of layout
	Least float32 // if above Em, the smallest text instead, for large print in a layout of the usual size
}

// The smallest text is 1/54 of the picture's height, or 1/40 in a lesson or an enlarged panel.
const (
	NormalLines = 54
	LargeLines  = 40
)

// EmFor is the text size at which a height holds so many lines: whole pixels, and never under 13.
func EmFor(height float32, lines int) float32 {
	return max(13, float32(math.Ceil(float64(height)/float64(lines))))
}

// Style is a face at a multiple of Em.
func (c Canvas) Style(f Font, scale float32) Style { return Style{f, max(c.Least, Round(c.Em*scale))} }

// Hairline is the width of an ordinary outline.
func (c Canvas) Hairline() float32 { return max(1, Round(c.Em/13)) }

// Thick is the width of an outline that draws the eye.
func (c Canvas) Thick() float32 { return max(2, Round(c.Em/5.5)) }

// Add appends a shape and returns it, valid until the next is added.
func (c Canvas) Add(s Shape) *Shape {
	c.Shapes = append(c.Shapes, s)
	return &c.Shapes[len(c.Shapes)-1]
}

// Fill adds a filled box with rounded corners.
func (c Canvas) Fill(key Key, r Rect, radius float32, fill color.NRGBA) *Shape {
	return c.Box(key, r, radius, fill, color.NRGBA{}, 0)
}

// Box adds a box with rounded corners and an outline, on whole pixels.
func (c Canvas) Box(key Key, r Rect, radius float32, fill, stroke color.NRGBA, width float32) *Shape {
	r = r.Snap()
	return c.Add(Shape{Key: key, Rect: r, Radius: min(radius, r.W/2, r.H/2), Fill: fill, Stroke: stroke, Width: width})
}

// Disc adds a filled circle.
func (c Canvas) Disc(key Key, centre Point, radius float32, fill color.NRGBA) *Shape {
	return c.Circle(key, centre, radius, fill, color.NRGBA{}, 0)
}

// Circle adds a circle with an outline.
func (c Canvas) Circle(key Key, centre Point, radius float32, fill, stroke color.NRGBA, width float32) *Shape {
	d := Round(2 * radius)
	return c.Box(key, R(Round(centre.X-d/2), Round(centre.Y-d/2), d, d), d/2, fill, stroke, width)
}

// Line adds a line through two or more points.
func (c Canvas) Line(key Key, stroke color.NRGBA, width float32, points ...Point) *Shape {
	return c.Add(Shape{Key: key, Kind: Line, Stroke: stroke, Width: width, Points: points})
}

// Arrow adds a line with a head at its last point.
func (c Canvas) Arrow(key Key, stroke color.NRGBA, width float32, points ...Point) *Shape {
	s := c.Line(key, stroke, width, points...)
	s.Arrow = true
	return s
}

// Polygon adds a filled polygon.
func (c Canvas) Polygon(key Key, fill color.NRGBA, points ...Point) *Shape {
	return c.Add(Shape{Key: key, Kind: Polygon, Fill: fill, Points: points})
}

// Align is where text sits across its rectangle.
type Align float32

// The alignments.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// Text adds one line, centred down r and shortened to fit across it. It returns the room that the text took.
func (c Canvas) Text(key Key, r Rect, align Align, st Style, ink color.NRGBA, text string) Rect {
	text = st.printable(st.Fit(text, r.W))
	w, h := st.Width(text), st.Size*lineHeight
	box := Rect{Round(r.X + (r.W-w)*float32(align)), Round(r.Y + (r.H-h)/2), w, h}
	if text != "" {
		c.Add(Shape{Key: key, Kind: Text, Rect: box, Text: text, Font: st.Font, Size: st.Size, Fill: ink})
	}
	return box
}

// Leading is the distance between the lines of a paragraph, as a multiple of their size.
const Leading = 1.3

// Paragraph adds wrapped text from the top of r; if r is too short, the last line ends in "…". It returns the height used.
func (c Canvas) Paragraph(key Key, r Rect, align Align, st Style, ink color.NRGBA, text string) float32 {
	lines, pitch := st.Wrap(text, r.W), st.Size*Leading
	if room := max(1, int(r.H/pitch+0.01)); len(lines) > room {
		lines[room-1] += " " + lines[room] + "…"
		lines = lines[:room]
	}
	for i, line := range lines {
		c.Text(key.N(i), r.CutTop(pitch), align, st, ink, line)
	}
	return pitch * float32(len(lines))
}

// Target marks a rectangle as clickable.
func (c Canvas) Target(r Rect, role Role, track int, value string) {
	c.Targets = append(c.Targets, Target{r, role, track, value})
}
