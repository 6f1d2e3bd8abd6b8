package scenes

import (
	"math"

	"glassbox/engine/spot"
	"glassbox/levels/internal/paint"
	"glassbox/levels/internal/puzzle"
)

var jungle = puzzle.Scene{
	Level:     spot.Level{Name: "jungle", Title: "Jungle", Stars: 2, Unlocks: []string{"space"}},
	Backdrop:  jungleBackdrop,
	Changes:   []puzzle.Change{recolour, remove, mirror, swap, recolour, resize, remove},
	MinRadius: 25, MaxRadius: 30, SmallestProp: 17, Shrink: 0.55,
	Places: []puzzle.Place{
		at(150, 40, 21, fixed, detail("bananas", bananas, gold).Turns(crimson).Lopsided(), emoji("grapes", '🍇').Turns(gold)),
		at(402, 48, 17, fixed, emoji("mango", '🥭').Turns(purple), emoji("lemon", '🍋').Turns(crimson)),
		at(284, 76, 20, free, facing("eagle", '🦅'), emoji("bat", '🦇')),
		at(92, 109, 25, perch, facing("monkey", '🐒')),
		at(172, 109, 24, perch, facing("parrot", '🦜').Turns(navy)),
		at(386, 100, 19, perch, emoji("owl", '🦉'), emoji("nest", '🪺')),
		at(456, 99, 24, perch, facing("snake", '🐍').Turns(crimson), facing("squirrel", '🐿')),
		at(446, 149, 25, fixed, facing("sloth", '🦥')),
		at(130, 172, 17, free, emoji("spider", '🕷')),
		at(208, 174, 20, free, emoji("butterfly", '🦋').Turns(navy), facing("bee", '🐝')),
		at(27, 180, 19, free, facing("lizard", '🦎').Turns(gold), emoji("beetle", '🪲').Turns(gold)),
		at(526, 172, 14, free, emoji("ladybird", '🐞'), emoji("ant", '🐜')),
		at(100, 223, 27, perch, facing("leopard", '🐆')),
		at(482, 217, 18, perch, emoji("orchid", '🌺').Turns(ice), emoji("blossom", '🌼').Turns(purple)),
		at(524, 268, 17, free, facing("snail", '🐌'), facing("grub", '🐛')),
		at(168, 282, 27, ground, facing("elephant", '🐘'), facing("rhino", '🦏')),
		at(404, 288, 20, ground, facing("idol", '🗿'), emoji("urn", '🏺')),
		at(92, 304, 24, ground, facing("gorilla", '🦍'), emoji("orangutan", '🦧')),
		at(466, 318, 25, ground, emoji("peacock", '🦚'), facing("deer", '🦌')),
		at(248, 322, 24, water, facing("hippo", '🦛'), facing("buffalo", '🐃')),
		at(330, 322, 24, water, facing("flamingo", '🦩').Turns(navy)),
		at(160, 356, 27, ground, facing("tiger", '🐅'), facing("ox", '🐂')),
		at(410, 364, 18, ground, emoji("toadstool", '🍄').Turns(gold), emoji("melon", '🍉')),
		at(42, 366, 20, ground, emoji("pineapple", '🍍').Turns(crimson), emoji("drum", '🪘')),
		at(292, 374, 27, water, detail("crocodile", crocodile, 0x4a7a28).Turns(gold).Lopsided(), facing("canoe", '🛶')),
		at(496, 388, 24, ground, facing("tent", '⛺').Turns(navy), emoji("hut", '🛖')),
		at(100, 402, 22, ground, facing("tortoise", '🐢').Turns(purple), facing("hedgehog", '🦔')),
		at(250, 428, 19, water, emoji("lotus", '🪷').Turns(purple)),
		at(348, 430, 20, free, facing("fish", '🐠').Turns(crimson), emoji("otter", '🦦')),
		at(172, 432, 20, ground, emoji("log", '🪵'), detail("rock", rock, 0x9a9a90)),
		at(442, 424, 18, ground, detail("campfire", campfire, 0xffb020).Turns(navy), emoji("rucksack", '🎒').Turns(gold)),
		at(296, 470, 22, free, detail("frog", frog, 0xffc820).Turns(crimson)),
		at(378, 474, 18, water, facing("duck", '🦆'), emoji("lily", '🪷').Turns(purple)),
		at(128, 468, 19, ground, emoji("scorpion", '🦂'), facing("skunk", '🦨')),
		at(470, 470, 18, ground, emoji("map", '🗺'), emoji("compass", '🧭')),
	},
}

