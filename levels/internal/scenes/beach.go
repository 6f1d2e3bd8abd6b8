package scenes

import (
	"math"

	"glassbox/engine/spot"
	"glassbox/levels/internal/paint"
	"glassbox/levels/internal/puzzle"
)

var beach = puzzle.Scene{
	Level:    spot.Level{Name: "beach", Title: "Beach", Stars: 1, Unlocks: []string{"jungle", "city"}},
	Backdrop: beachBackdrop,
	// In the standard puzzle the cloud (cell 2) and the crab (cell 18) share a bucket,
	// and the kite's circle reaches from cell 1 into cell 2.
	Changes:   []puzzle.Change{recolour, remove, remove, recolour, swap},
	Standard:  []string{"kite", "cloud", "sailboat", "crab", "melon"},
	MinRadius: 25, MaxRadius: 30, SmallestProp: 19,
	Places: []puzzle.Place{
		at(78, 52, 58, free, detail("cloud", cloud, white)),
		at(205, 62, 27, free, facing("kite", '🪁').Turns(purple)),
		at(290, 44, 27, free, detail("cloud", cloud, white).Turns(0x66738c)),
		at(366, 70, 22, free, emoji("balloon", '🎈').Turns(gold), emoji("parachute", '🪂')),
		at(272, 108, 21, free, facing("plane", '🛩'), facing("helicopter", '🚁')),
		reversed(at(505, 126, 34, free, detail("cloud", cloud, white))),
		at(420, 124, 14, free, facing("gull", '🕊')),
		at(452, 172, 22, water, facing("ship", '🛳'), facing("ferry", '⛴')),
		at(305, 180, 27, water, facing("sailboat", '⛵').Turns(purple)),
		at(214, 205, 22, water, facing("whale", '🐳').Turns(purple), facing("shark", '🦈')),
		at(508, 218, 24, water, facing("speedboat", '🚤'), facing("canoe", '🛶')),
		at(392, 222, 27, water, facing("dolphin", '🐬').Turns(purple), facing("seal", '🦭')),
		at(186, 262, 19, free, facing("fish", '🐠').Turns(crimson), facing("pufferfish", '🐡')),
		at(262, 256, 21, water, detail("buoy", buoy, 0xe5322d).Turns(gold), emoji("octopus", '🐙').Turns(gold)),
		at(335, 270, 19, water, emoji("lifebelt", '🛟').Turns(navy), facing("duck", '🦆')),
		at(458, 274, 26, water, facing("surfer", '🏄'), facing("swimmer", '🏊')),
		at(318, 344, 22, ground, facing("turtle", '🐢').Turns(purple), emoji("lobster", '🦞')),
		at(432, 348, 19, ground, detail("starfish", starfish, 0xff7a3c).Turns(navy), facing("shrimp", '🦐')),
		at(504, 366, 27, ground, facing("flamingo", '🦩').Turns(navy)),
		at(98, 392, 16, ground, emoji("coconut", '🥥')),
		at(292, 408, 21, ground, detail("ball", beachBall, 0xe5322d), emoji("football", '⚽')),
		at(385, 402, 25, ground, emoji("crab", '🦀').Turns(navy)),
		at(168, 404, 19, ground, emoji("hat", '👒').Turns(crimson), emoji("radio", '📻')),
		at(218, 408, 14, ground, emoji("sunglasses", '🕶'), emoji("book", '📖')),
		at(455, 440, 27, ground, detail("sandcastle", sandcastle, 0xd49a4a)),
		at(48, 452, 22, ground, emoji("pineapple", '🍍').Turns(crimson), emoji("drink", '🍹')),
		at(148, 466, 23, ground, emoji("melon", '🍉'), emoji("grapes", '🍇')),
		at(236, 466, 20, ground, emoji("sandal", '🩴').Turns(crimson), emoji("mask", '🤿')),
		at(322, 468, 22, ground, emoji("bucket", '🪣').Turns(gold), emoji("bag", '👜')),
		at(394, 474, 15, ground, facing("shell", '🐚')),
		at(516, 464, 22, ground, emoji("cornet", '🍦').Turns(crimson), emoji("juice", '🧃')),
	},
}

