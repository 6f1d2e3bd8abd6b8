package levels

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"os"
	"slices"
	"sync"

	"github.com/dustin/go-humanize"

	"glassbox/engine/spot"
	"glassbox/levels/internal/finder"
	"glassbox/levels/internal/manifest"
	"glassbox/levels/internal/photo"
)

// The limits of a level: its differences, and the characters in a title or a name.
const (
	MaxDifferences = manifest.MaxDifferences
	MaxText        = manifest.MaxText
)

// Details is the part of a level that its maker can change.
type Details struct {
	Title               string
	Stars               int
	Unlocks, UnlockedBy []string
	Differences         []spot.Difference
}

// Clone gives a copy that shares nothing.
func (d Details) Clone() Details {
	d.Unlocks, d.UnlockedBy, d.Differences = slices.Clone(d.Unlocks), slices.Clone(d.UnlockedBy), slices.Clone(d.Differences)
	return d
}

// Draft is a level in memory, with its pictures decoded. Copies share the pictures, which never change.
type Draft struct {
	Details
	Warnings []string // about the pictures, from [Compare]

	files    [2]*photo.File
	names    [2]string // in the level's folder
	home     string    // the folder that it was loaded from, if any
	pictures [2]*image.RGBA
}

// Compare makes an untitled level from two picture files. With count above 0 it keeps only so many of the
// strongest differences. It calls progress, on any goroutine but one at a time, with the share that is done.
func Compare(paths [2]string, count int, progress func(done float64)) (*Draft, error) {
	d, done := new(Draft), 0.1
	for side, path := range paths {
		var err error
		if d.files[side], err = readPhoto(path); err != nil {
			return nil, fmt.Errorf("can't use %s: %s", path, causeOf(err))
		}
		d.names[side] = [2]string{"left", "right"}[side] + d.files[side].Ending()
		if size := d.files[side].Size; size.X < 550 || size.Y < 500 {
			d.Warnings = append(d.Warnings, fmt.Sprintf("the %s picture is only %d × %d pixels; under 550 × 500 it may look blurred", [2]string{"first", "second"}[side], size.X, size.Y))
		}
	}
	if err := photo.SameShape(d.files[0].Size, d.files[1].Size); err != nil {
		return nil, err
	}
	progress(done)
	if side, err := d.decode(func() { done += 0.3; progress(done) }); err != nil {
		return nil, fmt.Errorf("can't use %s: %w", paths[side], err)
	}
	rings, err := finder.Find(d.pictures[0], d.pictures[1], d.Size(), count)
	if err != nil {
		return nil, err
	}
	d.adopt(rings, count)
	progress(1)
	return d, nil
}

func readPhoto(path string) (*photo.File, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it isn't an ordinary file")
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return photo.Read(file)
}

// decode decodes both pictures at once. With an error it gives the side to blame.
func (d *Draft) decode(finishedOne func()) (int, error) {
	var failures [2]error
	var group sync.WaitGroup
	var turn sync.Mutex
	for side, file := range d.files {
		group.Go(func() {
			d.pictures[side], failures[side] = file.Decode()
			turn.Lock()
			defer turn.Unlock()
			finishedOne()
		})
	}
	group.Wait()
	if failures[0] != nil {
		return 0, failures[0]
	}
	return 1, failures[1]
}

// adopt takes rings, strongest first, and numbers them from the top of the picture down.
func (d *Draft) adopt(rings []spot.Difference, count int) {
	switch {
	case len(rings) > MaxDifferences:
		d.Warnings = append(d.Warnings, fmt.Sprintf("there are %d differences; the %d strongest are kept", len(rings), MaxDifferences))
		rings = rings[:MaxDifferences]
	case len(rings) < count:
		d.Warnings = append(d.Warnings, fmt.Sprintf("only %d of the %d differences asked for were found", len(rings), count))
	}
	slices.SortFunc(rings, func(a, b spot.Difference) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
	for i := range rings {
		rings[i].Name = DefaultName(i + 1)
	}
	d.Differences, d.Stars = rings, min(5, max(1, len(rings)/3))
}

// DefaultName is what the nth difference is called until someone names it. It reads well after "the".
func DefaultName(n int) string { return humanize.Ordinal(n) + " spot" }

// Size is that of the upright left picture, in whose pixels the differences are.
func (d *Draft) Size() image.Point { return d.files[0].Size }

// paint gives the two pictures at a size. It is safe to call while the details are being changed.
func (d *Draft) paint(width, height int) [2]*image.RGBA {
	size := image.Pt(width, height)
	return [2]*image.RGBA{photo.Scaled(d.pictures[0], size), photo.Scaled(d.pictures[1], size)}
}

// Puzzle is the draft as it now stands, to play.
func (d *Draft) Puzzle() spot.Puzzle {
	pictures := &Draft{pictures: d.pictures} // a game has no need of the files
	return spot.Puzzle{Width: d.Size().X, Height: d.Size().Y, Differences: slices.Clone(d.Differences), Paint: pictures.paint}
}

// Fault reports why the draft can't be played yet, and the index of the ring to blame, or -1.
func (d *Draft) Fault() (ring int, err error) { return manifest.CheckRings(d.Differences, d.Size()) }
