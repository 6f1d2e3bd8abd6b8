// Package scenetest checks scenes against the rules of legibility, and saves them to be looked at.
package scenetest

import (
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"glassbox/visual/raster"
	"glassbox/visual/scene"
	"glassbox/visual/theme"
)

// Windows lists the window sizes at which nothing may be clipped or overlap.
var Windows = []image.Point{{1024, 768}, {1200, 700}, {1280, 720}, {1920, 1080}, {3840, 2160}}

// Faults lists text under minSize, text on other text, shapes outside bounds, and keys used twice.
func Faults(shapes []scene.Shape, bounds scene.Rect, minSize float32) []string {
	var faults []string
	var texts []*scene.Shape
	keys := make(map[scene.Key]bool, len(shapes))
	bounds = bounds.Inset(-1.01, -1.01)
	for i := range shapes {
		s := &shapes[i]
		fault := func(what string) {
			faults = append(faults, fmt.Sprintf("%s: shape %d, kind %d, %q at %v", what, i, s.Kind, s.Text, s.Bounds()))
		}
		if keys[s.Key] {
			fault("key used twice")
		}
		keys[s.Key] = true
		if b := s.Bounds(); !(b.W >= 0 && b.H >= 0 && b.X >= bounds.X && b.Y >= bounds.Y && b.Right() <= bounds.Right() && b.Bottom() <= bounds.Bottom()) {
			fault(fmt.Sprint("outside ", bounds))
		}
		if s.Kind != scene.Text {
			continue
		}
		if s.Size < minSize {
			fault("too small")
		}
		for _, other := range texts {
			if !s.Rect.Intersect(other.Rect).Inset(0.6, 0.6).Empty() {
				fault(fmt.Sprintf("overlaps %q", other.Text))
			}
		}
		texts = append(texts, s)
	}
	return faults
}

// Texts lists the text of a scene, in drawing order.
func Texts(shapes []scene.Shape) []string {
	var texts []string
	for i := range shapes {
		if shapes[i].Kind == scene.Text {
			texts = append(texts, shapes[i].Text)
		}
	}
	return texts
}

// Save writes NAME.png into the folder named by GLASSBOX_SHOTS, if that is set.
func Save(t testing.TB, name string, size image.Point, th *theme.Theme, shapes []scene.Shape) {
	dir := os.Getenv("GLASSBOX_SHOTS")
	if dir == "" {
		return
	}
	f, err := os.Create(filepath.Join(dir, name+".png"))
	if err != nil {
		t.Fatal(err)
	}
	if err := png.Encode(f, new(raster.Painter).Paint(size, th.Background, shapes)); err != nil {
		t.Error(err)
	}
	if err := f.Close(); err != nil {
		t.Error(err)
	}
}
