package panel

import (
	"strconv"
	"strings"

	"glassbox/engine/ds"
	"glassbox/engine/trace"
	"glassbox/visual/scene"
)

// Sizes in ems.
const (
	tightRow, looseRow = 1.55, 3.1
	bucketWidth        = 1.8
	shortLink          = 1.0
	longLink           = 2.0
	roomyNode          = 4.6
)

func (t tablePen) indexWidth(b ds.BucketArray) float32 {
	return t.mono().Width(strconv.Itoa(b.Len-1)) + 0.4*t.Em
}

// minColumn is the least width for a column of buckets.
func (t tablePen) minColumn(b ds.BucketArray) float32 {
	if t.config.Collisions == ds.Chaining {
		return t.indexWidth(b) + 7.8*t.Em
	}
	return t.indexWidth(b) + 7*t.Em
}

// array lays buckets out in as few columns as hold them all, or else shows the page being worked on.
// Only the current array's slots are lit by a step.
func (t tablePen) array(b ds.BucketArray, r scene.Rect, current bool) {
	em, gap := t.Em, 0.5*t.Em
	mostColumns := max(1, int((r.W+gap)/(t.minColumn(b)+gap)))
	columnsAt := func(pitch float32) int { rows := max(1, int(r.H/(pitch*em))); return (b.Len + rows - 1) / rows }
	first, end, columns := 0, b.Len, min(columnsAt(1.75), mostColumns)
	if columnsAt(tightRow) > mostColumns {
		columns = max(1, min(3, int(r.W/(t.minColumn(b)+3*em))))
		footer := r.CutBottom(1.4 * em)
		first, end = page(b.Len, columns*max(1, int(r.H/(1.8*em))), b.Focus)
		name := strconv.Itoa(b.Base)
		t.more(name, footer.CutRight(min(8*em, footer.W*0.6)), scene.Right, b.Len-(end-first))
		t.overview(name, footer.Inset(0, 0.4*em), first, end, b.Len, func(i int) bool { return b.At(i).IsElement() })
	}
	rows := (end - first + columns - 1) / columns
	pitch := min(looseRow*em, r.H/float32(rows))
	places := t.columns(b, r, first, end, rows, gap)
	for i := first; i < end; i++ {
		column := places[(i-first)/rows]
		row := scene.R(column.X, column.Y+pitch*float32((i-first)%rows), column.W, pitch).Inset(0, max(0.06*em, (pitch-1.6*em)/4))
		tone := trace.Plain
		if current {
			tone = t.Tone(trace.Slot(i))
		}
		key := t.key.With("bucket").N(b.Base + i)
		number := row.CutLeft(t.indexWidth(b))
		number.W -= 0.35 * em
		t.index(key.With("index"), i, number, scene.Right, tone)
		if t.config.Collisions == ds.Chaining {
			t.chain(key, b, i, row, tone)
		} else {
			t.probingSlot(key, b, i, row, tone)
		}
	}
}

// columns are equal, until one has a chain that needs room which another can spare.
func (t tablePen) columns(b ds.BucketArray, r scene.Rect, first, end, rows int, gap float32) []scene.Rect {
	places := make([]scene.Rect, (end-first+rows-1)/rows)
	equal := r.Column(0, len(places), gap).W
	needs := make([]float32, len(places))
	for i := first; i < end && t.config.Collisions == ds.Chaining && len(places) > 1; i++ {
		need := t.indexWidth(b) + (bucketWidth+0.45)*t.Em
		for e := b.At(i); e != trace.None && need < r.W; e = t.table.Next(e) {
			need += shortLink*t.Em + t.chipWidth(t.Label(e))
		}
		needs[(i-first)/rows] = max(needs[(i-first)/rows], need)
	}
	var wanted, spare float32
	for _, need := range needs {
		wanted, spare = wanted+max(0, need-equal), spare+max(0, equal-need)
	}
	moved := min(wanted, spare)
	for i, need := range needs {
		width := equal
		if moved > 0 {
			width += moved * (max(0, need-equal)/wanted - max(0, equal-need)/spare)
		}
		places[i] = r.CutLeft(width)
		r.CutLeft(gap)
	}
	return places
}

func (t tablePen) probingSlot(key scene.Key, b ds.BucketArray, i int, row scene.Rect, tone trace.Tone) {
	em := t.Em
	at := row.CutLeft(min(row.W-1.7*em, 12*em))
	switch e := b.At(i); {
	case e.IsElement():
		if own := t.Tone(e); own != trace.Plain {
			tone = own
		}
		t.chip(t.elementKey(e), at, t.fitted(t.entryLabel(e), at.W), tone)
		t.Target(at, scene.SlotRole, t.Track.ID(), strconv.Itoa(i))
	case e == ds.Tombstone:
		t.slot(key, i, at, tone)
		t.Text(key.With("tombstone"), at.Inset(0.2*em, 0), scene.Centre, t.Style(scene.Italic, 1), t.Theme.Muted, "tombstone")
	default:
		t.slot(key, i, at, tone)
		t.null(key, at)
	}
	if try := b.Try(i); try > 0 && t.table.Old().Len == 0 {
		row.CutLeft(0.45 * em)
		text := "try " + strconv.Itoa(try)
		if t.bold().Width(text) > row.W {
			text = strconv.Itoa(try)
		}
		t.Text(key.With("try"), row, scene.Left, t.bold(), t.Theme.Look.Ink, text)
	}
}

