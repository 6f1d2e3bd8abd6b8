package slide

import (
	"image/color"
	"slices"
	"strings"

	"glassbox/lessons/lesson"
	"glassbox/visual/scene"
)

// setter adds rows to a column.
type setter struct {
	scene.Canvas
	Column
	width float32
	card  *card
	key   scene.Key // of the part being set
	count int       // of the keys handed out for it
}

func (s *setter) nextKey() scene.Key {
	s.count++
	return s.key.N(s.count)
}

func (s *setter) add(height float32, draw func(c scene.Canvas, r scene.Rect)) {
	s.rows = append(s.rows, row{height, s.card, draw})
}

func (s *setter) space(ems float32) { s.add(ems*s.Em, nil) }

// inCard sets what fill adds inside a box.
func (s *setter) inCard(fill, edge color.NRGBA, body func()) {
	width := s.width
	s.card = &card{s.key.With("card"), fill, edge, 0.65 * s.Em}
	s.width -= 2 * s.card.padding
	s.space(0.4)
	body()
	s.space(0.4)
	s.card, s.width = nil, width
}

// run is text in one style on one line.
type run struct {
	text  string
	style scene.Style
	code  bool
	x     float32
}

func styleOf(span lesson.Span, size float32) scene.Style {
	switch {
	case span.Code:
		return scene.Style{Font: scene.Mono, Size: size}
	case span.Bold:
		return scene.Style{Font: scene.Bold, Size: size}
	case span.Italic:
		return scene.Style{Font: scene.Italic, Size: size}
	}
	return scene.Style{Font: scene.Regular, Size: size}
}

// words cuts spans at their spaces. A word can have several styles, and ends with its space or newline.
func words(spans []lesson.Span, size float32) [][]run {
	all := [][]run{nil}
	for _, span := range spans {
		for text := span.Text; text != ""; {
			end := strings.IndexAny(text, " \n") + 1
			last := len(all) - 1
			if end > 0 {
				all = append(all, nil)
			} else {
				end = len(text)
			}
			all[last], text = append(all[last], run{text: text[:end], style: styleOf(span, size), code: span.Code}), text[end:]
		}
	}
	return all
}

// flow breaks spans into lines.
func flow(spans []lesson.Span, size, width float32) [][]run {
	lines, x := [][]run{nil}, float32(0)
	breakLine := func() { lines, x = append(lines, nil), 0 }
	put := func(r run) {
		line := &lines[len(lines)-1]
		if last := len(*line) - 1; last >= 0 && (*line)[last].style == r.style {
			(*line)[last].text += r.text
		} else {
			r.x = x
			*line = append(*line, r)
		}
		x += r.style.Width(r.text)
	}
	for _, word := range words(spans, size) {
		var need float32
		for _, r := range word {
			need += r.style.Width(strings.TrimRight(r.text, " \n"))
		}
		if x > 0 && need > 0 && x+need > width {
			breakLine()
		}
		for _, r := range word {
			text, ended := strings.CutSuffix(r.text, "\n")
			pieces := []string{text}
			if need > width {
				pieces = r.style.Wrap(text, width)
			}
			for i, piece := range pieces {
				if r.text = piece; i > 0 || x > 0 && need > width && x+r.style.Width(piece) > width {
					breakLine()
				}
				put(r)
			}
			if ended {
				breakLine()
			}
		}
	}
	return lines
}

func drawLine(c scene.Canvas, key scene.Key, r scene.Rect, line []run, ink color.NRGBA) {
	for i, piece := range line {
		colour, text := ink, strings.TrimRight(piece.text, " ")
		if piece.code && ink == c.Theme.Text {
			colour = c.Theme.Primary
		}
		c.Text(key.N(i), scene.R(r.X+piece.x, r.Y, piece.style.Width(text)+1, r.H), scene.Left, piece.style, colour, text)
	}
}

const leading = 1.32

// prose sets a paragraph. If lead isn't nil, it draws in the indent of the first line.
func (s *setter) prose(spans []lesson.Span, scale, indent float32, ink color.NRGBA, lead func(c scene.Canvas, key scene.Key, r scene.Rect)) {
	size := scene.Round(scale * s.Em)
	indent = min(indent*s.Em, s.width/2)
	for i, line := range flow(spans, size, s.width-indent) {
		key := s.nextKey()
		s.add(size*leading, func(c scene.Canvas, r scene.Rect) {
			if margin := r.CutLeft(indent); i == 0 && lead != nil {
				lead(c, key.With("lead"), margin)
			}
			drawLine(c, key, r, line, ink)
		})
	}
}

