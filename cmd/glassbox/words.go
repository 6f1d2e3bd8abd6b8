package main

import (
	"errors"

	"glassbox/engine/sketch"
	"glassbox/lessons/script"
	"glassbox/levels/words"
)

// readWords reports a mistake in the same form as a script's.
func readWords(path string) (sketch.Board, error) {
	board, err := words.ReadFile(path)
	if mistake, ok := errors.AsType[*words.Error](err); ok {
		err = (*script.Error)(mistake)
	}
	return board, err
}
