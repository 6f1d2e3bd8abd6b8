package app

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"glassbox/visual/app/internal/ui"
)

func TestLab(t *testing.T) {
	r := newRig(t, Options{})
	r.click("Complexity")
	r.click("Stop")
	r.press("Left", "Left")
	lab := r.screen.(*labScreen)
	r.press("Right")
	r.until(func() bool { return !r.has("Stop") })
	r.requireShown(lab.experiments[len(lab.experiments)-1].Blank.Title, "O(log n)", "O(n)")
	r.requireLegible("lab")
	before := r.text()
	r.press("Y", "X")
	assert.NotEqual(t, before, r.text())
	r.requireLegible("")
	r.press("Y", "X")

	controls := r.window.Last().Controls()
	r.click(controls[slices.IndexFunc(controls, func(c ui.Control) bool { return strings.HasPrefix(c.ID, "point ") })].ID)
	r.until(func() bool { return r.has("← Plot") })
	r.requireShown("step 1 of")
	r.press("Right", "Right", "Right")
	r.requireLegible("point")
	r.press("Esc")
	assert.Equal(t, before, r.text())
}
