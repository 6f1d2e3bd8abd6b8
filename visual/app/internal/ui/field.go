package ui

import (
	"image/color"

	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/paint"
	"gioui.org/unit"
	"gioui.org/widget"

	"glassbox/visual/raster"
	"glassbox/visual/scene"
	"glassbox/visual/theme"
)

// Field is text being typed. It is Gio's editor, laid over the scene.
type Field struct {
	widget.Editor
	Passive  bool // while it is empty, ← and → are left to the screen, as some clickers send them
	OnChange func()
	OnSubmit func() // Enter, if Editor.Submit is set
}

// NewLineField makes a field of one line and at most so many characters.
func NewLineField(maxLength int, onSubmit func()) *Field {
	return &Field{Editor: widget.Editor{SingleLine: true, Submit: true, MaxLen: maxLength}, OnSubmit: onSubmit}
}

type placedField struct {
	*Field
	rect    scene.Rect
	style   scene.Style
	after   int // the number of shapes under it
	covered bool
}

// LineField adds a boxed field of one line, which shows hint while it is empty. The font is Regular or Mono.
func (f *Frame) LineField(id string, r scene.Rect, field *Field, style scene.Style, hint string) {
	edge, width := f.Theme.Out.Edge, f.Hairline()
	if f.Focused(id) {
		edge, width = f.Theme.Primary, max(2, scene.Round(f.Em/7))
	}
	f.Box(Key(id), r, 0.4*f.Em, f.Theme.Card, edge, width)
	inside := scene.Around(r.Centre(), r.W-f.Em, style.Size*1.16)
	if field.Len() == 0 {
		f.Text(Key(id).With("hint"), inside, scene.Left, style, f.Theme.Muted, hint)
	}
	f.Control(Control{ID: id, Rect: r, Cursor: pointer.CursorText, field: field})
	f.fields = append(f.fields, placedField{Field: field, rect: inside, style: style, after: len(f.Shapes)})
}

// update plays the field's own events, and reports whether there were any.
func (p placedField) update(gtx layout.Context) (changed bool) {
	for !p.covered {
		e, ok := p.Update(gtx)
		if !ok {
			break
		}
		changed = true
		if _, submitted := e.(widget.SubmitEvent); submitted && p.OnSubmit != nil {
			p.OnSubmit()
		} else if _, edited := e.(widget.ChangeEvent); edited && p.OnChange != nil {
			p.OnChange()
		}
	}
	return changed
}

func (w *Window) layOutField(gtx layout.Context, p placedField) {
	r := raster.Pixels(p.rect)
	if r.Empty() {
		return
	}
	if p.covered {
		gtx = gtx.Disabled()
	}
	ink := func(c color.NRGBA) op.CallOp {
		macro := op.Record(gtx.Ops)
		paint.ColorOp{Color: c}.Add(gtx.Ops)
		return macro.Stop()
	}
	defer op.Offset(r.Min).Push(gtx.Ops).Pop()
	gtx.Constraints, gtx.Metric = layout.Exact(r.Size()), unit.Metric{PxPerDp: max(1, w.frame.Em/13), PxPerSp: 1}
	p.update(gtx) // Layout would drop what arrived since
	p.Layout(gtx, w.textShaper(), gioFont(p.style.Font), unit.Sp(p.style.Size), ink(w.frame.Theme.Text), ink(theme.Fade(w.frame.Theme.Primary, 0.3)))
}
