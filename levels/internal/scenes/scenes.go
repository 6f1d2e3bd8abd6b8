// Package scenes holds the five built-in scenes: their backdrops, props and difficulty.
//
// Seeds index into each scene's places and things, so changing either list changes its puzzles.
package scenes

import (
	"math/rand/v2"

	"glassbox/levels/internal/paint"
	"glassbox/levels/internal/puzzle"
)

// All returns the scenes, easiest first. They are shared, and must not be changed.
func All() []*puzzle.Scene { return []*puzzle.Scene{&beach, &jungle, &city, &space, &fantasy} }

// Short names for the tables of props.
const (
	free   = puzzle.Free
	fixed  = puzzle.Fixed
	perch  = puzzle.Perch
	ground = puzzle.Ground
	water  = puzzle.Water
	halo   = puzzle.Halo

	remove   = puzzle.Remove
	recolour = puzzle.Recolour
	mirror   = puzzle.Mirror
	resize   = puzzle.Resize
	swap     = puzzle.Swap

	width  = puzzle.Width
	height = puzzle.Height

	white = paint.White
	black = paint.Black
)

// Tints for recolouring: dark ones for light things, and light ones for dark things.
const (
	navy    paint.Colour = 0x1238b8
	purple  paint.Colour = 0x6a1fb0
	crimson paint.Colour = 0xc8102e
	gold    paint.Colour = 0xffd92e
	mint    paint.Colour = 0x8cf5c8
	pink    paint.Colour = 0xffb3d9
	ice     paint.Colour = 0xa8e4ff
)

func at(x, y, radius int, footing puzzle.Footing, things ...puzzle.Thing) puzzle.Place {
	return puzzle.Place{X: x, Y: y, Radius: radius, Footing: footing, Things: things}
}

func reversed(place puzzle.Place) puzzle.Place {
	place.Reversed = true
	return place
}

func emoji(name string, r rune) puzzle.Thing { return puzzle.Thing{Name: name, Emoji: r} }

// facing is an emoji that plainly points left or right.
func facing(name string, r rune) puzzle.Thing { return emoji(name, r).Lopsided() }

func detail(name string, draw func(paint.Canvas, paint.Colour), colour paint.Colour) puzzle.Thing {
	return puzzle.Thing{Name: name, Draw: draw, Colour: colour}
}

// scatter calls mark at count points of a rectangle, always the same ones, with a number from 0 to 1 for variety.
func scatter(count int, x, y, w, h float64, mark func(x, y, variety float64)) {
	random := rand.New(rand.NewPCG(uint64(count), uint64(int64(x+7*y+31*w+57*h))))
	for range count {
		mark(x+w*random.Float64(), y+h*random.Float64(), random.Float64())
	}
}
