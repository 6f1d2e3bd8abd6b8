package gpaint

import (
	"encoding/binary"
	"image"
	"math"
	"sync"
)

// Gio blends in linear light, where Go's image packages blend in sRGB. Uncorrected,
// edges get dark fringes, and dark text on a light ground comes out thin.

type blendTables struct {
	scale  [256][256]uint8 // by opacity, then sRGB value: premultiplied in linear light
	darker [256]uint8      // the linear opacity at which black on white looks as it does in sRGB
}

var tables = sync.OnceValue(func() *blendTables {
	const gamma = 2.2
	var t blendTables
	for a := range 256 {
		t.darker[a] = uint8(255*(1-math.Pow(1-float64(a)/255, gamma)) + 0.5)
		factor := math.Pow(float64(a)/255, 1/gamma)
		for v := range 256 {
			t.scale[a][v] = uint8(float64(v)*factor + 0.5)
		}
	}
	return &t
})

// toLinearBlending rewrites partly transparent pixels, so that Gio shows them as the exports do.
func toLinearBlending(picture *image.RGBA) {
	t := tables()
	var before, after [256]uint32 // by opacity, the latest pixel: most sprites have one colour
	for i := 0; i < len(picture.Pix); i += 4 {
		pixel := picture.Pix[i : i+4 : i+4]
		a := int(pixel[3])
		if a == 0 || a == 255 {
			continue
		}
		packed := binary.LittleEndian.Uint32(pixel)
		if before[a] == packed {
			binary.LittleEndian.PutUint32(pixel, after[a])
			continue
		}
		r, g, b := min(255, int(pixel[0])*255/a), min(255, int(pixel[1])*255/a), min(255, int(pixel[2])*255/a)
		lightness := (r + 2*g + b) / 4
		opacity := (int(t.darker[a])*(255-lightness) + a*lightness) / 255
		pixel[0], pixel[1], pixel[2], pixel[3] = t.scale[opacity][r], t.scale[opacity][g], t.scale[opacity][b], uint8(opacity)
		before[a], after[a] = packed, binary.LittleEndian.Uint32(pixel)
	}
}
