package scene

import "math"

// Point is a position or a size, in pixels unless said otherwise.
type Point struct{ X, Y float32 }

// Pt makes a Point.
func Pt(x, y float32) Point { return Point{x, y} }

// Add gives p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub gives p − q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul scales p.
func (p Point) Mul(k float32) Point { return Point{p.X * k, p.Y * k} }

// Len is p's distance from the origin.
func (p Point) Len() float32 { return float32(math.Hypot(float64(p.X), float64(p.Y))) }

// Unit is p scaled to length 1, or zero.
func (p Point) Unit() Point {
	if l := p.Len(); l > 0 {
		return p.Mul(1 / l)
	}
	return Point{}
}

// Polar is the point at a distance and an angle, in turns clockwise from straight up.
func Polar(distance, turns float32) Point {
	sin, cos := math.Sincos(2 * math.Pi * float64(turns))
	return Point{distance * float32(sin), -distance * float32(cos)}
}

// Rect is a rectangle by its top left corner and size.
type Rect struct{ X, Y, W, H float32 }

// R makes a Rect.
func R(x, y, w, h float32) Rect { return Rect{x, y, w, h} }

// Around is the w × h rectangle centred on p.
func Around(p Point, w, h float32) Rect { return Rect{p.X - w/2, p.Y - h/2, w, h} }

// Right is the x of the right edge.
func (r Rect) Right() float32 { return r.X + r.W }

// Bottom is the y of the bottom edge.
func (r Rect) Bottom() float32 { return r.Y + r.H }

// Centre is the middle of r.
func (r Rect) Centre() Point { return r.At(0.5, 0.5) }

// At is the point a fraction of the way across and down r.
func (r Rect) At(across, down float32) Point { return Point{r.X + r.W*across, r.Y + r.H*down} }

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Inset takes dx off the left and right, and dy off the top and bottom.
func (r Rect) Inset(dx, dy float32) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Move shifts r.
func (r Rect) Move(dx, dy float32) Rect { return Rect{r.X + dx, r.Y + dy, r.W, r.H} }

// Contains reports whether p is in r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Intersect is the part of r that is also in s. It may be Empty.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, min(r.Right(), s.Right()) - x, min(r.Bottom(), s.Bottom()) - y}
}

// Union is the smallest rectangle around r and s.
func (r Rect) Union(s Rect) Rect {
	x, y := min(r.X, s.X), min(r.Y, s.Y)
	return Rect{x, y, max(r.Right(), s.Right()) - x, max(r.Bottom(), s.Bottom()) - y}
}

// Snap rounds r's edges to whole pixels.
func (r Rect) Snap() Rect {
	x, y := Round(r.X), Round(r.Y)
	return Rect{x, y, Round(r.Right()) - x, Round(r.Bottom()) - y}
}

// Round gives the nearest whole number.
func Round(v float32) float32 { return float32(math.Floor(float64(v) + 0.5)) }

// CutTop removes a strip from the top of r and returns it.
func (r *Rect) CutTop(h float32) Rect {
	r.Y, r.H = r.Y+h, r.H-h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom removes a strip from the bottom of r and returns it.
func (r *Rect) CutBottom(h float32) Rect {
	r.H -= h
	return Rect{r.X, r.Bottom(), r.W, h}
}

// CutLeft removes a strip from the left of r and returns it.
func (r *Rect) CutLeft(w float32) Rect {
	r.X, r.W = r.X+w, r.W-w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight removes a strip from the right of r and returns it.
func (r *Rect) CutRight(w float32) Rect {
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}

// Column is the i-th of n equal columns of r, with a gap between them.
func (r Rect) Column(i, n int, gap float32) Rect {
	w := (r.W + gap) / float32(n)
	return Rect{r.X + w*float32(i), r.Y, w - gap, r.H}
}

// Row is the i-th of n equal rows of r, with a gap between them.
func (r Rect) Row(i, n int, gap float32) Rect {
	h := (r.H + gap) / float32(n)
	return Rect{r.X, r.Y + h*float32(i), r.W, h - gap}
}
