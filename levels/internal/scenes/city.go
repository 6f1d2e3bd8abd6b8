package scenes

import (
	"glassbox/engine/spot"
	"glassbox/levels/internal/paint"
	"glassbox/levels/internal/puzzle"
)

const (
	lamplight paint.Colour = 0xffdf7a
	darkGlass paint.Colour = 0x33456e
)

var (
	litWindow  = detail("window", window, lamplight).Turns(darkGlass).Fixture()
	darkWindow = detail("window", window, darkGlass).Turns(lamplight).Fixture()
	curtained  = detail("curtain", curtain, 0xc8283c).Lopsided()
	blinded    = detail("blind", blind, 0x1f7a6a)
	catWindow  = detail("cat", windowCat, 0x241c30)
	flowerBox  = detail("flowers", windowBox, 0xe8305a)
)

// Vehicles are not lopsided, because a mirrored one would drive against the traffic.
var city = puzzle.Scene{
	Level:     spot.Level{Name: "city", Title: "City", Stars: 3, Unlocks: []string{"space"}},
	Backdrop:  cityBackdrop,
	Changes:   []puzzle.Change{recolour, remove, mirror, swap, recolour, resize, remove, swap, mirror, recolour},
	MinRadius: 20, MaxRadius: 25, SmallestProp: 12, Shrink: 0.6,
	Places: []puzzle.Place{
		at(58, 38, 22, free, detail("cloud", cloud, 0xffe4dc)),
		at(150, 34, 20, free, facing("plane", '🛩'), facing("helicopter", '🚁')),
		at(372, 46, 21, free, detail("airship", airship, 0xf4e8d8).Turns(crimson).Lopsided()),
		at(500, 36, 16, free, facing("moon", '🌙')),
		at(216, 72, 13, free, emoji("balloon", '🎈').Turns(gold), emoji("kite", '🪁')),
		reversed(at(446, 82, 22, free, detail("cloud", cloud, 0xffe4dc))),
		at(32, 126, 20, perch, detail("tank", waterTank, 0x9a5a3a).Turns(0xd8e8f0)),
		at(84, 129, 13, perch, facing("pigeon", '🕊'), facing("rooster", '🐓')),
		at(140, 163, 16, perch, facing("dish", '📡'), detail("aerial", aerial, 0x2c2848)),
		at(194, 163, 19, perch, detail("chimney", chimney, 0xa8483a).Lopsided()),
		at(275, 32, 14, fixed, detail("flag", pennant, crimson).Turns(gold).Lopsided()),
		at(275, 108, 19, free, detail("clock", clockFace, 0xfff6dc).Turns(0x3a5aa8).Lopsided().Fixture()),
		at(356, 154, 15, perch, emoji("plant", '🪴'), emoji("cactus", '🌵')),
		at(410, 153, 17, perch, facing("telescope", '🔭'), emoji("parasol", '⛱')),
		at(500, 113, 20, perch, detail("billboard", billboard, 0xffd24a).Turns(purple).Lopsided()),
		at(22, 172, 14, free, litWindow), at(88, 214, 14, fixed, curtained, blinded), at(22, 256, 14, fixed, catWindow, flowerBox),
		at(165, 214, 14, free, darkWindow), at(198, 256, 14, fixed, flowerBox, curtained),
		at(275, 172, 14, fixed, blinded, catWindow), at(242, 256, 14, free, litWindow), at(308, 214, 14, free, darkWindow),
		at(352, 256, 14, fixed, curtained, flowerBox), at(418, 214, 14, fixed, catWindow, blinded),
		at(462, 172, 14, fixed, flowerBox, curtained), at(528, 214, 14, free, litWindow), at(495, 256, 14, fixed, blinded, catWindow),
		at(39, 317, 13, free, emoji("pizza", '🍕'), emoji("burger", '🍔')),
		at(149, 317, 13, free, emoji("cake", '🍰'), emoji("pretzel", '🥨')),
		at(275, 318, 21, free, detail("door", hallDoor, 0x8c2a2a).Turns(0x9ad8c8).Fixture()),
		at(369, 317, 13, free, emoji("dress", '👗').Turns(pink), emoji("shirt", '👕').Turns(crimson)),
		at(479, 317, 13, free, facing("guitar", '🎸'), emoji("teddy", '🧸')),
		at(84, 345, 20, ground, facing("walker", '🚶'), facing("runner", '🏃')),
		at(128, 356, 13, ground, emoji("dog", '🐕'), facing("cat", '🐈')),
		at(200, 351, 15, ground, emoji("postbox", '📮').Turns(gold), emoji("bin", '🗑')),
		at(326, 349, 18, ground, facing("scooter", '🛴'), emoji("hamper", '🧺')),
		at(418, 345, 20, ground, emoji("dancer", '💃'), facing("runner", '🏃')),
		at(522, 354, 14, ground, emoji("suitcase", '🧳'), emoji("parcel", '📦')),
		reversed(at(48, 387, 22, ground, emoji("taxi", '🚕').Turns(crimson), emoji("police car", '🚓'))),
		reversed(at(160, 383, 29, ground, emoji("bus", '🚌'), emoji("truck", '🚛'))),
		reversed(at(366, 389, 22, ground, emoji("car", '🚗').Turns(mint), emoji("jeep", '🚙').Turns(gold))),
		reversed(at(472, 385, 22, ground, emoji("van", '🚐'), emoji("ambulance", '🚑'))),
		at(275, 402, 20, ground, facing("jogger", '🏃'), facing("tourist", '🚶')),
		at(98, 423, 20, ground, emoji("moped", '🛵').Turns(crimson), emoji("motorbike", '🏍')),
		at(204, 424, 22, ground, emoji("pickup", '🛻').Turns(gold), emoji("rickshaw", '🛺')),
		at(416, 419, 29, ground, emoji("lorry", '🚚'), emoji("engine", '🚒')),
		at(514, 422, 20, ground, emoji("cyclist", '🚴'), emoji("tractor", '🚜')),
		at(30, 468, 22, ground, emoji("tree", '🌳').Turns(crimson), emoji("fir", '🌲')),
		at(98, 476, 20, ground, detail("bench", bench, 0x9a4a24).Turns(0xfff0c8)),
		at(160, 479, 13, ground, emoji("tulip", '🌷'), emoji("sunflower", '🌻')),
		at(222, 469, 17, ground, detail("hydrant", hydrant, 0xd8302a).Turns(gold), emoji("barrier", '🚧')),
		at(328, 460, 22, ground, detail("signal", trafficLight, 0x2c3040).Turns(gold)),
		at(384, 479, 13, ground, facing("squirrel", '🐿'), facing("duck", '🦆')),
		at(446, 471, 22, ground, emoji("fountain", '⛲')),
		at(516, 468, 22, ground, emoji("fir", '🌲').Turns(gold), emoji("tree", '🌳').Turns(crimson)),
	},
}

