package raster

import (
	"image"
	"image/draw"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"glassbox/visual/scene"
)

// phases is how many positions a glyph can take within a pixel.
const phases = 4

type glyphKey struct {
	style scene.Style
	r     rune
	phase int
}

// glyphCache holds each glyph's coverage, placed relative to its pen position.
type glyphCache map[glyphKey]*image.Alpha

// draw sets the letters by the scene's own metrics, so that text takes exactly the room that layout gave it.
func (g *glyphCache) draw(dst *image.RGBA, s *scene.Shape) {
	style, ink := scene.Style{Font: s.Font, Size: s.Size}, image.NewUniform(s.Fill)
	origin := image.Pt(int(scene.Round(s.Rect.X)), int(scene.Round(s.Baseline())))
	pen := float32(0)
	for _, r := range s.Text {
		at := int(pen*phases + 0.5)
		mask := g.mask(glyphKey{style, r, at % phases})
		draw.DrawMask(dst, mask.Rect.Add(origin).Add(image.Pt(at/phases, 0)), ink, image.Point{}, mask, mask.Rect.Min, draw.Over)
		pen += style.Width(string(r))
	}
}

func (g *glyphCache) mask(key glyphKey) *image.Alpha {
	if mask := (*g)[key]; mask != nil {
		return mask
	}
	const most = 8192
	if *g == nil || len(*g) >= most {
		*g = glyphCache{}
	}
	mask := &image.Alpha{}
	face, err := opentype.NewFace(key.style.Font.Parsed(), &opentype.FaceOptions{Size: float64(key.style.Size), DPI: 72, Hinting: font.HintingNone})
	if err == nil {
		if r, shape, at, _, ok := face.Glyph(fixed.Point26_6{X: fixed.Int26_6(key.phase * 64 / phases)}, key.r); ok {
			mask = image.NewAlpha(r)
			draw.Draw(mask, r, shape, at, draw.Src)
		}
	}
	(*g)[key] = mask
	return mask
}
