package app

import (
	"fmt"

	"glassbox/engine/spot"
	"glassbox/engine/tower"
	"glassbox/engine/trace"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/internal/panel"
)

// boardInput lets someone play on a game's board.
type boardInput interface {
	// options is how the board should be drawn for this frame. It comes before the stepper is built.
	options(f *ui.Frame, s *stepper) panel.BoardOptions
	// controls adds the board's controls, once the stepper has drawn it.
	controls(f *ui.Frame, s *stepper)
}

// scriptedGame is how a game is played where each move becomes a line of script, as in a lesson's turn.
type scriptedGame struct {
	buttons []string // the methods that aren't moves on the board
	// input gives each move to call, written as a method call such as "click(3, 4)".
	input func(board *trace.Track, call func(string)) boardInput
}

var scriptedGames = map[string]scriptedGame{
	"Spot": {[]string{"hint", "undo"}, func(board *trace.Track, call func(string)) boardInput {
		in := newSpotInput(board.Config.(*spot.Setup).Puzzle, func(x, y int) { call(fmt.Sprintf("click(%d, %d)", x, y)) })
		return &in
	}},
	"Tower": {[]string{"undo"}, func(_ *trace.Track, call func(string)) boardInput {
		return &towerInput{move: func(m tower.Move) { call(fmt.Sprintf("move(%d, %d, to=%d)", m.From.Layer, m.From.Slot, m.To)) }}
	}},
}

func (in *spotInput) options(*ui.Frame, *stepper) panel.BoardOptions { return panel.BoardOptions{} }
func (in *spotInput) controls(f *ui.Frame, s *stepper)               { in.build(f, s.boardScene) }
