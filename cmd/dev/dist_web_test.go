package main

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"glassbox/levels"
	"glassbox/visual/browsertest"
)

func await(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(100 * time.Millisecond) {
		require.True(t, time.Now().Before(deadline), "gave up waiting for %s", what)
	}
}

// showsSea reports whether the Beach's left picture is drawn in a window of 1280×720.
func showsSea(screen image.Image) bool {
	red, _, blue, _ := screen.At(200, 175).RGBA()
	return blue > red+60<<8
}

// student is the web build in a browser, on a course site that has one lesson of its own.
type student struct {
	*browsertest.Tab
	t               *testing.T
	site, downloads string
	visits          int
}

func newStudent(t *testing.T) *student {
	files := http.NewServeMux()
	files.Handle("/course/", http.StripPrefix("/course/", http.FileServer(http.Dir(shipped(t, "web")))))
	files.HandleFunc("/course/week1/own.md", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, "\uFEFF# Week one\r\n\r\n## First\r\n\r\nWelcome.\r\n\r\n## Second\r\n\r\nGoodbye.\r\n")
	})
	server := httptest.NewServer(files)
	t.Cleanup(server.Close)
	s := &student{t: t, site: server.URL + "/course/", downloads: t.TempDir()}
	s.Tab = browsertest.Start(t, chromedp.Flag("disable-gpu", false), chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true))
	_, err := chromedp.Call(s.Context, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: s.downloads})
	require.NoError(t, err)
	return s
}

// visit loads the page afresh, and waits for its first frame.
func (s *student) visit(hash string) {
	s.visits++
	s.Open(fmt.Sprint(s.site, "?visit=", s.visits, hash), 1280, 720)
	await(s.t, "the program", func() bool { return browsertest.Eval[bool](s.Tab, "cover.hidden || bar.hidden") })
	require.Equal(s.t, "Loading…", browsertest.Eval[string](s.Tab, "statusLine.textContent"))
	s.frames()
}

func (s *student) frames() {
	browsertest.Eval[int](s.Tab, "window.frames_ = 0, (function count() { if (++frames_ < 3) requestAnimationFrame(count) })(), 0")
	await(s.t, "frames", func() bool { return browsertest.Eval[bool](s.Tab, "frames_ >= 3") })
}

func (s *student) screen() image.Image {
	shot, err := chromedp.Run(s.Context, chromedp.CaptureScreenshot())
	require.NoError(s.t, err)
	picture, err := png.Decode(bytes.NewReader(shot))
	require.NoError(s.t, err)
	return picture
}

func (s *student) press(keys string, options ...chromedp.KeyOption) {
	for _, key := range keys {
		s.Do(chromedp.KeyEvent(string(key), options...))
		s.frames()
	}
}

func (s *student) ctrl(key string) { s.press(key, chromedp.KeyModifiers(chromedp.ModifierCtrl)) }

func (s *student) click(x, y float64) {
	s.Do(chromedp.MouseClickXY(x, y))
	s.frames()
}

// awaitStored waits until some record, written as "key=value", holds a text.
func (s *student) awaitStored(text string) {
	s.t.Helper()
	await(s.t, text, func() bool {
		return strings.Contains(browsertest.Eval[string](s.Tab, `Object.entries(localStorage).map(e => e.join("=")).join("\n")`), text)
	})
}

func (s *student) downloaded(ending string) []byte {
	s.t.Helper()
	var paths []string
	await(s.t, "a download of "+ending, func() bool {
		paths, _ = filepath.Glob(filepath.Join(s.downloads, "*"+ending))
		return len(paths) > 0
	})
	data, err := os.ReadFile(paths[0])
	require.NoError(s.t, err)
	return data
}

