//go:build linux && cgo

package main

import (
	"bufio"
	"context"
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"glassbox/engine/store/sqlite"
	"glassbox/levels"
)

// desktop is a virtual screen whose pixels can be read, and the real program to run on it.
type desktop struct {
	t            testing.TB
	dir, display string
}

func newDesktop(t testing.TB) *desktop {
	d := &desktop{t: t, dir: t.TempDir()}
	out, err := exec.Command("go", "build", "-o", filepath.Join(d.dir, "glassbox"), ".").CombinedOutput()
	require.NoError(t, err, "%s", out)

	server := d.command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-fbdir", d.dir, "-nolisten", "tcp", "-noreset")
	stdout, err := server.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, server.Start(), "go run ./cmd/dev test installs Xvfb")
	t.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	})
	number, err := bufio.NewReader(stdout).ReadString('\n')
	require.NoError(t, err)
	d.display = ":" + strings.TrimSpace(number)
	return d
}

// command ends by itself after three minutes, whatever happens to the test.
func (d *desktop) command(name string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	d.t.Cleanup(cancel)
	c := exec.CommandContext(ctx, name, args...)
	c.Env = append(os.Environ(), "DISPLAY="+d.display, "WAYLAND_DISPLAY=none", "XDG_RUNTIME_DIR="+d.dir, "GLASSBOX_DATA="+filepath.Join(d.dir, "data"))
	return c
}

// open starts glassbox and waits for its first frame. It returns how to kill it.
func (d *desktop) open(args ...string) (kill func()) {
	c := d.command(filepath.Join(d.dir, "glassbox"), args...)
	c.Stderr = os.Stderr
	require.NoError(d.t, c.Start())
	kill = func() {
		_ = c.Process.Kill()
		_ = c.Wait()
		d.await("the window to go", func() bool { return d.pixel(4, 300) == 0 })
	}
	d.t.Cleanup(kill)
	d.await("the first frame", func() bool { return near(d.pixel(4, 300), 0xF5F5FA) })
	return kill
}

func (d *desktop) await(what string, done func() bool) {
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(2 * time.Millisecond) {
		require.True(d.t, time.Now().Before(deadline), "gave up waiting for %s", what)
	}
}

// pixel reads 0xRRGGBB from the screen, which Xvfb keeps in a file in XWD format.
func (d *desktop) pixel(x, y int) uint32 {
	f, err := os.Open(filepath.Join(d.dir, "Xvfb_screen0"))
	require.NoError(d.t, err)
	defer f.Close()
	var header [25]uint32
	require.NoError(d.t, binary.Read(f, binary.BigEndian, &header))
	headerSize, bytesPerLine, colours := header[0], header[12], header[19]
	var pixel [4]byte
	_, err = f.ReadAt(pixel[:], int64(headerSize+12*colours)+int64(y)*int64(bytesPerLine)+4*int64(x))
	require.NoError(d.t, err)
	return binary.LittleEndian.Uint32(pixel[:]) & 0xFFFFFF
}

func near(a, b uint32) bool {
	for shift := 0; shift < 24; shift += 8 {
		if gap := int(a>>shift&0xFF) - int(b>>shift&0xFF); gap*gap > 16 {
			return false
		}
	}
	return true
}

func (d *desktop) xdotool(format string, args ...any) {
	out, err := d.command("xdotool", strings.Fields(fmt.Sprintf(format, args...))...).CombinedOutput()
	require.NoError(d.t, err, "%s", out)
}

// leftPicture measures the first picture by where the page's background stops.
func (d *desktop) leftPicture() (left, top int, scale float64) {
	onPage := func(x, y int) bool { return near(d.pixel(x, y), 0xF5F5FA) }
	const row = 200
	for onPage(left, row) {
		left++
	}
	right := left
	for !onPage(right, row) {
		right++
	}
	for top = row; !onPage(left+12, top-1); {
		top--
	}
	return left, top, float64(right-left) / 550
}

func TestRealWindow(t *testing.T) {
	d := newDesktop(t)
	kill := d.open("play", "beach")
	d.xdotool("search --sync --name Glassbox windowfocus")
	d.await("the sea", func() bool { p := d.pixel(200, 175); return int(p&0xFF)-int(p>>16) > 60 })
	left, top, scale := d.leftPicture()
	puzzle, err := levels.Puzzle("beach", 0)
	require.NoError(t, err)
	d.xdotool("key h")
	for _, difference := range puzzle.Differences {
		d.xdotool("mousemove %d %d click 1", left+int(float64(difference.X)*scale), top+int(float64(difference.Y)*scale))
	}
	d.await("the completion card", func() bool { return near(d.pixel(left+10, 175), 0xFFFFFF) })
	d.xdotool("sleep 0.3 type --delay 60 Hush")
	d.xdotool("key Return")

	data, notice := sqlite.Open(filepath.Join(d.dir, "data"))
	require.Empty(t, notice)
	defer data.Close()
	d.await("the score", func() bool { saved, _ := data.Load(); return len(saved.Scores) > 0 })
	kill()
	saved, err := data.Load()
	require.NoError(t, err)
	assert.Equal(t, []string{"beach"}, saved.Completed)
	assert.Equal(t, "Hush", saved.Scores[0].Name)
	assert.True(t, saved.Scores[0].Points >= 480 && saved.Scores[0].Points <= 980, "five finds, a hint and a bonus, not %d", saved.Scores[0].Points)
}

// BenchmarkStartToFirstFrame runs from starting the process to its pixels being on the screen.
func BenchmarkStartToFirstFrame(b *testing.B) {
	d := newDesktop(b)
	d.open("play", "beach")()
	for b.Loop() {
		kill := d.open("play", "beach")
		b.StopTimer()
		kill()
		b.StartTimer()
	}
	b.ReportMetric(500e6, "max-ns/op")
}
