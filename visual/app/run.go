package app

import (
	gio "gioui.org/app"
	"gioui.org/io/system"
	"gioui.org/op"
)

// Run opens the window and never returns. It calls exit, from another goroutine,
// when the window has closed and all is saved, or with the reason why it couldn't open.
func Run(options Options, exit func(error)) {
	go func() { exit(loop(options)) }()
	gio.Main()
}

// gioHost is a real window.
type gioHost struct{ *gio.Window }

func (h gioHost) Wake()  { h.Invalidate() }
func (h gioHost) Close() { h.Perform(system.ActionClose) }

func (h gioHost) SetFullscreen(on bool) {
	if on {
		h.Option(gio.Fullscreen.Option())
	} else {
		h.Option(gio.Windowed.Option())
	}
}

// loop runs the window until it closes.
func loop(options Options) error {
	w := gioHost{new(gio.Window)}
	a, err := newApp(w, options)
	if err != nil {
		return err
	}
	defer a.close()
	w.Option(gio.Title("Glassbox"), gio.Size(1280, 720), gio.MinSize(600, 500))
	if options.Fullscreen {
		w.SetFullscreen(true)
	}
	var ops op.Ops
	var mode gio.WindowMode
	for {
		switch e := w.Event().(type) {
		case gio.DestroyEvent:
			return e.Err
		case gio.ConfigEvent:
			if e.Config.Mode != mode {
				mode = e.Config.Mode
				a.fullscreen = mode == gio.Fullscreen
			}
		case gio.FrameEvent:
			a.frame(gio.NewContext(&ops, e))
			e.Frame(&ops)
		}
	}
}
