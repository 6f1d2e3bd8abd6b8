package web

import (
	"math"

	"glassbox/visual/scene"
	"glassbox/visual/theme"
)

// digitShapes give each digit of a room code its own shape and colour, so that someone who doesn't read can enter it.
// Their points lie within one unit of the origin.
var digitShapes = [9]struct {
	name   string
	colour uint32
	points []scene.Point
}{
	{"circle", 0xE5392D, around(40, 0, 0.92)},
	{"square", 0x2B7DE9, around(4, 0.125, 1.15)},
	{"triangle", 0x2E9E3A, []scene.Point{{X: 0, Y: -0.9}, {X: 1, Y: 0.85}, {X: -1, Y: 0.85}}},
	{"star", 0xD98200, around(10, 0, 1, 0.44)},
	{"heart", 0xE0489B, heart()},
	{"diamond", 0x9B59D0, around(4, 0, 1, 0.68)},
	{"cross", 0x009999, cross()},
	{"moon", 0x6C7FD8, moon()},
	{"arrow", 0xB5651D, []scene.Point{{X: 0, Y: -1}, {X: 0.9, Y: 0}, {X: 0.35, Y: 0}, {X: 0.35, Y: 0.95}, {X: -0.35, Y: 0.95}, {X: -0.35, Y: 0}, {X: -0.9, Y: 0}}},
}

// DrawDigitShape adds the shape of a digit from 1 to 9, in the middle of r.
func DrawDigitShape(c scene.Canvas, key scene.Key, r scene.Rect, digit int) {
	shape := digitShapes[max(1, min(digit, 9))-1]
	points := make([]scene.Point, len(shape.points))
	for i, p := range shape.points {
		points[i] = r.Centre().Add(p.Mul(min(r.W, r.H) / 2))
	}
	c.Polygon(key, theme.RGB(shape.colour), points...)
}

// around is n points on a turn from start, at each of the radii in turn.
func around(n int, start float32, radii ...float32) (points []scene.Point) {
	for i := range n {
		points = append(points, scene.Polar(radii[i%len(radii)], start+float32(i)/float32(n)))
	}
	return points
}

func heart() (points []scene.Point) {
	for t := 0.0; t < 2*math.Pi; t += math.Pi / 24 {
		y := 13*math.Cos(t) - 5*math.Cos(2*t) - 2*math.Cos(3*t) - math.Cos(4*t)
		points = append(points, scene.Pt(float32(math.Pow(math.Sin(t), 3)), float32(-y-2.5)/16))
	}
	return points
}

func cross() (points []scene.Point) {
	arm := []scene.Point{{X: -0.32, Y: -0.32}, {X: -0.32, Y: -0.95}, {X: 0.32, Y: -0.95}}
	for range 4 {
		for i, p := range arm {
			points, arm[i] = append(points, p), scene.Pt(-p.Y, p.X)
		}
	}
	return points
}

func moon() (points []scene.Point) {
	for i := range 21 {
		points = append(points, scene.Polar(0.95, 0.42+0.66*float32(i)/20))
	}
	for i := 1; i < 20; i++ {
		p := scene.Polar(0.83, 1-0.5*float32(i)/20)
		points = append(points, scene.Pt(0.46+p.X*0.85, p.Y))
	}
	return points
}