// fitted drops a label's detail if a chip of the given width can't show it.
func (t tablePen) fitted(label trace.Label, width float32) trace.Label {
	if label.Detail != "" && t.chipWidth(label)+t.detailWidth(label) > width+0.5 {
		label.Detail = ""
		if t.config.HasValues {
			label.Text = strings.TrimSuffix(label.Text, ":")
		}
	}
	return label
}

// chain draws a bucket's pointer cell and the nodes that hang from it.
func (t tablePen) chain(key scene.Key, b ds.BucketArray, i int, row scene.Rect, tone trace.Tone) {
	em := t.Em
	cell := row.CutLeft(max(bucketWidth*em, min(row.H, row.W/9)))
	t.slot(key, i, cell, tone)
	var entries []trace.Value
	focus := 0
	for e := b.At(i); e != trace.None; e = t.table.Next(e) {
		if i == b.Focus && t.Tone(e) != trace.Plain {
			focus = len(entries)
		}
		entries = append(entries, e)
	}
	if len(entries) == 0 {
		t.null(key, cell)
		return
	}
	row.W -= 0.35 * em // for a verdict's badge
	nodes, first, link := t.fitChain(entries, focus, row.W)
	y, from := cell.Centre().Y, cell.Centre()
	t.Disc(key.With("dot"), from, 0.24*em, t.Theme.Line)
	arrow := func(key scene.Key, tone trace.Tone) {
		row.CutLeft(link)
		ink, width := t.stroke(tone)
		t.Arrow(key, ink, width, from, scene.Pt(row.X, y))
	}
	if first > 0 {
		arrow(key.With("skip"), trace.Plain)
		from.X = t.Text(key.With("before"), row.CutLeft(t.countWidth(first)), scene.Centre, t.body(), t.Theme.Muted, "+"+strconv.Itoa(first)).Right() + 0.1*em
	}
	for n, node := range nodes {
		e := entries[first+n]
		arrow(t.elementKey(e).With("link"), t.Tone(e))
		at := row.CutLeft(node.width)
		t.chip(t.elementKey(e), at, node.label, t.Tone(e))
		from.X = at.Right()
	}
	if rest := len(entries) - first - len(nodes); rest > 0 {
		row.CutLeft(0.25 * em)
		row.W += 0.35 * em
		t.more(strconv.Itoa(b.Base+i)+" rest", row, scene.Left, rest)
	}
}

type chainNode struct {
	label trace.Label
	width float32
}

func (t tablePen) countWidth(n int) float32 { return t.body().Width("+"+strconv.Itoa(n)) + 0.25*t.Em }

// fitChain picks the nodes to show in a width: all with their details if it can, then all without, then those that end at focus.
func (t tablePen) fitChain(entries []trace.Value, focus int, width float32) (nodes []chainNode, first int, link float32) {
	em := t.Em
	node := func(n int, detailed bool) chainNode {
		label := t.entryLabel(entries[n])
		if !detailed {
			label = t.fitted(label, 0)
		}
		return chainNode{label, min(t.chipWidth(label), 12*em) + t.detailWidth(label)}
	}
	if float32(len(entries))*(2.2+shortLink)*em <= width {
		for _, detailed := range []bool{true, false} {
			total := float32(0)
			nodes = nodes[:0]
			for n := range entries {
				nodes = append(nodes, node(n, detailed))
				total += nodes[n].width
			}
			if spare := (width - total) / float32(len(entries)); spare >= shortLink*em {
				link = min(spare, longLink*em)
				for n := range nodes {
					nodes[n].width += max(0, min(spare-link, roomyNode*em-nodes[n].width))
				}
				return nodes, 0, link
			}
		}
	}
	link = shortLink * em
	room := func(first, end int) float32 { // what is left for these nodes, once their links and the counts are in
		left := width - link*float32(end-first)
		if first > 0 {
			left -= link + t.countWidth(first)
		}
		if end < len(entries) {
			left -= t.countWidth(len(entries)-end) - 0.3*em
		}
		return left
	}
	first, nodes = focus, []chainNode{node(focus, false)}
	used := nodes[0].width
	for first > 0 {
		before := node(first-1, false)
		if used+before.width > room(first-1, focus+1) {
			break
		}
		first, nodes, used = first-1, append([]chainNode{before}, nodes...), used+before.width
	}
	for end := focus + 1; end < len(entries); end++ {
		after := node(end, false)
		if used+after.width > room(first, end+1) {
			break
		}
		nodes, used = append(nodes, after), used+after.width
	}
	if len(nodes) == 1 {
		nodes[0].width = max(0.6*em, min(nodes[0].width, room(focus, focus+1)))
	}
	return nodes, first, link
}
