//go:build !js

package paint

import (
	"bytes"
	"fmt"
	"sync"

	emojifont "eliasnaur.com/font/noto/emoji/color"
	"github.com/go-text/typesetting/font"
)

var emojiFont = sync.OnceValues(func() (*font.Face, error) {
	return font.ParseTTF(bytes.NewReader(emojifont.TTF))
})

// EmojiPNG returns Noto Color Emoji's picture of r. Nothing else touches the font.
func EmojiPNG(r rune) ([]byte, error) {
	shared, err := emojiFont()
	if err != nil {
		return nil, err
	}
	face := font.NewFace(shared.Font) // a Font may be shared between goroutines, but a Face may not
	glyph, known := face.NominalGlyph(r)
	bitmap, drawn := face.GlyphDataBitmap(glyph)
	if !known || !drawn {
		return nil, fmt.Errorf("the font has no picture of %U", r)
	}
	return bitmap.Data, nil
}
