package spot

import (
	"strconv"
	"strings"
	"unicode"

	"glassbox/engine/ds"
	"glassbox/engine/trace"
)

const (
	// TopScores is how many high scores a level keeps.
	TopScores = 10
	// MaxNameLength is the longest name, in characters.
	MaxNameLength = 24
)

// Score is an entry in a level's high scores.
type Score struct {
	Name    string
	Points  int
	Stepped bool // the clock was stopped by step mode for some of the game
}

// Label implements [trace.Labelled].
func (s Score) Label(trace.View) trace.Label {
	return trace.Label{Text: strconv.Itoa(s.Points), Detail: s.Name}
}

// CleanName trims a name to one line of at most MaxNameLength characters. An empty one becomes "Anonymous".
func CleanName(name string) string {
	letters := []rune(strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, name)))
	if len(letters) == 0 {
		return "Anonymous"
	}
	return strings.TrimSpace(string(letters[:min(len(letters), MaxNameLength)]))
}

// HighScores is a level's list, best first.
func (w *World) HighScores(level string) *ds.LinkedList[Score] {
	if w.scores[level] == nil {
		w.scores[level] = ds.NewLinkedList[Score](w.tl, "high scores")
	}
	return w.scores[level]
}

// RestoreScores enters earlier scores, oldest first, without recording their steps.
func (w *World) RestoreScores(level string, scores []Score) {
	list := w.HighScores(level)
	w.tl.Quietly(func() {
		for _, score := range Best(scores) {
			enter(list, score)
		}
	})
}

// Best is the top ten of some scores, which are given oldest first.
func Best(scores []Score) []Score {
	list := ds.NewLinkedList[Score](nil, "")
	for _, score := range scores {
		enter(list, score)
	}
	return list.Items()
}

// enter puts a score behind all that are as good, and gives its rank from 1.
func enter(list *ds.LinkedList[Score], score Score) (rank int) {
	index := list.InsertSorted(score, func(a, b Score) bool { return a.Points > b.Points })
	if list.Len() > TopScores {
		list.Truncate(TopScores)
	}
	return index + 1
}
