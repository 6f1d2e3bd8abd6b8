package scenes

import "glassbox/levels/internal/paint"

const ironwork paint.Colour = 0x2c2840

func window(c paint.Canvas, glass paint.Colour) {
	c.Rect(-0.66, -0.82, 1.32, 1.6).Fill(0xfaf2e4)
	c.Rect(-0.54, -0.7, 1.08, 1.36).Fill(paint.Mix(glass, white, 0.2), glass)
	c.Poly(0, -0.7, 0, 0.66).Stroke(0.07, 0xfaf2e4)
	c.Poly(-0.54, -0.2, 0.54, -0.2).Stroke(0.07, 0xfaf2e4)
	c.Rect(-0.7, 0.76, 1.4, 0.1).Fill(0x6a5460)
}

func curtain(c paint.Canvas, colour paint.Colour) {
	window(c, lamplight)
	c.Curve(0.3, -0.7, 0.05, -0.1, -0.25, 0.25, -0.1, 0.66).Then(c.Poly(-0.54, 0.66, -0.54, -0.7)).Fill(colour)
}

func blind(c paint.Canvas, colour paint.Colour) {
	window(c, lamplight)
	c.Rect(-0.54, -0.7, 1.08, 0.92).Fill(colour)
	for _, y := range []float64{-0.47, -0.24, -0.01} {
		c.Poly(-0.5, y, 0.5, y).Stroke(0.04, paint.Fade(white, 0.5))
	}
}

func windowCat(c paint.Canvas, colour paint.Colour) {
	window(c, lamplight)
	c.Arc(-0.05, 0.66, 0.36, 0.62, 0.5, 1).Fill(colour)
	c.Oval(-0.05, -0.08, 0.29, 0.24).Fill(colour)
	c.Poly(-0.33, -0.1, -0.31, -0.5, -0.05, -0.22, 0.21, -0.5, 0.23, -0.1).Fill(colour)
	c.Curve(0.2, 0.6, 0.44, 0.45, 0.44, 0.1).Stroke(0.11, colour)
	c.Disc(-0.17, -0.1, 0.05).Fill(lamplight)
	c.Disc(0.07, -0.1, 0.05).Fill(lamplight)
}

func windowBox(c paint.Canvas, colour paint.Colour) {
	window(c, lamplight)
	c.Oval(0, 0.32, 0.66, 0.3).Fill(0x2a8c3a)
	for i, x := range []float64{-0.45, -0.15, 0.15, 0.45} {
		c.Disc(x, 0.16-0.16*float64(i%2), 0.18).Fill(colour)
	}
	c.Rect(-0.68, 0.44, 1.36, 0.34).Fill(0x7a4424)
}

func hallDoor(c paint.Canvas, colour paint.Colour) {
	c.Arc(0, -0.35, 0.6, 0.58, 0.5, 1).DownTo(0.88).Fill(0xfff6e0)
	c.Arc(0, -0.35, 0.5, 0.48, 0.5, 1).DownTo(0.88).Fill(colour, paint.Mix(colour, black, 0.2))
	c.Poly(0, -0.8, 0, 0.86).Stroke(0.04, paint.Fade(black, 0.5))
	c.Disc(-0.12, 0.2, 0.05).Fill(gold)
	c.Disc(0.12, 0.2, 0.05).Fill(gold)
	c.Rect(-0.42, 0.86, 0.84, 0.14).Fill(0xfff6e0)
}

func clockFace(c paint.Canvas, colour paint.Colour) {
	c.Disc(0, 0, 1).Fill(0xc89838, 0x8a6020)
	c.Disc(0, 0, 0.86).Fill(colour)
	for hour := range 12 {
		c.Poly(0, -0.68, 0, -0.78).Turned(float64(hour)/12).Stroke(0.06, ironwork)
	}
	c.Poly(0.66, -0.26, 0, 0, 0.34, 0.42).Stroke(0.17, 0x14101c)
}

