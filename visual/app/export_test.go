package app

import (
	"context"
	"fmt"
	"image"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"glassbox/engine/store"
	"glassbox/visual/deck"
)

// saveExport answers the file dialogue.
func (r *rig) saveExport(name string) string {
	path := filepath.Join(r.t.TempDir(), name)
	r.write(path)
	r.press("Enter")
	return path
}

func TestExportDialogueHoldsTheGameAndCancels(t *testing.T) {
	orders := make(chan deck.Order, 1)
	r := newRig(t, Options{Level: "beach", Exporter: &Exporter{Steps: func(ctx context.Context, d deck.Deck, o deck.Order, progress func(int, int)) ([]string, error) {
		orders <- o
		for progress(1, 4); ctx.Err() == nil; time.Sleep(time.Millisecond) {
			for range d.Pages(deck.Order{From: 1, To: 1, Size: image.Pt(800, 600), Theme: o.Theme}) {
				continue
			}
		}
		return nil, ctx.Err()
	}}})
	r.find(0)
	r.requireLegible("export-button", smallest)
	r.click("export")
	r.draw()
	game, steps := r.playing().game, r.playing().cursor.Timeline.Len()
	clock := game.Clock()
	r.click("PDF")
	r.requireLegible("export", smallest)
	r.click("Handout")
	r.click("Letter")
	r.click("Export…")
	path := r.saveExport("a.pdf")
	r.until(func() bool { return r.exportJob != nil && r.exportJob.permille.Load() > 0 })
	r.press("H")
	r.requireShown("Exporting a.pdf", "25%")
	assert.Equal(t, deck.Order{Path: path, From: 1, To: steps, Theme: r.theme, Form: deck.Handout, Letter: true}, <-orders)
	r.click("Cancel")
	r.until(func() bool { return r.exportJob == nil })
	r.requireShown("cancelled")
	assert.Equal(t, []any{clock, steps}, []any{game.Clock(), r.playing().cursor.Timeline.Len()})
	r.press("Enter")
	r.wait(2 * time.Second)
	assert.Greater(t, game.Clock(), clock)
}

func TestExportAsksBeforeReplacingNumberedPictures(t *testing.T) {
	r := newRig(t, Options{Level: "beach", Exporter: &Exporter{Steps: func(_ context.Context, _ deck.Deck, o deck.Order, _ func(int, int)) ([]string, error) {
		if !o.Replace {
			return nil, fmt.Errorf("can't save %s: a numbered %w: a-002.png", strings.Repeat("/week 3 slides", 12), fs.ErrExist)
		}
		return []string{"a-001.png", "a-002.png"}, nil
	}}})
	r.press("Ctrl+E", "Enter")
	r.saveExport("a.png")
	r.until(func() bool { return r.has("Replace") })
	r.requireShown("files?")
	r.click("Replace")
	r.untilShown("Saved 2 files")
}

func TestScreensOfferTheirExports(t *testing.T) {
	var saved []store.Score
	r := newRig(t, Options{Store: store.Memory(store.Saved{Scores: []store.Score{{Board: "beach", Name: "A"}}}), Exporter: &Exporter{Scores: func(_ string, scores []store.Score) error {
		saved = scores
		return nil
	}}})
	offers := func(text string) {
		t.Helper()
		r.draw()
		r.requireLegible("", smallest)
		r.click("export")
		r.requireShown(text)
		r.press("Esc", "Ctrl+E")
		r.requireShown(text)
		r.press("Esc")
	}
	r.showLevels()
	offers("This action")
	r.openLesson("stack", "")
	r.until(func() bool { return r.has("slides") })
	offers("This slide")
	r.showPractice(practiceSet{kind: "stack", count: 2}, func() {})
	offers("Worksheet")
	r.showLearn()
	offers("no lesson results")
	r.show(newScoresScreen(r.app, "beach"))
	r.draw()
	r.click("export")
	r.saveExport("s.csv")
	r.until(func() bool { return len(r.notices) > 0 })
	r.requireShown("Saved")
	require.Len(t, saved, 1)
}

func TestExportingFromASketchLobby(t *testing.T) {
	r := hostingRig(t, Options{Exporter: idleExporter})
	r.click("Sketch")
	r.until(func() bool { return r.class.game != nil })
	r.press("Ctrl+E")
	r.requireShown("no steps to export yet")
}
