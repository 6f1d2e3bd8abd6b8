package paint

import (
	"fmt"
	"io/fs"
)

// Pictures stands in for the font, which is too large to download. The program sets it before it paints.
var Pictures fs.FS

// EmojiPNG returns Noto Color Emoji's picture of r.
func EmojiPNG(r rune) ([]byte, error) { return fs.ReadFile(Pictures, fmt.Sprintf("%x.png", r)) }
