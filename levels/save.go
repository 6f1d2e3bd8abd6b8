package levels

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/fogleman/gg"
	"github.com/google/renameio/v2/maybe"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"

	"glassbox/levels/internal/manifest"
	"glassbox/levels/internal/photo"
)

// PreviewName is the picture, in a level's folder, that shows its numbered rings.
const PreviewName = "preview.png"

// Occupied reports whether dir holds a level already.
func Occupied(dir string) bool {
	_, err := os.Lstat(filepath.Join(dir, manifest.FileName))
	return err == nil
}

// Save writes the level's folder. Unless told to replace, it changes no file that is there, and gives [fs.ErrExist].
// The pictures are copied as they are, and level.yaml is written last, so that a save cut short makes no level.
func (d *Draft) Save(dir string, replace bool) error {
	if _, err := d.Fault(); err != nil {
		return err
	}
	preview, err := d.preview()
	if err != nil {
		return err
	}
	var paths []string
	var contents [][]byte
	for i, data := range [][]byte{d.files[0].Data, d.files[1].Data, preview, d.manifest().Bytes()} {
		path := filepath.Join(dir, []string{d.names[0], d.names[1], PreviewName, manifest.FileName}[i])
		if old, err := os.ReadFile(path); err == nil && bytes.Equal(old, data) {
			continue
		} else if err == nil && !replace {
			return fmt.Errorf("can't write %s: %w", path, fs.ErrExist)
		}
		paths, contents = append(paths, path), append(contents, data)
	}
	for i, path := range paths {
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), maybe.WriteFile(path, contents[i], 0o666)); err != nil {
			return fmt.Errorf("can't write %s: %s", path, causeOf(err))
		}
	}
	return nil
}

func (d *Draft) manifest() *manifest.Manifest {
	details := d.Clone()
	for i := range details.Differences {
		details.Differences[i].Name = tidy(details.Differences[i].Name, DefaultName(i+1))
	}
	return &manifest.Manifest{
		Title: tidy(d.Title, "Untitled"), Stars: d.Stars, Pictures: d.names,
		Unlocks: d.Unlocks, UnlockedBy: d.UnlockedBy, Differences: details.Differences,
	}
}

// tidy makes text one line of a length that level.yaml allows.
func tidy(text, ifEmpty string) string {
	letters := []rune(strings.Join(strings.Fields(text), " "))
	return cmp.Or(string(letters[:min(len(letters), MaxText)]), ifEmpty)
}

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
	for side, picture := range d.Paint(size.X, size.Y) {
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
