package app

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"glassbox/engine/room"
	"glassbox/engine/store"
	"glassbox/engine/tower"
)

// format1Settings is what users have stored, letter for letter. Add to it, but never change it.
var format1Settings = map[string]string{
	"theme": "dark", "zoom": "1.25", "speed": "2", "reduce-motion": "on", "unlock-all": "on", "tour-offered": "yes", "class-nicknames": "on",
	"tower":             `{"Layers":9,"Players":2,"Rule":"official","Wobble":true,"Seed":0}`,
	"place/stack":       "2 1 7",
	"done/tour":         "yes",
	"practice/chaining": `{"right":3,"done":4}`,
	"answer/tour\nWhich bucket?": `{"lesson":"tour","title":"A tour","slide":"Hashing","question":"Which bucket?","tries":["4","5"],"answer":"5","right":true,` +
		`"at":"2026-12-01T10:00:00Z"}`,
	"poll/ABC": `{"class":"2026-12-01T09:00:00Z","poll":"ABC","at":"2026-12-01T09:05:00Z","prompt":"What is popped?","round":2,"answer":"7",` +
		`"replies":{"3":{"answer":"7","right":true,"nickname":"Zoë"}}}`,
	"draft-FORMATONE": `{"Name":"mine.star","Path":"","Text":"s = Stack()\n","OnDisk":"","At":"2026-12-01T11:00:00Z"}`,
}

func TestFormat1SettingsAreUnderstood(t *testing.T) {
	r := newRig(t, Options{Store: store.Memory(store.Saved{Settings: format1Settings})})
	require.Equal(t, []any{"dark", float32(1.25), true, 2.0}, []any{r.theme.Name, r.zoom, r.reduceMotion, r.speed})
	require.True(t, r.allUnlocked())
	require.False(t, r.has("Take the tour"))
	require.Equal(t, tower.Options{Layers: 9, Players: 2, Rule: tower.Official, Wobble: true}, r.towerOptions())
	require.Equal(t, "3 Zoë 2026-12-01 09:00 What is popped? 2 7 7 yes", strings.Join(room.ByParticipant(room.Results(r.records.Settings))[1], " "))

	r.click("Learn")
	r.requireShown("Go on from slide 3 of 7", "Done: 0 of 1 right first time")
	r.click("tab 1")
	r.requireShown("3 of 4 right")
	r.click("tab 2")
	r.requireShown("Which bucket?", "You said 4")

	r.showPlayground()
	r.untilShown("left unsaved")
	require.Equal(t, []string{"mine.star", "s = Stack()\n"}, []string{r.playground.doc.name, r.playground.doc.Text()})
}
