package app

import (
	"image"
	"runtime"
	"testing"
	"time"

	"gioui.org/gpu/headless"
	"github.com/stretchr/testify/require"

	"glassbox/levels"
)

// busiestGame is Fantasy in step mode, with its grid, part played, and its pictures painted.
func busiestGame(b *testing.B, size image.Point) *rig {
	r := newRig(b, Options{Level: "fantasy", StepMode: true})
	r.resize(size)
	for i := range 8 {
		r.find(i)
		r.clickPicture(0, 110, 110)
	}
	r.press("H", "U")
	r.until(func() bool { return !r.window.Busy() })
	return r
}

// animate draws the next frame at 60 a second, with a new step every tenth, so that something is always moving.
func (r *rig) animate(frame int) {
	if cursor := r.playing().cursor; frame%10 == 0 {
		first := r.playing().game.Remaining.Track().Born()
		cursor.Seek(first + frame/10*3%(cursor.Timeline.Len()-first))
	}
	r.clock = r.clock.Add(time.Second / 60)
	r.draw()
}

func BenchmarkGameFrame(b *testing.B) {
	r := busiestGame(b, image.Pt(1920, 1080))
	for frame := 0; b.Loop(); frame++ {
		r.animate(frame)
	}
	b.ReportMetric(2e6, "max-ns/op")
}

func BenchmarkClickToFrame(b *testing.B) {
	r := busiestGame(b, image.Pt(1920, 1080))
	r.press("S")
	for i := 0; b.Loop(); i++ {
		r.find(10 + i%4)
		b.StopTimer()
		r.press("U")
		r.settle()
		b.StartTimer()
	}
	b.ReportMetric(16e6, "max-ns/op")
}

// BenchmarkSoftwareFrame builds and renders whole frames with Mesa's software rasteriser.
func BenchmarkSoftwareFrame(b *testing.B) {
	b.Setenv("LIBGL_ALWAYS_SOFTWARE", "1")
	b.Setenv("EGL_PLATFORM", "surfaceless")
	r := busiestGame(b, image.Pt(1280, 720))
	window, err := headless.NewWindow(r.size.X, r.size.Y)
	require.NoError(b, err)
	defer window.Release()
	render := func(frame int) {
		r.animate(frame)
		require.NoError(b, window.Frame(&r.ops))
		require.NoError(b, window.Screenshot(image.NewRGBA(image.Rect(0, 0, 1, 1)))) // waits for the drawing to end
	}
	render(0)
	for frame := 0; b.Loop(); frame++ {
		render(frame)
	}
	b.ReportMetric(33e6, "max-ns/op")
}

// BenchmarkThousandLevels reports how much more heap is live after level 1,000 than after level 100.
func BenchmarkThousandLevels(b *testing.B) {
	var growth float64
	for b.Loop() {
		r := newRig(b, Options{})
		r.resize(image.Pt(1024, 768))
		liveHeap := func() float64 {
			for i := range 200 { // long enough for the painter to let go of what it no longer shows
				r.until(func() bool { return i > 0 || !r.window.Busy() })
			}
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			return float64(stats.HeapAlloc) / 1e6
		}
		for n := 1; n <= 1000; n++ {
			r.start(levels.Builtin()[n%5].Name, int64(n))
			r.draw()
			if n%100 > 90 || n%100 == 0 { // at both readings, the painter then holds the pictures of ten levels
				r.until(func() bool { return !r.window.Busy() })
			}
			r.findAll()
			r.settle()
			r.click("Save score")
			if n == 100 {
				growth = -liveHeap()
			}
		}
		growth += liveHeap()
	}
	b.ReportMetric(growth, "MB-grown")
	b.ReportMetric(2, "max-MB-grown")
}
