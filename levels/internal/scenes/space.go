package scenes

import (
	"math"

	"glassbox/engine/spot"
	"glassbox/levels/internal/paint"
	"glassbox/levels/internal/puzzle"
)

var (
	moonCrater = detail("crater", crater, 0x4c4868)
	brightStar = detail("star", sparkle, 0xfff0b0).Turns(0xe02860)
	asteroid   = detail("asteroid", pittedRock, 0xa89080)
)

var space = puzzle.Scene{
	Level:     spot.Level{Name: "space", Title: "Space", Stars: 4, Unlocks: []string{"fantasy"}},
	Backdrop:  spaceBackdrop,
	Changes:   []puzzle.Change{recolour, mirror, remove, resize, swap, recolour, mirror, resize, remove, swap, mirror, recolour},
	MinRadius: 18, MaxRadius: 22, SmallestProp: 11, Shrink: 0.62,
	Places: []puzzle.Place{
		at(34, 32, 12, free, brightStar),
		at(108, 28, 17, free, facing("comet", '☄'), detail("meteor", meteor, 0xffb040).Lopsided()),
		at(206, 40, 19, free, detail("galaxy", galaxy, 0xe8c8ff), detail("black hole", blackHole, 0xffa040)),
		at(288, 28, 12, free, detail("red planet", planet, 0xd8482c).Turns(ice)),
		at(356, 52, 19, free, facing("satellite", '🛰')),
		at(438, 28, 14, free, facing("crescent", '🌙').Turns(0x5a5ae0)),
		at(514, 42, 19, free, detail("plough", plough, 0xcfe4ff).Lopsided()),
		at(270, 96, 19, free, facing("rocket", '🚀')),
		at(412, 98, 11, free, brightStar, emoji("supernova", '💥')),
		at(212, 122, 11, free, detail("moon", pittedRock, 0xd8d8e4), detail("ice world", planet, ice).Turns(purple)),
		at(478, 104, 18, free, emoji("saucer", '🛸'), emoji("invader", '👾').Turns(mint)),
		at(336, 134, 18, free, detail("astronaut", astronaut, 0xf4f4fa).Turns(0xe85a1c).Lopsided()),
		at(526, 150, 12, free, asteroid),
		at(270, 168, 12, free, facing("spanner", '🔧'), emoji("cog", '⚙')),
		at(28, 206, 14, free, detail("gas giant", planet, 0x58d8a8).Turns(purple)),
		at(198, 196, 18, free, facing("booster", '🚀'), detail("meteor", meteor, 0x80e0ff).Lopsided()),
		at(358, 204, 17, free, emoji("planet", '🪐').Turns(0x4a4ad8)),
		at(92, 228, 13, free, asteroid, detail("moon", pittedRock, 0xd8d8e4)),
		at(292, 236, 17, free, emoji("invader", '👾').Turns(mint), emoji("saucer", '🛸')),
		at(152, 252, 11, free, brightStar),
		at(520, 268, 16, free, detail("meteor", meteor, 0xffb040).Lopsided(), facing("comet", '☄')),
		at(228, 272, 12, free, detail("moonlet", planet, 0xf8c860).Turns(crimson), emoji("sun", '☀')),
		at(382, 276, 16, free, facing("probe", '🛰')),
		at(112, 292, 15, free, detail("cosmonaut", astronaut, 0xf4f4fa).Turns(0xe85a1c).Lopsided()),
		at(140, 352, 17, ground, facing("dish", '📡')),
		at(232, 357, 13, perch, emoji("seedling", '🌱'), emoji("carrot", '🥕')),
		at(266, 350, 17, perch, emoji("tree", '🌳').Turns(crimson), emoji("cactus", '🌵')),
		at(298, 359, 11, perch, emoji("tomato", '🍅').Turns(gold), emoji("sunflower", '🌻')),
		at(374, 358, 11, free, detail("porthole", porthole, lamplight).Turns(darkGlass).Fixture()),
		at(452, 356, 17, ground, detail("panel", solarPanel, 0x2848b8).Turns(gold).Lopsided()),
		at(516, 362, 16, ground, facing("telescope", '🔭')),
		at(112, 402, 17, free, moonCrater),
		at(186, 404, 19, ground, detail("rover", rover, 0xf0f0f8).Turns(crimson).Lopsided()),
		at(262, 412, 17, ground, detail("robot", robot, 0x58b8e8).Turns(crimson)),
		at(336, 410, 19, ground, detail("explorer", astronaut, 0xf4f4fa).Turns(0xe85a1c).Lopsided()),
		at(388, 404, 15, ground, facing("flag", '🚩').Turns(gold)),
		at(448, 416, 14, ground, emoji("toolbox", '🧰').Turns(gold), emoji("battery", '🔋')),
		at(514, 420, 19, free, moonCrater),
		at(32, 428, 14, ground, emoji("barrel", '🛢').Turns(gold), emoji("crate", '📦')),
		at(74, 468, 18, ground, detail("crystals", crystals, 0x70f0e0).Turns(purple)),
		at(146, 458, 18, ground, detail("alien", alien, 0x7ce04a).Turns(purple).Lopsided()),
		at(216, 472, 19, free, moonCrater),
		at(288, 468, 15, ground, detail("boulder", rock, 0x6a4a3c), emoji("cheese", '🧀')),
		at(356, 472, 13, ground, emoji("gem", '💎').Turns(crimson), facing("pickaxe", '⛏')),
		at(426, 466, 19, ground, detail("buggy", rover, 0xffc83a).Turns(navy).Lopsided()),
		at(502, 470, 17, ground, detail("martian", alien, 0xff9ac8).Turns(navy).Lopsided(), detail("crystals", crystals, 0xff9ae0).Turns(navy)),
	},
}

