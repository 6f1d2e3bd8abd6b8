// Package manifest reads and writes level.yaml.
package manifest

import (
	"fmt"
	"image"
	"math"
	"strconv"
	"strings"

	"glassbox/engine/spot"
)

const (
	// FileName is the manifest's name in a level's folder.
	FileName = "level.yaml"
	// MaxDifferences is the most that a level may have.
	MaxDifferences = 50
	// MaxText is the longest title or name, in characters.
	MaxText = 60

	version = 1
)

// Manifest is what level.yaml says.
type Manifest struct {
	Title               string
	Stars               int
	Pictures            [2]string // paths inside the folder
	Unlocks, UnlockedBy []string
	Differences         []spot.Difference

	Lines Lines
}

// Lines is where things were read from, for blaming them later.
type Lines struct {
	Pictures    [2]int
	Differences []int
	Levels      map[string]int
}

// Mistake is a cause, and its line if one is to blame.
type Mistake struct {
	Line  int
	Cause string
}

func (m *Mistake) Error() string { return m.Cause }

// Bytes is the manifest as a file.
func (m *Manifest) Bytes() []byte {
	out := fmt.Appendf(nil, "format: %d\ntitle: %q\nstars: %d\nleft: %q\nright: %q\n", version, m.Title, m.Stars, m.Pictures[0], m.Pictures[1])
	out = fmt.Appendf(out, "unlocked_by: %s\nunlocks: %s\n", list(m.UnlockedBy), list(m.Unlocks))
	out = append(out, "# In the pixels of the upright left picture, from its top left corner.\ndifferences:\n"...)
	for _, d := range m.Differences {
		out = fmt.Appendf(out, "  - {name: %q, x: %d, y: %d, radius: %d}\n", d.Name, d.X, d.Y, d.Radius)
	}
	return out
}

func list(names []string) string {
	var quoted []string
	for _, name := range names {
		quoted = append(quoted, strconv.Quote(name))
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

// CheckRings reports the first ring that can't be played on a picture of the given size, and its index, which is -1 if there are none.
func CheckRings(rings []spot.Difference, size image.Point) (int, error) {
	switch {
	case len(rings) == 0:
		return -1, fmt.Errorf("a level needs at least one difference")
	case len(rings) > MaxDifferences:
		return MaxDifferences, fmt.Errorf("a level may have at most %d differences, not %d", MaxDifferences, len(rings))
	}
	for i, d := range rings {
		if !image.Pt(d.X, d.Y).In(image.Rectangle{Max: size}) {
			return i, fmt.Errorf("the centre of ring %d, (%d, %d), is outside the picture, which is %d × %d pixels", i+1, d.X, d.Y, size.X, size.Y)
		}
		if longest := max(size.X, size.Y); d.Radius < 1 || d.Radius > longest {
			return i, fmt.Errorf("the radius of ring %d must be from 1 to %d, not %d", i+1, longest, d.Radius)
		}
		for j, other := range rings {
			if i != j && math.Hypot(float64(d.X-other.X), float64(d.Y-other.Y)) <= float64(d.Radius) {
				return i, fmt.Errorf("ring %d covers the centre of ring %d; shrink it, or move them apart", i+1, j+1)
			}
		}
	}
	return 0, nil
}
