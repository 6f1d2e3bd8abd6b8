package puzzle

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/draw"

	"glassbox/engine/spot"
	"glassbox/levels/internal/paint"
)

// paintPair paints the backdrop and the left picture once. The right picture is a copy of the
// left, with the square around each difference painted again.
func (s *Scene) paintPair(props []Prop, width, height int) [2]*image.RGBA {
	left := image.NewRGBA(image.Rect(0, 0, max(width, 0), max(height, 0)))
	if left.Rect.Empty() {
		return [2]*image.RGBA{left, clone(left)}
	}
	canvas := paint.NewCanvas(left, Width, Height)
	s.Backdrop(canvas)
	patches := clone(left)
	patchCanvas := paint.NewCanvas(patches, Width, Height)

	var squares []image.Rectangle
	for _, p := range props {
		if p.Change != 0 {
			squares = append(squares, square(s.Circle(p), left.Rect.Size()))
		}
	}
	for _, p := range props {
		s.PaintProp(canvas, p, 0)
		if slices.ContainsFunc(squares, square(s.Circle(p), left.Rect.Size()).Overlaps) {
			s.PaintProp(patchCanvas, p, p.Change)
		}
	}
	right := clone(left)
	for _, r := range squares {
		draw.Draw(right, r, patches, r.Min, draw.Src)
	}
	return [2]*image.RGBA{left, right}
}

// square returns the device pixels that cover a circle in a picture of the given size.
func square(d spot.Difference, size image.Point) image.Rectangle {
	return image.Rect((d.X-d.Radius)*size.X/Width, (d.Y-d.Radius)*size.Y/Height, (d.X+d.Radius)*size.X/Width, (d.Y+d.Radius)*size.Y/Height).Inset(-1)
}

func clone(img *image.RGBA) *image.RGBA {
	return &image.RGBA{Pix: slices.Clone(img.Pix), Stride: img.Stride, Rect: img.Rect}
}

// PaintProp paints p with change applied, or as it is if change is zero.
func (s *Scene) PaintProp(c paint.Canvas, p Prop, change Change) {
	if change == Remove {
		return
	}
	if change == Swap {
		p.Choice = (p.Choice + 1) % len(p.Things)
		p.Mirrored = p.Mirrored && p.Thing().lopsided
	}
	body, foot := p.Thing().figure(p.Footing, change == Recolour)
	c = c.At(float64(p.X), float64(p.Y), float64(p.Radius))
	if change == Resize {
		drop := 0.0
		if p.Footing == Perch || p.Footing == Ground || p.Footing == Water {
			drop = foot * (1 - s.Shrink)
		}
		c = c.At(0, drop, s.Shrink)
	}
	paintFooting(c, p.Footing, foot, 1+(margin-1)/float64(p.Radius))
	if (p.Reversed != p.Mirrored) != (change == Mirror) {
		c = c.Mirrored()
	}
	body(c)
}

// figure returns a function that draws the thing, and the level at which it meets the ground or water.
func (t Thing) figure(footing Footing, recoloured bool) (body func(paint.Canvas), foot float64) {
	const detailFoot, draught = 0.7, 0.17
	if t.Draw != nil {
		if recoloured {
			t.Colour = t.tint
		}
		return func(c paint.Canvas) { t.Draw(c, t.Colour) }, detailFoot
	}
	sprite := paint.NewSprite(t.Emoji)
	if recoloured {
		sprite.Tint(t.tint)
	}
	foot = sprite.Foot()
	if footing == Water {
		foot -= draught
		sprite.Sink(foot)
	}
	return func(c paint.Canvas) { c.Sprite(sprite) }, foot
}

// paintFooting paints what lies under a prop of radius 1, no farther than reach from its centre.
func paintFooting(c paint.Canvas, footing Footing, foot, reach float64) {
	halfChord := func(y float64) float64 { return math.Sqrt(max(reach*reach-y*y, 0.04)) }
	switch footing {
	case Ground:
		y := min(foot-0.05, reach-0.2)
		c.Glow(0, y, min(halfChord(y+0.06), 0.95), 0.2, 0x1c1410, 0.5)
	case Water:
		rx := min(halfChord(foot+0.1), 0.95)
		c.Glow(0, foot+0.04, rx, 0.18, 0x06345c, 0.4)
		c.Arc(0, foot, rx, 0.15, -0.08, 0.58).Stroke(0.055, paint.Fade(paint.White, 0.7))
	case Halo:
		c.Glow(0, 0, reach, reach, 0xfff3c4, 0.45)
	case Free, Fixed, Perch:
	}
}