func beachBackdrop(c paint.Canvas) {
	c.Rect(0, 0, width, 172).Fill(0x2f8fe8, 0x68b9f6, 0xd9f1ff)
	c.Glow(468, 56, 92, 92, 0xfff6c8, 0.95)
	c.Disc(468, 56, 31).Radial(0.45, 0.4, 0xfff8c0, 0xffe259, 0xffc62e)
	c.Curve(120, 171, 190, 152, 240, 160, 290, 171).Fill(0x9cc5dc, 0xb4d8ea)
	c.Curve(-5, 128, 45, 116, 110, 140, 190, 171).DownTo(171).Fill(0x6fb4a4, 0x9bcfc8)
	c.Rect(0, 170, width, 180).Fill(0x1268b8, 0x1596d2, 0x2cc4d4, 0x8fe8d8)
	c.Glow(468, 196, 70, 30, 0xfff6c8, 0.35)
	c.Curve(-5, 146, 50, 150, 120, 154, 160, 160, 188, 178).DownTo(178).Fill(0x4aa66a, 0x2f8058, 0xd9c58f)
	lighthouse(c.At(150, 160, 1))
	ripples(c, 70, 0, 182, width, 115)
	shore(c)
	parasol(c.At(196, 396, 1))
	palm(c)
}

func shore(c paint.Canvas) {
	tide := func(y, froth float64) paint.Shape {
		return c.Trace(140, func(t float64) (float64, float64) {
			return t * width, y + 9*math.Sin(t*8+2.4) + 8*t + froth*math.Abs(math.Sin(t*46+y))
		})
	}
	tide(286, 2).Stroke(1.5, paint.Fade(white, 0.35))
	tide(296, 2).DownTo(340).Fill(paint.Fade(white, 0.55))
	tide(302, 2).DownTo(340).Fill(0xf6ffff)
	tide(307, 4).DownTo(360).Fill(0xcdb07c, 0xe6cb94)
	tide(325, 0).DownTo(height).Fill(0xf8e7b8, 0xf6dc9e, 0xeec77c)
	c.Curve(0, 430, 130, 446, 300, 436, 440, 414, 550, 420).DownTo(height).Fill(paint.Fade(0xfff4d0, 0.5), paint.Fade(0xfff4d0, 0))
	scatter(520, 0, 345, width, 155, func(x, y, variety float64) {
		c.Disc(x, y, 0.4+0.7*variety).Fill(paint.Fade(paint.Mix(white, 0x9c6f30, math.Sqrt(variety)), 0.45))
	})
	for step := range 7 {
		c.Oval(352+float64(step)*13, 376-float64(step*step)/4-float64(step%2)*5, 3.6, 1.5).Fill(paint.Fade(0xa87c3c, 0.3))
	}
	for _, x := range []float64{8, 22, 92, 542} {
		tuft(c.At(x, 502, 26), 0x8aa848)
	}
}

func lighthouse(c paint.Canvas) {
	c.Glow(0, -40, 14, 14, 0xfff6c8, 0.9)
	c.Poly(-7, 0, -4.5, -36, 4.5, -36, 7, 0).Across(0xd4dce8, white)
	c.Poly(-6.5, -7, -6, -14, 6, -14, 6.5, -7).Fill(0xe0524a)
	c.Poly(-5.5, -22, -5, -29, 5, -29, 5.5, -22).Fill(0xe0524a)
	c.Rect(-3.5, -43, 7, 7).Fill(0xffe066)
	c.Rect(-6.5, -37, 13, 2).Fill(0x44506a)
	c.Poly(-6, -43, 0, -49, 6, -43).Fill(0xe0524a)
}

// parasol stands at the origin, over a striped towel.
func parasol(c paint.Canvas) {
	for i := range 9 {
		x := float64(i) * 12
		c.Poly(x-50, 0, x-37.6, 0, x-51.6, 32, x-64, 32).Fill([]paint.Colour{0x2a9fd0, 0xf4fbff}[i%2])
	}
	c.Glow(-12, 6, 72, 20, 0x40280c, 0.3)
	c.Poly(0, 0, 7, -66).Stroke(3, 0x8a6a4a)
	top := c.At(7, -60, 1)
	rib := func(x float64, from, to float64) paint.Shape { return top.Arc(0, 0, x, 34, from, to) }
	top.Poly(0, -30, 0, -39).Turned(0.02).Stroke(3, 0x8a6a4a)
	for i, x := range []float64{58, 38, 13} {
		colour := []paint.Colour{0xe8403a, 0xfffaf0}[i%2]
		rib(-x, 0, -0.25).Then(rib(x, 0.75, 1)).Then(top.Curve(x, 0, 0, x/14, -x, 0)).Turned(0.02).Across(paint.Mix(colour, 0x502040, 0.2), colour, colour)
	}
}

