package panel

import (
	"cmp"
	"strconv"
	"strings"

	"glassbox/engine/trace"
	"glassbox/visual/scene"
)

// mostCodeLines is the length of the longest pseudocode. No line is over 44 columns.
const mostCodeLines = 9

// CodeNeeds is the room for the pseudocode of any operation of these structures.
func CodeNeeds(tracks []*trace.Track) Needs {
	lines := 3
	for _, t := range tracks {
		lines = max(lines, cmp.Or(designs[t.Kind].codeLines, mostCodeLines))
	}
	lines = min(lines+1, mostCodeLines) // one may wrap
	return Needs{Min: scene.Pt(22, 7.5), Work: scene.Pt(30.5, 2.9+1.4*float32(lines))}
}

// Code adds the pseudocode of a step's operation, with its cost so far. If the step is current, its line is lit.
func Code(c scene.Canvas, step trace.Step, r scene.Rect, current bool) {
	p := pen{Canvas: c, key: scene.Key(0).With("code")}
	body := Card(c, p.key, r, false)
	title := body.CutTop(titleHeight * c.Em)
	if step.Op == nil {
		c.Text(p.key.With("title"), title, scene.Left, p.heading(), c.Theme.Text, "Code")
		c.Paragraph(p.key.With("idle"), body, scene.Left, p.body(), c.Theme.Muted, "The pseudocode of each operation appears here.")
		return
	}
	p.key = p.key.With(step.Op.Title) // so that the title and the lines change together
	title.CutLeft(c.Text(p.key.With("title"), title, scene.Left, p.heading(), c.Theme.Text, step.Op.Title).W + c.Em)
	cost := costText(step.Cost)
	if p.bold().Width(cost) > title.W {
		title = body.CutBottom(1.4 * c.Em)
	}
	c.Text(p.key.With("cost"), title, scene.Right, p.bold(), c.Theme.Primary, cost)
	line := 0
	if current {
		line = step.CodeLine
	}
	p.codeLines(body, step.Op.Lines, line, step.CodeLine)
}

// Source adds a card of numbered lines, such as a script's, with one of them (from 1) lit.
func Source(c scene.Canvas, title string, lines []string, line int, r scene.Rect) {
	p := pen{Canvas: c, key: scene.Key(0).With("source")}
	body := Card(c, p.key, r, false)
	c.Text(p.key.With("title"), body.CutTop(titleHeight*c.Em), scene.Left, p.heading(), c.Theme.Text, title)
	p.codeLines(body, lines, line, line)
}

// codeLines shows the lines around focus. A line too long for the room wraps.
func (p pen) codeLines(r scene.Rect, lines []string, line, focus int) {
	const tight, loose = 1.3, 1.85
	em := p.Em
	numberWidth := p.mono().Width(strconv.Itoa(len(lines))) + 0.8*em
	type row struct {
		line, part int
		text       string
	}
	var rows []row
	room, focusRow := max(1, int(r.H/(tight*em))), 0
	for n := max(1, focus-room); n <= min(len(lines), focus+room); n++ {
		if n == focus {
			focusRow = len(rows)
		}
		for part, text := range p.mono().WrapCode(lines[n-1], r.W-numberWidth) {
			rows = append(rows, row{n, part, text})
		}
	}
	first := max(0, min(focusRow-room/2, len(rows)-room))
	rows = rows[first:min(len(rows), first+room)]
	pitch := min(loose*em, r.H/float32(max(1, len(rows))))

	var band scene.Rect
	for i, row := range rows {
		if at := scene.R(r.X-0.4*em, r.Y+pitch*float32(i), r.W+0.8*em, pitch); row.line == line && band.Empty() {
			band = at
		} else if row.line == line {
			band = band.Union(at)
		}
	}
	if !band.Empty() {
		p.Fill(p.key.With("lit"), band, 0.2*em, p.Theme.Look.Fill)
		p.Fill(p.key.With("lit edge"), band.CutLeft(0.25*em), 0, p.Theme.Look.Edge)
	}
	for _, row := range rows {
		at, style, key := r.CutTop(pitch), p.mono(), p.key.N(row.line)
		number := at.CutLeft(numberWidth)
		if row.part == 0 {
			number.W -= 0.7 * em
			p.Text(key, number, scene.Right, style, p.Theme.Muted, strconv.Itoa(row.line))
		}
		if row.line == line {
			style.Font = scene.MonoBold
		}
		p.Text(key.N(row.part), at, scene.Left, style, p.Theme.Text, row.text)
	}
}

// costText spells out the counts that aren't zero. Probes that only repeat the comparisons are left out.
func costText(cost trace.Cost) string {
	var parts []string
	add := func(n int, noun string) {
		if n > 0 {
			parts = append(parts, trace.Count(n, noun))
		}
	}
	add(cost.Hashes, "hash/hashes")
	if cost.Probes != cost.Comparisons {
		add(cost.Probes, "probe")
	}
	add(cost.Comparisons, "comparison")
	add(cost.Moves, "move")
	return strings.Join(parts, " · ")
}
