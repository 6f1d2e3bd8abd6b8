package scenes

import (
	"math"

	"glassbox/levels/internal/paint"
)

// cloud is a heap of puffs on a flat base, taller on the left.
func cloud(c paint.Canvas, colour paint.Colour) {
	shade := paint.Mix(colour, 0x9dbbe8, 0.4)
	c.Disc(0.3, -0.05, 0.33).Fill(colour, paint.Mix(colour, shade, 0.7))
	c.Disc(-0.2, -0.15, 0.43).Fill(colour, colour, paint.Mix(colour, shade, 0.6))
	c.Arc(-0.68, 0.14, 0.28, 0.28, 0.25, 0.8).Then(c.Arc(0.72, 0.18, 0.24, 0.24, 0.7, 1.25)).Fill(colour, paint.Mix(colour, shade, 0.3), shade)
}

// leaf points from the origin in the direction turns, clockwise from three o'clock.
func leaf(c paint.Canvas, length, turns float64, colour paint.Colour) {
	half := func(side float64) paint.Shape {
		return c.Curve(0, 0, length*0.3, side*length*0.19, length*0.68, side*length*0.14, length, 0).Turned(turns)
	}
	half(-1).Fill(paint.Mix(colour, 0xe8ff9c, 0.18))
	half(1).Fill(colour)
}

// frond is a feathery leaf that leaves the origin in the direction turns and droops under its own weight.
func frond(c paint.Canvas, length, turns float64, colour paint.Colour) {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	spine := func(t float64) (x, y float64) { return length * t * cos, length * (t*sin + 0.45*t*t) }
	for t := 0.1; t < 1; t += 4.4 / length {
		x, y := spine(t)
		heading := math.Atan2(sin+0.9*t, cos) / (2 * math.Pi)
		size := length * (0.1 + 0.19*math.Sin(math.Pi*t))
		for _, side := range []float64{-1, 1} {
			c.At(x, y, size).Poly(0, 0, 0.35, -0.15, 1, 0, 0.35, 0.15).Turned(heading + side*0.13).Fill(paint.Mix(colour, 0xd8f06a, 0.12+0.12*side*cos))
		}
	}
	c.Trace(12, spine).Stroke(length/55, paint.Mix(colour, black, 0.2))
}

// tuft is a clump of grass, 1 high, growing from the origin.
func tuft(c paint.Canvas, colour paint.Colour) {
	for _, lean := range []float64{-0.6, -0.25, 0.1, 0.5} {
		c.Poly(lean/3-0.09, 0, lean*0.6-0.04, -0.5, lean*1.2, math.Abs(lean)*0.5-1, lean/3+0.09, 0).Fill(colour)
	}
}

// rock is a boulder, lit from above, that fits the circle of radius 1.
func rock(c paint.Canvas, colour paint.Colour) {
	c.Curve(-0.78, 0.55, -0.75, 0, -0.3, -0.5, 0.25, -0.42, 0.7, 0.05, 0.78, 0.55).Then(c.Curve(0.78, 0.55, 0, 0.68, -0.78, 0.55)).
		Fill(paint.Mix(colour, white, 0.25), colour, paint.Mix(colour, black, 0.3))
	c.Poly(0.25, -0.42, 0.7, 0.05, 0.78, 0.55, 0.2, 0.66, 0.34, 0.1).Fill(paint.Fade(black, 0.14))
}

// ripples scatters small wave crests over a stretch of water, larger towards the front.
func ripples(c paint.Canvas, count int, x, y, w, h float64) {
	scatter(count, x, y, w, h, func(px, py, variety float64) {
		crest := c.At(px, py, 4+7*(py-y)/h+3*variety)
		crest.Curve(-1, 0, -0.5, -0.12, 0, 0, 0.5, -0.12, 1, 0).Stroke(0.1, paint.Fade(white, 0.15+0.3*variety))
	})
}

// foliage fills an oval with a dark mass and then with leaves, lighter towards the top.
func foliage(c paint.Canvas, x, y, rx, ry, leafLength float64, dark, light paint.Colour) {
	c.Oval(x, y, rx*0.9, ry*0.9).Fill(dark)
	scatter(int(9*rx*ry/(leafLength*leafLength)), x, y, 1, 1, func(u, v, variety float64) {
		turns, distance := u-x, math.Sqrt(v-y)*0.9
		sin, cos := math.Sincos(2 * math.Pi * turns)
		lit := 0.15 + 0.25*(1-sin*distance) + 0.35*variety
		leaf(c.At(x+rx*distance*cos, y+ry*distance*sin, 1), leafLength, turns+0.3*(variety-0.5), paint.Mix(dark, light, lit))
	})
}

// bough is a branch with a level top that grows from the origin to x = length.
func bough(c paint.Canvas, length float64, bark paint.Colour) {
	c.Curve(0, -8, length*0.2, -1, length*0.6, 0, length, -3).Then(c.Curve(length, 0, length*0.6, 8, length*0.25, 11, 0, 24)).
		Fill(paint.Mix(bark, 0xffe0a0, 0.3), bark, paint.Mix(bark, black, 0.4))
}

// starfield scatters faint stars over the top of the picture, down to the level depth.
func starfield(c paint.Canvas, count int, depth float64) {
	scatter(count, 0, 0, width, depth, func(x, y, variety float64) {
		c.Disc(x, y, 0.35+0.9*variety*variety*variety).Fill(paint.Fade(white, 0.3+0.6*variety))
	})
}

// sparkle is a bright four-pointed star.
func sparkle(c paint.Canvas, colour paint.Colour) {
	c.Glow(0, 0, 0.8, 0.8, colour, 0.6)
	c.Poly(0, -1, 0.18, -0.18, 1, 0, 0.18, 0.18, 0, 1, -0.18, 0.18, -1, 0, -0.18, -0.18).Radial(0.5, 0.5, paint.Mix(colour, white, 0.7), colour, colour)
}

// crystals is a cluster of three, leaning to the right.
func crystals(c paint.Canvas, colour paint.Colour) {
	for _, shard := range []struct{ size, turns float64 }{{0.6, -0.1}, {0.7, 0.12}, {1, 0.02}} {
		s := c.At(0, 0.66, shard.size)
		s.Poly(-0.16, 0, -0.3, -1.15, 0, -1.6, 0.3, -1.15, 0.16, 0).Turned(shard.turns).Fill(colour, paint.Mix(colour, black, 0.35))
		s.Poly(-0.16, 0, -0.3, -1.15, 0, -1.6, -0.02, 0).Turned(shard.turns).Fill(paint.Fade(white, 0.35))
	}
}
