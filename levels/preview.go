package levels

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"strconv"

	"github.com/fogleman/gg"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"

	"glassbox/levels/internal/photo"
)

// PreviewName is the picture, in a level's folder, that shows its numbered rings.
const PreviewName = "preview.png"

// preview is a PNG of the two pictures with their rings: side by side, or one over the other if they are wide.
func (d *Draft) preview() ([]byte, error) {
	const gap = 12
	size := photo.Within(d.Size(), 500_000)
	second := image.Pt(size.X+gap, 0)
	if size.X > 2*size.Y {
		second = image.Pt(0, size.Y+gap)
	}
	sheet := image.NewRGBA(image.Rectangle{Max: second.Add(size)})
	draw.Draw(sheet, sheet.Rect, image.White, image.Point{}, draw.Src)
	for side, picture := range d.paint(size.X, size.Y) {
		if err := d.drawRings(picture); err != nil {
			return nil, err
		}
		draw.Draw(sheet, picture.Rect.Add(second.Mul(side)), picture, image.Point{}, draw.Src)
	}
	var out bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, sheet)
	return out.Bytes(), err
}

func (d *Draft) drawRings(picture *image.RGBA) error {
	const tag = 11 // the radius of a number's disc
	font, err := opentype.Parse(gobold.TTF)
	if err != nil {
		return err
	}
	face, err := opentype.NewFace(font, &opentype.FaceOptions{Size: 14, DPI: 72})
	if err != nil {
		return err
	}
	c := gg.NewContextForRGBA(picture)
	c.SetFontFace(face)
	width, height := float64(c.Width()), float64(c.Height())
	scale := width / float64(d.Size().X)
	for i, ring := range d.Differences {
		x, y, radius := float64(ring.X)*scale, float64(ring.Y)*scale, float64(ring.Radius)*scale
		for layer, ink := range []string{"#FFFFFF", "#C4161C"} {
			c.SetHexColor(ink)
			c.SetLineWidth(float64(6 - 3*layer))
			c.DrawCircle(x, y, radius)
			c.Stroke()
		}
		x, y = min(max(x-0.7*(radius+tag/2), tag), width-tag), min(max(y-0.7*(radius+tag/2), tag), height-tag)
		c.DrawCircle(x, y, tag)
		c.Fill()
		c.SetHexColor("#FFFFFF")
		c.DrawStringAnchored(strconv.Itoa(i+1), x, y+5, 0.5, 0)
	}
	return nil
}
