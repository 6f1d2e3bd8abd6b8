package levels_test

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"math"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"

	"glassbox/engine/spot"
	"glassbox/levels/internal/paint"
	"glassbox/levels/internal/puzzle"
	"glassbox/levels/internal/scenes"
)

const (
	plainStep     = 48 // of 255, in any channel: a change that survives a projector
	lightnessStep = 40 // of 255: the least mean change of a recolouring
)

// leastArea is how many picture pixels of a difference must change plainly, by stars.
var leastArea = map[int]float64{1: 300, 2: 180, 3: 90, 4: 70, 5: 50}

// contrast is how two pictures differ inside one circle.
type contrast struct {
	area      float64 // picture pixels that change plainly
	lightness float64 // their mean change in luma
}

// compare measures each circle, and counts the device pixels that differ at all outside the circles.
func compare(a, b *image.RGBA, scale float64, circles ...spot.Difference) (inside []contrast, outside int) {
	inside = make([]contrast, len(circles))
	for i := 0; i < len(a.Pix); i += 4 {
		if bytes.Equal(a.Pix[i:i+4], b.Pix[i:i+4]) {
			continue
		}
		x, y := (float64(i%a.Stride/4)+0.5)/scale, (float64(i/a.Stride)+0.5)/scale
		n := slices.IndexFunc(circles, func(d spot.Difference) bool {
			return math.Hypot(x-float64(d.X), y-float64(d.Y)) <= float64(d.Radius)
		})
		step := func(channel int) float64 { return float64(b.Pix[i+channel]) - float64(a.Pix[i+channel]) }
		if n < 0 {
			outside++
		} else if max(math.Abs(step(0)), math.Abs(step(1)), math.Abs(step(2))) >= plainStep {
			inside[n].area++
			inside[n].lightness += 0.299*step(0) + 0.587*step(1) + 0.114*step(2)
		}
	}
	for n, sum := range inside {
		inside[n] = contrast{area: sum.area / (scale * scale), lightness: math.Abs(sum.lightness) / sum.area}
	}
	return inside, outside
}

func eachScene(t *testing.T, test func(*testing.T, *puzzle.Scene)) {
	t.Helper()
	for _, scene := range scenes.All() {
		t.Run(scene.Level.Name, func(t *testing.T) {
			t.Parallel()
			test(t, scene)
		})
	}
}

func backdrop(scene *puzzle.Scene) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, puzzle.Width, puzzle.Height))
	scene.Backdrop(paint.NewCanvas(img, puzzle.Width, puzzle.Height))
	return img
}

func TestPicturesDifferInEveryCircleAndNowhereElse(t *testing.T) {
	eachScene(t, func(t *testing.T, scene *puzzle.Scene) {
		for seed, scale := range []float64{1, 1, 1, 1, 1, 1, 1, 1, 0.8, 1.3, 2} {
			p := mustPuzzle(t, scene.Level.Name, int64(seed))
			pair := p.Paint(int(550*scale), int(500*scale))
			inside, outside := compare(pair[0], pair[1], scale, p.Differences...)
			assert.Zero(t, outside, "seed %d", seed)
			assert.True(t, pair[0].Opaque() && pair[1].Opaque(), "seed %d has gaps", seed)
			for n, d := range p.Differences {
				assert.GreaterOrEqual(t, inside[n].area, 0.9*leastArea[scene.Level.Stars], "seed %d: %v", seed, d)
			}
		}
	})
}

func TestPatchedPictureEqualsOnePaintedInFull(t *testing.T) {
	eachScene(t, func(t *testing.T, scene *puzzle.Scene) {
		want := backdrop(scene)
		props, _ := scene.Deal(7)
		for _, p := range props {
			scene.PaintProp(paint.NewCanvas(want, puzzle.Width, puzzle.Height), p, p.Change)
		}
		_, differing := compare(want, mustPuzzle(t, scene.Level.Name, 7).Paint(puzzle.Width, puzzle.Height)[1], 1)
		assert.Zero(t, differing)
	})
}

// everyProp lists each thing in each of its places, facing each way that a seed can choose.
func everyProp(scene *puzzle.Scene) []puzzle.Prop {
	var props []puzzle.Prop
	for _, place := range scene.Places {
		for choice := range place.Things {
			p := puzzle.Prop{Place: place, Choice: choice}
			props = append(props, p)
			if scene.Allows(p, puzzle.Mirror) {
				p.Mirrored = true
				props = append(props, p)
			}
		}
	}
	return props
}

func TestEveryPossibleChangeIsFair(t *testing.T) {
	const half = 40 // of the square painted around a prop
	eachScene(t, func(t *testing.T, scene *puzzle.Scene) {
		behind := backdrop(scene)
		for _, p := range everyProp(scene) {
			closeUp := func(change puzzle.Change) *image.RGBA {
				img := image.NewRGBA(image.Rect(0, 0, 2*half, 2*half))
				draw.Draw(img, img.Rect, behind, image.Pt(p.X-half, p.Y-half), draw.Src)
				scene.PaintProp(paint.NewCanvas(img, 2*half, 2*half).At(float64(half-p.X), float64(half-p.Y), 1), p, change)
				return img
			}
			original := closeUp(0)
			for change := puzzle.Remove; change <= puzzle.Swap; change++ {
				if !slices.Contains(scene.Changes, change) || !scene.Allows(p, change) {
					continue
				}
				inside, outside := compare(original, closeUp(change), 1, spot.Difference{X: half, Y: half, Radius: scene.Circle(p).Radius})
				pale := change == puzzle.Recolour && inside[0].lightness < lightnessStep
				if outside > 0 || pale || inside[0].area < leastArea[scene.Level.Stars] {
					t.Errorf("%v %v: %+.0f inside, %d pixels outside", change, scene.Circle(p), inside[0], outside)
				}
			}
		}
	})
}

func TestPropsAreNamedAndKeepTheirDistance(t *testing.T) {
	eachScene(t, func(t *testing.T, scene *puzzle.Scene) {
		assert.True(t, 25 <= len(scene.Places) && len(scene.Places) <= 60, "%d props", len(scene.Places))
		for i, a := range scene.Places {
			for _, thing := range a.Things {
				assert.Regexp(t, `^[a-z][a-z ]{1,9}$`, thing.Name)
			}
			for _, b := range scene.Places[:i] {
				if math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) < 0.85*float64(a.Radius+b.Radius) {
					t.Errorf("the %s is on top of the %s", a.Things[0].Name, b.Things[0].Name)
				}
			}
		}
	})
}

func TestPaintsAtAnySizeFromAnyGoroutine(t *testing.T) {
	p := mustPuzzle(t, "beach", 3)
	var group sync.WaitGroup
	for _, size := range []image.Point{{0, 0}, {-5, 10}, {1, 1}, {200, 182}, {300, 100}, {2200, 2000}} {
		group.Go(func() {
			for _, picture := range p.Paint(size.X, size.Y) {
				assert.Equal(t, image.Rect(0, 0, max(size.X, 0), size.Y), picture.Rect, fmt.Sprint(size))
			}
		})
	}
	group.Wait()
}
