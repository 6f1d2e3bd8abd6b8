package words

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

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

// Error is what is wrong with a file.
type Error = located.Error

// ReadFile reads a word list, or a board in Open Board Format. Its error is an [*Error].
func ReadFile(path string) (sketch.Board, error) {
	file, err := os.Open(path)
	var data []byte
	if err == nil {
		defer func() { _ = file.Close() }()
		data, err = io.ReadAll(io.LimitReader(file, maxBoardBytes+1))
	}
	if withPath, ok := errors.AsType[*fs.PathError](err); ok {
		return sketch.Board{}, &Error{File: path, Cause: "can't read it: " + withPath.Err.Error()}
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
	located, ok := errors.AsType[*Error](err)
	if !ok {
		located = &Error{Cause: err.Error()}
	}
	located.File = name
	return sketch.Board{}, located
}

// decode gives as much text as is Unicode, and whether that is all of it.
func decode(data []byte) (text []byte, whole bool) {
	text, _, err := transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), data)
	text, _, binary := bytes.Cut(text, []byte{0})
	return text, err == nil && !binary
}
