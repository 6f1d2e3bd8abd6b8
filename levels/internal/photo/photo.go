// Package photo reads picture files, and gives them upright and opaque.
package photo

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	_ "image/jpeg" // registers the format
	_ "image/png"  // likewise
	"io"
	"math"
	"slices"

	"github.com/bep/imagemeta"
	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp" // likewise
)

const (
	maxPixels = 50_000_000
	maxBytes  = 400 << 20
	leastSide = 32
	// shownPixels is as much of a picture as any screen shows.
	shownPixels = 3_000_000
)

var errCutOff = errors.New("the file is cut off before the picture ends; copy or save it again")

type format struct {
	ending  string
	meta    imagemeta.ImageFormat
	trailer string // what a whole file usually ends with
}

var formats = map[string]format{
	"png":  {".png", imagemeta.PNG, "IEND\xae\x42\x60\x82"},
	"jpeg": {".jpg", imagemeta.JPEG, "\xff\xd9"},
	"webp": {".webp", imagemeta.WebP, ""},
}

// File is a picture that has been read but not decoded.
type File struct {
	Data []byte
	Size image.Point // when upright

	format      format
	orientation int
}

// Read takes in a file. One that is too large is refused from its header alone.
func Read(r io.Reader) (*File, error) {
	var data bytes.Buffer
	r = io.LimitReader(r, maxBytes+1)
	config, name, err := image.DecodeConfig(io.TeeReader(r, &data))
	kind, known := formats[name]
	switch pixels := float64(config.Width) * float64(config.Height); {
	case errors.Is(err, image.ErrFormat) || !known:
		return nil, unknownFormat(data.Bytes())
	case err != nil:
		return nil, undecodable(err)
	case pixels > maxPixels:
		return nil, fmt.Errorf("it is %d × %d pixels, which is over the limit of 50 megapixels; save a smaller copy", config.Width, config.Height)
	case min(config.Width, config.Height) < leastSide:
		return nil, fmt.Errorf("it is only %d × %d pixels; each side needs at least %d", config.Width, config.Height, leastSide)
	}
	if _, err := data.ReadFrom(r); err != nil {
		return nil, err
	}
	if data.Len() > maxBytes {
		return nil, fmt.Errorf("the file is over the limit of %d MB", maxBytes>>20)
	}
	f := &File{Data: data.Bytes(), Size: image.Pt(config.Width, config.Height), format: kind}
	if f.orientation = f.readOrientation(); f.orientation >= 5 {
		f.Size = image.Pt(config.Height, config.Width)
	}
	return f, nil
}

func unknownFormat(start []byte) error {
	switch {
	case len(start) == 0:
		return errors.New("the file is empty")
	case len(start) >= 12 && string(start[4:8]) == "ftyp" && slices.Contains([]string{"heic", "heix", "hevc", "heim", "heis", "mif1", "msf1"}, string(start[8:12])):
		return errors.New("it is a HEIC picture, which Glassbox can't read; export it as JPEG or PNG")
	}
	return errors.New("it isn't a PNG, JPEG or WebP picture")
}

func undecodable(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return errCutOff
	}
	return fmt.Errorf("the picture is damaged, or of a kind that Glassbox can't read (%w)", err)
}

// readOrientation gives the EXIF orientation, from 1 to 8. Damaged metadata counts as none, as it does in viewers.
func (f *File) readOrientation() int {
	orientation := 1
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(f.Data), ImageFormat: f.format.meta, Sources: imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Tag == "Orientation" && tag.Namespace == "IFD0" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			if n, ok := tag.Value.(uint16); ok && n >= 1 && n <= 8 {
				orientation = int(n)
			}
			return nil
		},
	})
	return orientation
}

// Ending is the usual ending for the file's real format, such as ".jpg".
func (f *File) Ending() string { return f.format.ending }

// LooksWhole reports, without decoding, whether the file ends as its format does.
func (f *File) LooksWhole() bool {
	if f.format.meta == imagemeta.WebP { // its header states its length
		return len(f.Data)-8 >= int(f.Data[4])|int(f.Data[5])<<8|int(f.Data[6])<<16|int(f.Data[7])<<24
	}
	return bytes.HasSuffix(f.Data, []byte(f.format.trailer))
}

var turns = map[int]func(image.Image) *image.NRGBA{
	2: imaging.FlipH, 3: imaging.Rotate180, 4: imaging.FlipV,
	5: imaging.Transpose, 6: imaging.Rotate270, 7: imaging.Transverse, 8: imaging.Rotate90,
}

// Decode gives the picture upright, on white, and reduced if it is larger than a screen can use.
func (f *File) Decode() (*image.RGBA, error) {
	picture, _, err := image.Decode(bytes.NewReader(f.Data))
	if err != nil && !f.LooksWhole() {
		return nil, errCutOff
	} else if err != nil {
		return nil, undecodable(err)
	}
	if f.format.meta == imagemeta.WebP {
		widenRange(picture)
	}
	if size := Within(picture.Bounds().Size(), shownPixels); size != picture.Bounds().Size() {
		picture = imaging.Resize(picture, size.X, size.Y, imaging.Linear)
	}
	if turn := turns[f.orientation]; turn != nil {
		picture = turn(picture)
	}
	flat := image.NewRGBA(image.Rectangle{Max: picture.Bounds().Size()})
	draw.Draw(flat, flat.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(flat, flat.Rect, picture, picture.Bounds().Min, draw.Over)
	return flat, nil
}

// widenRange corrects a lossy WebP picture, whose values run from 16 to 235 or 240 where package image expects 0 to 255.
func widenRange(picture image.Image) {
	if withAlpha, ok := picture.(*image.NYCbCrA); ok {
		picture = &withAlpha.YCbCr
	}
	stretch := func(values []uint8, from, to, span int) {
		for i, v := range values {
			values[i] = uint8(min(max(to+(int(v)-from)*255/span, 0), 255))
		}
	}
	if p, ok := picture.(*image.YCbCr); ok {
		stretch(p.Y, 16, 0, 219)
		stretch(p.Cb, 128, 128, 224)
		stretch(p.Cr, 128, 128, 224)
	}
}

// Within reduces a size, if need be, to about so many pixels.
func Within(size image.Point, pixels int) image.Point {
	scale := min(1, math.Sqrt(float64(pixels)/float64(size.X*size.Y)))
	return image.Pt(max(1, int(math.Round(float64(size.X)*scale))), max(1, int(math.Round(float64(size.Y)*scale))))
}

// Scaled is a copy of an opaque picture at another size.
func Scaled(picture *image.RGBA, size image.Point) *image.RGBA {
	scaled := imaging.Resize(picture, size.X, size.Y, imaging.CatmullRom)
	return &image.RGBA{Pix: scaled.Pix, Stride: scaled.Stride, Rect: scaled.Rect}
}

// SameShape reports an error unless one size is the other at some scale, give or take a trimmed edge.
func SameShape(a, b image.Point) error {
	if ratio := float64(a.X*b.Y) / float64(a.Y*b.X); math.Abs(math.Log(ratio)) > 0.012 {
		return fmt.Errorf("the pictures have different shapes, %d × %d and %d × %d; crop or turn one to match the other", a.X, a.Y, b.X, b.Y)
	}
	return nil
}