func bold(spans []lesson.Span) []lesson.Span {
	spans = slices.Clone(spans)
	for i := range spans {
		spans[i].Bold = true
	}
	return spans
}

func (s *setter) text(t *lesson.Text, ink color.NRGBA) {
	switch t.Kind {
	case lesson.Listing:
		s.listing(t.Lines, -1, nil)
	case lesson.Table:
		s.table(t.Rows)
	case lesson.Heading:
		s.prose(t.Spans, 1.15, 0, ink, nil)
	case lesson.Paragraph, lesson.Quote:
		indent := 1.5 * float32(t.Depth)
		if t.Kind == lesson.Quote && ink == s.Theme.Text {
			indent, ink = indent+1, s.Theme.Muted
		}
		s.prose(t.Spans, 1, indent, ink, func(c scene.Canvas, key scene.Key, r scene.Rect) {
			r.W -= 0.3 * c.Em
			c.Text(key, r, scene.Right, c.Style(scene.Bold, 1), c.Theme.Primary, t.Bullet)
		})
	}
}

// listing sets code, with one line lit, and then what it has printed.
func (s *setter) listing(lines []string, lit int, output []string) {
	s.inCard(s.Theme.Card, s.Theme.Border, func() {
		for n, line := range lines {
			if n == lit {
				s.lit = len(s.rows)
			}
			s.codeLine(line, n == lit, s.Theme.Text)
		}
		if len(output) > 0 {
			key := s.nextKey()
			s.add(0.6*s.Em, func(c scene.Canvas, r scene.Rect) {
				c.Fill(key, scene.Around(r.Centre(), r.W, c.Hairline()), 0, c.Theme.Border)
			})
		}
		const most = 12
		if len(output) > most {
			output = append([]string{"…"}, output[len(output)-most+1:]...)
		}
		for _, line := range output {
			s.codeLine(line, false, s.Theme.Good.Ink)
		}
	})
}

func (s *setter) codeLine(line string, lit bool, ink color.NRGBA) {
	style := s.Style(scene.Mono, 1)
	if lit {
		style.Font = scene.MonoBold
	}
	for i, part := range style.WrapCode(strings.ReplaceAll(line, "\t", "    "), s.width) {
		key, band := s.nextKey(), s.key.With("lit").N(i)
		s.add(style.Size*1.3, func(c scene.Canvas, r scene.Rect) {
			if lit {
				wide := r.Inset(-0.5*c.Em, 0)
				c.Fill(band, wide, 0, c.Theme.Look.Fill)
				c.Fill(band.N(0), wide.CutLeft(0.22*c.Em), 0, c.Theme.Look.Edge)
			}
			c.Text(key, r, scene.Left, style, ink, part)
		})
	}
}

// table gives each column its longest word, and shares the rest by how much text it has.
func (s *setter) table(rows [][][]lesson.Span) {
	gap, columns := 0.8*s.Em, len(rows[0])
	least, most := make([]float32, columns), make([]float32, columns)
	var allLeast, allMost float32
	for i := range columns {
		for _, cells := range rows {
			var whole float32
			for _, word := range words(cells[i], s.Em) {
				var width float32
				for _, r := range word {
					width += r.style.Width(r.text)
				}
				least[i], whole = max(least[i], width+1), whole+width
			}
			most[i] = max(most[i], whole+1)
		}
		allLeast, allMost = allLeast+least[i], allMost+most[i]
	}
	room, widths := max(s.Em, s.width-gap*float32(columns-1)), make([]float32, columns)
	for i := range widths {
		if widths[i] = most[i] * room / allMost; allLeast > room {
			widths[i] = least[i] * room / allLeast
		} else if allMost > room {
			widths[i] = least[i] + (most[i]-least[i])*(room-allLeast)/(allMost-allLeast)
		}
	}
	for _, cells := range rows {
		key, flowed, tallest := s.nextKey(), make([][][]run, columns), 1
		for i := range columns {
			flowed[i] = flow(cells[i], s.Em, widths[i])
			tallest = max(tallest, len(flowed[i]))
		}
		s.add((float32(tallest)*leading+0.4)*s.Em, func(c scene.Canvas, r scene.Rect) {
			c.Fill(key, r.CutBottom(c.Hairline()), 0, c.Theme.Border)
			r.CutTop(0.2 * c.Em)
			for i, lines := range flowed {
				cell := r.CutLeft(widths[i] + gap)
				for n, line := range lines {
					drawLine(c, key.N(i).N(n), cell.CutTop(leading*c.Em), line, c.Theme.Text)
				}
			}
		})
	}
}