func spaceBackdrop(c paint.Canvas) {
	c.Rect(0, 0, width, 350).Fill(0x090a28, 0x15164a, 0x2c2468)
	scatter(12, 0, 0, 1, 1, func(along, off, variety float64) {
		c.Glow(100+420*along, 250-240*along+70*off, 60+50*variety, 36+30*variety, paint.Mix(0x2a90e0, 0xe040b0, variety), 0.22)
	})
	starfield(c, 420, 335)
	ringedPlanet(c.At(104, 128, 50))
	earth(c.At(458, 204, 44))
	moonscape(c)
	moonBase(c)
	launchPad(c.At(52, 386, 1))
}

// nightSide shades the globe of radius 1 as if lit from the upper left.
func nightSide(c paint.Canvas) {
	const night = 0x080828
	c.Disc(0, 0, 1.01).Radial(0.3, 0.28, paint.Fade(night, 0), paint.Fade(night, 0.05), paint.Fade(night, 0.3), paint.Fade(night, 0.8))
}

// band paints the slice of the globe of radius 1 between two levels.
func band(c paint.Canvas, top, bottom float64, colour paint.Colour) {
	from, to := math.Asin(top)/(2*math.Pi), math.Asin(bottom)/(2*math.Pi)
	c.Arc(0, 0, 1, 1, from, to).Then(c.Arc(0, 0, 1, 1, 0.5-to, 0.5-from)).Turned(-0.05).Fill(colour)
}

func ringedPlanet(c paint.Canvas) {
	rings := func(from, to float64) {
		for i, colour := range []paint.Colour{0xa88868, 0xf0d8a8, 0xc8a880} {
			outer := 1.38 + 0.18*float64(i)
			c.Arc(0, 0, outer, outer*0.27, from, to).Then(c.Arc(0, 0, outer-0.15, (outer-0.15)*0.27, to, from)).Turned(-0.05).Fill(colour)
		}
	}
	rings(0.49, 1.01)
	c.Disc(0, 0, 1).Fill(0xf4c888)
	for i, top := range []float64{-0.85, -0.55, -0.3, 0.05, 0.4, 0.7} {
		band(c, top, top+0.1+0.04*float64(i%3), []paint.Colour{0xdc9858, 0xfce4b4, 0xc87c4c}[i%3])
	}
	nightSide(c)
	rings(0, 0.5)
}

