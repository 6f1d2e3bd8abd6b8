package trace

// history holds every value that every cell has had. A cell's changes form a
// list, newest first, with skew-binary jump pointers: adding is O(1) and finding
// the value at a step is O(log changes). So seeking needs no checkpoints and no
// replay, and costs only as much as the cells that are then read.
// Index 0 stands for "never written".
type history []change

type change struct {
	value          Value
	step           int32
	previous, jump int32
	depth          int32
}

// add records a cell's new value and returns the cell's newest change.
func (h *history) add(newest int32, step int, v Value) int32 {
	if len(*h) == 0 {
		*h = append(*h, change{})
	}
	all := *h
	last := &all[newest]
	if int(last.step) == step {
		last.value = v
		return newest
	}
	jump := newest
	if far := all[last.jump]; last.depth-far.depth == far.depth-all[far.jump].depth {
		jump = far.jump
	}
	*h = append(*h, change{v, int32(step), newest, jump, last.depth + 1})
	return int32(len(all))
}

func (h history) find(i int32, step int) (v Value, written int) {
	for i != 0 && int(h[i].step) > step {
		if jump := h[i].jump; int(h[jump].step) > step {
			i = jump
		} else {
			i = h[i].previous
		}
	}
	if i == 0 {
		return None, 0
	}
	return h[i].value, int(h[i].step)
}
