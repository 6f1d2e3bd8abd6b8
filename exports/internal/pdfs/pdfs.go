// Package pdfs draws pages as a vector PDF with selectable text.
package pdfs

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"io"
	"iter"
	"slices"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"glassbox/visual/deck"
	"glassbox/visual/raster"
	"glassbox/visual/scene"
)

type document struct {
	*fpdf.Fpdf
	fonts    [scene.FontCount]bool // those embedded so far
	pictures map[pictureKey][]picture
	widths   map[int]bool // of the pictures embedded so far
}

type pictureKey struct {
	source scene.Source
	size   image.Point
}

type picture struct {
	name    string
	stretch float32 // its width with its padding, as a multiple of that without
}

// Write makes a page of each page, with a bookmark wherever the title changes.
func Write(w io.Writer, title string, pages iter.Seq[deck.Page]) error {
	d := &document{Fpdf: fpdf.New("P", "pt", "A4", ""), pictures: map[pictureKey][]picture{}, widths: map[int]bool{}}
	undated := time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
	d.SetCreationDate(undated)
	d.SetModificationDate(undated)
	d.SetCatalogSort(true)
	d.SetTitle(title, true)
	d.SetCreator("Glassbox", false)
	d.SetDisplayMode("fullpage", "single")
	d.SetAutoPageBreak(false, 0)
	d.SetLineCapStyle("round")
	d.SetLineJoinStyle("round")
	for page := range pages {
		bounds := page.Bounds()
		d.AddPageFormat("P", fpdf.SizeType{Wd: points(bounds.W), Ht: points(bounds.H)})
		if page.Title != title {
			title = page.Title
			d.useFont(scene.Regular, 1) // it decides how the bookmark is encoded
			d.Bookmark(title, 0, 0)
		}
		d.box(&scene.Shape{Rect: bounds, Fill: page.Theme.Background})
		for i := range page.Shapes {
			d.shape(&page.Shapes[i])
		}
		d.opacity(page.Theme.Background) // as the next page begins
	}
	return d.Output(w)
}

func points(pixels float32) float64 { return float64(pixels) / deck.PixelsPerPoint }

func (d *document) shape(s *scene.Shape) {
	switch s.Kind {
	case scene.Box:
		d.box(s)
	case scene.Line:
		d.line(s)
	case scene.Polygon:
		d.polygon(s.Fill, s.Points)
	case scene.Text:
		d.useFont(s.Font, s.Size)
		d.fill(s.Fill)
		d.SetTextColor(int(s.Fill.R), int(s.Fill.G), int(s.Fill.B))
		d.Text(points(s.Rect.X), points(s.Baseline()), s.Text)
	case scene.Image:
		d.picture(s)
	}
}

func (d *document) useFont(font scene.Font, size float32) {
	name := fmt.Sprint("face", int(font))
	if !d.fonts[font] {
		d.AddUTF8FontFromBytes(name, "", slices.Clone(font.TTF())) // making a subset writes to them
		d.fonts[font] = true
	}
	d.SetFont(name, "", points(size))
}

func (d *document) opacity(c color.NRGBA) {
	if now, _ := d.GetAlpha(); now != float64(c.A)/255 {
		d.SetAlpha(float64(c.A)/255, "Normal")
	}
}

func (d *document) fill(c color.NRGBA) {
	d.opacity(c)
	d.SetFillColor(int(c.R), int(c.G), int(c.B))
}

func (d *document) stroke(s *scene.Shape) {
	d.opacity(s.Stroke)
	d.SetDrawColor(int(s.Stroke.R), int(s.Stroke.G), int(s.Stroke.B))
	d.SetLineWidth(points(s.Width))
}

func (d *document) box(s *scene.Shape) {
	if s.Fill.A > 0 {
		d.fill(s.Fill)
		d.rounded(s.Rect, s.Radius, "F")
	}
	if s.Stroke.A > 0 && s.Width > 0 {
		d.stroke(s)
		d.rounded(s.Rect.Inset(s.Width/2, s.Width/2), s.Radius-s.Width/2, "D")
	}
}

func (d *document) rounded(r scene.Rect, radius float32, style string) {
	if radius <= 0 {
		d.Rect(points(r.X), points(r.Y), points(r.W), points(r.H), style)
	} else {
		d.RoundedRect(points(r.X), points(r.Y), points(r.W), points(r.H), points(radius), "1234", style)
	}
}

func (d *document) line(s *scene.Shape) {
	through := slices.Clone(s.Points)
	if s.Arrow {
		var head [3]scene.Point
		through[len(through)-1], head = s.Shaft()
		d.polygon(s.Stroke, head[:])
	}
	d.stroke(s)
	d.path(through, "D")
}

func (d *document) polygon(fill color.NRGBA, corners []scene.Point) {
	d.fill(fill)
	d.path(corners, "F")
}

func (d *document) path(through []scene.Point, style string) {
	d.MoveTo(points(through[0].X), points(through[0].Y))
	for _, p := range through[1:] {
		d.LineTo(points(p.X), points(p.Y))
	}
	d.DrawPath(style)
}

func (d *document) picture(s *scene.Shape) {
	const sharpness = 1.5 // for a projector or a printer finer than the page
	r := s.Rect
	key := pictureKey{s.Picture.Source, raster.Pixels(scene.R(0, 0, r.W*sharpness, r.H*sharpness)).Size()}
	if key.size.X <= 0 || key.size.Y <= 0 {
		return
	}
	if d.pictures[key] == nil {
		for _, painted := range key.source.Pictures(key.size.X, key.size.Y) {
			d.pictures[key] = append(d.pictures[key], d.embed(painted))
		}
	}
	p := d.pictures[key][s.Picture.Index]
	d.opacity(color.NRGBA{A: 0xff})
	d.ClipRoundedRect(points(r.X), points(r.Y), points(r.W), points(r.H), points(s.Radius), false)
	d.ImageOptions(p.name, points(r.X), points(r.Y), points(r.W*p.stretch), points(r.H), false, fpdf.ImageOptions{ImageType: "jpg"}, 0, "")
	d.ClipEnd()
}

// embed pads a picture to a width that no other has, as fpdf writes pictures of equal width in any order.
func (d *document) embed(painted *image.RGBA) picture {
	size := painted.Rect.Size()
	for d.widths[size.X] {
		size.X++
	}
	d.widths[size.X] = true
	padded := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(padded, padded.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(padded, padded.Rect, painted, painted.Rect.Min, draw.Over)
	var encoded bytes.Buffer
	d.SetError(jpeg.Encode(&encoded, padded, &jpeg.Options{Quality: 90}))
	p := picture{fmt.Sprint("picture", size.X), float32(size.X) / float32(painted.Rect.Dx())}
	d.RegisterImageOptionsReader(p.name, fpdf.ImageOptions{ImageType: "jpg"}, &encoded)
	return p
}
