package lesson

import (
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	extensions "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/util"
)

// TextKind is what a block of text is.
type TextKind uint8

// The kinds of text.
const (
	Paragraph TextKind = iota
	Heading
	Quote
	Listing // code that is only shown
	Table
)

// Text is a block of a slide's text.
type Text struct {
	Kind   TextKind
	Spans  []Span
	Depth  int        // of the list that it is in; 0 outside one
	Bullet string     // if it starts a list item
	Lines  []string   // of a Listing
	Rows   [][][]Span // of a Table, the header first
}

// Span is a run of text in one style.
type Span struct {
	Text               string
	Bold, Italic, Code bool
}

// Plain is spans without their styles.
func Plain(spans []Span) string {
	var out strings.Builder
	for _, s := range spans {
		out.WriteString(s.Text)
	}
	return out.String()
}

// Inline styles what stands between backticks as code and between double asterisks as bold, and takes all else literally. It is for the fields of a question.
func Inline(text string) []Span {
	pieces := strings.Split(text, "`")
	if len(pieces)%2 == 0 {
		return []Span{{Text: text}}
	}
	var spans []Span
	for i, piece := range pieces {
		stressed := strings.Split(piece, "**")
		if i%2 == 1 || len(stressed)%2 == 0 {
			stressed = []string{piece}
		}
		for j, text := range stressed {
			spans = append(spans, Span{Text: text, Code: i%2 == 1, Bold: j%2 == 1})
		}
	}
	return spans
}

// spansOf flattens a node's inline content. HTML stays as typed, but for comments; a link or a picture is its text.
func spansOf(node ast.Node, source []byte, style Span) (spans []Span) {
	add := func(text string) {
		style.Text = text
		spans = append(spans, style)
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		inner := style
		switch child := child.(type) {
		case *ast.Text:
			text := child.Segment.Value(source)
			if !style.Code {
				text = util.UnescapePunctuations(util.ResolveEntityNames(util.ResolveNumericReferences(text)))
			}
			if add(string(text)); child.HardLineBreak() {
				add("\n")
			} else if child.SoftLineBreak() {
				add(" ")
			}
		case *ast.RawHTML:
			if html := string(child.Segments.Value(source)); !strings.HasPrefix(html, "<!--") {
				add(html)
			}
		case *ast.AutoLink:
			add(string(child.Label(source)))
		case *ast.CodeSpan:
			inner.Code = true
		case *ast.Emphasis:
			inner.Bold, inner.Italic = style.Bold || child.Level > 1, style.Italic || child.Level == 1
		}
		spans = append(spans, spansOf(child, source, inner)...)
	}
	return spans
}

func linesOf(node ast.Node, source []byte) []string {
	lines := make([]string, node.Lines().Len())
	for i := range lines {
		segment := node.Lines().At(i)
		lines[i] = strings.TrimSuffix(string(segment.Value(source)), "\n")
	}
	return lines
}

func tableOf(table *extensions.Table, source []byte) Text {
	text := Text{Kind: Table}
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		var cells [][]Span
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			cells = append(cells, spansOf(cell, source, Span{Bold: row == table.FirstChild()}))
		}
		text.Rows = append(text.Rows, cells)
	}
	return text
}

func bulletOf(list *ast.List, i int) string {
	if list.IsOrdered() {
		return strconv.Itoa(list.Start+i) + "."
	}
	return "•"
}
