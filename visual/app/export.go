package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"
	"unicode"

	"glassbox/engine/growth"
	"glassbox/engine/store"
	"glassbox/lessons/lesson"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/deck"
	"glassbox/visual/plot"
	"glassbox/visual/scene"
)

// Exporter writes files. Its functions are called off the frame loop, and change no file if they fail.
type Exporter struct {
	Steps   func(ctx context.Context, d deck.Deck, o deck.Order, progress func(done, total int)) (paths []string, err error)
	Plot    func(result growth.Result, options plot.Options, o deck.Order) error
	Table   func(path string, rows [][]string) error
	Scores  func(path string, scores []store.Score) error
	Results func(path string, records []lesson.Record) error
}

// exportable is a screen that answers to the Export button and Ctrl+E.
type exportable interface{ export() }

// exporting is the app's part in exports.
type exporting struct {
	exporter  *Exporter
	choosing  bool       // an export's dialogues are open, so a game's clock stands still
	exportJob *exportJob // nil unless files are being written
}

// exportWork writes to a path, and gives the paths that it wrote. Without replace, numbered files in its way make an [fs.ErrExist].
type exportWork func(ctx context.Context, path string, replace bool, progress func(done, total int)) ([]string, error)

// exportJob is an export under way. Until it ends the screen isn't built, so that nothing writes to the timeline that it reads.
type exportJob struct {
	name      string
	backdrop  []scene.Shape
	cancel    func()
	cancelled bool
	permille  atomic.Int32
	ended     chan struct{}
}

const exportFolderSetting = "export-folder"

// exportButtons is the Export button, or none if the screen has nothing to export.
func (a *app) exportButtons() []ui.Button {
	if s, ok := a.screen.(exportable); ok && a.exporter != nil {
		return []ui.Button{{ID: "export", Label: "Export", Do: s.export}}
	}
	return nil
}

func (a *app) exportCommand(f *ui.Frame) {
	a.choosing = a.choosing && a.overlay != nil
	for _, b := range a.exportButtons() {
		f.Command(ui.Command{Name: "Export", Keys: []string{"Ctrl+E"}, Menu: true, Do: b.Do})
	}
}

// exportTo asks where to save, and then does the work.
func (a *app) exportTo(title, name, ending string, work exportWork) {
	name = strings.Join(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "-")
	if inBrowser {
		a.closeOverlay()
		a.startExport(cmp.Or(name, "glassbox")+ending, false, work)
		return
	}
	a.chooseFile(fileRequest{
		title: title, purpose: fileToSave, folder: a.records.Settings[exportFolderSetting], name: name + ending, endings: []string{ending},
		chosen: func(path string) { a.startExport(path, false, work) },
	})
}

func (a *app) startExport(path string, replace bool, work exportWork) {
	a.records.set(exportFolderSetting, filepath.Dir(path))
	ctx, cancel := context.WithCancel(context.Background())
	job := &exportJob{name: filepath.Base(path), backdrop: a.shapesUnderDialogue(), cancel: cancel, ended: make(chan struct{})}
	a.exportJob = job
	go func() {
		defer cancel()
		paths, err := work(ctx, path, replace, func(done, total int) { job.permille.Store(int32(1000 * done / total)) })
		close(job.ended)
		a.post(func() {
			if a.exportJob = nil; replace || !errors.Is(err, fs.ErrExist) {
				a.tell(exportOutcome(paths, err))
				return
			}
			a.choosing = true
			a.confirm(asSentence(err.Error())+" Replace such files?", nil, ui.Button{Label: "Replace", Do: func() { a.startExport(path, true, work) }})
		})
	}()
}

func (a *app) shapesUnderDialogue() []scene.Shape {
	shapes := a.window.Last().Shapes
	return slices.Clone(shapes[:max(0, slices.IndexFunc(shapes, func(s scene.Shape) bool { return s.Key == ui.Key("scrim") }))])
}

func exportOutcome(paths []string, err error) string {
	switch {
	case errors.Is(err, context.Canceled):
		return "The export was cancelled, and no file was changed."
	case err != nil:
		return "Nothing was exported: " + err.Error() + "."
	case inBrowser:
		return "Downloaded " + paths[0]
	case len(paths) == 1:
		return "Saved " + paths[0]
	}
	return fmt.Sprintf("Saved %d files, %s to %s, in %s", len(paths), filepath.Base(paths[0]), filepath.Base(paths[len(paths)-1]), filepath.Dir(paths[0]))
}

// abandon cancels the job, if there is one, and waits until it has let go of its timeline.
func (j *exportJob) abandon() {
	if j != nil {
		j.cancel()
		<-j.ended
	}
}

func (j *exportJob) build(f *ui.Frame) {
	em, key, done := f.Em, ui.Key("exporting"), float32(j.permille.Load())/1000
	f.Shapes = append(f.Shapes, j.backdrop...)
	r := dialogue(f, scene.Around(f.Bounds.Centre(), 36*em, 10*em), func() {})
	cancel := func() {
		j.cancelled = true
		j.cancel()
	}
	f.Bind("", cancel, "Esc")
	status := fmt.Sprintf("%.0f%%", 100*done)
	if j.cancelled {
		status = "Cancelling…"
	}
	f.Text(key.With("title"), r.CutTop(3*em), scene.Left, f.Style(scene.Bold, 1.4), f.Theme.Text, "Exporting "+j.name)
	row := r.CutBottom(3 * em)
	f.Buttons(&row, scene.Right, ui.Button{Label: "Cancel", Do: cancel})
	f.Text(key.With("status"), row, scene.Left, f.Style(scene.Regular, 1.2), f.Theme.Muted, status)
	progressBar(f, key, scene.Around(r.Centre(), r.W, 0.7*em), done)
	f.WakeAt(f.Now.Add(100 * time.Millisecond))
}
