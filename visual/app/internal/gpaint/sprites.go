package gpaint

import (
	"image"
	"image/color"
	"math"

	"gioui.org/op"
	"gioui.org/op/paint"

	"glassbox/visual/raster"
	"glassbox/visual/scene"
)

const (
	maxSpriteArea   = 160 * 100
	maxSpritePoints = 10
	spriteLife      = 90 // frames
)

// look is all that decides a sprite's pixels.
type look struct {
	kind          scene.Kind
	font          scene.Font
	arrow         bool
	count         uint8
	size          image.Point
	fill, stroke  color.NRGBA
	radius, width int16 // in quarter pixels, as are points
	textSize      float32
	points        [maxSpritePoints][2]int16
	text          string
}

type sprite struct {
	image paint.ImageOp
	used  int
}

// sprites draws small shapes as textures, and keeps those that are in use.
type sprites struct {
	cache  map[look]*sprite
	frame  int
	raster raster.Painter
}

func quarters(v float32) int16 { return int16(scene.Round(v * 4)) }

// coarse rounds opacity to sixths, so that a fade needs few sprites.
func coarse(c color.NRGBA) color.NRGBA {
	c.A = uint8((int(c.A)*6 + 127) / 255 * 255 / 6)
	return c
}

func (c *sprites) paint(ops *op.Ops, s *scene.Shape) {
	l := look{kind: s.Kind, font: s.Font, arrow: s.Arrow, fill: coarse(s.Fill), stroke: coarse(s.Stroke), radius: quarters(s.Radius), width: quarters(s.Width), textSize: s.Size, text: s.Text}
	if l.fill.A == 0 && l.stroke.A == 0 {
		return
	}
	area := raster.Pixels(s.Rect)
	switch s.Kind {
	case scene.Text: // accents and italics reach outside the line
		corner := image.Pt(area.Min.X-int(s.Size/4), int(scene.Round(s.Baseline()))-int(s.Size*1.1))
		area = image.Rectangle{corner, corner.Add(image.Pt(int(scene.Style{Font: s.Font, Size: s.Size}.Width(s.Text)+s.Size/2+1), int(s.Size*1.45)))}
	case scene.Line, scene.Polygon:
		b := s.Bounds()
		area = image.Rect(int(math.Floor(float64(b.X))), int(math.Floor(float64(b.Y))), int(b.Right())+1, int(b.Bottom())+1)
		l.count = uint8(len(s.Points))
		for i, p := range s.Points {
			l.points[i] = [2]int16{quarters(p.X - float32(area.Min.X)), quarters(p.Y - float32(area.Min.Y))}
		}
	default:
	}
	if l.size = area.Size(); area.Empty() {
		return
	}
	found := c.cache[l]
	if found == nil {
		found = c.draw(&l)
	}
	found.used = c.frame
	at := op.Offset(area.Min).Push(ops)
	found.image.Add(ops)
	paint.PaintOp{}.Add(ops)
	at.Pop()
}

func (c *sprites) draw(l *look) *sprite {
	s := scene.Shape{
		Kind: l.kind, Font: l.font, Arrow: l.arrow, Fill: l.fill, Stroke: l.stroke, Size: l.textSize, Text: l.text,
		Radius: float32(l.radius) / 4, Width: float32(l.width) / 4, Rect: scene.R(0, 0, float32(l.size.X), float32(l.size.Y)),
	}
	if l.kind == scene.Text {
		s.Rect = s.Rect.Move(float32(int(s.Size/4)), float32(int(s.Size*1.1))-s.Baseline())
	}
	for _, p := range l.points[:l.count] {
		s.Points = append(s.Points, scene.Pt(float32(p[0])/4, float32(p[1])/4))
	}
	pixels := image.NewRGBA(image.Rectangle{Max: l.size})
	c.raster.Draw(pixels, []scene.Shape{s})
	toLinearBlending(pixels)
	made := &sprite{image: paint.NewImageOp(pixels)}
	made.image.Filter = paint.FilterNearest
	if c.cache == nil {
		c.cache = map[look]*sprite{}
	}
	c.cache[*l] = made
	return made
}

func (c *sprites) sweep() {
	if c.frame++; c.frame%spriteLife != 0 {
		return
	}
	for l, s := range c.cache {
		if c.frame-s.used > spriteLife {
			delete(c.cache, l)
		}
	}
}