// leftPicture measures the first picture by where the page's background stops.
func leftPicture(screen image.Image) (left, top int, scale float64) {
	const row = 200
	onPage := func(x, y int) bool { return screen.At(x, y) == screen.At(2, row) }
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

// choose clicks one of the menu's entries, which it finds from the first, the filled one.
func (s *student) choose(entry int) {
	const x = 530
	screen, top := s.screen(), 0
	filled := func(y int) bool {
		red, _, blue, _ := screen.At(x, y).RGBA()
		return red < 0x2000 && blue > 0xB000
	}
	for ; !filled(top) || !filled(top+40); top++ {
		require.Less(s.t, top, 720, "the menu isn't drawn")
	}
	height := 0
	for filled(top + height) {
		height++
	}
	s.click(x, float64(top)+float64(height)*(0.5+1.16*float64(entry)))
}

func TestShippedWebPlaysAndExports(t *testing.T) {
	s := newStudent(t)
	s.visit("#play=beach")
	await(t, "the sea", func() bool { return showsSea(s.screen()) })
	left, top, scale := leftPicture(s.screen())
	puzzle, err := levels.Puzzle("beach", 0)
	require.NoError(t, err)
	s.ctrl("e")
	s.press(kb.Enter)
	_, err = png.Decode(bytes.NewReader(s.downloaded(".png")))
	require.NoError(t, err)
	s.frames()
	s.press(kb.Enter)
	for _, d := range puzzle.Differences {
		s.click(float64(left)+float64(d.X)*scale, float64(top)+float64(d.Y)*scale)
	}
	s.awaitStored("completed/beach")
	s.Save("web-complete")
}

func TestShippedWebOpensLessonsAndKeepsThePlace(t *testing.T) {
	s := newStudent(t)
	s.visit("#lesson=week1/own.md")
	await(t, "the lecturer's second slide", func() bool {
		s.ctrl(kb.PageDown)
		return browsertest.Eval[bool](s.Tab, `localStorage["glassbox/setting/done/week1/own.md"] == "yes"`)
	})
	s.Save("web-own-lesson")
	s.ctrl("e")
	s.click(616, 315) // All
	s.press(kb.Enter)
	packed := s.downloaded(".zip")
	pictures, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	require.NoError(t, err)
	names, _ := fs.Glob(pictures, "*")
	assert.Equal(t, []string{"week-one-001.png", "week-one-002.png"}, names)

	slide := func() (n int) {
		_, _ = fmt.Sscan(browsertest.Eval[string](s.Tab, `localStorage["glassbox/setting/place/hashing"] ?? ""`), &n)
		return n
	}
	turnPast := func(start int) func() bool {
		return func() bool {
			s.ctrl(kb.PageDown)
			return slide() != start
		}
	}
	s.visit("#lesson=hashing")
	await(t, "the second slide", turnPast(0))
	await(t, "the third", turnPast(slide()))
	left := slide()
	s.visit("#lesson=hashing")
	await(t, "one more", turnPast(left))
	assert.Greater(t, slide(), left, "it should go on from where it was left")
	s.Save("web-lesson")

	browsertest.Eval[int](s.Tab, `glassbox.fetchOwn("http://localhost:" + location.port + "/course/week1/own.md", 9).catch(e => { window.refusal = e.message }), 0`)
	assert.Equal(t, "it must be on the same site as this page", browsertest.Eval[string](s.Tab, "window.refusal"))
}

func TestShippedWebOpensAndSavesAnEndlessScript(t *testing.T) {
	const source = "s = Stack()\ns.push(1)\nfor i in range(1 << 30):\n    pass\n"
	path := filepath.Join(t.TempDir(), "endless.star")
	require.NoError(t, os.WriteFile(path, []byte(source), 0o644))
	s := newStudent(t)
	s.visit("")
	s.choose(2)
	_, err := chromedp.Call(s.Context, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	require.NoError(t, err)
	ctx, cancel := context.WithTimeout(s.Context, 20*time.Second)
	defer cancel()
	picker, err := chromedp.Run(ctx, chromedp.WaitEvent(page.FileChooserOpened, func(page.EventFileChooserOpened) bool { return true }, chromedp.KeyEvent("o", chromedp.KeyModifiers(chromedp.ModifierCtrl))))
	require.NoError(t, err)
	_, err = chromedp.Call(s.Context, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{path}, BackendNodeID: picker.BackendNodeID})
	require.NoError(t, err)
	await(t, "the opened script to be saved", func() bool {
		s.ctrl("s")
		saved, _ := os.ReadFile(filepath.Join(s.downloads, "endless.star"))
		return string(saved) == source
	})
	s.Save("web-playground")
}
