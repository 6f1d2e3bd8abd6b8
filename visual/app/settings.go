package app

import (
	"slices"
	"strconv"

	"glassbox/visual/app/internal/playback"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/theme"
)

// The keys of the stored settings.
const (
	themeSetting  = "theme"
	zoomSetting   = "zoom"
	motionSetting = "reduce-motion"
	speedSetting  = "speed"
)

const zoomStep, mostZoom = 0.125, 2

type settings struct {
	theme        *theme.Theme
	zoom         float32
	reduceMotion bool
	speed        float64
}

// readSettings takes the default for whatever is missing or makes no sense.
func readSettings(r *records) settings {
	s := settings{theme: theme.Light, zoom: 1, speed: 1, reduceMotion: r.Settings[motionSetting] == "on"}
	if th, err := theme.Named(r.Settings[themeSetting]); err == nil {
		s.theme = th
	}
	if zoom, _ := strconv.ParseFloat(r.Settings[zoomSetting], 32); zoom >= 1 && zoom <= mostZoom {
		s.zoom = float32(zoom)
	}
	if speed, _ := strconv.ParseFloat(r.Settings[speedSetting], 64); slices.Contains(playback.Speeds, speed) {
		s.speed = speed
	}
	return s
}

func (a *app) settingCommands(f *ui.Frame) {
	f.Command(ui.Command{Name: "Theme", Keys: []string{"T"}, State: a.theme.Name, Menu: true, Do: func() {
		all := theme.All()
		a.theme = all[(slices.Index(all, a.theme)+1)%len(all)]
		a.records.set(themeSetting, a.theme.Name)
	}})
	f.Command(ui.Command{Name: "Reduce motion", State: onOff(a.reduceMotion), Menu: true, Do: func() {
		a.reduceMotion = !a.reduceMotion
		a.records.set(motionSetting, onOff(a.reduceMotion))
	}})
	f.Command(ui.Command{Name: "Zoom in", Keys: []string{"Ctrl++", "Ctrl+="}, Menu: true, State: strconv.Itoa(int(a.zoom*100)) + "%", Do: func() { a.setZoom(a.zoom + zoomStep) }})
	f.Command(ui.Command{Name: "Zoom out", Keys: []string{"Ctrl+-"}, Menu: true, Do: func() { a.setZoom(a.zoom - zoomStep) }})
	f.Bind("", func() { a.setZoom(1) }, "Ctrl+0")
}

func (a *app) setZoom(zoom float32) {
	a.zoom = max(1, min(zoom, mostZoom))
	a.records.set(zoomSetting, strconv.FormatFloat(float64(a.zoom), 'g', -1, 32))
}

// changeSpeed goes so many places along the speeds, and with wrap from the last to the first.
func (a *app) changeSpeed(by int, wrap bool) {
	i := slices.Index(playback.Speeds, a.speed) + by
	if wrap {
		i %= len(playback.Speeds)
	}
	a.speed = playback.Speeds[max(0, min(i, len(playback.Speeds)-1))]
	a.records.set(speedSetting, strconv.FormatFloat(a.speed, 'g', -1, 64))
}

func onOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}
