package app

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"glassbox/engine/store"
)

func TestTheTourIsOfferedOnce(t *testing.T) {
	saved := store.Memory(store.Saved{})
	r := newRig(t, Options{Store: saved})
	r.click("Take the tour")
	r.untilShown("Two pictures, five differences")
	r.close()
	assert.False(t, newRig(t, Options{Store: saved}).has("Take the tour"))
}

func TestUnlockingAllAndResettingKeepsScores(t *testing.T) {
	saved := store.Memory(store.Saved{
		Completed: []string{"beach"}, Scores: []store.Score{{Board: "beach", Name: "Owl", Points: 900}},
		Settings: map[string]string{doneSetting("stack"): "yes", themeSetting: "dark"},
	})
	r := newRig(t, Options{Store: saved})
	r.showLevels()
	r.draw()
	r.click("More")
	r.click("menu Unlock all levels")
	r.press("Esc")
	assert.NotContains(t, r.text(), "Locked")
	r.click("level fantasy")
	r.requireShown("Find the 15 differences")
	r.press("Esc")
	r.click("More")
	r.click("menu Reset for a demo…")
	r.requireLegible("reset", smallest)
	r.click("Reset")
	r.close()

	r = newRig(t, Options{Store: saved})
	assert.Equal(t, []any{true, "dark"}, []any{r.has("Take the tour"), r.theme.Name})
	r.click("Learn")
	assert.NotContains(t, r.text(), "Done")
	r.showLevels()
	r.draw()
	r.requireShown("Beach | Best 900", "Jungle | Locked", "Fantasy | Locked")
}
