package scene

import "image/color"

// Logo fills a square with a box that has a chain of two nodes showing through it.
func (c Canvas) Logo(key Key, r Rect) {
	ink := c.Theme.OnPrimary
	c.Fill(key, r, r.W*0.22, c.Theme.Primary)
	c.Box(key.N(0), Around(r.At(0.31, 0.33), r.W*0.32, r.W*0.28), r.W*0.06, color.NRGBA{}, ink, r.W*0.05)
	c.Fill(key.N(1), Around(r.At(0.69, 0.69), r.W*0.32, r.W*0.28), r.W*0.06, ink)
	c.Arrow(key.N(2), ink, r.W*0.045, r.At(0.46, 0.33), r.At(0.69, 0.33), r.At(0.69, 0.55))
}
