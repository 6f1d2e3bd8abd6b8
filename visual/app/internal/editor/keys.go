package editor

import (
	"strings"
	"unicode"

	"glassbox/visual/app/internal/ui"
)

const indent = "    "

var plainNewlines = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x00", "", "\uFEFF", "")

// typed puts text in place of the selection, or of so many letters that an input method takes back.
func (e *Editor) typed(text string, back int) {
	from, to := e.selection()
	if from == to {
		from.column = max(0, from.column-back)
	}
	inWord := e.typedVersion == e.version && len(text) <= 4 && strings.TrimSpace(text) != ""
	e.replace(from, to, plainNewlines.Replace(text))
	if inWord {
		e.joinUndos()
	}
	e.typedVersion, e.goal = e.version, -1
	e.reveal(e.caret)
}

// key plays a key, and reports whether it is one of the editor's.
func (e *Editor) key(f *ui.Frame, chord string) bool {
	if chord == "Esc" {
		f.Focus("")
		return true
	}
	plain := strings.Replace(strings.Replace(chord, "Alt+", "Ctrl+", 1), "Shift+", "", 1)
	if plain != "Up" && plain != "Down" {
		e.goal = -1
	}
	if to, ok := e.destination(plain); ok {
		from, end := e.selection()
		switch extend := strings.Contains(chord, "Shift+"); {
		case extend:
			e.caret = to
		case from != end && plain == "Left":
			e.caret, e.anchor = from, from
		case from != end && plain == "Right":
			e.caret, e.anchor = end, end
		default:
			e.caret, e.anchor = to, to
		}
	} else if !e.edit(f, chord) {
		return false
	}
	e.typedVersion = 0
	e.reveal(e.caret)
	return true
}

func (e *Editor) edit(f *ui.Frame, chord string) bool {
	from, to := e.selection()
	switch chord {
	case "Enter", "Shift+Enter":
		e.newLine()
	case "Tab":
		if from == to {
			e.replace(from, to, indent[from.column%len(indent):])
		} else {
			e.reindent(func(line string) string { return indent + line })
		}
	case "Shift+Tab":
		e.reindent(outdent)
	case "Backspace", "Shift+Backspace":
		if from == to && from.column > 0 && from.column <= e.indentOf(from.line) && strings.HasSuffix(e.between(position{from.line, 0}, from), indent) {
			e.erase(position{from.line, from.column - 1 - (from.column-1)%len(indent)})
		} else {
			e.erase(e.beside(e.caret, -1))
		}
	case "Delete":
		e.erase(e.beside(e.caret, +1))
	case "Ctrl+Backspace":
		e.erase(e.pastWord(e.caret, -1))
	case "Ctrl+Delete":
		e.erase(e.pastWord(e.caret, +1))
	case "Ctrl+A":
		e.anchor, e.caret = position{}, e.end()
	case "Ctrl+C", "Ctrl+X":
		if f.Copy(e.between(from, to)); chord == "Ctrl+X" {
			e.replace(from, to, "")
		}
	case "Ctrl+V":
		f.Paste()
	case "Ctrl+Z":
		e.Undo()
	case "Ctrl+Y", "Ctrl+Shift+Z":
		e.redo()
	default:
		return false
	}
	return true
}

// destination is where a key that moves the caret takes it.
func (e *Editor) destination(chord string) (position, bool) {
	switch at := e.caret; chord {
	case "Left":
		return e.beside(at, -1), true
	case "Right":
		return e.beside(at, +1), true
	case "Ctrl+Left":
		return e.pastWord(at, -1), true
	case "Ctrl+Right":
		return e.pastWord(at, +1), true
	case "Up":
		return e.vertically(-1), true
	case "Down":
		return e.vertically(+1), true
	case "Home":
		if start := e.indentOf(at.line); start != at.column {
			return position{at.line, start}, true
		}
		return position{at.line, 0}, true
	case "End":
		return e.endOf(at.line), true
	case "Ctrl+Home":
		return position{}, true
	case "Ctrl+End":
		return e.end(), true
	}
	return position{}, false
}

func (e *Editor) vertically(by int) position {
	at := e.rowOf(e.caret)
	if e.goal < 0 {
		e.goal = e.offset(at, e.caret.column)
	}
	return e.positionIn(e.rowFrom(at, by), e.goal)
}

// erase deletes the selection or, without one, from the caret to a place.
func (b *buffer) erase(to position) {
	if b.caret == b.anchor {
		b.anchor = to
	}
	from, to := b.selection()
	b.replace(from, to, "")
}

// newLine keeps the indent, and deepens it after a colon.
func (b *buffer) newLine() {
	from, to := b.selection()
	before := b.lines[from.line][:from.column]
	text := "\n" + string(before[:min(from.column, b.indentOf(from.line))])
	if code := string(before[:commentStart(before)]); strings.HasSuffix(strings.TrimSpace(code), ":") {
		if strings.HasSuffix(text, "\t") {
			text += "\t"
		} else {
			text += indent
		}
	}
	b.replace(from, to, text)
}

func outdent(line string) string {
	if rest, tabbed := strings.CutPrefix(line, "\t"); tabbed {
		return rest
	}
	return line[min(len(indent), len(line)-len(strings.TrimLeft(line, " "))):]
}

// reindent changes each line that the selection touches.
func (b *buffer) reindent(change func(line string) string) {
	from, to := b.selection()
	selected, fromEnd := from != to, len(b.lines[to.line])-to.column
	if to.column == 0 && to.line > from.line {
		to.line--
	}
	from, to = position{from.line, 0}, b.endOf(to.line)
	old := b.between(from, to)
	lines := strings.Split(old, "\n")
	for i := range lines {
		lines[i] = change(lines[i])
	}
	text := strings.Join(lines, "\n")
	if text == old {
		return
	}
	if b.replace(from, to, text); selected {
		b.anchor = from
	} else {
		b.caret.column = max(0, b.caret.column-fromEnd)
		b.anchor = b.caret
	}
}

func (b *buffer) indentOf(line int) int {
	for i, r := range b.lines[line] {
		if r != ' ' && r != '\t' {
			return i
		}
	}
	return len(b.lines[line])
}

// beside is the place one letter on or back.
func (b *buffer) beside(p position, by int) position {
	switch column := p.column + by; {
	case column >= 0 && column <= len(b.lines[p.line]):
		return position{p.line, column}
	case column < 0 && p.line > 0:
		return b.endOf(p.line - 1)
	case column > 0 && p.line < len(b.lines)-1:
		return position{p.line + 1, 0}
	}
	return p
}

func inWord(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

// past goes on or back along a line while the letters are, or aren't, those of a word.
func (b *buffer) past(p position, by int, word bool) position {
	line := b.lines[p.line]
	for i := p.column + min(by, 0); i >= 0 && i < len(line) && inWord(line[i]) == word; i += by {
		p.column += by
	}
	return p
}

func (b *buffer) pastWord(p position, by int) position {
	if to := b.past(b.past(p, by, false), by, true); to != p {
		return to
	}
	return b.beside(p, by)
}
