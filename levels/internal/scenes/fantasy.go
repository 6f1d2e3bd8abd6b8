package scenes

import (
	"math"

	"glassbox/engine/spot"
	"glassbox/levels/internal/paint"
	"glassbox/levels/internal/puzzle"
)

var fantasy = puzzle.Scene{
	Level:    spot.Level{Name: "fantasy", Title: "Fantasy", Stars: 5},
	Backdrop: fantasyBackdrop,
	Changes: []puzzle.Change{
		mirror, recolour, resize, swap, remove, mirror, recolour, resize, mirror, swap, recolour, resize, mirror, remove, recolour,
	},
	MinRadius: 18, MaxRadius: 22, SmallestProp: 10, Shrink: 0.68,
	Places: []puzzle.Place{
		at(196, 26, 10, free, detail("star", sparkle, 0xfff0b0).Turns(0xe02860)),
		at(258, 34, 14, free, emoji("bat", '🦇'), facing("broomstick", '🧹')),
		at(318, 70, 19, free, facing("dragon", '🐉').Turns(crimson)),
		at(522, 30, 14, free, facing("comet", '☄'), emoji("stardust", '✨')),
		at(412, 30, 11, fixed, detail("pennant", pennant, gold).Turns(crimson).Lopsided()),
		at(358, 104, 11, fixed, detail("flag", pennant, 0xe8305a).Turns(mint).Lopsided()),
		at(466, 94, 11, fixed, detail("streamer", pennant, mint).Turns(crimson).Lopsided()),
		at(520, 104, 19, free, detail("cloud", cloud, 0xf8d8f0)),
		at(236, 112, 16, ground, emoji("chalice", '🏆'), emoji("lamp", '🪔')),
		at(412, 112, 10, free, detail("window", archedWindow, lamplight).Turns(darkGlass)),
		at(358, 178, 10, free, detail("turret", archedWindow, darkGlass).Turns(lamplight)),
		at(466, 168, 10, free, detail("casement", archedWindow, lamplight).Turns(darkGlass)),
		at(412, 164, 13, free, emoji("shield", '🛡'), emoji("crest", '⚜').Turns(crimson)),
		at(412, 219, 17, free, detail("gate", hallDoor, 0x7a3a24).Turns(0x9ad8c8).Fixture()),
		at(522, 178, 14, halo, emoji("ghost", '👻')),
		at(300, 170, 14, free, facing("dove", '🕊'), facing("eagle", '🦅')),
		at(48, 54, 10, free, emoji("apple", '🍎').Turns(gold), emoji("pear", '🍐').Turns(crimson)),
		at(110, 42, 10, free, emoji("peach", '🍑').Turns(purple), emoji("cherries", '🍒')),
		at(92, 143, 14, perch, emoji("owl", '🦉'), facing("squirrel", '🐿')),
		at(136, 177, 13, fixed, detail("lantern", lantern, 0xffc848).Turns(0x8a3ae0)),
		at(184, 196, 16, halo, emoji("fairy", '🧚'), emoji("genie", '🧞')),
		at(84, 212, 13, halo, emoji("butterfly", '🦋').Turns(navy), facing("bee", '🐝')),
		at(26, 232, 11, free, emoji("ladybird", '🐞'), facing("lizard", '🦎')),
		at(134, 270, 15, ground, facing("deer", '🦌'), facing("ram", '🐏')),
		at(208, 266, 13, ground, emoji("fir", '🌲').Turns(pink), emoji("hut", '🛖')),
		at(278, 262, 14, ground, emoji("pavilion", '🎪').Turns(0x0c2478), facing("tent", '⛺').Turns(purple)),
		at(350, 274, 16, ground, facing("horse", '🐎'), facing("rider", '🏇')),
		at(462, 270, 15, ground, facing("fencer", '🤺')),
		at(520, 278, 13, ground, facing("sheep", '🐑'), facing("goat", '🐐')),
		at(30, 304, 15, perch, detail("door", hallDoor, 0x2a8c8c).Turns(gold)),
		at(98, 314, 14, ground, detail("crystals", crystals, 0xff9ae0).Turns(navy)),
		at(190, 322, 15, water, facing("swan", '🦢'), facing("duck", '🦆')),
		at(262, 318, 16, water, facing("boat", '⛵').Turns(purple), emoji("canoe", '🛶')),
		at(314, 350, 17, water, emoji("mermaid", '🧜'), facing("serpent", '🐉').Turns(crimson)),
		at(162, 362, 12, water, emoji("lotus", '🪷').Turns(purple)),
		at(236, 368, 16, free, detail("frog", frog, 0xb8f040).Turns(crimson), facing("fish", '🐠').Turns(crimson)),
		at(440, 322, 12, ground, facing("rabbit", '🐇'), facing("mouse", '🐁')),
		at(396, 372, 19, ground, detail("wizard", wizard, 0x4a3ac0).Turns(ice).Lopsided()),
		at(500, 392, 12, perch, detail("hatch", hallDoor, 0x7a3a24).Turns(0x9ad8c8)),
		at(500, 330, 10, free, detail("skylight", porthole, lamplight).Turns(darkGlass)),
		at(30, 372, 13, ground, emoji("toadstool", '🍄').Turns(gold), emoji("rose", '🌹')),
		at(86, 390, 19, ground, detail("unicorn", unicorn, 0xfaf4ff).Turns(0x5a48a0).Lopsided()),
		at(146, 412, 14, ground, facing("hedgehog", '🦔'), facing("badger", '🦡')),
		at(230, 432, 15, ground, detail("sword", swordInStone, 0xe8f0ff)),
		at(286, 416, 12, ground, emoji("crown", '👑').Turns(purple), emoji("ring", '💍')),
		at(444, 424, 16, ground, detail("cauldron", cauldron, 0x90f860).Turns(crimson)),
		at(36, 432, 12, ground, facing("snail", '🐌'), facing("grub", '🐛')),
		at(356, 424, 14, ground, facing("key", '🗝'), facing("wand", '🪄')),
		at(522, 444, 13, ground, facing("cat", '🐈').Turns(purple), emoji("pumpkin", '🎃')),
		at(62, 474, 13, ground, emoji("tulip", '🌷'), emoji("clover", '🍀').Turns(gold)),
		at(120, 462, 17, ground, detail("chest", chest, 0x8a4a24).Turns(ice)),
		at(186, 462, 12, ground, emoji("gem", '💎').Turns(crimson), emoji("gold", '💰')),
		at(246, 480, 13, ground, emoji("scroll", '📜'), emoji("spellbook", '📕').Turns(mint)),
		at(330, 466, 15, ground, facing("bow", '🏹'), facing("axe", '🪓')),
		at(408, 462, 13, ground, emoji("orb", '🔮').Turns(gold), emoji("hourglass", '⏳')),
		at(478, 478, 13, ground, facing("potion", '🧪').Turns(crimson), emoji("candle", '🕯')),
	},
}

