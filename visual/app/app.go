// Package app is the window and its screens.
package app

import (
	"crypto/rand"
	"slices"
	"time"

	"gioui.org/layout"

	"glassbox/engine/store"
	"glassbox/levels"
	"glassbox/visual/app/internal/ui"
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
	unfinished *spotScreen  // a game that was left, to be taken up again
	tower      *towerScreen // the latest game of Tower
	playground *playground  // nil until it is first shown

	class   *class // nil unless one is being hosted
	hosting Hosting
	ownKey  string // lets nobody else open rooms on the app's own server

	posts   posts
	closing bool // the user has agreed to whatever closing the window loses
}

func newApp(h host, options Options) (*app, error) {
	a := &app{
		host: h, window: ui.NewWindow(h.Wake), now: time.Now(),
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
	if err := a.openAt(options); err != nil {
		a.close()
		return nil, err
	}
	return a, nil
}

// openAt goes straight to what the command line names, if anything.
func (a *app) openAt(options Options) error {
	name := a.openCatalogue(options)
	switch named := gamesThat(func(g game) bool { return g.start != nil && g.board == name }); {
	case len(named) > 0:
		named[0].start(a)
	case name != "":
		if err := a.play(name, 0); err != nil && inBrowser {
			a.tell("That link doesn't work: " + err.Error() + ".")
		} else if err != nil {
			return err
		}
	case options.Lesson != "":
		a.openLesson(options.Lesson, "")
	case options.Script != "":
		return a.openScript(options.Script)
	}
	return nil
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

// frame handles a frame's events and draws it.
func (a *app) frame(gtx layout.Context) {
	a.now = gtx.Now
	for _, posted := range a.posts.take() {
		posted()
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
