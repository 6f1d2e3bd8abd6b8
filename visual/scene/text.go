package scene

import (
	"fmt"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"codeberg.org/go-fonts/liberation/liberationmonobold"
	"codeberg.org/go-fonts/liberation/liberationmonoregular"
	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansitalic"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Font is one of the embedded faces.
type Font uint8

// The faces: Liberation Sans, which has Arial's metrics, and Liberation Mono.
const (
	Regular Font = iota
	Bold
	Italic
	Mono
	MonoBold
	FontCount
)

// TTF is the face's font file.
func (f Font) TTF() []byte {
	return [...][]byte{
		liberationsansregular.TTF, liberationsansbold.TTF, liberationsansitalic.TTF,
		liberationmonoregular.TTF, liberationmonobold.TTF,
	}[f]
}

// Parsed is the face's outlines and metrics.
func (f Font) Parsed() *sfnt.Font { return faces()[f].font }

type face struct {
	font   *sfnt.Font
	common [256]float32
	rare   sync.Map // rune → float32
}

var faces = sync.OnceValue(func() *[FontCount]face {
	var all [FontCount]face
	for f := range FontCount {
		parsed, err := sfnt.Parse(f.TTF())
		if err != nil {
			panic(err)
		}
		all[f].font = parsed
		for r := range all[f].common {
			all[f].common[r] = all[f].measure(rune(r))
		}
	}
	return &all
})

// advance is a letter's width at size 1, or -1 if the face can't show it.
func (f *face) advance(r rune) float32 {
	if int(r) < len(f.common) {
		return f.common[r]
	}
	w, ok := f.rare.Load(r)
	if !ok {
		w = f.measure(r)
		f.rare.Store(r, w)
	}
	return w.(float32)
}

func (f *face) measure(r rune) float32 {
	const size = 2048
	glyph, err := f.font.GlyphIndex(nil, r)
	if err != nil || glyph == 0 || unicode.IsControl(r) {
		return -1
	}
	w, err := f.font.GlyphAdvance(nil, glyph, fixed.Int26_6(size), font.HintingNone)
	if err != nil {
		return -1
	}
	return float32(w) / size
}

// Style is a face and a size in pixels.
type Style struct {
	Font Font
	Size float32
}

// lineHeight is the height of a text shape, as a multiple of its size.
const lineHeight = 1.1

// Width is the width of one line of text.
func (st Style) Width(text string) float32 {
	f, total := &faces()[st.Font], float32(0)
	for _, r := range text {
		if w := f.advance(r); w >= 0 {
			total += w * st.Size
		} else {
			total += st.Width(standIn(r))
		}
	}
	return total
}

// standIn names a character that the fonts lack, so that different keys never look alike.
func standIn(r rune) string {
	if r == '\t' || r == '\n' || r == '\r' {
		return " "
	}
	return fmt.Sprintf("‹%X›", r)
}

func (st Style) printable(text string) string {
	f := &faces()[st.Font]
	missing := func(r rune) bool { return f.advance(r) < 0 }
	if !strings.ContainsFunc(text, missing) {
		return text
	}
	var out strings.Builder
	for _, r := range text {
		if missing(r) {
			out.WriteString(standIn(r))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// fitting is the length in bytes of the longest start of text that is no wider than width.
func (st Style) fitting(text string, width float32) int {
	f := &faces()[st.Font]
	for i, r := range text {
		w := f.advance(r) * st.Size
		if w < 0 {
			w = st.Width(standIn(r))
		}
		if width -= w; width < -0.05 {
			return i
		}
	}
	return len(text)
}

// Fit shortens text to a width, ending it with "…" if anything was cut. Text is never shrunk.
func (st Style) Fit(text string, width float32) string {
	if st.fitting(text, width) == len(text) {
		return text
	}
	if width -= st.Width("…"); width < 0 {
		return ""
	}
	return strings.TrimRight(text[:st.fitting(text, width)], " ") + "…"
}

// Wrap breaks text into lines no wider than width, at spaces where it can.
func (st Style) Wrap(text string, width float32) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		for {
			end := st.fitting(paragraph, width)
			if end == len(paragraph) {
				lines = append(lines, paragraph)
				break
			}
			if space := strings.LastIndexByte(paragraph[:end+1], ' '); space > 0 {
				end = space
			} else if end == 0 {
				_, end = utf8.DecodeRuneInString(paragraph)
			}
			lines = append(lines, paragraph[:end])
			if paragraph = strings.TrimLeft(paragraph[end:], " "); paragraph == "" {
				break
			}
		}
	}
	return lines
}

// WrapCode breaks a line of code, indenting what runs over.
func (st Style) WrapCode(line string, width float32) []string {
	if st.Width(line) <= width {
		return []string{line}
	}
	text := strings.TrimLeft(line, " ")
	indent := line[:min(len(line)-len(text), 12)]
	parts := st.Wrap(text, width-st.Width(indent+"  "))
	for i := range parts {
		parts[i] = indent + "  "[:2*min(i, 1)] + parts[i]
	}
	return parts
}