func jungleBackdrop(c paint.Canvas) {
	c.Rect(0, 0, width, 310).Fill(0x9fdcb4, 0xeef8c4, 0xb4e0b0, 0x6cb88c)
	farTrees(c, 13, 0x94cca4, 3)
	temple(c.At(412, 268, 1))
	farTrees(c.At(-330, 0, 1), 11, 0x66b08a, 5)
	waterfall(c)
	for x := 10.0; x < width; x += 66 {
		if x < 220 || x > 340 {
			foliage(c, x, 276+8*math.Sin(x), 44, 24, 15, 0x2f7d52, 0x6fbe6a)
		}
	}
	c.Curve(0, 292, 120, 286, 280, 294, 430, 286, 550, 294).DownTo(height).Fill(0x9ccc5c, 0x62ac48, 0x2f7a3a)
	scatter(22, 0, 310, width, 190, func(x, y, variety float64) { c.Glow(x, y, 30+30*variety, 9, 0xe8f890, 0.22) })
	scatter(110, 0, 300, width, 200, func(x, y, variety float64) {
		tuft(c.At(x, y, 4+(y-290)/28), paint.Fade(paint.Mix(0x1f6a30, 0xb4e060, variety), 0.6))
	})
	river(c)
	undergrowth(c)
	for _, x := range []float64{215, 290, 350} {
		c.Poly(x, 0, x+22, 0, x-50, 380, x-115, 380).Fill(paint.Fade(0xffffd8, 0.3), paint.Fade(0xffffd8, 0))
	}
	giantTree(c, 130, 236)
	giantTree(c.At(width, 0, 1).Mirrored(), 116, 232)
	c.Poly(130, 134, 130, 166).Stroke(0.7, 0x50605a)
	c.Curve(398, 0, 403, 18, 402, 36).Stroke(1.8, 0x2c6e30)
	for x := 0.0; x <= width; x += 55 {
		foliage(c, x, math.Abs(x-275)/12-12, 46, 30, 22, 0x124a2a, 0x4aa83e)
	}
	for _, corner := range []paint.Canvas{c, c.At(width, 0, 1).Mirrored()} {
		for i, turns := range []float64{0.77, 0.83, 0.89, 0.96} {
			leaf(corner.At(-4, 506, 1), 92-6*float64(i), turns, paint.Mix(0x0d4526, 0x1f7a38, float64(i%2)))
		}
	}
}

func farTrees(c paint.Canvas, count int, colour paint.Colour, girth float64) {
	for i := range count {
		x := float64(i)*44 + 14*math.Sin(float64(i*i))
		top := 96 + 26*math.Sin(x)
		c.Curve(x, 300, x+5*math.Sin(x), 190, x, top).Stroke(girth, colour)
		for _, side := range []float64{-1, 0, 1} {
			c.Oval(x+side*16, top+side*side*8, 19, 12).Fill(colour)
		}
	}
}

func temple(c paint.Canvas) {
	for tier := range 5 {
		half, y := 62-10*float64(tier), -14*float64(tier)
		c.Poly(-half, y, 3-half, y-14, half-3, y-14, half, y).Fill(0xc4caa0, 0x8fa886)
	}
	c.Rect(-14, -88, 28, 18).Fill(0xc4caa0, 0x9ab08c)
	c.Rect(-5, -82, 10, 12).Fill(0x54785e)
	c.Poly(-14, 0, -7, -70, 7, -70, 14, 0).Fill(0xd4d8b0, 0xb0c09c)
}

