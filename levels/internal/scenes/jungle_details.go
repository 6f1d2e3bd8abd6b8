package scenes

import "glassbox/levels/internal/paint"

// frog sits on a lily pad.
func frog(c paint.Canvas, colour paint.Colour) {
	c.Arc(0, 0.35, 0.9, 0.42, 0.14, 1.08).Then(c.Poly(0, 0.35)).Fill(0x6cc850, 0x2f8c3a)
	dark := paint.Mix(colour, black, 0.2)
	for _, side := range []float64{-1, 1} {
		c.Oval(side*0.42, 0.22, 0.2, 0.26).Fill(dark)
		c.Oval(side*0.46, 0.46, 0.2, 0.07).Fill(dark)
	}
	c.Oval(0, 0.12, 0.38, 0.38).Fill(dark, colour)
	c.Oval(0, -0.25, 0.47, 0.3).Fill(colour)
	for _, side := range []float64{-1, 1} {
		c.Disc(side*0.26, -0.52, 0.19).Fill(colour)
		c.Disc(side*0.26, -0.53, 0.13).Fill(white)
		c.Disc(side*0.25, -0.52, 0.07).Fill(black)
	}
	c.Arc(0, -0.26, 0.28, 0.14, 0.06, 0.44).Stroke(0.05, 0x40200c)
}

// bananas hang from a stalk and curve to the right.
func bananas(c paint.Canvas, colour paint.Colour) {
	c.Poly(0, -0.96, 0, -0.55).Stroke(0.16, 0x5a7a28)
	for _, turns := range []float64{-0.1, -0.03, 0.04} {
		fruit := c.At(0, -0.62, 1)
		outline := fruit.Curve(0, 0, -0.36, 0.45, -0.28, 1.02, 0.3, 1.38).Then(fruit.Curve(0.3, 1.38, 0.06, 0.9, 0, 0.45, 0.08, 0)).Turned(turns)
		outline.Fill(paint.Mix(colour, 0x80b030, 0.4), colour, colour)
		outline.Stroke(0.035, paint.Mix(colour, black, 0.4))
	}
}

// crocodile swims to the left with its jaws open.
func crocodile(c paint.Canvas, hide paint.Colour) {
	dark := paint.Mix(hide, black, 0.35)
	for _, x := range []float64{0, 0.2, 0.4, 0.6} {
		c.Poly(x-0.12, 0.2+x*x/2, x+0.02, x*x/2-0.14, x+0.14, 0.3+x*x/2).Fill(dark)
	}
	c.Poly(-0.25, 0.36, -0.85, -0.02, -0.8, 0.42).Fill(0xe86070)
	for _, x := range []float64{-0.84, -0.7, -0.56} {
		c.Poly(x, 0.42+x/2, x+0.04, 0.62+x/2, x+0.13, 0.48+x/2).Fill(white)
	}
	c.Curve(-0.35, 0.1, 0.1, 0.02, 0.55, 0.2, 0.98, 0.1).Then(c.Curve(0.98, 0.1, 0.62, 0.62, 0, 0.72, -0.45, 0.62)).Fill(hide, hide, dark)
	c.Poly(-0.84, -0.1, -0.3, 0.22).Stroke(0.24, hide)
	c.Poly(-0.76, 0.48, -0.3, 0.52).Stroke(0.2, hide)
	c.Disc(-0.26, 0, 0.18).Fill(hide)
	c.Disc(-0.28, -0.02, 0.11).Fill(0xfff8d0)
	c.Oval(-0.3, -0.02, 0.035, 0.08).Fill(black)
}

func campfire(c paint.Canvas, flame paint.Colour) {
	c.Poly(-0.66, 0.62, 0.6, 0.36).Stroke(0.24, 0x5a3418)
	c.Poly(0.66, 0.62, -0.6, 0.36).Stroke(0.24, 0x7a4a24)
	tongue := func(c paint.Canvas) paint.Shape {
		return c.Curve(0.05, -1.4, -0.2, -0.9, -0.5, -0.4, 0, 0, 0.5, -0.4, 0.34, -0.9, 0.05, -1.4)
	}
	tongue(c.At(0, 0.45, 1)).Fill(paint.Mix(flame, 0xff2010, 0.45), flame)
	tongue(c.At(0, 0.45, 0.5)).Fill(paint.Mix(flame, white, 0.7))
}
