package levels

import "glassbox/levels/internal/paint"

// Emoji is the PNG of an emoji, 136×128 pixels, for avatars and picture boards.
func Emoji(r rune) ([]byte, error) { return paint.EmojiPNG(r) }
