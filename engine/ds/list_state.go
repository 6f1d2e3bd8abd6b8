package ds

import "glassbox/engine/trace"

const (
	listSize trace.Field = iota
	listHead
	listTail
	listNext   // by node
	listBehind // by node: next's inverse, which only the record has, so that a panel can start anywhere
	listTurned // how many nodes a reversal has turned round

	// The locals, from here to the end.
	listPlace // a node in the line
	listPlaceIndex
	listGap // the index at which a loose node would stand
	listAtPrev
	listAtNode
	listAfter
	listFresh
	listDropped
)

// ref is the node's identity in the record, or None for nil.
func (n *listNode[T]) ref() trace.Value {
	if n == nil {
		return trace.None
	}
	return n.id
}

func (l *LinkedList[T]) begin(op *trace.Op) {
	l.rec.Begin(op)
	forget(l.rec, listPlace, listDropped)
}

func (l *LinkedList[T]) showPlace(node *listNode[T], index int) {
	l.rec.Set(listPlace, node.ref())
	l.rec.Set(listPlaceIndex, trace.Int(index))
	l.rec.Set(listGap, trace.Int(index+1))
}

func (l *LinkedList[T]) showWalk(at listWalk[T]) {
	rec := l.rec
	if !rec.Recording() {
		return
	}
	rec.Set(listAtPrev, at.prev.ref())
	rec.Set(listAtNode, at.node.ref())
	if at.node == nil {
		l.showPlace(at.prev, at.index-1)
	} else {
		l.showPlace(at.node, at.index)
		rec.Set(listGap, trace.Int(at.index))
	}
	switch {
	case at.prev == nil && at.node == nil:
		rec.Say(listNoHead)
	case at.prev == nil:
		rec.Say(listAtHead, at.node.id)
	case at.node == nil:
		rec.Say(listRanOut, at.prev.id)
	default:
		rec.Say(listFollowed, at.node.id, trace.Int(at.index))
	}
}

func (l *LinkedList[T]) showLinked(at listWalk[T], fresh *listNode[T]) {
	l.rec.SetAt(listBehind, fresh.id.Index(), at.prev.ref())
	if at.node != nil {
		l.rec.SetAt(listBehind, at.node.id.Index(), fresh.id)
	}
	l.rec.Set(listFresh, trace.None)
	l.showPlace(fresh, at.index)
}

func (l *LinkedList[T]) showUnlinked(at listWalk[T]) {
	l.rec.Set(listDropped, at.node.id)
	if after := at.node.next; after == nil {
		l.showPlace(at.prev, at.index-1)
	} else {
		l.rec.SetAt(listBehind, after.id.Index(), at.prev.ref())
		l.rec.Set(listPlace, after.id)
	}
}

func (l *LinkedList[T]) showTurned(node, after *listNode[T], turned int) {
	l.rec.SetAt(listNext, node.id.Index(), node.next.ref())
	l.rec.SetAt(listBehind, node.id.Index(), after.ref())
	l.rec.Set(listTurned, trace.Int(turned))
}

// ListState is a [LinkedList] at one step. A node is known by its element.
//
// The nodes stand in a line, in the list's order. During a reversal they keep
// their places, and only their pointers turn. One node may be loose, off the line.
type ListState struct{ trace.State }

// Len is the number of nodes in the line.
func (s ListState) Len() int { return s.Get(listSize).Index() }

// Head is the node that head points at.
func (s ListState) Head() trace.Value { return s.Get(listHead) }

// Tail is the node that tail points at.
func (s ListState) Tail() trace.Value { return s.Get(listTail) }

// Next is the node that a node points at.
func (s ListState) Next(node trace.Value) trace.Value { return s.GetAt(listNext, node.Index()) }

// Repointed reports whether this step set a node's next or, for None, the head.
func (s ListState) Repointed(node trace.Value) bool {
	if s.Latest().OpStart == s.Step { // what it wrote was left over from operations that ran quietly
		return false
	}
	if node == trace.None {
		return s.Changed(listHead, 0)
	}
	return s.Changed(listNext, node.Index())
}

// Turned is how many nodes, from the start of the line, a reversal has made point backward.
func (s ListState) Turned() int { return s.Get(listTurned).Index() }

// Walkers gives the operation's pointers: prev, node and after in its pseudocode.
func (s ListState) Walkers() (prev, node, after trace.Value) {
	return s.Local(listAtPrev), s.Local(listAtNode), s.Local(listAfter)
}

// Loose is the node that is not yet linked in (fresh) or has just dropped out, if any, and the index of its gap in the line.
func (s ListState) Loose() (node trace.Value, gap int, fresh bool) {
	gap = s.Local(listGap).Index()
	if node = s.Local(listFresh); node != trace.None {
		return node, gap, true
	}
	return s.Local(listDropped), gap, false
}

// Focus is the index being worked on, or 0.
func (s ListState) Focus() int {
	_, index := s.place()
	return index
}

func (s ListState) place() (node trace.Value, index int) {
	if node = s.Local(listPlace); node == trace.None {
		return s.Head(), 0
	}
	return node, s.Local(listPlaceIndex).Index()
}

// Line lists the nodes from index first up to end. It walks there from [ListState.Focus].
func (s ListState) Line(first, end int) []trace.Value {
	turned := s.Turned()
	node, i := s.place()
	step := func(forward bool) {
		if forward == (i >= turned) {
			node = s.Next(node)
		} else {
			node = s.GetAt(listBehind, node.Index())
		}
	}
	for ; i > first; i-- {
		step(false)
	}
	line := make([]trace.Value, 0, end-first)
	for ; i < end; i++ {
		if i >= first {
			line = append(line, node)
		}
		step(true)
	}
	return line
}
