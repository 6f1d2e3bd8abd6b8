package app

import (
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/scene"
	"glassbox/visual/theme"
)

func (a *app) setFullscreen(on bool) {
	a.fullscreen = on
	a.host.SetFullscreen(on)
}

func (a *app) commonCommands(f *ui.Frame) {
	f.Command(ui.Command{Name: "Full screen", Keys: []string{"F11", "F5"}, State: onOff(a.fullscreen), Menu: true, Do: func() { a.setFullscreen(!a.fullscreen) }})
	f.Bind("Blank the screen", func() { a.blank = true }, "B", ".")
	f.Command(ui.Command{Name: "Highlight the pointer", Keys: []string{"K"}, State: onOff(a.spotlight), Menu: true, Do: func() { a.spotlight = !a.spotlight }})
	if !inBrowser && a.class != nil {
		f.Command(ui.Command{Name: "The class: room " + a.class.code, Menu: true, Do: func() { a.whenKept(a.showClass) }})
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
