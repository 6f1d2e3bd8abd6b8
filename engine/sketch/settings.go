package sketch

import (
	"slices"

	"glassbox/engine/room"
)

// Settings are the host's choices.
type Settings struct {
	Players  int   `json:"players"` // the most; anyone beyond them watches
	Rounds   int   `json:"rounds"`
	Seconds  int   `json:"seconds"`  // for a drawing
	Drawings int   `json:"drawings"` // the most in a game; 0 for no cap
	Relaxed  bool  `json:"relaxed"`  // speed earns nothing
	Without  []int `json:"without"`  // categories left out, by their places on the board
}

// Defaults are the settings of a new lobby.
func Defaults() Settings { return Settings{Players: 8, Rounds: 3, Seconds: 60} }

// Range is what a number among the settings may be.
type Range struct {
	Key   string `json:"key"`
	Name  string `json:"name"`
	Least int    `json:"least"`
	Most  int    `json:"most"`
	Step  int    `json:"step"` // of its − and + buttons
}

// Ranges has one for each of [Settings.Numbers].
var Ranges = []Range{
	{"players", "Most players", 2, 100, 1}, {"rounds", "Rounds", 1, 10, 1},
	{"seconds", "Seconds a drawing", 10, 300, 10}, {"drawings", "Most drawings (0: no cap)", 0, 100, 1},
}

// Numbers points at the numbers, in the order of [Ranges].
func (s *Settings) Numbers() []*int { return []*int{&s.Players, &s.Rounds, &s.Seconds, &s.Drawings} }

// Check says why a board can't be played with these settings, if it can't.
func (s *Settings) Check(board Board) error {
	for i, n := range s.Numbers() {
		if r := Ranges[i]; *n < r.Least || *n > r.Most {
			return room.Refusal("“" + r.Name + "” is out of range.")
		}
	}
	if len(s.Without) > MaxCategories || len(s.words(board)) == 0 {
		return room.Refusal("Keep at least one category.")
	}
	return nil
}

func (s *Settings) words(board Board) []Word {
	var kept Board
	for i, category := range board.Categories {
		if !slices.Contains(s.Without, i) {
			kept.Categories = append(kept.Categories, category)
		}
	}
	return kept.Words()
}
