// Package gpaint turns a scene's shapes into Gio operations.
package gpaint

import (
	"image"
	"image/color"

	"gioui.org/f32"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"

	"glassbox/visual/raster"
	"glassbox/visual/scene"
)

// Painter belongs to one window.
//
// Without a GPU, as on many lecture-hall computers, each path costs a stencil pass, and
// hundreds of them are too slow. So small shapes and text are drawn once by package raster
// and shown as textures, and large boxes are put together from plain rectangles and corners.
type Painter struct {
	sprites  sprites
	pictures pictures
}

// New makes a painter. It calls wake, from any goroutine, when a picture that it was waiting for is ready.
func New(wake func()) *Painter { return &Painter{pictures: pictures{wake: wake}} }

// EndFrame lets go of what recent frames haven't used.
func (p *Painter) EndFrame() {
	p.sprites.sweep()
	p.pictures.sweep()
}

// Busy reports whether pictures are being painted.
func (p *Painter) Busy() bool { return p.pictures.busy() }

// Paint adds shapes, back to front.
func (p *Painter) Paint(ops *op.Ops, shapes []scene.Shape) {
	for i := range shapes {
		switch s := &shapes[i]; s.Kind {
		case scene.Box:
			p.box(ops, s)
		case scene.Image:
			p.pictures.paint(ops, s)
		case scene.Text:
			p.sprites.paint(ops, s)
		case scene.Line, scene.Polygon:
			if b := s.Bounds(); b.W*b.H <= maxSpriteArea && len(s.Points) <= maxSpritePoints {
				p.sprites.paint(ops, s)
			} else {
				path(ops, s)
			}
		}
	}
}

func (p *Painter) box(ops *op.Ops, s *scene.Shape) {
	r := raster.Pixels(s.Rect)
	radius, width := int(scene.Round(s.Radius)), int(scene.Round(s.Width))
	if s.Stroke.A == 0 {
		width = 0
	}
	corner := max(radius, width)
	switch {
	case r.Empty():
		return
	case corner == 0:
		fill(ops, r, s.Fill)
		return
	case r.Dx()*r.Dy() <= maxSpriteArea || 2*corner >= min(r.Dx(), r.Dy()):
		p.sprites.paint(ops, s)
		return
	}
	// Each corner is a quarter of the smallest box that looks the same.
	small := *s
	small.Rect.W, small.Rect.H = float32(2*corner), float32(2*corner)
	for _, at := range [4]image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		quarter := image.Rect(0, 0, corner, corner).Add(r.Min).Add(image.Pt(at.X*(r.Dx()-corner), at.Y*(r.Dy()-corner)))
		small.Rect.X, small.Rect.Y = float32(quarter.Min.X-at.X*corner), float32(quarter.Min.Y-at.Y*corner)
		area := clip.Rect(quarter).Push(ops)
		p.sprites.paint(ops, &small)
		area.Pop()
	}
	left, top, right, bottom := r.Min.X, r.Min.Y, r.Max.X, r.Max.Y
	fill(ops, image.Rect(left+width, top+corner, right-width, bottom-corner), s.Fill)
	fill(ops, image.Rect(left+corner, top+width, right-corner, top+corner), s.Fill)
	fill(ops, image.Rect(left+corner, bottom-corner, right-corner, bottom-width), s.Fill)
	fill(ops, image.Rect(left+corner, top, right-corner, top+width), s.Stroke)
	fill(ops, image.Rect(left+corner, bottom-width, right-corner, bottom), s.Stroke)
	fill(ops, image.Rect(left, top+corner, left+width, bottom-corner), s.Stroke)
	fill(ops, image.Rect(right-width, top+corner, right, bottom-corner), s.Stroke)
}

func fill(ops *op.Ops, r image.Rectangle, c color.NRGBA) {
	if c.A > 0 && !r.Empty() {
		paint.FillShape(ops, c, clip.Rect(r).Op())
	}
}

func path(ops *op.Ops, s *scene.Shape) {
	if s.Kind == scene.Polygon {
		paint.FillShape(ops, s.Fill, clip.Outline{Path: through(ops, s.Points, s.Points[0])}.Op())
		return
	}
	last := len(s.Points) - 1
	end := s.Points[last]
	if s.Arrow {
		var head [3]scene.Point
		end, head = s.Shaft()
		paint.FillShape(ops, s.Stroke, clip.Outline{Path: through(ops, head[:], head[0])}.Op())
	}
	paint.FillShape(ops, s.Stroke, clip.Stroke{Path: through(ops, s.Points[:last], end), Width: s.Width}.Op())
}

func through(ops *op.Ops, points []scene.Point, end scene.Point) clip.PathSpec {
	var p clip.Path
	p.Begin(ops)
	p.MoveTo(f32.Point(points[0]))
	for _, point := range points[1:] {
		p.LineTo(f32.Point(point))
	}
	p.LineTo(f32.Point(end))
	return p.End()
}
