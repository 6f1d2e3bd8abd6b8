// Package tower is the rules of the block-stacking game. Its blocks live in a 3D array, its
// undo states in a bounded deque and its leaderboard in an array that quicksort keeps in order.
package tower

import (
	"fmt"
	"slices"
)

// Width is the number of slots in a layer, and the length of a block in block widths.
const Width = 3

// Layer is the number of the block in each slot, or 0 for a gap.
type Layer [Width]int16

// full reports whether the layer has no gap.
func (l Layer) full() bool { return !slices.Contains(l[:], 0) }

// Blocks is a tower's layers, bottom first. It is never changed once made.
type Blocks []Layer

// Place is a slot, from 0, of a layer, from 1.
type Place struct{ Layer, Slot int }

// Axis is the way, 0 or 1, in which a layer's slots are counted. Its blocks lie along the other.
func Axis(layer int) int { return (layer - 1) % 2 }

// Rule says which layers a block may be taken from.
type Rule string

// The rules.
const (
	TopTwo   Rule = "top-two"  // any below the top two
	Official Rule = "official" // any below the highest complete one
)

// AnySlot stands for the first free slot on top.
const AnySlot = -1

// Move takes a block and lays it in a slot on top.
type Move struct {
	From Place
	To   int
}

// At is the block in a place, or 0.
func (b Blocks) At(p Place) int {
	if p.Layer < 1 || p.Layer > len(b) || p.Slot < 0 || p.Slot >= Width {
		return 0
	}
	return int(b[p.Layer-1][p.Slot])
}

// Landing is the layer that the next block joins.
func (b Blocks) Landing() int {
	if b[len(b)-1].full() {
		return len(b) + 1
	}
	return len(b)
}

// FreeSlots lists the slots of the landing layer that are empty. There is always one.
func (b Blocks) FreeSlots() (free []int) {
	for slot := range Width {
		if b.At(Place{b.Landing(), slot}) == 0 {
			free = append(free, slot)
		}
	}
	return free
}

// HighestOpen is the highest layer that a block may be taken from.
func (b Blocks) HighestOpen(rule Rule) int {
	if rule == Official {
		return b.Landing() - 2
	}
	return len(b) - 2
}

// Check says why a move is illegal, or else gives it with its slot on top settled.
func (b Blocks) Check(rule Rule, m Move) (Move, error) {
	layer, slot, open := m.From.Layer, m.From.Slot, b.HighestOpen(rule)
	if m.To == AnySlot {
		m.To = b.FreeSlots()[0]
	}
	switch {
	case layer < 1 || layer > len(b):
		return m, fmt.Errorf("there is no layer %d: the layers are 1, at the bottom, to %d", layer, len(b))
	case slot < 0 || slot >= Width:
		return m, fmt.Errorf("there is no slot %d: the slots are 0, 1 and 2", slot)
	case layer > open && rule == Official:
		return m, fmt.Errorf("layer %d is closed: take from below the highest complete layer, which is %d", layer, open+1)
	case layer > open:
		return m, fmt.Errorf("layer %d is closed: take from below the top two layers, so from %d or lower", layer, open)
	case b.At(m.From) == 0:
		return m, fmt.Errorf("slot %d of layer %d is a gap: its block has been taken", slot, layer)
	case m.To < 0 || m.To >= Width:
		return m, fmt.Errorf("there is no slot %d on top: the slots are 0, 1 and 2", m.To)
	case b.At(Place{b.Landing(), m.To}) != 0:
		return m, fmt.Errorf("slot %d of the top layer is taken", m.To)
	}
	return m, nil
}

// with gives a copy in which a place, which may be in a new top layer, holds a block or 0.
func (b Blocks) with(p Place, block int) Blocks {
	changed := make(Blocks, max(len(b), p.Layer))
	copy(changed, b)
	changed[p.Layer-1][p.Slot] = int16(block)
	return changed
}