func fantasyBackdrop(c paint.Canvas) {
	c.Rect(0, 0, width, 270).Fill(0x282070, 0x6444a8, 0xd078c0, 0xffc8a8)
	starfield(c, 170, 150)
	c.Glow(452, 92, 125, 125, 0xffe8f8, 0.55)
	c.Disc(452, 92, 58).Radial(0.4, 0.35, 0xfffcec, 0xfcecdc, 0xe4c8e0)
	for i, colour := range []paint.Colour{0xff5878, 0xffa848, 0xfff068, 0x68f098, 0x58b8ff, 0xa878ff} {
		r := 128 - 4*float64(i)
		c.Arc(250, 262, r, r*0.85, 0.5, 1).Stroke(4, paint.Fade(colour, 0.38))
	}
	for _, peak := range [][3]float64{{96, 176, 90}, {316, 196, 80}, {520, 186, 90}, {190, 206, 70}, {250, 214, 60}} {
		mountain(c.At(peak[0], peak[1], peak[2]))
	}
	c.Rect(0, 215, width, 55).Fill(paint.Fade(0xffd0d0, 0), paint.Fade(0xffd0d0, 0.8))
	floatingIsland(c.At(236, 126, 1))
	meadow(c)
	castle(c.At(412, 236, 1))
	lake(c)
	toadstoolHouse(c.At(500, 403, 1))
	enchantedTree(c)
	scatter(36, 0, 200, width, 300, func(x, y, variety float64) { c.Glow(x, y, 2+2*variety, 2+2*variety, 0xfff8b0, 0.9) })
}

