package paint

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math"

	"github.com/fogleman/gg"
	"golang.org/x/image/draw"
)

// Sprite is an emoji, measured so that it can be drawn to fit a circle exactly.
type Sprite struct {
	pixels *image.NRGBA
	centre gg.Point // of the smallest circle around the ink
	radius float64
	bottom float64 // the lowest edge of the ink
}

// NewSprite returns the emoji r. Scenes name their emoji in code, so a missing one panics.
func NewSprite(r rune) *Sprite {
	data, err := EmojiPNG(r)
	var decoded image.Image
	if err == nil {
		decoded, err = png.Decode(bytes.NewReader(data))
	}
	if err != nil {
		panic(fmt.Errorf("loading the emoji %c: %w", r, err))
	}
	s := &Sprite{pixels: image.NewNRGBA(decoded.Bounds())}
	draw.Copy(s.pixels, image.Point{}, decoded, decoded.Bounds(), draw.Src, nil)
	s.measure()
	return s
}

// measure finds the enclosing circle by stepping ever less far towards the farthest ink.
func (s *Sprite) measure() {
	edge := s.edge()
	s.centre, s.bottom = edge[0], edge[len(edge)-1].Y+0.5
	for step := 2.0; step < 200; step++ {
		farthest, most := s.centre, 0.0
		for _, p := range edge {
			dx, dy := p.X-s.centre.X, p.Y-s.centre.Y
			if square := dx*dx + dy*dy; square > most {
				farthest, most = p, square
			}
		}
		s.centre, s.radius = s.centre.Interpolate(farthest, 1/step), math.Sqrt(most)+1
	}
}

// edge returns the first and last inked pixel of each row, from the top down.
func (s *Sprite) edge() []gg.Point {
	var edge []gg.Point
	size := s.pixels.Rect.Size()
	for y := range size.Y {
		first, last := size.X, -1
		for x := range size.X {
			if s.pixels.Pix[s.pixels.PixOffset(x, y)+3] > 8 {
				first, last = min(first, x), x
			}
		}
		if last >= 0 {
			edge = append(edge, gg.Point{X: float64(first) + 0.5, Y: float64(y) + 0.5}, gg.Point{X: float64(last) + 0.5, Y: float64(y) + 0.5})
		}
	}
	return edge
}

// Foot is how far below its centre the sprite ends, as a fraction of its radius.
func (s *Sprite) Foot() float64 { return (s.bottom - s.centre.Y) / s.radius }

// Tint moves the sprite's colours to tint, keeping their shading. Whites, greys and blacks stay.
func (s *Sprite) Tint(tint Colour) {
	pix := s.pixels.Pix
	var sum, total float64
	for i := 0; i < len(pix); i += 4 {
		weight := colourfulness(pix[i:]) * float64(pix[i+3])
		sum += weight * luma(pix[i:])
		total += weight
	}
	to := tint.nrgba()
	for i := 0; i < len(pix); i += 4 {
		weight, shade := colourfulness(pix[i:]), 0.8*(luma(pix[i:])-sum/total)
		for channel, target := range [3]uint8{to.R, to.G, to.B} {
			from := float64(pix[i+channel])
			pix[i+channel] = uint8(from + (min(max(float64(target)+shade, 0), 255)-from)*weight)
		}
	}
}

func luma(rgb []uint8) float64 {
	return 0.299*float64(rgb[0]) + 0.587*float64(rgb[1]) + 0.114*float64(rgb[2])
}

func colourfulness(rgb []uint8) float64 {
	chroma := float64(max(rgb[0], rgb[1], rgb[2]) - min(rgb[0], rgb[1], rgb[2]))
	return min(max((chroma-20)/50, 0), 1)
}

// Sink fades the sprite below a waterline, given as a fraction of its radius under its centre.
func (s *Sprite) Sink(waterline float64) {
	size := s.pixels.Rect.Size()
	for y := range size.Y {
		depth := (float64(y)-s.centre.Y)/s.radius - waterline
		opacity := min(max(1-depth*9, 0.2), 1)
		for x := range size.X {
			alpha := &s.pixels.Pix[s.pixels.PixOffset(x, y)+3]
			*alpha = uint8(float64(*alpha) * opacity)
		}
	}
}

// Sprite draws s so that it fills the circle of radius 1 about the canvas's origin.
func (c Canvas) Sprite(s *Sprite) {
	source := s.pixels.Rect
	corner := func(p image.Point) image.Point {
		at := c.device((float64(p.X)-s.centre.X)/s.radius, (float64(p.Y)-s.centre.Y)/s.radius)
		return image.Pt(int(math.Round(at.X)), int(math.Round(at.Y)))
	}
	target := image.Rectangle{Min: corner(source.Min), Max: corner(source.Max)}.Canon()
	pixels := s.pixels
	if c.scaleX < 0 {
		pixels = mirror(pixels)
	}
	draw.CatmullRom.Scale(c.image, target, pixels, source, draw.Over, nil)
}

func mirror(src *image.NRGBA) *image.NRGBA {
	dst, size := image.NewNRGBA(src.Rect), src.Rect.Size()
	for y := range size.Y {
		for x := range size.X {
			dst.SetNRGBA(size.X-1-x, y, src.NRGBAAt(x, y))
		}
	}
	return dst
}
