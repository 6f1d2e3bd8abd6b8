package scenes

import (
	"math"

	"glassbox/levels/internal/paint"
)

func planet(c paint.Canvas, colour paint.Colour) {
	c.Disc(0, 0, 1).Fill(colour)
	band(c, -0.55, -0.3, paint.Mix(colour, white, 0.35))
	band(c, 0.05, 0.3, paint.Mix(colour, black, 0.18))
	nightSide(c)
}

func pittedRock(c paint.Canvas, colour paint.Colour) {
	c.Trace(30, func(t float64) (x, y float64) {
		sin, cos := math.Sincos(2 * math.Pi * t)
		r := 0.88 + 0.07*math.Sin(6*math.Pi*t) + 0.04*math.Sin(10*math.Pi*t+1)
		return r * cos, r * sin
	}).Radial(0.3, 0.3, paint.Mix(colour, white, 0.2), colour, paint.Mix(colour, 0x080828, 0.55))
	for _, pit := range [][3]float64{{-0.3, -0.25, 0.22}, {0.32, 0.05, 0.16}, {-0.1, 0.42, 0.13}} {
		c.Disc(pit[0], pit[1], pit[2]).Fill(paint.Fade(black, 0.35), paint.Fade(black, 0.1))
	}
}

func crater(c paint.Canvas, floor paint.Colour) {
	c.Oval(0, 0.04, 1, 0.48).Fill(0xd8d4ec, 0x8c88b0)
	c.Oval(0, 0, 0.82, 0.33).Fill(paint.Mix(floor, black, 0.25), paint.Mix(floor, white, 0.2))
}

func meteor(c paint.Canvas, colour paint.Colour) {
	for _, tail := range [][2]float64{{0.72, -0.68}, {0.25, -0.7}, {0.75, -0.2}} {
		c.Poly(-0.66, 0.2, tail[0], tail[1], -0.2, 0.68).Fill(paint.Fade(colour, 0.25), colour)
	}
	c.Disc(-0.42, 0.42, 0.36).Radial(0.4, 0.6, white, colour)
}

func galaxy(c paint.Canvas, colour paint.Colour) {
	c.Glow(0, 0, 1, 0.75, colour, 0.55)
	for _, side := range []float64{-1, 1} {
		c.Trace(24, func(t float64) (x, y float64) {
			sin, cos := math.Sincos(6 * t)
			return side * 0.93 * t * cos, side * 0.62 * t * sin
		}).Turned(-0.06).Stroke(0.11, paint.Fade(colour, 0.8))
	}
	c.Glow(0, 0, 0.36, 0.28, white, 1)
}

func blackHole(c paint.Canvas, colour paint.Colour) {
	c.Glow(0, 0, 0.95, 0.95, colour, 1)
	c.Disc(0, 0, 0.46).Fill(black)
	c.Disc(0, 0, 0.48).Stroke(0.07, 0xfff0c8)
	c.Arc(0, 0, 0.92, 0.2, -0.15, 0.65).Turned(-0.04).Stroke(0.12, paint.Mix(colour, white, 0.4))
}

func plough(c paint.Canvas, colour paint.Colour) {
	stars := []float64{-0.85, -0.3, -0.5, -0.42, -0.2, -0.2, 0.1, 0, 0.2, 0.48, 0.72, 0.45, 0.84, -0.1, 0.1, 0}
	c.Poly(stars...).Stroke(0.06, paint.Fade(colour, 0.7))
	for i := 0; i < len(stars); i += 2 {
		c.Disc(stars[i], stars[i+1], 0.12).Fill(white)
	}
}

func porthole(c paint.Canvas, glass paint.Colour) {
	c.Disc(0, 0, 1).Fill(0xa8acc8, 0x585c80)
	c.Disc(0, 0, 0.78).Fill(paint.Mix(glass, white, 0.3), glass)
}

