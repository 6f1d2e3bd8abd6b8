// Package app is the window and its screens.
package app

import (
	"crypto/rand"
	"slices"
	"time"

	"gioui.org/layout"

	"glassbox/engine/store"
	"glassbox/engine/tower"
	"glassbox/levels"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/scene"
	"glassbox/visual/theme"
)

// Options is what the command line decides.
type Options struct {
	Store  store.Store // closed when the window is
	Notice string      // told to the player at the start, such as why nothing can be saved

	Level  string         // to go straight into
	Folder *levels.Folder // likewise
	Lesson string         // a built-in one's name, or a file's absolute path
	Script string         // the path of one to open in the playground

	Exporter *Exporter // nil for no Export buttons

	Hosting Hosting

	LevelsDir string // where levels are saved; empty for nowhere

	Theme      *theme.Theme // nil for the stored one
	Fullscreen bool
	StepMode   bool
}

// screen is what fills the window.
type screen interface {
	// build adds the screen's shapes, controls and commands to a frame.
	build(f *ui.Frame)
}

// leaver is a screen with something to finish when the user goes elsewhere or closes the window.
type leaver interface{ leave() }

// host is what the app asks of its operating-system window.
type host interface {
	Wake() // draw a frame; may be called from any goroutine
	SetFullscreen(on bool)
	Close()
	// OpenSide opens a second window. Its frames, and then closed, never run at the same time as the first's.
	OpenSide(title string, frame func(layout.Context), closed func()) sideWindow
}

type sideWindow interface {
	Wake()
	Close()
}

// lateKeys is a screen with keys that come before the app's own.
type lateKeys interface{ lateKeys(f *ui.Frame) }

// app is the state that all screens share.
type app struct {
	host      host
	window    *ui.Window
	records   *records
	catalogue catalogue
	settings
	exporting
	now time.Time // of the frame

	screen     screen
	overlay    func(f *ui.Frame, commands []ui.Command) // a dialogue over the screen, or nil
	notices    []string
	blank      bool
	spotlight  bool // the pointer is highlighted
	fullscreen bool
	stepMode   bool
	unfinished *gameScreen  // a game that was left, to be taken up again
	tower      *towerScreen // the latest game of Tower
	playground *playground  // nil until it is first shown

	class   *class // nil unless one is being hosted
	hosting Hosting
	ownKey  string // lets nobody else open rooms on the app's own server

	posts chan func() // from other goroutines, to run on the frame loop
}

func newApp(h host, options Options) (*app, error) {
	a := &app{
		host: h, window: ui.NewWindow(h.Wake), now: time.Now(), posts: make(chan func(), 256),
		fullscreen: options.Fullscreen, stepMode: options.StepMode,
	}
	a.exporter, a.hosting, a.ownKey = options.Exporter, options.Hosting, rand.Text()
	a.tell(options.Notice)
	var err error
	if a.records, err = openRecords(options.Store, func(err error) { a.post(func() { a.tell(sentence(err)) }) }); err != nil {
		a.tell(sentence(err))
	}
	a.settings = readSettings(a.records)
	if options.Theme != nil {
		a.theme = options.Theme
	}
	a.screen = newMenuScreen(a)
	if level := a.openCatalogue(options); level == tower.Board {
		a.playTower(a.towerOptions())
	} else if level != "" {
		if err := a.play(level, 0); err != nil && inBrowser {
			a.tell("That link doesn't work: " + err.Error() + ".")
		} else if err != nil {
			a.close()
			return nil, err
		}
	}
	if options.Lesson != "" {
		a.openLesson(options.Lesson, "")
	}
	if options.Script != "" {
		if err := a.openScript(options.Script); err != nil {
			a.close()
			return nil, err
		}
	}
	return a, nil
}

// post runs f on the frame loop. It may be called from any other goroutine.
func (a *app) post(f func()) {
	a.posts <- f
	a.host.Wake()
}

// tell shows the player a notice, once.
func (a *app) tell(notice string) {
	if notice != "" && !slices.Contains(a.notices, notice) {
		a.notices = append(a.notices, notice)
	}
}

