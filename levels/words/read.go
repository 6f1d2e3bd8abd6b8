package words

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"glassbox/engine/located"
	"glassbox/engine/sketch"
)

const (
	maxListBytes  = 1 << 20
	maxBoardBytes = 50 << 20 // a board's file, and all that is unpacked from it
)

// Endings lists those of the files that [ReadFile] reads.
var Endings = []string{".txt", ".csv", ".tsv", ".obf", ".obz"}

// IsFile reports whether a path is named like a word list or a board.
func IsFile(path string) bool { return slices.Contains(Endings, strings.ToLower(filepath.Ext(path))) }

// ReadFile reads a word list, or a board in Open Board Format. Its error is a [*located.Error].
func ReadFile(path string) (sketch.Board, error) {
	file, err := os.Open(path)
	var data []byte
	if err == nil {
		defer func() { _ = file.Close() }()
		data, err = io.ReadAll(io.LimitReader(file, maxBoardBytes+1))
	}
	if withPath, ok := errors.AsType[*fs.PathError](err); ok {
		return sketch.Board{}, &located.Error{File: path, Cause: "can't read it: " + withPath.Err.Error()}
	}
	return read(path, data)
}

func read(name string, data []byte) (board sketch.Board, err error) {
	switch ending := strings.ToLower(filepath.Ext(name)); {
	case !IsFile(name):
		err = errors.New("a word list's name ends in .txt or .csv, and a picture board's in .obf or .obz")
	case len(data) > maxBoardBytes && strings.HasPrefix(ending, ".ob"):
		err = errors.New("it is larger than the limit of 50 MB")
	case ending == ".obz":
		board, err = readArchive(data)
	case ending == ".obf":
		board, err = readLoneBoard(data)
	default:
		board, err = readList(data)
	}
	if err == nil {
		illustrate(board)
		err = board.Validate()
	}
	if err == nil {
		return board, nil
	}
	mistake, ok := errors.AsType[*located.Error](err)
	if !ok {
		mistake = &located.Error{Cause: err.Error()}
	}
	mistake.File = name
	return sketch.Board{}, mistake
}
