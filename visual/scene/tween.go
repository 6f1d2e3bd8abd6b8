package scene

import (
	"image/color"
	"slices"

	"glassbox/visual/theme"
)

// Tween is the way from one list of shapes to another. Shapes with the same key
// move, new ones fade in or travel, and old ones fade out. It works as well backward.
type Tween struct {
	to    []Shape
	pairs []pair
}

// pair is a shape's two ends; one may be nil.
type pair struct{ from, to *Shape }

// NewTween matches up two lists, which must not change while it is in use.
func NewTween(from, to []Shape) Tween {
	old := make(map[Key]*Shape, len(from))
	for i := range from {
		old[from[i].Key] = &from[i]
	}
	pairs := make([]pair, len(to), len(to)+len(from)/4)
	for i := range to {
		pairs[i].to = &to[i]
		if s := old[to[i].Key]; s != nil && s.Kind == to[i].Kind {
			pairs[i].from = s
			delete(old, s.Key)
		}
	}
	flying := takeTravellers(from, old, pairs)
	for i := range from {
		if old[from[i].Key] == &from[i] {
			pairs = append(pairs, pair{from: &from[i]})
		}
	}
	return Tween{to, append(pairs, flying...)}
}

// takeTravellers pairs arriving shapes with leaving ones that stand for the same thing.
// It takes them out of both, for they are drawn above everything else.
func takeTravellers(from []Shape, leaving map[Key]*Shape, pairs []pair) (flying []pair) {
	origins := map[Key]*Shape{}
	for i := range from {
		if s := &from[i]; s.Travel != 0 && leaving[s.Key] == s {
			origins[s.Travel] = s
		}
	}
	for i, p := range pairs {
		if s := origins[p.to.Travel]; p.from == nil && s != nil && s.Kind == p.to.Kind {
			flying = append(flying, pair{s, p.to})
			pairs[i] = pair{}
			delete(origins, s.Travel)
			delete(leaving, s.Key)
		}
	}
	return flying
}

// At appends to dst the shapes a fraction t of the way. From 1 on they are exactly the second list.
func (tw Tween) At(dst []Shape, t float32) []Shape {
	if t >= 1 {
		return append(dst, tw.to...)
	}
	eased := t * t * (3 - 2*t)
	for _, p := range tw.pairs {
		switch {
		case p.from != nil && p.to != nil:
			dst = append(dst, between(p.from, p.to, eased))
		case p.to != nil && p.to.Pop && t > 0:
			dst = append(dst, popping(*p.to, t))
		case p.to != nil && t > 0.3:
			dst = append(dst, faded(*p.to, (t-0.3)/0.7))
		case p.from != nil && t < 0.4:
			dst = append(dst, faded(*p.from, 1-t/0.4))
		}
	}
	return dst
}

func faded(s Shape, opacity float32) Shape {
	s.Fill, s.Stroke = theme.Fade(s.Fill, opacity), theme.Fade(s.Stroke, opacity)
	return s
}

// popping is visible from its first frame, so that a click is answered at once.
func popping(s Shape, t float32) Shape {
	extra := s.Rect.W * 0.45 * (1 - t) * (1 - t)
	s.Rect, s.Radius = s.Rect.Inset(-extra, -extra), s.Radius+extra
	return faded(s, 0.5+t/2)
}

func between(a, b *Shape, t float32) Shape {
	s := *b
	if t < 0.5 { // what can't be blended changes half-way
		s.Text, s.Font, s.Size, s.Picture, s.Arrow, s.Points = a.Text, a.Font, a.Size, a.Picture, a.Arrow, a.Points
	}
	s.Rect = Rect{mix(a.Rect.X, b.Rect.X, t), mix(a.Rect.Y, b.Rect.Y, t), mix(a.Rect.W, b.Rect.W, t), mix(a.Rect.H, b.Rect.H, t)}
	if s.Kind == Text && a.Text != b.Text { // new words don't slide: they appear in their own place
		if s.Rect = b.Rect; t < 0.5 {
			s.Rect = a.Rect
		}
	}
	s.Radius, s.Width = mix(a.Radius, b.Radius, t), mix(a.Width, b.Width, t)
	s.Fill, s.Stroke = mixColour(a.Fill, b.Fill, t), mixColour(a.Stroke, b.Stroke, t)
	if len(a.Points) > 0 && len(b.Points) > 0 && !slices.Equal(a.Points, b.Points) {
		s.Points = mixPoints(a.Points, b.Points, t)
	}
	return s
}

// mixPoints repeats the first point of the shorter line, so that arrowheads keep their direction.
func mixPoints(a, b []Point, t float32) []Point {
	points := make([]Point, max(len(a), len(b)))
	for i := range points {
		p, q := a[max(0, i-len(points)+len(a))], b[max(0, i-len(points)+len(b))]
		points[i] = Point{mix(p.X, q.X, t), mix(p.Y, q.Y, t)}
	}
	return points
}

func mix(a, b, t float32) float32 { return a + (b-a)*t }

func mixColour(a, b color.NRGBA, t float32) color.NRGBA {
	if a == b {
		return a
	}
	if a.A == 0 {
		a = theme.Fade(b, 0)
	} else if b.A == 0 {
		b = theme.Fade(a, 0)
	}
	channel := func(x, y uint8) uint8 { return uint8(mix(float32(x), float32(y), t) + 0.5) }
	return color.NRGBA{channel(a.R, b.R), channel(a.G, b.G), channel(a.B, b.B), channel(a.A, b.A)}
}
