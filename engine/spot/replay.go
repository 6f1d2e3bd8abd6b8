package spot

import (
	"cmp"
	"fmt"
	"strings"
)

// replay writes down a play as a script.
type replay struct {
	script  strings.Builder
	seconds int
}

// Script is a script that replays the game so far.
func (g *Game) Script() string {
	if late := g.Seconds() - g.replay.seconds; late > 0 {
		return fmt.Sprintf("%sgame.wait(%d)\n", g.replay.script.String(), late)
	}
	return g.replay.script.String()
}

func (r *replay) start(g *Game, options Options) {
	reveal := "False"
	if options.Reveal {
		reveal = "True"
	}
	args := []string{fmt.Sprintf("%q, seed=%d, reveal=%s", cmp.Or(g.Level.Folder, g.Level.Name), options.Seed, reveal)}
	var completed, scores []string
	for _, level := range g.world.levels {
		// A script may be unable to reach any other folder.
		if g.world.IsCompleted(level.Name) && (level.Folder == "" || level.Name == g.Level.Name) {
			completed = append(completed, fmt.Sprintf("%q", cmp.Or(level.Folder, level.Name)))
		}
	}
	for _, score := range g.HighScores.Items() {
		scores = append(scores, fmt.Sprintf("(%q, %d)", score.Name, score.Points))
	}
	if completed != nil {
		args = append(args, "completed=["+strings.Join(completed, ", ")+"]")
	}
	if scores != nil {
		args = append(args, "scores=["+strings.Join(scores, ", ")+"]")
	}
	fmt.Fprintf(&r.script, "game = Spot(%s)\n", strings.Join(args, ",\n    "))
}

// add writes one call. Only whole seconds affect the score, so only they are waited for.
func (r *replay) add(seconds int, call string, args ...any) {
	if seconds > r.seconds {
		fmt.Fprintf(&r.script, "game.wait(%d)\n", seconds-r.seconds)
		r.seconds = seconds
	}
	fmt.Fprintf(&r.script, "game."+call+"\n", args...)
}
