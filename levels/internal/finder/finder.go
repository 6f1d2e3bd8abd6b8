// Package finder finds what a person would call the differences between two pictures.
package finder

import (
	"cmp"
	"errors"
	"image"
	"math"
	"slices"

	"glassbox/engine/spot"
	"glassbox/levels/internal/photo"
)

const (
	workingPixels = 750_000
	maxPatches    = 150

	// A change has pixels that differ clearly, and takes in those around them that differ faintly.
	clearly = 14
	faintly = 8
	// leastWeight is the sum of differences below which a patch is a speck.
	leastWeight = 400

	// These lengths are for 550 × 500 pixels, and grow with the picture.
	pieceGap    = 8  // pieces this close are one change
	leastRadius = 16 // so that a ring can be hit
	margin      = 4
	thingRadius = 32 // pieces that fit a ring this large, and nearly touch, are one thing
)

var (
	errIdentical = errors.New("the pictures look identical: there is no difference that a player could see")
	errUnrelated = errors.New("the pictures look unrelated: they differ nearly everywhere; make the second by editing a copy of the first")
)

// Find compares two opaque pictures of one shape. It gives unnamed circles, strongest first, in the pixels of a picture of the given size.
// None covers another's centre. With count above 0 it keeps at most so many.
func Find(a, b *image.RGBA, size image.Point, count int) ([]spot.Difference, error) {
	change, origin, working := compareAtOneScale(a, b)
	if change.quantile(0.6) > clearly {
		return nil, errUnrelated
	}
	unit := math.Sqrt(float64(working.X*working.Y) / (550 * 500))
	grain := change.quantile(0.7)
	patches := findPatches(change, max(faintly, 2.5*grain), max(clearly, 4*grain), max(1, int(math.Round(pieceGap*unit/2))))
	switch {
	case len(patches) == 0:
		return nil, errIdentical
	case len(patches) > maxPatches:
		return nil, errUnrelated
	}
	patches = joinThings(patches, unit)
	slices.SortStableFunc(patches, func(p, q patch) int { return cmp.Compare(q.weight, p.weight) })
	if count > 0 {
		patches = patches[:min(count, len(patches))]
	}
	scaleX, scaleY := float64(size.X)/float64(working.X), float64(size.Y)/float64(working.Y)
	var rings []spot.Difference
	for _, p := range patches {
		rings = append(rings, spot.Difference{
			X: min(int((p.x+float64(origin.X)+0.5)*scaleX), size.X-1), Y: min(int((p.y+float64(origin.Y)+0.5)*scaleY), size.Y-1),
			Radius: int(math.Ceil(max(leastRadius*unit, p.radius+margin*unit) * scaleX)),
		})
	}
	keepOffCentres(rings)
	return rings, nil
}

// compareAtOneScale works at the smaller picture's size or less, and gives the size that a had then.
func compareAtOneScale(a, b *image.RGBA) (change plane, origin, working image.Point) {
	working = a.Rect.Size()
	if b.Rect.Dx() < working.X {
		working = b.Rect.Size()
	}
	working = photo.Within(working, workingPixels)
	change, origin = compare(photo.Scaled(a, working), photo.Scaled(b, working))
	// Sizes a few pixels apart may mean a trimmed edge rather than another scale.
	if by := a.Rect.Size().Sub(b.Rect.Size()); by != (image.Point{}) && max(abs(by.X), abs(by.Y)) <= 2*maxShift {
		whole := photo.Within(a.Rect.Size(), workingPixels)
		trimmed, at := compare(photo.Scaled(a, whole), photo.Scaled(b, whole.Sub(by.Mul(whole.X).Div(a.Rect.Dx()))))
		if trimmed.mean() < change.mean() {
			return trimmed, at, whole
		}
	}
	return change, origin, working
}

// keepOffCentres shrinks each ring that reaches another's centre, as that of a long, thin change may.
func keepOffCentres(rings []spot.Difference) {
	for i := range rings {
		for j, other := range rings {
			if apart := math.Hypot(float64(other.X-rings[i].X), float64(other.Y-rings[i].Y)); i != j {
				rings[i].Radius = min(rings[i].Radius, int(math.Ceil(apart))-1)
			}
		}
	}
}
