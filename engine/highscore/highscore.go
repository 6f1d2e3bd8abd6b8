// Package highscore is what the games' lists of scores have in common.
package highscore

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"glassbox/engine/trace"
)

const (
	// Places is how many scores a list shows.
	Places = 10
	// MaxName is the longest name, in characters.
	MaxName = 24
)

// ErrEntered is for a game that is finished a second time.
var ErrEntered = errors.New("this game's score has been entered already")

// Entry is one finished play.
type Entry struct {
	Name    string
	Points  int
	Stepped bool // the clock was stopped by step mode for some of the game
}

// New makes an entry under a name as it was typed. An empty one becomes "Anonymous".
func New(typed string, points int) Entry {
	return Entry{Name: cmp.Or(CleanName(typed), "Anonymous"), Points: points}
}

// Label implements [trace.Labelled].
func (e Entry) Label(trace.View) trace.Label {
	return trace.Label{Text: strconv.Itoa(e.Points), Detail: e.Name}
}

// CleanName trims a name to one line of at most MaxName characters.
func CleanName(typed string) string {
	letters := []rune(strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, typed)))
	return strings.TrimSpace(string(letters[:min(len(letters), MaxName)]))
}

// Best is the top ten of some entries, which are given oldest first. A tie goes to the older.
func Best(entries []Entry) []Entry {
	best := slices.SortedStableFunc(slices.Values(entries), func(a, b Entry) int { return cmp.Compare(b.Points, a.Points) })
	return best[:min(len(best), Places)]
}
