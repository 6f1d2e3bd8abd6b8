package app

import (
	"slices"

	"glassbox/engine/spot"
	"glassbox/engine/trace"
	"glassbox/levels"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/scene"
)

// catalogue is every level that the app knows: built in, saved, or named on the command line.
type catalogue struct {
	levels.Catalogue
	dir   string // of the saved levels; empty if there is nowhere to save
	guest string // the folder given on the command line
	scans int    // only the latest counts
}

// openCatalogue reads the saved levels, and gives the name of any to go straight into. Only then does it wait for them.
func (a *app) openCatalogue(options Options) (first string) {
	a.catalogue.dir = options.LevelsDir
	if options.Level == "" && options.Folder == nil {
		a.scanLevels(func() {})
		return ""
	}
	a.catalogue.Catalogue, first = levels.Scan(options.LevelsDir), options.Level
	if options.Folder != nil {
		a.catalogue.guest = options.Folder.Dir
		a.catalogue.Catalogue, first = a.catalogue.With(options.Folder)
	}
	return first
}

// scanLevels reads the levels' folders again, off the frame loop.
func (a *app) scanLevels(then func()) {
	a.catalogue.scans++
	asked := a.catalogue
	go func() {
		found := levels.Scan(asked.dir)
		if asked.guest != "" {
			if guest, err := levels.Open(asked.guest); err != nil {
				found.Broken = append(found.Broken, err)
			} else {
				found, _ = found.With(guest)
			}
		}
		a.post(func() {
			if a.catalogue.scans == asked.scans {
				a.catalogue.Catalogue = found
			}
			if _, onMap := a.screen.(*mapScreen); onMap && len(found.Folders)+len(found.Broken)+len(asked.Folders)+len(asked.Broken) > 0 {
				a.screen = newMapScreen(a)
			}
			then()
		})
	}()
}

// newWorld is the levels with the player's progress.
func (a *app) newWorld(tl *trace.Timeline, all []spot.Level) *spot.World {
	var completed []string
	for _, level := range all {
		if slices.Contains(a.records.Completed, level.Record()) {
			completed = append(completed, level.Name)
		}
	}
	return spot.NewWorld(tl, all, completed)
}

// waitScreen stands in while a level's pictures are decoded.
type waitScreen struct {
	app  *app
	text string
}

func (w *waitScreen) build(f *ui.Frame) {
	f.Text(ui.Key("waiting"), f.Bounds.Inset(f.Em, 0), scene.Centre, f.Style(scene.Regular, 1.6), f.Theme.Muted, w.text)
	f.Bind("Back to the levels", w.app.showLevels, "Esc")
}

// loadFolder decodes a level off the frame loop, and hands it on unless the user has gone elsewhere.
func (a *app) loadFolder(folder *levels.Folder, then func(*levels.Draft)) {
	wait := &waitScreen{a, "Opening " + folder.Title + "…"}
	a.show(wait)
	go func() {
		draft, err := folder.Load()
		a.post(func() {
			switch {
			case a.screen != wait:
			case err != nil:
				a.showLevels()
				a.tell(err.Error())
			default:
				then(draft)
			}
		})
	}()
}
