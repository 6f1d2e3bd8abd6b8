package editor

import (
	"slices"
	"strings"

	"glassbox/visual/scene"
)

// row is one row on the screen: a line, or a part of one that is too long.
type row struct{ line, part int }

// wrapped is how a line is shown.
type wrapped struct {
	starts  []int   // the first column of each part
	hang    float32 // how far in its later parts start
	comment int     // the column where its comment starts, or its length
}

// wrapping is all that decides how lines wrap.
type wrapping struct {
	version int
	style   scene.Style
	width   float32
}

func shown(letters []rune) string { return strings.ReplaceAll(string(letters), "\t", indent) }

func (e *Editor) letterWidth(r rune) float32 {
	if r == '\t' {
		return e.style.Width(indent)
	}
	return e.style.Width(string(r))
}

// wrap breaks a line, after a space where it can.
func (e *Editor) wrap(line int) wrapped {
	const remembered = 1000
	if now := (wrapping{e.version, e.style, e.area.W}); now != e.wrapping || len(e.wraps) > remembered {
		e.wrapping, e.wraps = now, map[int]wrapped{}
	}
	w, ok := e.wraps[line]
	if ok {
		return w
	}
	letters := e.lines[line]
	w = wrapped{[]int{0}, min(e.area.W/3, e.style.Width(shown(letters[:e.indentOf(line)])+"  ")), commentStart(letters)}
	start, space, x := 0, 0, float32(0)
	for i := 0; i < len(letters); i++ {
		if x += e.letterWidth(letters[i]); x > e.area.W && i > start {
			if space > (start+i)/2 {
				i = space
			}
			start, x = i, w.hang+e.letterWidth(letters[i])
			w.starts = append(w.starts, start)
		}
		if letters[i] == ' ' {
			space = i + 1
		}
	}
	e.wraps[line] = w
	return w
}

func commentStart(letters []rune) int {
	var quote rune
	for i := 0; i < len(letters); i++ {
		switch r := letters[i]; {
		case quote != 0 && r == '\\':
			i++
		case quote != 0 && r == quote:
			quote = 0
		case quote == 0 && (r == '"' || r == '\''):
			quote = r
		case quote == 0 && r == '#':
			return i
		}
	}
	return len(letters)
}

// span is the columns of a row, and whether it ends its line.
func (e *Editor) span(r row) (from, to int, last bool) {
	starts := e.wrap(r.line).starts
	if r.part+1 < len(starts) {
		return starts[r.part], starts[r.part+1], false
	}
	return starts[len(starts)-1], len(e.lines[r.line]), true
}

func (e *Editor) rowOf(p position) row {
	part, _ := slices.BinarySearch(e.wrap(p.line).starts, p.column+1)
	return row{p.line, part - 1}
}

// rowFrom is so many rows below or above another, as far as there are any.
func (e *Editor) rowFrom(r row, by int) row {
	r.line = min(r.line, len(e.lines)-1)
	r.part = min(r.part, len(e.wrap(r.line).starts)-1) + by
	for r.part < 0 && r.line > 0 {
		r.line--
		r.part += len(e.wrap(r.line).starts)
	}
	for r.line < len(e.lines)-1 && r.part >= len(e.wrap(r.line).starts) {
		r = row{r.line + 1, r.part - len(e.wrap(r.line).starts)}
	}
	return row{r.line, max(0, min(r.part, len(e.wrap(r.line).starts)-1))}
}

func (r row) above(other row) bool {
	return position{r.line, r.part}.compare(position{other.line, other.part}) < 0
}

// hangOf sets a long line's later rows further in than its first, so that they don't read as a change of indent.
func (e *Editor) hangOf(r row) float32 {
	if r.part == 0 {
		return 0
	}
	return e.wrap(r.line).hang
}

// offset is how far across its row a column is.
func (e *Editor) offset(r row, column int) float32 {
	from, to, _ := e.span(r)
	return e.hangOf(r) + e.style.Width(shown(e.lines[r.line][from:max(from, min(column, to))]))
}

// positionIn is the place in a row that is nearest to an offset.
func (e *Editor) positionIn(r row, x float32) position {
	column, to, last := e.span(r)
	if x -= e.hangOf(r); !last {
		to--
	}
	for ; column < to; column++ {
		width := e.letterWidth(e.lines[r.line][column])
		if x < width/2 {
			break
		}
		x -= width
	}
	return position{r.line, column}
}
