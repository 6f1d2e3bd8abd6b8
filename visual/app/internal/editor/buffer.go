// Package editor is the script editor. Gio's own lays out its whole text at each change and walks it
// for each frame; this one works a line at a time, so a frame costs only what is in view.
package editor

import (
	"cmp"
	"slices"
	"strings"
)

// position is a place between two letters. Both parts count from 0.
type position struct{ line, column int }

func (p position) compare(q position) int {
	return cmp.Or(cmp.Compare(p.line, q.line), cmp.Compare(p.column, q.column))
}

// change is one step of undo: the text from one place to another used to be old.
type change struct {
	from, to position
	old      string
	version  int // that the text had before
}

// buffer is lines of text, with a selection and a history.
type buffer struct {
	lines         [][]rune
	caret, anchor position
	undos, redos  []change
	version       int
	versions      int // how many there have been
}

// Version identifies the text: it changes with each edit, and undoing brings the old one back.
func (b *buffer) Version() int { return b.version }

// Text is the whole text.
func (b *buffer) Text() string { return b.between(position{}, b.end()) }

// Blank reports whether there is no text.
func (b *buffer) Blank() bool { return b.end() == position{} }

// Holds reports whether a line, from 1, is text. Of a very long one it checks only the start.
func (b *buffer) Holds(line int, text string) bool {
	if line < 1 || line > len(b.lines) {
		return false
	}
	const enough = 200
	letters, i := b.lines[line-1], 0
	for _, r := range text {
		if i == len(letters) || letters[i] != r {
			return false
		}
		if i++; i == enough {
			return true
		}
	}
	return i == len(letters)
}

// SetText replaces the text and forgets the history. The caret stays as near as it can.
func (b *buffer) SetText(text string) {
	b.lines, b.undos, b.redos = split(text), nil, nil
	b.caret = b.clamp(b.caret)
	b.anchor = b.caret
	b.newVersion()
}

// Append adds whole lines at the end, as one step of undo, and gives the number of the first.
func (b *buffer) Append(lines string) (first int) {
	end := b.end()
	if first = end.line + 1; end.column > 0 {
		lines, first = "\n"+lines, first+1
	}
	b.replace(end, end, lines+"\n")
	return first
}

// Undo takes back the latest change, if there is one.
func (b *buffer) Undo() { b.revert(&b.undos, &b.redos) }

func (b *buffer) redo() { b.revert(&b.redos, &b.undos) }

func (b *buffer) revert(from, to *[]change) {
	if n := len(*from); n > 0 {
		c := (*from)[n-1]
		*from, *to = (*from)[:n-1], append(*to, b.splice(c.from, c.to, c.old))
		b.version = c.version
	}
}

func (b *buffer) newVersion() {
	b.versions++
	b.version = b.versions
}

func (b *buffer) replace(from, to position, text string) {
	if from != to || text != "" {
		b.undos, b.redos = append(b.undos, b.splice(from, to, text)), nil
		b.newVersion()
	}
}

// joinUndos makes the last two changes one, if the second only typed on from the first.
func (b *buffer) joinUndos() {
	if n := len(b.undos); n > 1 && b.undos[n-1].old == "" && b.undos[n-1].from == b.undos[n-2].to {
		b.undos[n-2].to = b.undos[n-1].to
		b.undos = b.undos[:n-1]
	}
}

// splice changes the text, leaves the caret after what is new, and gives the way back.
func (b *buffer) splice(from, to position, text string) change {
	old, lines := b.between(from, to), split(text)
	last := len(lines) - 1
	lines[0] = slices.Concat(b.lines[from.line][:from.column], lines[0])
	b.caret = position{from.line + last, len(lines[last])}
	b.anchor = b.caret
	lines[last] = append(lines[last], b.lines[to.line][to.column:]...)
	b.lines = slices.Replace(b.lines, from.line, to.line+1, lines...)
	return change{from, b.caret, old, b.version}
}

func split(text string) [][]rune {
	var lines [][]rune
	for line := range strings.SplitSeq(text, "\n") {
		lines = append(lines, []rune(line))
	}
	return lines
}

func (b *buffer) between(from, to position) string {
	var text strings.Builder
	for ; from.line < to.line; from = (position{from.line + 1, 0}) {
		text.WriteString(string(b.lines[from.line][from.column:]))
		text.WriteByte('\n')
	}
	text.WriteString(string(b.lines[to.line][from.column:to.column]))
	return text.String()
}

func (b *buffer) end() position { return b.endOf(len(b.lines) - 1) }

func (b *buffer) endOf(line int) position { return position{line, len(b.lines[line])} }

func (b *buffer) clamp(p position) position {
	line := min(p.line, len(b.lines)-1)
	return position{line, min(p.column, len(b.lines[line]))}
}

func (b *buffer) selection() (from, to position) {
	if b.caret.compare(b.anchor) < 0 {
		return b.caret, b.anchor
	}
	return b.anchor, b.caret
}