func cityBackdrop(c paint.Canvas) {
	c.Rect(0, 0, width, height).Fill(ironwork) // shows in the seams between walls
	c.Rect(0, 0, width, 260).Fill(0x4658b0, 0x9a84cc, 0xffb4a4, 0xffd898, 0xffd898)
	c.Glow(170, 140, 130, 90, 0xfff0c0, 0.8)
	skyline(c, 23, 92, 0xb894c4)
	skyline(c, 15, 118, 0x8670b0)
	townHall(c)
	shop(c.At(0, 0, 1), 140, 0xc8604a, 0x2a8c5a)
	shop(c.At(110, 0, 1), 178, 0xf0c070, 0xd8384a)
	shop(c.At(330, 0, 1), 168, 0x5aa8a8, 0xe88a2a)
	shop(c.At(440, 0, 1), 130, 0xd88c9c, 0x3a5ab8)
	street(c)
	for _, x := range []float64{110, 220, 440} {
		streetLamp(c.At(x+1, 350, 1))
	}
}

func skyline(c paint.Canvas, count int, level float64, colour paint.Colour) {
	x := -8.0
	scatter(count, 0, level-24, 1, 56, func(_, top, variety float64) {
		span := width / float64(count) * (0.8 + 0.6*variety)
		c.Rect(x, top, span-2, 200-top).Fill(colour, paint.Mix(colour, 0xffc0a0, 0.45))
		c.Rect(x+span*0.25, top-7*variety, span*0.4, 8).Fill(colour)
		for y := top + 6; y < 175; y += 8 {
			for column := 4.0; column < span-7; column += 6 {
				if int(x+y*3+column*7)%3 == 0 {
					c.Rect(x+column, y, 2.4, 3.4).Fill(paint.Fade(0xfff0c0, 0.55))
				}
			}
		}
		x += span
	})
}

