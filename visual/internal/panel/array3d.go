package panel

import (
	"fmt"
	"strconv"

	"glassbox/engine/ds"
	"glassbox/engine/trace"
	"glassbox/visual/scene"
)

func init() {
	register("Array3D", design{
		Needs: Needs{Min: scene.Pt(20, 10.6), Work: scene.Pt(30, 17)},
		bigO:  "O(1)", draw: drawArray3D, codeLines: 3,
		describe: func(s trace.State, _ int) string {
			a := ds.Array3DState{State: s}
			return fmt.Sprintf("%d × %d × %d cells", a.Len(), a.Shape().Rows, a.Shape().Columns)
		},
	})
}

// cellHeight is that of a 3D array's cell, in ems.
const cellHeight = 1.45

// drawArray3D shows the index arithmetic, a page of layers as grids and, given room, the flat memory around the cell touched.
// Cells are keyed by their place on the page, so that the grids hold still when it turns.
func drawArray3D(p pen, body scene.Rect) {
	a, em := ds.Array3DState{State: p.State}, p.Em
	shape := a.Shape()
	area := shape.Rows * shape.Columns
	touched, ok := a.Touched()
	cell, line, style := shape.CellAt(touched), body.CutTop(1.6*em), p.mono()
	sum := fmt.Sprintf("layer×%d + row×%d + column", area, shape.Columns)
	if ok && !p.Idle {
		sum = fmt.Sprintf("%d×%d + %d×%d + %d = %d", cell.Layer, area, cell.Row, shape.Columns, cell.Column, touched)
		if long := fmt.Sprintf("[%d][%d][%d] → %s", cell.Layer, cell.Row, cell.Column, sum); style.Width(long) <= line.W {
			sum = long
		}
	}
	if p.Active() {
		style.Font = scene.MonoBold
	}
	p.Text(p.key.With("sum"), line, scene.Left, style, p.Theme.Text, sum)

	size := scene.Pt(max(1.9*em, p.bold().Width(strconv.Itoa(a.Len()*shape.Rows))+0.6*em), cellHeight*em)
	grid := scene.Pt(size.X*float32(shape.Columns)+0.7*em, size.Y*float32(shape.Rows)+1.6*em)
	if body.H >= grid.Y+3.2*em {
		p.flatCells(a, body.CutBottom(3*em), touched)
	}
	across := max(1, int((body.W+0.7*em)/grid.X))
	first, end := page(a.Len(), across*max(1, int(body.H/grid.Y)), cell.Layer)
	for layer := first; layer < end; layer++ {
		at := body.At(0, 0).Add(scene.Pt(float32((layer-first)%across)*(body.W+0.7*em)/float32(across), float32((layer-first)/across)*grid.Y))
		name := scene.R(at.X, at.Y, grid.X-0.7*em, 1.35*em)
		p.Text(p.key.With("layer").N(layer-first), name, scene.Left, p.mono(), p.Theme.Muted, "["+strconv.Itoa(layer)+"]")
		for i := layer * area; i < (layer+1)*area; i++ {
			c := shape.CellAt(i)
			r := scene.R(at.X+float32(c.Column)*size.X, name.Bottom()+float32(c.Row)*size.Y, size.X-1, size.Y-1)
			p.numberCell(p.key.With("cell").N(i-first*area), a, i, r)
		}
	}
}

// flatCells shows a stretch of the flat array, with its indexes.
func (p pen) flatCells(a ds.Array3DState, r scene.Rect, focus int) {
	total := a.Shape().Index(ds.Cell{Layer: a.Len()})
	room := max(1, int(r.W/max(2.6*p.Em, p.mono().Width(strconv.Itoa(total))+0.7*p.Em)))
	first, end := page(total, room, focus)
	r.CutTop(0.2 * p.Em)
	for i := first; i < end; i++ {
		column := r.Column(i-first, room, 1)
		p.numberCell(p.key.With("flat").N(i-first), a, i, column.CutTop(cellHeight*p.Em))
		p.index(p.key.With("index").N(i-first), i, column, scene.Centre, p.Tone(trace.Slot(i)))
	}
}

func (p pen) numberCell(key scene.Key, a ds.Array3DState, i int, r scene.Rect) {
	tone, style, ink := p.Tone(trace.Slot(i)), p.body(), p.Theme.Text
	if lit(tone) {
		style = p.bold()
	} else if a.At(i) == 0 {
		tone, ink = trace.Out, p.Theme.Muted
	}
	p.toneBox(key, r, tone).Radius = scene.Round(0.15 * p.Em)
	p.Text(key.With("text"), r, scene.Centre, style, ink, strconv.Itoa(a.At(i)))
	p.Target(r, scene.SlotRole, p.Track.ID(), strconv.Itoa(i))
}