func earth(c paint.Canvas) {
	c.Glow(0, 0, 1.5, 1.5, 0x58b0ff, 0.9)
	c.Disc(0, 0, 1).Fill(0x3a9af0, 0x1c62c8)
	c.Curve(-0.75, -0.5, -0.4, -0.78, -0.05, -0.62, -0.25, -0.35, -0.42, -0.1, -0.1, 0.12, -0.12, 0.45, -0.34, 0.8, -0.46, 0.35, -0.56, -0.05, -0.75, -0.5).Fill(0x6cc860, 0x3a9c4a)
	c.Curve(0.25, -0.7, 0.6, -0.68, 0.88, -0.3, 0.78, 0.1, 0.58, 0.55, 0.45, 0.1, 0.2, -0.12, 0.38, -0.4, 0.25, -0.7).Fill(0x6cc860, 0xc8b868)
	scatter(12, -0.55, -0.65, 1.1, 1.35, func(x, y, variety float64) { c.Glow(x, y, 0.18+0.18*variety, 0.07, white, 0.85) })
	nightSide(c)
}

func moonscape(c paint.Canvas) {
	c.Poly(0, 330, 40, 312, 84, 328, 150, 316, 196, 330, 250, 310, 330, 326, 400, 306, 446, 326, 500, 312, 550, 328).DownTo(360).Fill(0x6a6498, 0x403c6c)
	c.Curve(0, 350, 140, 340, 290, 337, 430, 340, 550, 350).DownTo(height).Fill(0xc4c0dc, 0xa09cc0, 0x7c78a4)
	c.Curve(0, 450, 130, 430, 280, 444, 420, 438, 550, 452).DownTo(height).Fill(paint.Fade(white, 0.16), paint.Fade(0x302858, 0.2))
	scatter(26, 0, 352, width, 148, func(x, y, variety float64) {
		crater(c.At(x, y, 3+(y-340)/26*variety), 0x7c78a0)
	})
	scatter(300, 0, 350, width, 150, func(x, y, variety float64) {
		c.Oval(x, y, 0.5+variety, 0.4+0.5*variety).Fill(paint.Fade(paint.Mix(white, 0x302858, variety), 0.4))
	})
}

func moonBase(c paint.Canvas) {
	c.Glow(310, 378, 125, 12, 0x201848, 0.55)
	c.Rect(316, 358, 34, 16).Fill(white, 0x8c90b0)
	c.Poly(392, 342, 392, 314).Stroke(1.5, 0xd8dcec)
	c.Glow(392, 313, 7, 7, 0xff4050, 1)
	c.Arc(374, 366, 34, 30, 0.5, 1).DownTo(378).Across(white, 0xd8dcec, 0x8c90b0)
	c.Rect(340, 372, 68, 3).Fill(0xe86a2c)
	c.Arc(266, 370, 58, 56, 0.5, 1).Fill(paint.Fade(0x90e0ff, 0.45), paint.Fade(0xe0fff0, 0.85))
	for _, rx := range []float64{58, 40, 15} {
		c.Arc(266, 370, rx, 56, 0.5, 1).Stroke(0.9, paint.Fade(white, 0.6))
	}
	c.Arc(266, 370, 51, 49, 0.58, 0.68).Stroke(3, paint.Fade(white, 0.7))
	c.Rect(205, 368, 122, 10).Fill(white, 0x8c90b0)
}

func launchPad(c paint.Canvas) {
	c.Oval(0, 3, 40, 10).Fill(0x403c60)
	c.Oval(0, 0, 40, 9).Fill(0x6a688c)
	c.Oval(0, 0, 32, 6).Stroke(1.2, gold)
	c.Poly(-8, -16, 8, -16, 11, -6, -11, -6).Fill(0x34344c)
	for _, side := range []paint.Canvas{c, c.Mirrored()} {
		side.Curve(12, -50, 25, -28, 26, 0).Then(side.Poly(19, -14, 10, -18)).Fill(0xf0504a, 0xa82838)
	}
	c.Curve(-11, -15, -17, -55, -12, -96).Then(c.Curve(12, -96, 17, -55, 11, -15)).Across(white, 0xe4e8f4, 0x8c90b0)
	c.Curve(-12, -95, -7, -110, 0, -122).Then(c.Curve(0, -122, 7, -110, 12, -95)).Across(0xf86a5a, 0xa82838)
	porthole(c.At(0, -72, 9), 0x58b8f0)
	c.Poly(0, -42, 0, -4).Stroke(3, 0xd83c40)
}
