package app

import (
	"maps"
	"slices"
	"strings"

	"glassbox/engine/store"
	"glassbox/lessons/course"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/scene"
)

// What a first-time user is offered, and what a lecturer needs to show that again.

const (
	unlockSetting = "unlock-all"
	tourSetting   = "tour-offered"
)

// progressPrefixes start the keys of the settings that hold a student's progress.
var progressPrefixes = []string{"place/", "done/", "answer/", "practice/", tourSetting, unlockSetting}

func (a *app) allUnlocked() bool { return a.records.Settings[unlockSetting] == "on" }

func (a *app) demoCommands(f *ui.Frame) {
	f.Command(ui.Command{Name: "Unlock all levels", State: onOff(a.allUnlocked()), Menu: true, Do: func() { a.records.set(unlockSetting, onOff(!a.allUnlocked())) }})
	f.Command(ui.Command{Name: "Reset for a demo…", Menu: true, Do: func() {
		a.confirm("Lock the levels again, and forget the progress in lessons and practice? High scores, your own levels and classes' answers are kept.",
			nil, ui.Button{Label: "Reset", Primary: true, Do: a.resetProgress})
	}})
}

func (a *app) resetProgress() {
	a.records.Completed, a.unfinished = nil, nil
	a.records.write(store.Store.ClearCompleted)
	for _, key := range slices.Sorted(maps.Keys(a.records.Settings)) {
		if slices.ContainsFunc(progressPrefixes, func(prefix string) bool { return strings.HasPrefix(key, prefix) }) {
			a.records.set(key, "")
		}
	}
	a.showMenu()
}

// buildTourOffer takes a strip from the foot of the menu, until it has been answered or a level completed.
func (a *app) buildTourOffer(f *ui.Frame, page *scene.Rect) {
	tour := course.Names()[0]
	if settings := a.records.Settings; settings[tourSetting] != "" || settings[placeSetting(tour)] != "" || len(a.records.Completed) > 0 {
		return
	}
	r := page.CutBottom(3.8 * f.Em)
	page.CutBottom(0.6 * f.Em)
	r = scene.Around(r.Centre(), min(r.W, 84*f.Em), r.H)
	f.Box(ui.Key("tour"), r, 0.7*f.Em, f.Theme.Plain.Fill, f.Theme.Plain.Edge, f.Hairline())
	r = r.Inset(0.9*f.Em, 0)
	answered := func() { a.records.set(tourSetting, "yes") }
	f.Buttons(&r, scene.Right, ui.Button{Label: "No thanks", Do: answered}, ui.Button{Label: "Take the tour", Primary: true, Do: func() {
		answered()
		a.openLesson(tour, "")
	}})
	words, style := "New here? A short tour shows what one click does.", f.Style(scene.Bold, 1.25)
	if style.Width(words) > r.W {
		words = "New here?"
	}
	f.Text(ui.Key("tour").With("words"), r, scene.Left, style, f.Theme.Text, words)
}