func waterfall(c paint.Canvas) {
	c.Poly(186, 300, 204, 226, 226, 204, 234, 146, 262, 132, 312, 134, 338, 150, 344, 210, 362, 236, 374, 300).Fill(0x8ca08c, 0x566e66)
	scatter(16, 0, 170, 1, 120, func(side, y, variety float64) {
		rock(c.At(286+math.Copysign(30+(y-150)*0.36*variety, side-0.5), y, 18), paint.Mix(0x8a9c88, 0x5c746a, variety))
	})
	foliage(c, 246, 140, 22, 12, 11, 0x3a8a56, 0x86cc70)
	foliage(c, 326, 142, 22, 12, 11, 0x3a8a56, 0x86cc70)
	c.Curve(256, 300, 261, 170, 268, 134).Then(c.Curve(304, 134, 311, 170, 316, 300)).Fill(0x7cd4e8, 0xc8f2fa, white)
	scatter(34, 265, 140, 42, 125, func(x, y, variety float64) {
		c.Poly(x, y, x+(x-286)/30, y+28).Stroke(1.3, paint.Fade(paint.Mix(0x3aa8d0, white, math.Round(variety)), 0.5))
	})
}

func river(c paint.Canvas) {
	banks := c.Curve(250, 290, 206, 304, 204, 340, 232, 378, 214, 430, 222, 505).Then(c.Curve(440, 505, 402, 440, 362, 388, 374, 336, 366, 302, 322, 290))
	banks.Stroke(22, paint.Fade(0x2c5c28, 0.18))
	banks.Stroke(13, paint.Fade(0x8a8448, 0.6))
	banks.Stroke(6, 0xc0b478)
	banks.Fill(0x8ee0e4, 0x2fb0c4, 0x1678a0)
	ripples(c, 26, 240, 320, 115, 180)
	c.Glow(286, 292, 58, 20, white, 0.95)
	for _, stone := range [][2]float64{{200, 312}, {374, 316}, {224, 384}, {372, 392}, {212, 478}, {414, 452}} {
		rock(c.At(stone[0], stone[1], stone[1]/38), 0x8c9488)
	}
}

func undergrowth(c paint.Canvas) {
	for _, fern := range [][3]float64{{192, 402, 26}, {388, 348, 20}, {30, 428, 34}, {534, 436, 32}, {190, 500, 34}, {442, 384, 18}, {84, 362, 20}, {132, 326, 16}} {
		c.Glow(fern[0], fern[1], fern[2], fern[2]/5, 0x0c3018, 0.4)
		for _, turns := range []float64{0.6, 0.9, 0.67, 0.83, 0.75} {
			frond(c.At(fern[0], fern[1], 1), fern[2]*1.15, turns, 0x1c7038)
		}
	}
}

// giantTree stands at the left edge, with a bough at each of two levels.
func giantTree(c paint.Canvas, upper, lower float64) {
	const bark = 0x6e4a2c
	for _, vine := range [][2]float64{{62, 300}, {214, 92}} {
		x, length := vine[0], vine[1]
		sway := func(t float64) (float64, float64) { return x + 4*math.Sin(t*length/24), t * length }
		c.Trace(30, sway).Stroke(1.8, 0x2c6e30)
		for y := 30.0; y <= length; y += 15 {
			leafX, _ := sway(y / length)
			leaf(c.At(leafX, y, 1), 11, 0.25+0.17*math.Cos(y/15*math.Pi), 0x35923a)
		}
	}
	bough(c.At(40, upper, 1), 162, bark)
	bough(c.At(40, lower, 1), 108, bark)
	for _, tip := range [][2]float64{{200, upper}, {146, lower}} {
		for _, turns := range []float64{-0.1, 0.04, 0.18} {
			leaf(c.At(tip[0], tip[1]-2, 1), 20, turns, 0x2c8a38)
		}
	}
	c.Glow(34, 332, 62, 12, 0x0c3018, 0.5)
	c.Curve(52, 0, 46, 120, 48, 250, 58, 310, 78, 332).Then(c.Poly(44, 326, 30, 338, 12, 328, 0, 334, 0, 0)).Across(0x3a2616, bark, 0x9a7044, bark)
	scatter(26, 3, 30, 38, 260, func(x, y, variety float64) {
		c.Curve(x, y, x+2-4*variety, y+14, x, y+32).Stroke(1.2, paint.Fade(0x24140a, 0.35))
	})
}