// show changes the screen.
func (a *app) show(s screen) {
	if l, ok := a.screen.(leaver); ok {
		l.leave()
	}
	a.screen, a.overlay = s, nil
	if f := a.window.Last(); f.Scene != nil {
		f.Focus("")
	}
}

// close finishes what the screen has under way, and waits until everything is saved.
func (a *app) close() {
	a.exportJob.abandon()
	if l, ok := a.screen.(leaver); ok {
		l.leave()
	}
	if !inBrowser {
		a.class.end()()
	}
	a.records.close()
	a.playground.close()
}

// frame handles a frame's events and draws it.
func (a *app) frame(gtx layout.Context) {
	a.now = gtx.Now
	for len(a.posts) > 0 {
		(<-a.posts)()
		a.window.Outdate()
	}
	a.window.Update(gtx, a.look, a.build)
}

func (a *app) look() ui.Look {
	return ui.Look{Theme: a.theme, Zoom: a.zoom, ReduceMotion: a.reduceMotion}
}

func (a *app) build(f *ui.Frame) {
	if a.exportJob != nil {
		a.exportJob.build(f)
		return
	}
	if inBrowser { // which lets the linker leave the network out
		a.screen.build(f)
	} else {
		a.class.keepUp(f)
		a.screen.build(f)
		a.class.publish(f)
	}
	a.exportCommand(f)
	a.commonCommands(f)
	if s, ok := a.screen.(lateKeys); ok {
		s.lateKeys(f)
	}
	if a.spotlight {
		buildSpotlight(f)
	}
	switch {
	case a.blank:
		a.buildBlank(f)
	case len(a.notices) > 0:
		f.Modal()
		a.buildNotice(f)
	case a.overlay != nil:
		a.overlay(f, f.Modal())
	}
	// Many clickers' show button sends F5 and Esc by turns, so neither may do more than its half of that.
	f.Bind("", func() { a.setFullscreen(true) }, "F5", "Shift+F5")
	if a.fullscreen {
		f.Bind("", func() { a.setFullscreen(false) }, "Esc")
	}
}

// interrupted reports whether the app itself hides the screen, so that a game's clock should stop.
func (a *app) interrupted() bool { return a.blank || len(a.notices) > 0 || a.choosing }

func (a *app) setFullscreen(on bool) {
	a.fullscreen = on
	a.host.SetFullscreen(on)
}

func (a *app) commonCommands(f *ui.Frame) {
	f.Command(ui.Command{Name: "Full screen", Keys: []string{"F11", "F5"}, State: onOff(a.fullscreen), Menu: true, Do: func() { a.setFullscreen(!a.fullscreen) }})
	f.Bind("Blank the screen", func() { a.blank = true }, "B", ".")
	f.Command(ui.Command{Name: "Highlight the pointer", Keys: []string{"K"}, State: onOff(a.spotlight), Menu: true, Do: func() { a.spotlight = !a.spotlight }})
	if !inBrowser && a.class != nil {
		f.Command(ui.Command{Name: "The class: room " + a.class.code, Menu: true, Do: a.showClass})
	}
	a.settingCommands(f)
	f.Command(ui.Command{Name: "List the keys", Keys: []string{"?", "F1"}, Menu: true, Do: func() { a.overlay = a.buildKeys }})
}

// buildSpotlight rings the pointer, so that the back row can follow it.
func buildSpotlight(f *ui.Frame) {
	orange := theme.RGB(0xFFA500)
	f.Circle(ui.Key("spotlight"), f.Pointer(), 2.4*f.Em, theme.Fade(orange, 0.2), orange, f.Thick())
}

// buildBlank blacks the screen out until a click, or a key that a presenter would press.
func (a *app) buildBlank(f *ui.Frame) {
	f.Modal()
	f.Shapes = append(f.Shapes, scene.Shape{Key: ui.Key("blank"), Rect: f.Bounds, Fill: theme.RGB(0)})
	wake := func() { a.blank = false }
	f.Control(ui.Control{ID: "blank", Rect: f.Bounds, Click: wake, NoFocus: true})
	f.Bind("", wake, "B", ".", "Esc", "Space", "Enter", "Left", "Right", "PageUp", "PageDown")
}

func onOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}
