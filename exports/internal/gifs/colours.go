package gifs

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
)

// quality is how closely a frame follows its picture. Distances are squared, between colours.
type quality struct {
	ignored int // a pixel this close to what is shown is left as it is
	colours int
}

var (
	passing = quality{ignored: 1200, colours: 15} // on screen for a moment
	resting = quality{colours: 255}
)

// pixel is red, green, blue and alpha, from the lowest byte.
type pixel uint32

func pixelAt(pix []byte, i int) pixel { return pixel(binary.LittleEndian.Uint32(pix[i:])) }

func distance(a, b pixel) int {
	red, green, blue := int(uint8(a))-int(uint8(b)), int(uint8(a>>8))-int(uint8(b>>8)), int(uint8(a>>16))-int(uint8(b>>16))
	return 3*red*red + 4*green*green + 2*blue*blue
}

// shade is one colour among the pixels that changed.
type shade struct {
	pixel
	count    int
	nearest  uint8 // in the palette
	distance int   // from that
}

// change is a frame that turns shown into wanted: the rectangle round the pixels that differ, with the others
// transparent and a palette of its own. It brings shown up to date.
func change(shown, wanted *image.RGBA, q quality) *image.Paletted {
	var area image.Rectangle
	var shades []shade
	places := map[pixel]int{}
	latest := -1 // most pixels are the colour of the one before
	shadeOf := func(p pixel) *shade {
		if latest < 0 || shades[latest].pixel != p {
			var known bool
			if latest, known = places[p]; !known {
				latest, places[p], shades = len(shades), len(shades), append(shades, shade{pixel: p})
			}
		}
		return &shades[latest]
	}
	differing(shown, wanted, q, func(x, y int, p pixel) {
		if shadeOf(p).count++; !(image.Point{x, y}).In(area) {
			area = area.Union(image.Rect(x, y, x+1, y+1))
		}
	})
	if area.Empty() {
		area = image.Rect(0, 0, 1, 1)
	}
	frame := image.NewPaletted(area, choosePalette(shades, q.colours))
	differing(shown, wanted, q, func(x, y int, p pixel) {
		index := shadeOf(p).nearest
		frame.SetColorIndex(x, y, index)
		shown.SetRGBA(x, y, frame.Palette[index].(color.RGBA))
	})
	return frame
}

func differing(shown, wanted *image.RGBA, q quality, visit func(x, y int, p pixel)) {
	for y := range shown.Rect.Dy() {
		was, now := shown.Pix[y*shown.Stride:][:shown.Stride], wanted.Pix[y*wanted.Stride:][:wanted.Stride]
		if bytes.Equal(was, now) {
			continue
		}
		for i := 0; i < len(now); i += 4 {
			if a, b := pixelAt(was, i), pixelAt(now, i); a != b && (q.ignored == 0 || distance(a, b) > q.ignored) {
				visit(i/4, y, b)
			}
		}
	}
}

// choosePalette starts with transparent, and then takes whichever shade the palette so far serves worst, by
// distance times count. It never averages, so flat areas keep their exact colours, and it needs no dithering.
func choosePalette(shades []shade, most int) color.Palette {
	palette, worst := color.Palette{color.RGBA{}}, 0
	for i := range shades {
		if shades[i].distance = 1 << 24; shades[i].count > shades[worst].count {
			worst = i
		}
	}
	for len(shades) > 0 && len(palette) <= most && shades[worst].distance > 0 {
		chosen, index, harm := shades[worst].pixel, uint8(len(palette)), -1
		palette = append(palette, color.RGBA{uint8(chosen), uint8(chosen >> 8), uint8(chosen >> 16), 0xff})
		for i := range shades {
			s := &shades[i]
			if d := distance(s.pixel, chosen); d < s.distance {
				s.nearest, s.distance = index, d
			}
			if s.distance*s.count > harm {
				worst, harm = i, s.distance*s.count
			}
		}
	}
	return palette
}
