package scenes

import "glassbox/levels/internal/paint"

func pennant(c paint.Canvas, colour paint.Colour) {
	c.Poly(0, 1, 0, -0.9).Stroke(0.14, ironwork)
	c.Poly(0, -0.92, 0.95, -0.55, 0.68, -0.25, 1.05, 0.15, 0, 0.25).Fill(colour)
}

func archedWindow(c paint.Canvas, glass paint.Colour) {
	c.Arc(0, -0.3, 0.68, 0.7, 0.5, 1).DownTo(0.85).Fill(0x6c5898)
	c.Arc(0, -0.3, 0.52, 0.54, 0.5, 1).DownTo(0.7).Fill(glass)
	c.Poly(0, -0.8, 0, 0.7).Stroke(0.08, 0x6c5898)
}

func lantern(c paint.Canvas, colour paint.Colour) {
	c.Poly(0, -1.05, 0, -0.5).Stroke(0.09, ironwork)
	c.Oval(0, 0.1, 0.6, 0.62).Radial(0.5, 0.5, paint.Mix(colour, white, 0.5), colour)
	c.Oval(0, 0.1, 0.28, 0.62).Stroke(0.04, paint.Fade(ironwork, 0.4))
	c.Rect(-0.28, -0.62, 0.56, 0.18).Fill(ironwork)
	c.Rect(-0.24, 0.64, 0.48, 0.16).Fill(ironwork)
}

// wizard holds a staff on the right.
func wizard(c paint.Canvas, robe paint.Colour) {
	c.Poly(0.52, 0.74, 0.6, -0.45).Stroke(0.09, 0x5a3418)
	c.Glow(0.6, -0.52, 0.26, 0.26, 0xfff8b0, 1)
	c.Disc(0.6, -0.52, 0.12).Fill(0xfff8d8)
	c.Poly(-0.36, -0.2, 0.04, -0.2, 0.54, -0.04, 0.46, 0.24, 0.16, 0.14, 0.3, 0.76, -0.62, 0.76).Fill(robe, paint.Mix(robe, black, 0.2))
	c.Disc(-0.14, -0.26, 0.19).Fill(0xffd0a8)
	c.Poly(-0.33, -0.22, -0.12, -0.17, 0.06, -0.22, 0, 0.1, -0.1, 0.36, -0.28, 0.06).Fill(white)
	c.Disc(-0.18, -0.29, 0.03).Fill(black)
	c.Disc(-0.04, -0.29, 0.03).Fill(black)
	c.Poly(-0.54, -0.34, -0.36, -0.44, -0.34, -0.96, 0.04, -0.46, 0.24, -0.38).Fill(robe)
}

// unicorn faces right.
func unicorn(c paint.Canvas, coat paint.Colour) {
	const mane = 0xff78c8
	shade := paint.Mix(coat, 0x6050a0, 0.3)
	c.Curve(-0.55, 0, -0.8, 0.05, -0.84, 0.42).Stroke(0.17, mane)
	c.Poly(-0.28, 0.72, -0.34, 0.2, 0.25, 0.2, 0.52, 0.34, 0.46, 0.54).Stroke(0.13, shade)
	c.Poly(-0.56, 0.72, -0.48, 0.15, 0.14, 0.2, 0.16, 0.72).Stroke(0.14, coat)
	c.Curve(0.34, -0.6, 0.12, -0.42, 0, -0.12).Stroke(0.22, mane)
	c.Oval(-0.14, 0.1, 0.48, 0.26).Fill(coat, coat, shade)
	c.Poly(0.16, 0.04, 0.36, -0.42).Stroke(0.3, coat)
	c.Poly(0.4, -0.45, 0.68, -0.28).Stroke(0.23, coat)
	c.Poly(0.38, -0.56, 0.58, -0.88, 0.52, -0.5).Fill(gold)
	c.Disc(0.48, -0.43, 0.04).Fill(black)
}

func swordInStone(c paint.Canvas, blade paint.Colour) {
	c.Rect(-0.1, -0.5, 0.2, 0.8).Across(blade, paint.Mix(blade, black, 0.3))
	c.Poly(0, -0.9, 0, -0.5).Stroke(0.16, 0xd89c28)
	c.Poly(-0.34, -0.5, 0.34, -0.5).Stroke(0.15, gold)
	rock(c.At(0, 0.36, 0.72), 0xb0a8c8)
}

func cauldron(c paint.Canvas, brew paint.Colour) {
	c.Poly(-0.48, 0.72, -0.3, 0.4, 0.3, 0.4, 0.48, 0.72).Stroke(0.14, 0x1c1828)
	c.Oval(0, 0.16, 0.7, 0.52).Radial(0.35, 0.35, 0x585470, 0x1c1828)
	c.Oval(0, -0.2, 0.72, 0.27).Fill(0x403c58)
	c.Oval(0, -0.21, 0.62, 0.21).Fill(brew)
	for _, bubble := range [][3]float64{{-0.25, -0.42, 0.2}, {0.22, -0.56, 0.17}, {-0.04, -0.84, 0.12}} {
		c.Disc(bubble[0], bubble[1], bubble[2]).Fill(paint.Mix(brew, white, 0.3), brew)
	}
}

func chest(c paint.Canvas, wood paint.Colour) {
	c.Arc(0, -0.1, 0.72, 0.48, 0.5, 1).DownTo(0.68).Fill(paint.Mix(wood, white, 0.2), wood, paint.Mix(wood, black, 0.25))
	for _, x := range []float64{-0.5, 0.38} {
		c.Rect(x, -0.47, 0.12, 1.15).Fill(0xf0b830)
	}
	c.Rect(-0.72, -0.04, 1.44, 0.1).Fill(0xf0b830)
	c.Rect(-0.13, -0.08, 0.26, 0.34).Fill(gold)
	c.Disc(0, 0.1, 0.06).Fill(ironwork)
}