// astronaut faces right and waves.
func astronaut(c paint.Canvas, suit paint.Colour) {
	shade := paint.Mix(suit, 0x404070, 0.3)
	c.Poly(-0.4, -0.2, -0.4, 0.15).Stroke(0.36, 0x6a7098)
	c.Poly(-0.28, 0.7, -0.12, 0.25, 0.14, 0.42, 0.18, 0.7).Stroke(0.26, shade)
	c.Poly(0.1, -0.08, 0.52, -0.05, 0.72, -0.38).Stroke(0.21, suit)
	c.Poly(-0.06, -0.1, -0.06, 0.18).Stroke(0.56, suit)
	c.Rect(-0.12, -0.04, 0.26, 0.18).Fill(0x3a78d8)
	c.Disc(-0.02, -0.56, 0.37).Fill(suit, suit, shade)
	c.Oval(0.08, -0.56, 0.24, 0.2).Fill(0x4a78c8, 0x141838)
	c.Oval(0.14, -0.64, 0.07, 0.04).Fill(white)
}

func rover(c paint.Canvas, body paint.Colour) {
	c.Poly(0.42, 0, 0.42, -0.55).Stroke(0.09, ironwork)
	c.Poly(0.34, -0.6, 0.62, -0.6).Stroke(0.28, body)
	c.Disc(0.64, -0.6, 0.08).Fill(ironwork)
	c.Poly(-0.85, -0.38, -0.1, -0.22).Stroke(0.13, 0x2848b8)
	c.Poly(-0.45, -0.28, -0.45, 0).Stroke(0.08, ironwork)
	c.Poly(-0.78, -0.1, 0.58, -0.1, 0.86, 0.14, 0.78, 0.36, -0.78, 0.36).Fill(body, paint.Mix(body, black, 0.2))
	for _, x := range []float64{-0.54, 0, 0.54} {
		c.Disc(x, 0.48, 0.24).Fill(ironwork)
		c.Disc(x, 0.48, 0.1).Fill(0xc8cce0)
	}
}

func robot(c paint.Canvas, body paint.Colour) {
	c.Poly(-0.64, 0.3, -0.55, -0.05, 0.55, -0.05, 0.64, 0.3).Stroke(0.13, ironwork)
	c.Poly(0, -0.88, 0, 0).Stroke(0.08, ironwork)
	c.Disc(0, -0.88, 0.1).Fill(0xff4050)
	c.Poly(-0.34, 0.6, 0.34, 0.6).Stroke(0.3, ironwork)
	c.Rect(-0.42, -0.16, 0.84, 0.66).Fill(paint.Mix(body, white, 0.2), body)
	c.Poly(-0.2, -0.47, 0.2, -0.47).Stroke(0.5, body)
	c.Disc(-0.17, -0.48, 0.1).Fill(white)
	c.Disc(0.17, -0.48, 0.1).Fill(white)
	c.Rect(-0.2, 0.02, 0.4, 0.22).Fill(0xfff4c8)
}

// alien looks to the right and waves.
func alien(c paint.Canvas, skin paint.Colour) {
	dark := paint.Mix(skin, black, 0.25)
	c.Poly(-0.48, -0.76, -0.2, -0.3, 0.02, -0.85).Stroke(0.07, dark)
	c.Disc(-0.48, -0.76, 0.11).Fill(skin)
	c.Disc(0.02, -0.85, 0.11).Fill(skin)
	c.Poly(0.1, 0.22, 0.56, 0.1, 0.78, -0.3).Stroke(0.17, dark)
	c.Poly(-0.46, 0.68, -0.2, 0.2, 0.06, 0.68).Stroke(0.22, dark)
	c.Oval(-0.2, 0.02, 0.48, 0.54).Radial(0.35, 0.3, paint.Mix(skin, white, 0.25), skin, dark)
	c.Disc(-0.08, -0.14, 0.23).Fill(white)
	c.Disc(0, -0.14, 0.11).Fill(black)
	c.Arc(-0.1, 0.18, 0.18, 0.12, 0.05, 0.45).Stroke(0.06, ironwork)
}

func solarPanel(c paint.Canvas, cells paint.Colour) {
	c.Poly(0, 0, 0, 0.7).Stroke(0.13, ironwork)
	frame := c.Poly(-0.3, -0.65, 0.78, -0.55, 0.34, 0.35, -0.9, 0.22, -0.3, -0.65)
	frame.Fill(paint.Mix(cells, white, 0.2), cells)
	frame.Stroke(0.07, white)
	c.Poly(-0.6, -0.21, 0.56, -0.1).Stroke(0.04, white)
	c.Poly(0.06, -0.62, -0.49, 0.26).Stroke(0.04, white)
	c.Poly(0.42, -0.58, -0.07, 0.31).Stroke(0.04, white)
}
