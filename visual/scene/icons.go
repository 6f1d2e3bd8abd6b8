package scene

import "image/color"

// The fonts have no stars, ticks or padlocks, so icons are shapes. Each fills a square of side size.

// Star adds a five-pointed star.
func (c Canvas) Star(key Key, centre Point, size float32, fill color.NRGBA) {
	points := make([]Point, 10)
	for i := range points {
		points[i] = centre.Add(Polar(size*[2]float32{0.53, 0.23}[i%2], float32(i)/10))
	}
	c.Polygon(key, fill, points...)
}

// Stars adds a rating out of five from the left of r, and returns its width.
func (c Canvas) Stars(key Key, r Rect, size float32, stars int) float32 {
	for i := range 5 {
		at := Pt(r.X+size*(0.5+1.1*float32(i)), r.Centre().Y)
		if i < stars {
			c.Star(key.N(i), at, size, c.Theme.Star)
		} else {
			c.Star(key.N(i), at, size*0.62, c.Theme.Out.Edge)
		}
	}
	return 5.4 * size
}

// Tick adds a check mark.
func (c Canvas) Tick(key Key, centre Point, size float32, ink color.NRGBA) {
	r := Around(centre, size, size)
	c.Line(key, ink, size*0.2, r.At(0.08, 0.52), r.At(0.38, 0.82), r.At(0.92, 0.2))
}

// Cross adds an ×.
func (c Canvas) Cross(key Key, centre Point, size float32, ink color.NRGBA) {
	r := Around(centre, size*0.76, size*0.76)
	c.Line(key.N(0), ink, size*0.2, r.At(0, 0), r.At(1, 1))
	c.Line(key.N(1), ink, size*0.2, r.At(1, 0), r.At(0, 1))
}

// Padlock adds a closed padlock.
func (c Canvas) Padlock(key Key, centre Point, size float32, ink color.NRGBA) {
	c.Circle(key.N(0), centre.Sub(Pt(0, size*0.17)), size*0.3, color.NRGBA{}, ink, max(1, size*0.13))
	c.Fill(key.N(1), Around(centre.Add(Pt(0, size*0.18)), size*0.82, size*0.58), size*0.1, ink)
}

// Badge adds a disc with an icon on it, such as [Canvas.Tick].
func (c Canvas) Badge(key Key, centre Point, size float32, fill color.NRGBA, icon func(Canvas, Key, Point, float32, color.NRGBA)) {
	centre = c.Disc(key, centre, size/2, fill).Rect.Centre()
	icon(c, key.With("icon"), centre, size*0.6, c.Theme.Card)
}
