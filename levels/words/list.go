package words

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"glassbox/engine/located"
	"glassbox/engine/sketch"
	"glassbox/levels"
)

type row struct {
	line  int
	cells []string
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

// column is the place of the first cell that is one of some names, or -1.
func (r row) column(names ...string) int {
	return slices.IndexFunc(r.cells, func(cell string) bool { return slices.Contains(names, sketch.Normal(cell)) })
}

func (r row) wordColumn() int { return r.column("word", "words", "label") }

func readList(data []byte) (sketch.Board, error) {
	if len(data) > maxListBytes {
		return sketch.Board{}, errors.New("it is larger than the limit of 1 MB")
	}
	text, mistake := located.Text(data, "CSV UTF-8")
	if mistake != nil {
		return sketch.Board{}, mistake
	}
	rows, header, err := table(text)
	switch {
	case err != nil:
		return sketch.Board{}, err
	case header >= 0:
		return underHeader(rows[header], rows[header+1:])
	}
	return plainList(rows)
}

// table splits text at the separator that gives it the widest header or, if it has none, the most cells. Blank rows and Markdown fences are left out.
func table(text string) (rows []row, header int, err error) {
	best := -1
	for _, separator := range ",;\t|" {
		split, splitErr := split(text, separator)
		at := slices.IndexFunc(split[:min(len(split), 10)], func(r row) bool { return r.wordColumn() >= 0 })
		score := 0
		for _, r := range split {
			score += len(r.cells)
		}
		if at >= 0 {
			score += len(text) * (1 + len(split[at].cells))
		}
		if score > best {
			best, rows, header, err = score, split, at, splitErr
		}
	}
	return rows, header, err
}

func split(text string, separator rune) (rows []row, err error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, true, separator != '\t'
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		} else if err != nil {
			return rows, err
		}
		r := row{cells: cells}
		r.line, _ = reader.FieldPos(0)
		for i, cell := range cells {
			cells[i] = strings.Join(strings.Fields(cell), " ")
		}
		if len(r.filled()) > 0 && !strings.HasPrefix(cells[0], "```") {
			rows = append(rows, r)
		}
	}
}

// builder gathers words under their categories, each once.
type builder struct {
	sketch.Board
	seen map[[2]string]bool
}

func (b *builder) add(line int, category string, word sketch.Word) error {
	category = cmp.Or(category, "Words")
	for _, label := range []string{word.Label, category} {
		if utf8.RuneCountInString(label) > sketch.MaxLabelLength {
			return &located.Error{Line: line, Cause: fmt.Sprintf("%.50q is longer than the limit of %d characters", label, sketch.MaxLabelLength)}
		}
	}
	same := [2]string{sketch.Normal(category), sketch.Normal(word.Label)}
	if b.seen[same] {
		return nil
	}
	if b.seen[same] = true; len(b.seen) > 4*sketch.MaxWords {
		return &located.Error{Line: line, Cause: "it is over the limit of 1,000 words"}
	}
	i := slices.IndexFunc(b.Categories, func(c sketch.Category) bool { return strings.EqualFold(c.Label, category) })
	if i < 0 {
		i, b.Categories = len(b.Categories), append(b.Categories, sketch.Category{Word: sketch.Word{Label: category}})
	}
	b.Categories[i].Words = append(b.Categories[i].Words, word)
	return nil
}

// plainList has a word on each line, or all on one. A line such as "Animals:" or "# Animals" starts a category.
func plainList(rows []row) (sketch.Board, error) {
	b, category := builder{seen: map[[2]string]bool{}}, ""
	for _, r := range rows {
		words := r.filled()
		if len(words) > 1 && len(rows) > 1 {
			return sketch.Board{}, &located.Error{Line: r.line, Cause: `this line has several cells, and it isn't clear which is the word; put one word on each line, or start with a header row such as "word,category"`}
		}
		for _, word := range words {
			if strings.HasPrefix(word, "#") || strings.HasSuffix(word, ":") {
				category = strings.Trim(word, "#: ")
			} else if err := b.add(r.line, category, sketch.Word{Label: word}); err != nil {
				return sketch.Board{}, err
			}
		}
	}
	return b.Board, nil
}

func underHeader(header row, rows []row) (sketch.Board, error) {
	b := builder{seen: map[[2]string]bool{}}
	label, category := header.wordColumn(), header.column("category", "categories", "group", "topic")
	class, picture := header.column("class", "wordclass"), header.column("emoji", "picture")
	for _, r := range rows {
		word := sketch.Word{Label: r.cell(label), Class: sketch.Class(strings.ToLower(r.cell(class)))}
		if r.wordColumn() == label && len(header.filled()) > 1 && slices.Equal(r.filled(), header.filled()) {
			continue // two lists pasted together
		}
		switch {
		case word.Label == "":
			return sketch.Board{}, &located.Error{Line: r.line, Cause: "this row has no word"}
		case word.Class != sketch.Other && !slices.Contains(sketch.Classes, word.Class):
			return sketch.Board{}, &located.Error{Line: r.line, Cause: fmt.Sprintf("a class is noun, verb, adjective, person or social, not %.40q", r.cell(class))}
		case r.cell(picture) != "":
			word.Emoji, _ = utf8.DecodeRuneInString(r.cell(picture))
			if _, err := levels.Emoji(word.Emoji); err != nil || word.Emoji < utf8.RuneSelf {
				return sketch.Board{}, &located.Error{Line: r.line, Cause: fmt.Sprintf("a picture is one emoji, not %.40q; for pictures of your own, use an .obz board", r.cell(picture))}
			}
		}
		if err := b.add(r.line, r.cell(category), word); err != nil {
			return sketch.Board{}, err
		}
	}
	return b.Board, nil
}