func airship(c paint.Canvas, colour paint.Colour) {
	c.Poly(0.45, 0, 0.85, -0.48, 0.96, -0.3, 0.85, 0, 0.96, 0.3, 0.85, 0.44).Fill(0xd8384a)
	c.Poly(-0.42, 0.25, 0.12, 0.25, 0.04, 0.56, -0.34, 0.56).Fill(ironwork)
	c.Oval(-0.08, -0.02, 0.9, 0.39).Fill(paint.Mix(colour, white, 0.3), colour, paint.Mix(colour, 0x403060, 0.35))
	c.Oval(-0.08, -0.02, 0.88, 0.16).Stroke(0.03, paint.Fade(ironwork, 0.35))
}

func waterTank(c paint.Canvas, colour paint.Colour) {
	c.Poly(-0.45, 0.72, -0.38, 0.25, 0.45, 0.72, 0.38, 0.25, -0.45, 0.72).Stroke(0.08, ironwork)
	c.Rect(-0.5, -0.55, 1, 0.88).Across(paint.Mix(colour, white, 0.2), colour, paint.Mix(colour, black, 0.3))
	c.Poly(-0.6, -0.53, 0, -0.95, 0.6, -0.53).Fill(0x4a3c50)
	c.Rect(-0.5, -0.3, 1, 0.05).Fill(ironwork)
	c.Rect(-0.5, 0.08, 1, 0.05).Fill(ironwork)
}

func aerial(c paint.Canvas, colour paint.Colour) {
	c.Poly(0, 0.95, 0, -0.85).Stroke(0.12, colour)
	for _, half := range []float64{0.35, 0.55, 0.75} {
		c.Poly(-half, 1.7*half-1.25, half, 1.7*half-1.25).Stroke(0.11, colour)
	}
}

func chimney(c paint.Canvas, colour paint.Colour) {
	for puff := range 3 {
		n := float64(puff)
		c.Disc(-0.25+0.3*n, -0.28-0.14*n, 0.16+0.07*n).Fill(white, 0xe0dcec)
	}
	c.Rect(-0.56, 0, 0.5, 0.8).Across(colour, paint.Mix(colour, black, 0.3))
	c.Rect(-0.63, -0.08, 0.64, 0.15).Fill(ironwork)
}

func billboard(c paint.Canvas, colour paint.Colour) {
	c.Poly(-0.45, 0.86, -0.45, 0, 0.45, 0, 0.45, 0.86).Stroke(0.09, ironwork)
	c.Rect(-0.84, -0.58, 1.68, 1.06).Fill(ironwork)
	c.Rect(-0.76, -0.5, 1.52, 0.9).Fill(colour)
	c.Poly(-0.62, -0.17, 0.05, -0.17, 0.05, -0.44, 0.66, -0.05, 0.05, 0.34, 0.05, 0.07, -0.62, 0.07).Fill(0xe02840)
}

func bench(c paint.Canvas, colour paint.Colour) {
	for _, x := range []float64{-0.62, 0.62} {
		c.Poly(x, -0.45, x, 0.68).Stroke(0.11, ironwork)
	}
	for _, y := range []float64{-0.46, -0.18} {
		c.Rect(-0.82, y, 1.64, 0.21).Fill(colour)
	}
	c.Poly(-0.82, 0.12, 0.82, 0.12, 0.92, 0.38, -0.92, 0.38).Fill(paint.Mix(colour, white, 0.2), colour)
}

func hydrant(c paint.Canvas, colour paint.Colour) {
	dark := paint.Mix(colour, black, 0.3)
	c.Poly(-0.44, -0.05, 0.44, -0.05).Stroke(0.3, dark)
	c.Disc(0, -0.8, 0.1).Fill(dark)
	c.Arc(0, -0.42, 0.32, 0.36, 0.5, 1).DownTo(0.7).Across(paint.Mix(colour, white, 0.25), colour, dark)
	c.Poly(-0.38, -0.38, 0.38, -0.38).Stroke(0.1, dark)
	c.Poly(-0.4, 0.66, 0.4, 0.66).Stroke(0.14, dark)
	c.Disc(0, 0, 0.14).Fill(dark)
}

func trafficLight(c paint.Canvas, colour paint.Colour) {
	c.Poly(0, 0, 0, 0.7).Stroke(0.12, ironwork)
	c.Poly(0, -0.68, 0, -0.02).Stroke(0.6, colour)
	for i, lamp := range []paint.Colour{0xff4438, 0xffb020, 0x30d868} {
		c.Disc(0, -0.7+0.35*float64(i), 0.14).Fill(lamp)
	}
}
