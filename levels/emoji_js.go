package levels

import (
	"io/fs"

	"glassbox/levels/internal/paint"
)

// UseEmoji gives the web build its emoji, as files with names such as 1f980.png. Call it before anything is painted.
func UseEmoji(pictures fs.FS) { paint.Pictures = pictures }