func palm(c paint.Canvas) {
	c.Glow(36, 398, 60, 12, 0x40280c, 0.35)
	for t := 0.0; t < 1; t += 0.06 {
		x, y, half := 38+34*t*t, 396-160*t, 10-4.5*t
		c.Poly(x-half+1, y, x, y+2.5, x+half-1, y, x+half+4*t, y-12, x-half+4*t, y-12).Across(0x6e4526, 0xa8733e, 0xc89658)
	}
	crown := c.At(72, 232, 1)
	for i, turns := range []float64{0.42, 0.08, 0.5, 0.99, 0.58, 0.91, 0.67, 0.82} {
		frond(crown, 76-float64(i), turns, paint.Mix(0x17652f, 0x3fa83c, float64(i)/7))
	}
	for _, x := range []float64{-7, 7, 0} {
		crown.Disc(x, 11-math.Abs(x)*0.7, 6).Radial(0.65, 0.3, 0x9a6a3a, 0x4e2f16)
	}
}

func buoy(c paint.Canvas, colour paint.Colour) {
	c.Poly(-0.4, 0.4, -0.17, -0.6, 0.17, -0.6, 0.4, 0.4).Across(paint.Mix(colour, black, 0.2), colour)
	c.Poly(-0.31, 0, -0.25, -0.26, 0.25, -0.26, 0.31, 0).Fill(white)
	c.Disc(0, -0.74, 0.2).Fill(0xfff4b0, 0xffb820)
	c.Poly(-0.62, 0.36, 0.62, 0.36, 0.52, 0.72, 0, 0.78, -0.52, 0.72).Fill(colour, paint.Mix(colour, black, 0.3))
}

func starfish(c paint.Canvas, colour paint.Colour) {
	c.Trace(80, func(t float64) (x, y float64) {
		sin, cos := math.Sincos(2 * math.Pi * t)
		r := 0.42 + 0.54*math.Pow(0.5+0.5*math.Cos(10*math.Pi*t), 1.5)
		return r * sin, -r * cos
	}).Radial(0.5, 0.5, paint.Mix(colour, white, 0.25), colour, paint.Mix(colour, black, 0.15))
	for arm := range 5 {
		for _, r := range []float64{0.22, 0.45, 0.68} {
			c.Disc(0, -r, 0.05).Turned(float64(arm) / 5).Fill(0xfff0d0)
		}
	}
}

func beachBall(c paint.Canvas, colour paint.Colour) {
	for i, panel := range []paint.Colour{colour, white, 0x1f6fe0, gold, 0x22a855, white} {
		from := float64(i) / 6
		c.Arc(0, -0.08, 0.85, 0.85, from, from+0.17).Then(c.Poly(0.2, -0.35)).Fill(panel)
	}
	c.Disc(0.2, -0.35, 0.14).Fill(white)
	c.Disc(0, -0.08, 0.85).Radial(0.65, 0.3, paint.Fade(0x102040, 0), paint.Fade(0x102040, 0.04), paint.Fade(0x102040, 0.35))
}

func sandcastle(c paint.Canvas, colour paint.Colour) {
	c.Poly(0, -0.3, 0, -0.94).Stroke(0.05, 0x5a3a1c)
	c.Poly(0, -0.94, 0.42, -0.78, 0, -0.62).Fill(0xe5322d)
	keep := func(x, top, half float64) {
		c.Poly(x-half-0.03, 0.7, x-half, top, x-half*0.55, top, x-half*0.55, top+0.1, x-half*0.22, top+0.1, x-half*0.22, top,
			x+half*0.22, top, x+half*0.22, top+0.1, x+half*0.55, top+0.1, x+half*0.55, top, x+half, top, x+half+0.03, 0.7).
			Across(paint.Mix(colour, black, 0.25), colour, paint.Mix(colour, white, 0.2))
	}
	keep(0, -0.42, 0.32)
	keep(-0.48, -0.05, 0.21)
	keep(0.48, -0.05, 0.21)
	c.Arc(0, 0.42, 0.14, 0.16, 0.5, 1).DownTo(0.7).Fill(0x5a3a1c)
}