// facade is a wall 110 wide with brickwork, a cornice and three columns of windows.
func facade(c paint.Canvas, top float64, wall paint.Colour) {
	c.Rect(0, top, 110, 340-top).Fill(paint.Mix(wall, 0xffe0b0, 0.2), wall, paint.Mix(wall, 0x302050, 0.25))
	scatter(60, 2, top+8, 98, 270-top, func(x, y, variety float64) {
		c.Rect(x, float64(int(y)/4*4), 8, 2.6).Fill(paint.Fade(paint.Mix(black, white, variety), 0.1))
	})
	c.Rect(102, top, 8, 340-top).Across(paint.Fade(black, 0), paint.Fade(black, 0.25))
	c.Rect(0, top+6, 110, 6).Fill(paint.Fade(black, 0.3), paint.Fade(black, 0))
	c.Rect(-1, top, 112, 6).Fill(paint.Mix(wall, white, 0.6))
	for y := 256.0; y > top+24; y -= 42 {
		for x := 22.0; x < 110; x += 33 {
			glass := darkGlass
			if int(x+y+top)%5 < 2 {
				glass = lamplight
			}
			window(c.At(x, y, 14), glass)
		}
	}
}

func shop(c paint.Canvas, top float64, wall, awning paint.Colour) {
	facade(c, top, wall)
	c.Rect(6, 292, 98, 48).Fill(paint.Mix(awning, black, 0.55))
	c.Rect(11, 296, 56, 37).Fill(0xffe8a8, 0xfffaea)
	c.Rect(75, 300, 22, 40).Fill(paint.Mix(awning, black, 0.15))
	c.Rect(79, 305, 14, 17).Fill(0xffe8a8)
	for i := range 10 {
		x, colour := 5+10*float64(i), []paint.Colour{awning, 0xfff6e8}[i%2]
		c.Poly(x+2-0.4*float64(i), 281, x+11.8-0.4*float64(i), 281).Then(c.Arc(x+5, 296, 5.1, 4, 0, 0.5)).Fill(paint.Mix(colour, black, 0.15), colour)
	}
}

func townHall(c paint.Canvas) {
	const stone = 0xe8d8bc
	c.Rect(248, 80, 54, 64).Across(0xfff0d4, stone, 0xb8a498)
	c.Poly(242, 82, 258, 46, 292, 46, 308, 82).Across(0x58b0a0, 0x2a6a6c)
	c.Rect(243, 80, 64, 4).Fill(0xfff6e0)
	facade(c.At(220, 0, 1), 138, stone)
	for _, x := range []float64{228, 243, 300, 315} {
		c.Rect(x, 292, 7, 48).Across(white, 0xa89888)
	}
	c.Poly(223, 293, 223, 288, 275, 275, 327, 288, 327, 293).Fill(0xfff6e0, 0xd8c8b0)
}

func street(c paint.Canvas) {
	c.Rect(0, 340, width, 32).Fill(0x9a90a0, 0xd0c4c4, 0xd8ccc8)
	for x := -30.0; x < width+30; x += 26 {
		c.Poly(x, 340, x+(x-275)/16, 371).Stroke(0.7, paint.Fade(0x504060, 0.25))
	}
	c.Rect(0, 370, width, 5).Fill(0xf0e8e0, 0x8a8090)
	c.Rect(0, 375, width, 75).Fill(0x555870, 0x70738a)
	scatter(260, 0, 376, width, 72, func(x, y, variety float64) {
		c.Rect(x, y, 1.3, 1).Fill(paint.Fade(paint.Mix(black, white, variety), 0.22))
	})
	for x := 8.0; x < width; x += 42 {
		if x < 215 || x > 315 {
			c.Rect(x, 408, 22, 2.5).Fill(0xf0e4b0)
		}
	}
	for y := 379.0; y < 445; y += 12 {
		half := 24 + (y-379)/7
		c.Poly(275-half, y, 275+half, y, 276+half, y+6.5, 274-half, y+6.5).Fill(0xe4e0e4)
	}
	c.Rect(0, 448, width, 14).Fill(0xf0e8e0, 0xc8bcbc, 0xc8bcbc)
	c.Rect(0, 461, width, 39).Fill(0x7cbc5c, 0x4a9448)
	scatter(70, 0, 468, width, 32, func(x, y, _ float64) { tuft(c.At(x, y, 5), paint.Fade(0x2a7034, 0.5)) })
	c.Poly(244, 460, 306, 460, 316, 500, 234, 500).Fill(0xc8bcbc, 0xe0d0c0)
}

func streetLamp(c paint.Canvas) {
	c.Glow(0, 2, 26, 8, lamplight, 0.5)
	c.Poly(-2.5, 0, -1, -12, -1, -70, 1, -70, 1, -12, 2.5, 0).Fill(0x2c2840)
	c.Glow(0, -75, 15, 15, 0xfff4c0, 0.8)
	c.Poly(-3, -69, -5, -80, 5, -80, 3, -69).Fill(0xfff8d8)
	c.Poly(-6.5, -80, 0, -85, 6.5, -80).Fill(0x2c2840)
}
