package ds

import "glassbox/engine/trace"

const (
	array3DLayers trace.Field = iota
	array3DCells
	array3DTouched
)

// Array3DState is an [Array3D] at one step.
type Array3DState struct{ trace.State }

// Shape is the size of a layer.
func (s Array3DState) Shape() Shape { return s.Track.Config.(Shape) }

// Len is the number of layers.
func (s Array3DState) Len() int { return s.Get(array3DLayers).Index() }

// At is the value at a flat index.
func (s Array3DState) At(i int) int { return s.GetAt(array3DCells, i).Index() }

// Touched is the flat index last read or written, if there is one and it still exists.
func (s Array3DState) Touched() (i int, ok bool) {
	v := s.Get(array3DTouched)
	return v.Index(), v != trace.None && s.Shape().CellAt(v.Index()).Layer < s.Len()
}
