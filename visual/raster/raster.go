// Package raster draws scenes into bitmaps, with no GPU or display.
package raster

import (
	"image"
	"image/color"
	"image/draw"
	"sync"

	"github.com/fogleman/gg"

	"glassbox/visual/scene"
)

// Painter draws shapes, and keeps the glyphs and pictures that it has made.
// The zero Painter is ready. It is not safe for concurrent use.
type Painter struct {
	glyphs   glyphCache
	pictures map[pictureKey][]*image.RGBA
}

type pictureKey struct {
	source scene.Source
	size   image.Point
}

// Paint draws shapes, back to front, on a new picture.
func (p *Painter) Paint(size image.Point, background color.NRGBA, shapes []scene.Shape) *image.RGBA {
	dst := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(dst, dst.Rect, image.NewUniform(background), image.Point{}, draw.Src)
	p.Draw(dst, shapes)
	return dst
}

// Draw draws shapes over dst, whose top left corner must be (0, 0).
func (p *Painter) Draw(dst *image.RGBA, shapes []scene.Shape) {
	paths := sync.OnceValue(func() *gg.Context { return gg.NewContextForRGBA(dst) })
	for i := range shapes {
		switch s := &shapes[i]; s.Kind {
		case scene.Box:
			box(dst, s)
		case scene.Line:
			line(paths(), s)
		case scene.Polygon:
			polygon(paths(), s.Fill, s.Points)
		case scene.Text:
			p.glyphs.draw(dst, s)
		case scene.Image:
			p.picture(dst, s)
		}
	}
}

func line(dc *gg.Context, s *scene.Shape) {
	last := len(s.Points) - 1
	end := s.Points[last]
	if s.Arrow {
		var head [3]scene.Point
		end, head = s.Shaft()
		polygon(dc, s.Stroke, head[:])
	}
	through(dc, s.Points[:last])
	dc.LineTo(float64(end.X), float64(end.Y))
	dc.SetColor(s.Stroke)
	dc.SetLineWidth(float64(s.Width))
	dc.Stroke()
}

func polygon(dc *gg.Context, fill color.NRGBA, points []scene.Point) {
	through(dc, points)
	dc.ClosePath()
	dc.SetColor(fill)
	dc.Fill()
}

func through(dc *gg.Context, points []scene.Point) {
	for _, p := range points {
		dc.LineTo(float64(p.X), float64(p.Y))
	}
}

// Pixels is r on whole pixels.
func Pixels(r scene.Rect) image.Rectangle {
	r = r.Snap()
	return image.Rect(int(r.X), int(r.Y), int(r.Right()), int(r.Bottom()))
}

func (p *Painter) picture(dst *image.RGBA, s *scene.Shape) {
	r := Pixels(s.Rect)
	if r.Empty() {
		return
	}
	key := pictureKey{s.Picture.Source, r.Size()}
	if p.pictures[key] == nil {
		const most = 8
		if p.pictures == nil || len(p.pictures) >= most {
			p.pictures = map[pictureKey][]*image.RGBA{}
		}
		p.pictures[key] = Pictures(s.Picture.Source, r.Size(), s.Radius)
	}
	draw.Draw(dst, r, p.pictures[key][s.Picture.Index], image.Point{}, draw.Over)
}

// Pictures paints a source's pictures and rounds their corners off.
func Pictures(source scene.Source, size image.Point, radius float32) []*image.RGBA {
	pictures := source.Pictures(size.X, size.Y)
	n := min(int(radius), size.X/2, size.Y/2)
	for y := range n {
		for x := range n {
			cover := float32(n) + 0.5 - scene.Pt(float32(n-x)-0.5, float32(n-y)-0.5).Len()
			if cover >= 1 {
				continue
			}
			for _, picture := range pictures {
				for _, at := range [4]image.Point{{x, y}, {size.X - 1 - x, y}, {x, size.Y - 1 - y}, {size.X - 1 - x, size.Y - 1 - y}} {
					pixel := picture.Pix[picture.PixOffset(at.X, at.Y):][:4]
					for i := range pixel {
						pixel[i] = uint8(float32(pixel[i]) * max(0, cover))
					}
				}
			}
		}
	}
	return pictures
}
