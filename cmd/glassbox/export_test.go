//go:build linux && cgo

package main

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"glassbox/cmd/internal/xwd"
)

func TestTheWindowAndThePNGAgree(t *testing.T) {
	d := newDesktop(t)
	source, path := filepath.Join(d.dir, "beach.star"), filepath.Join(d.dir, "step.png")
	require.NoError(t, os.WriteFile(source, []byte(`Spot("beach", reveal=False)`), 0o644))
	exported := func(args ...string) image.Image {
		out, err := d.command(filepath.Join(d.dir, "glassbox"), append([]string{"export", source, "-o", path, "--size", "1280x720"}, args...)...).CombinedOutput()
		require.NoError(t, err, "%s", out)
		file, err := os.ReadFile(path)
		require.NoError(t, err)
		picture, err := png.Decode(bytes.NewReader(file))
		require.NoError(t, err)
		return picture
	}
	same, other := exported("--steps", "2"), exported("--steps", "1")

	d.open("play", "beach", "--step")
	d.xdotool("search --sync --name Glassbox windowfocus mousemove 1 300 key Home Right")
	var screen image.Image
	const allowed = 1280 * 720 / 500
	d.await("the window to look like the PNG", func() bool {
		var err error
		screen, err = xwd.Read(filepath.Join(d.dir, "Xvfb_screen0"))
		require.NoError(t, err)
		return unlikePixels(screen, same) < allowed
	})
	require.Greater(t, unlikePixels(screen, other), allowed, "another step is told apart")
}

// unlikePixels compares the stage and the narration, which lie between the window's two rows of buttons.
func unlikePixels(a, b image.Image) (count int) {
	rgb := func(picture image.Image, x, y int) uint32 {
		r, g, b, _ := picture.At(x, y).RGBA()
		return r>>8<<16 | g>>8<<8 | b>>8
	}
	for y := 52; y < 672; y++ {
		for x := range 1280 {
			if !near(rgb(a, x, y), rgb(b, x, y)) {
				count++
			}
		}
	}
	return count
}
