// Package manifest reads and writes level.yaml.
package manifest

import (
	"errors"
	"fmt"
	"image"
	"math"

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

var errNoDifferences = errors.New("a level needs at least one difference")

// Manifest is what level.yaml says.
type Manifest struct {
	Title               string
	Stars               int
	Pictures            [2]string // paths inside the folder
	Unlocks, UnlockedBy []string
	Differences         []spot.Difference

	Lines    Lines
	comments *comments // nil for a level that has never had a file
}

// Lines is where things were read from, for blaming them later.
type Lines struct {
	Pictures    [2]int
	Differences []int
	Levels      map[string]int
}

// CheckRings reports the first ring that can't be played on a picture of the given size, and its index, which is -1 if there are none.
func CheckRings(rings []spot.Difference, size image.Point) (int, error) {
	switch {
	case len(rings) == 0:
		return -1, errNoDifferences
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
			if i != j && covers(d, other) {
				return i, fmt.Errorf("ring %d covers the centre of ring %d; shrink it, or move them apart", i+1, j+1)
			}
		}
	}
	return 0, nil
}

// covers reports whether a ring has another's centre in it.
func covers(ring, other spot.Difference) bool {
	return math.Hypot(float64(ring.X-other.X), float64(ring.Y-other.Y)) <= float64(ring.Radius)
}