// mountain has its summit at the origin and is 1 high.
func mountain(c paint.Canvas) {
	c.Poly(0, 0, 1.1, 1, -1.1, 1).Fill(0x8c6cc0, 0xb488c8)
	c.Poly(0, 0, 0.3, 0.27, 0.14, 0.23, 0.04, 0.34, -0.1, 0.22, -0.3, 0.27).Fill(0xfff0fa)
	c.Poly(0, 0, -1.1, 1, -0.15, 1, 0.04, 0.55, -0.08, 0.3).Fill(paint.Fade(0x382070, 0.25))
}

func floatingIsland(c paint.Canvas) {
	c.Poly(-36, 0, -26, 16, -16, 19, -4, 42, 8, 24, 20, 21, 36, 0).Across(0x4c3470, 0x9470a0)
	c.Oval(0, 0, 37, 7).Fill(0x8ce0a0, 0x3a9c80)
	c.Rect(20, 3, 6, 60).Fill(0xc8f4ff, paint.Fade(0xc8f4ff, 0))
}

func meadow(c paint.Canvas) {
	scatter(110, 40, 236, width-40, 14, func(x, y, variety float64) {
		c.Poly(x, y, x+7, y+26, x-7, y+26).Fill(paint.Mix(0x5c78a8, 0x7c98b4, variety))
	})
	c.Curve(0, 256, 110, 250, 230, 262, 320, 254, 372, 232, 452, 230, 510, 252, 550, 256).DownTo(330).Fill(0x84c8a4, 0x50a490)
	c.Curve(0, 286, 140, 292, 300, 290, 440, 298, 550, 304).DownTo(height).Fill(0x68bc8c, 0x3c9478, 0x23645e)
	scatter(130, 0, 300, width, 200, func(x, y, variety float64) {
		tuft(c.At(x, y, 3+(y-280)/36), paint.Fade(paint.Mix(0x14504c, 0x98e0a0, variety), 0.55))
	})
	scatter(90, 0, 300, width, 200, func(x, y, variety float64) {
		c.Disc(x, y, y/330).Fill([]paint.Colour{pink, 0xfff4c0, ice}[int(variety*3)])
	})
	c.Curve(404, 236, 392, 272, 398, 312, 372, 370, 322, 430, 282, 505).Then(c.Curve(376, 505, 390, 436, 422, 372, 422, 310, 410, 272, 420, 236)).Fill(0xf0d8c0, 0xb8989c)
	scatter(40, -1, 0, 2, 1, func(across, along, _ float64) {
		c.Oval(400-74*along*along*0.6-26*along+across*(14+20*along), 360+140*along, 3+3*along, 1.5+1.2*along).Fill(paint.Fade(0x6a5070, 0.2))
	})
}

