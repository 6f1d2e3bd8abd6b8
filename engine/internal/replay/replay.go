// Package replay writes a play of a game down as the script that plays it again.
package replay

import (
	"fmt"
	"slices"
	"strings"

	"glassbox/engine/highscore"
)

// Script is a line that makes the game, and a line for each action so far.
type Script struct{ text strings.Builder }

// Start makes the game. Each group of arguments gets a line, and an empty one is left out.
func (s *Script) Start(game string, arguments ...string) {
	arguments = slices.DeleteFunc(arguments, func(group string) bool { return group == "" })
	fmt.Fprintf(&s.text, "game = %s(%s)\n", game, strings.Join(arguments, ",\n    "))
}

// Call adds a call of one of the game's methods, such as "click(%d, %d)".
func (s *Script) Call(format string, args ...any) {
	fmt.Fprintf(&s.text, "game."+format+"\n", args...)
}

func (s *Script) String() string { return s.text.String() }

// Bool is b as a script writes it.
func Bool(b bool) string {
	if b {
		return "True"
	}
	return "False"
}

// List is a named argument whose values are written already. With none it is empty.
func List(name string, values []string) string {
	if len(values) == 0 {
		return ""
	}
	return name + "=[" + strings.Join(values, ", ") + "]"
}

// Scores is the argument that restores a game's high scores.
func Scores(entries []highscore.Entry) string {
	var pairs []string
	for _, e := range entries {
		pairs = append(pairs, fmt.Sprintf("(%q, %d)", e.Name, e.Points))
	}
	return List("scores", pairs)
}
