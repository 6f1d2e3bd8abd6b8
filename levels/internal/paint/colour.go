package paint

import (
	"image/color"
	"math"
)

// Colour is written 0xRRGGBB. The top byte holds transparency, so such a literal is opaque.
type Colour uint32

// White and Black are mixed into other colours for light and shade.
const (
	White Colour = 0xffffff
	Black Colour = 0x000000
)

// Fade returns c with the given opacity, from 0 to 1.
func Fade(c Colour, opacity float64) Colour {
	return c&White | Colour(math.Round(255*(1-opacity)))<<24
}

// Mix returns the colour a fraction t of the way from a to b.
func Mix(a, b Colour, t float64) Colour {
	var mixed Colour
	for shift := 0; shift < 32; shift += 8 {
		from, to := float64(a>>shift&0xff), float64(b>>shift&0xff)
		mixed |= Colour(math.Round(from+(to-from)*t)) << shift
	}
	return mixed
}

func (c Colour) nrgba() color.NRGBA {
	return color.NRGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 255 - uint8(c>>24)}
}

// gradient is a gg.Pattern that looks its colours up. gg's own gradients allocate for every pixel.
type gradient struct {
	ramp     []color.Color
	position func(x, y float64) float64 // from 0 at the first stop to 1 at the last
}

// newGradient spaces the stops evenly over about length device pixels.
func newGradient(stops []Colour, length float64, position func(x, y float64) float64) gradient {
	ramp := make([]color.Color, min(max(int(length), 8), 256))
	for i := range ramp {
		at := float64(i*(len(stops)-1)) / float64(len(ramp)-1)
		stop := min(int(at), len(stops)-2)
		ramp[i] = color.RGBA64Model.Convert(Mix(stops[stop], stops[stop+1], at-float64(stop)).nrgba())
	}
	return gradient{ramp, position}
}

func (g gradient) ColorAt(x, y int) color.Color {
	last := len(g.ramp) - 1
	i := int(g.position(float64(x)+0.5, float64(y)+0.5)*float64(last) + 0.5)
	return g.ramp[min(max(i, 0), last)]
}