func lake(c paint.Canvas) {
	edge := c.Curve(228, 304, 276, 300, 318, 316, 354, 342, 338, 376, 286, 384, 236, 396, 186, 386, 140, 378, 128, 350, 150, 330, 168, 308, 228, 304)
	edge.Stroke(14, paint.Fade(0x1c5c58, 0.2))
	edge.Stroke(5, paint.Fade(0x1c5c58, 0.5))
	edge.Fill(0xf0c0dc, 0x8c90e0, 0x4860c0)
	ripples(c, 20, 160, 322, 160, 54)
	for _, bank := range [][2]float64{{132, 340}, {346, 376}, {192, 394}, {326, 316}, {276, 392}} {
		tuft(c.At(bank[0]+7, bank[1], 15), 0x1c6458)
		rock(c.At(bank[0], bank[1]-2, 8), 0x9890b8)
	}
}

func castle(c paint.Canvas) {
	tower(c.At(0, -60, 1), 19, 88, 48)
	c.Rect(-24, -96, 48, 50).Across(0xb4a0d4, 0xf4e4f4)
	c.Rect(-54, -48, 108, 49).Fill(0xe4d4ec, 0xb4a0d0)
	for x := -38.0; x < 38; x += 11 {
		c.Rect(x, -54, 7, 7).Fill(0xe4d4ec)
	}
	scatter(26, -42, -44, 78, 40, func(x, y, _ float64) { c.Rect(x, math.Round(y/4)*4, 6, 2.6).Fill(paint.Fade(0x604890, 0.16)) })
	tower(c.At(-54, 3, 1), 15, 86, 41)
	tower(c.At(54, 3, 1), 15, 96, 41)
	for _, x := range []float64{-72, -38, 40, 72} {
		foliage(c, x, 3, 13, 7, 7, 0x2c7c70, 0x78cc9c)
	}
}

func tower(c paint.Canvas, half, wall, roof float64) {
	c.Rect(-half, -wall, 2*half, wall).Across(0x9884c4, 0xdccce8, 0xfff0f8)
	c.Rect(-half, -wall, 2*half, 8).Fill(paint.Fade(0x382070, 0.4), paint.Fade(0x382070, 0))
	c.Curve(-half-5, -wall, -half*0.45, -wall-roof*0.42, 0, -wall-roof).Then(c.Curve(0, -wall-roof, half*0.45, -wall-roof*0.42, half+5, -wall)).Across(0x2c3490, 0x6a84e8)
}

func toadstoolHouse(c paint.Canvas) {
	c.Glow(0, 0, 44, 9, 0x0c2830, 0.55)
	c.Curve(-22, 0, -23, -22, -16, -54).Then(c.Curve(16, -54, 23, -22, 22, 0)).Across(0xc8ac9c, 0xfff4dc)
	c.Oval(0, -50, 42, 8).Fill(0x9c7068)
	c.Arc(0, -52, 44, 44, 0.5, 1).Radial(0.65, 0.2, 0xff7868, 0xd83050, 0x982050)
	for _, dot := range [][3]float64{{-28, -63, 5}, {-16, -83, 4}, {18, -84, 4}, {29, -63, 5.5}} {
		c.Disc(dot[0], dot[1], dot[2]).Fill(0xfff0e4)
	}
}

func enchantedTree(c paint.Canvas) {
	const bark = 0x54385c
	bough(c.At(40, 156, 1), 118, bark)
	c.Glow(36, 322, 64, 11, 0x0c2830, 0.55)
	c.Curve(96, 70, 56, 118, 46, 190, 54, 260, 60, 300, 80, 322).Then(c.Poly(52, 319, 0, 322, 0, 70)).Across(0x2c1c3c, bark, 0x84608c, bark)
	scatter(20, 3, 110, 38, 150, func(x, y, variety float64) {
		c.Curve(x, y, x+3-6*variety, y+14, x, y+30).Stroke(1.1, paint.Fade(0x180c24, 0.4))
	})
	for _, clump := range [][2]float64{{14, 88}, {128, 22}, {92, 68}, {20, 26}, {72, 12}} {
		foliage(c, clump[0], clump[1], 48, 34, 15, 0x14485c, 0x48b4a4)
	}
}
