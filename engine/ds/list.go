package ds

import "glassbox/engine/trace"

// LinkedList is a singly linked list. Its tail pointer makes Add O(1); whatever needs a walk is O(n).
type LinkedList[T any] struct {
	head, tail *listNode[T]
	size       int
	rec        *trace.Track
}

type listNode[T any] struct {
	item[T]
	next *listNode[T]
}

// listWalk is a place in a list: node is at index, and prev comes before it.
type listWalk[T any] struct {
	prev, node *listNode[T]
	index      int
}

// NewLinkedList makes an empty list.
func NewLinkedList[T any](tl *trace.Timeline, name string) *LinkedList[T] {
	l := &LinkedList[T]{rec: tl.NewTrack("LinkedList", name)}
	l.rec.Begin(listNew)
	l.rec.Say(listMade)
	return l
}

// Add puts value at the end.
func (l *LinkedList[T]) Add(value T) {
	l.begin(listAdd)
	l.showPlace(l.tail, l.size-1)
	fresh := l.newNode(value)
	l.link(listWalk[T]{prev: l.tail, index: l.size}, fresh)
}

// Insert puts value at index i, from 0 to Len.
func (l *LinkedList[T]) Insert(i int, value T) {
	if i < 0 || i > l.size {
		trace.Fail("can't insert at index %d: this list takes 0 to %d", i, l.size)
	}
	l.begin(listInsert)
	fresh := l.newNode(value)
	at := l.start()
	for at.index < i {
		l.rec.Cost.Probes++
		at = l.advance(at)
	}
	l.insertAt(at, fresh)
}

// InsertSorted puts value ahead of the first value that it goes before, and so after its equals. It returns its index.
func (l *LinkedList[T]) InsertSorted(value T, before func(a, b T) bool) (index int) {
	rec := l.rec
	l.begin(listInsertSorted)
	fresh := l.newNode(value)
	at := l.start()
	for at.node != nil {
		rec.Cost.Probes++
		rec.Cost.Comparisons++
		if before(value, at.node.value) {
			rec.Say(listGoesBefore, at.node.id, fresh.id)
			break
		}
		rec.Say(listGoesAfter, at.node.id, fresh.id)
		at = l.advance(at)
	}
	l.insertAt(at, fresh)
	return at.index
}

// Get gives the value at index i.
func (l *LinkedList[T]) Get(i int) T {
	checkIndex(i, l.size, "list")
	l.begin(listGet)
	node := l.walkTo(i)
	l.rec.Say(listGot, node.id, trace.Int(i))
	return node.value
}

// Remove unlinks the first value that is equal to wanted, and reports whether there was one.
func (l *LinkedList[T]) Remove(wanted T, equal func(a, b T) bool) bool {
	rec := l.rec
	l.begin(listRemove)
	id := trace.Keep(rec, wanted)
	for at := l.start(); at.node != nil; at = l.advance(at) {
		rec.Cost.Probes++
		rec.Cost.Comparisons++
		if equal(at.node.value, wanted) {
			rec.Say(listSame, at.node.id, id)
			l.unlink(at)
			return true
		}
		rec.Say(listDiffers, at.node.id, id)
	}
	rec.Say(listMissing, id)
	return false
}

// Truncate keeps the first n values and drops the rest.
func (l *LinkedList[T]) Truncate(n int) {
	if n < 0 {
		trace.Fail("can't cut a list down to %d nodes", n)
	}
	rec := l.rec
	l.begin(listTruncate)
	if l.size <= n {
		rec.Say(listShort, trace.Int(l.size), trace.Int(n))
		return
	}
	var last *listNode[T]
	dropped, count, said := l.head, l.size-n, listCleared
	if n > 0 {
		last = l.walkTo(n - 1)
		dropped, said = last.next, listCutOne
		if count > 1 {
			said = listCutMany
		}
	}
	l.point(last, nil)
	l.setTail(last)
	l.setSize(n)
	rec.Set(listDropped, dropped.id)
	rec.Say(said, dropped.id, trace.Int(n), trace.Int(count-1), last.ref())
}

// Reverse turns the list round, in place.
func (l *LinkedList[T]) Reverse() {
	rec := l.rec
	l.begin(listReverse)
	l.setTail(l.head)
	at := l.start()
	for at.node != nil {
		after := at.node.next
		rec.Cost.Probes++
		rec.Set(listAfter, after.ref())
		rec.Say(listRemembered, after.ref(), at.node.id)
		at.node.next = at.prev
		rec.Cost.Moves++
		l.showTurned(at.node, after, at.index+1)
		rec.Say(listTurnedBack, at.node.id, at.prev.ref())
		at = listWalk[T]{at.node, after, at.index + 1}
		rec.Set(listAfter, trace.None)
		l.showWalk(at)
	}
	l.head = at.prev
	rec.Set(listHead, l.head.ref())
	rec.Say(listNewHead, l.head.ref())
	forget(rec, listPlace, listDropped)
	rec.Set(listTurned, trace.None)
	rec.Say(listReversed)
}

// Len is the number of values.
func (l *LinkedList[T]) Len() int { return l.size }

// Items lists the values from the head, without recording a step.
func (l *LinkedList[T]) Items() []T {
	values := make([]T, 0, l.size)
	for node := l.head; node != nil; node = node.next {
		values = append(values, node.value)
	}
	return values
}

// Track is the list's record and cost.
func (l *LinkedList[T]) Track() *trace.Track { return l.rec }

func (l *LinkedList[T]) newNode(value T) *listNode[T] {
	checkRoom(l.size + 1)
	fresh := &listNode[T]{item: newItem(l.rec, value)}
	l.rec.Cost.Moves++
	l.rec.Set(listFresh, fresh.id)
	l.rec.Say(listNodeMade, fresh.id)
	return fresh
}

func (l *LinkedList[T]) start() listWalk[T] {
	at := listWalk[T]{node: l.head}
	l.showWalk(at)
	return at
}

func (l *LinkedList[T]) advance(at listWalk[T]) listWalk[T] {
	at = listWalk[T]{at.node, at.node.next, at.index + 1}
	l.showWalk(at)
	return at
}

func (l *LinkedList[T]) walkTo(i int) *listNode[T] {
	node, said := l.head, listAtHead
	for index := 0; ; index++ {
		l.rec.Cost.Probes++
		l.showPlace(node, index)
		l.rec.Set(listAtNode, node.id)
		l.rec.Say(said, node.id, trace.Int(index))
		if index == i {
			return node
		}
		node, said = node.next, listFollowed
	}
}

// insertAt sets the new node's next first: the other way round would lose the rest of the list.
func (l *LinkedList[T]) insertAt(at listWalk[T], fresh *listNode[T]) {
	l.point(fresh, at.node)
	if at.node == nil {
		l.rec.Say(listPointedAtNull, fresh.id)
	} else {
		l.rec.Say(listPointed, fresh.id, at.node.id)
	}
	l.link(at, fresh)
}

func (l *LinkedList[T]) link(at listWalk[T], fresh *listNode[T]) {
	rec := l.rec
	l.point(at.prev, fresh)
	l.setSize(l.size + 1)
	l.showLinked(at, fresh)
	if at.prev == nil {
		rec.Say(listLinkedFirst, fresh.id)
	} else {
		rec.Say(listLinked, fresh.id, at.prev.id)
	}
	if at.node == nil {
		l.setTail(fresh)
		rec.Say(listTailAdded, fresh.id)
	}
}

func (l *LinkedList[T]) unlink(at listWalk[T]) {
	rec, after := l.rec, at.node.next
	l.point(at.prev, after)
	l.setSize(l.size - 1)
	rec.Cost.Moves++
	l.showUnlinked(at)
	if at.prev == nil {
		rec.Say(listUnlinkedFirst, at.node.id, after.ref())
	} else {
		rec.Say(listUnlinked, at.node.id, after.ref(), at.prev.id)
	}
	if after == nil {
		l.setTail(at.prev)
		rec.Say(listTailRemoved, at.node.id, at.prev.ref())
	}
}

// point sets from's next, or the head if from is nil.
func (l *LinkedList[T]) point(from, to *listNode[T]) {
	if from == nil {
		l.head = to
		l.rec.Set(listHead, to.ref())
		return
	}
	from.next = to
	l.rec.SetAt(listNext, from.id.Index(), to.ref())
}

func (l *LinkedList[T]) setTail(node *listNode[T]) {
	l.tail = node
	l.rec.Set(listTail, node.ref())
}

func (l *LinkedList[T]) setSize(size int) {
	l.size = size
	l.rec.Set(listSize, trace.Int(size))
}

var (
	listNew = trace.NewOp("O(1)", `
new()
head ← null; tail ← null @made`)
	listAdd = trace.NewOp("O(1)", `
add(value)
new ← a node for value @make
if tail = null: head ← new @head
else: tail.next ← new @link
tail ← new @tail`)
	listInsert = trace.NewOp("O(n)", `
insert(i, value)
new ← a node for value @make
prev ← null; node ← head @start
repeat i times
  prev ← node; node ← node.next @walk
new.next ← node @point
if prev = null: head ← new @head
else: prev.next ← new @link
if node = null: tail ← new @tail`)
	listInsertSorted = trace.NewOp("O(n)", `
insert_sorted(value)
new ← a node for value @make
prev ← null; node ← head @start
while node ≠ null
  if new goes before node: stop @compare
  prev ← node; node ← node.next @walk
new.next ← node @point
if prev = null: head ← new @head
else: prev.next ← new @link
if node = null: tail ← new @tail`)
	listGet = trace.NewOp("O(n)", `
get(i)
node ← head @start
repeat i times
  node ← node.next @walk
return node.value @got`)
	listRemove = trace.NewOp("O(n)", `
remove(value)
prev ← null; node ← head @start
while node ≠ null
  if node.value = value @compare
    if prev = null: head ← node.next @head
    else: prev.next ← node.next @link
    if node = tail: tail ← prev @tail
    return true
  prev ← node; node ← node.next @walk
return false @missing`)
	listTruncate = trace.NewOp("O(n)", `
truncate(n)
if size ≤ n: return @short
if n = 0: head ← null; tail ← null; return @clear
node ← head @start
repeat n − 1 times
  node ← node.next @walk
node.next ← null; tail ← node @cut`)
	listReverse = trace.NewOp("O(n)", `
reverse()
prev ← null; node ← head; tail ← head @start
while node ≠ null
  after ← node.next @remember
  node.next ← prev @turn
  prev ← node; node ← after @walk
head ← prev @head`)

	listMade          = &trace.Event{At: "made", Say: "Make an empty list: its head is null."}
	listNodeMade      = &trace.Event{At: "make", Tone: trace.Good, Say: "Make a new node for {0}. Nothing points to it yet."}
	listAtHead        = &trace.Event{At: "start", Tone: trace.Look, Say: "Start at the head, {0}."}
	listNoHead        = &trace.Event{At: "start", Say: "The head is null, so there are no nodes to walk along."}
	listFollowed      = &trace.Event{At: "walk", Ask: "Which node does the walk come to next?", Tone: trace.Look, Say: "Move on to {0}, at index {1}."}
	listRanOut        = &trace.Event{At: "walk", Tone: trace.Look, Say: "Move on from {0} to null: that was the last node."}
	listGoesBefore    = &trace.Event{At: "compare", Tone: trace.Look, Say: "Does {1} go before {0}? Yes, so this is its place."}
	listGoesAfter     = &trace.Event{At: "compare", Tone: trace.Look, Say: "Does {1} go before {0}? No, so keep walking."}
	listPointed       = &trace.Event{At: "point", Tone: trace.Good, Say: "First point the next of {0} at {1}, so that the rest of the list isn't lost."}
	listPointedAtNull = &trace.Event{At: "point", Tone: trace.Good, Say: "Nothing will follow {0}, so its next is null."}
	listLinked        = &trace.Event{At: "link", Tone: trace.Good, Say: "Point the next of {1} at {0}, which is now in the list."}
	listLinkedFirst   = &trace.Event{At: "head", Tone: trace.Good, Say: "Point head at {0}, which is now first in the list."}
	listTailAdded     = &trace.Event{At: "tail", Tone: trace.Good, Say: "{0} is the last node, so tail points at it."}
	listGot           = &trace.Event{At: "got", Tone: trace.Good, Say: "The value at index {1} is {0}."}
	listSame          = &trace.Event{At: "compare", Tone: trace.Good, Say: "Is {0} equal to {1}? Yes, so this node must go."}
	listDiffers       = &trace.Event{At: "compare", Tone: trace.Look, Say: "Is {0} equal to {1}? No, so keep walking."}
	listMissing       = &trace.Event{At: "missing", Tone: trace.Bad, Say: "{0} isn't in the list, so nothing is removed."}
	listUnlinked      = &trace.Event{At: "link", Tone: trace.Bad, Say: "Point the next of {2} past {0}, at {1}. That takes {0} out of the list."}
	listUnlinkedFirst = &trace.Event{At: "head", Tone: trace.Bad, Say: "Point head past {0}, at {1}. That takes {0} out of the list."}
	listTailRemoved   = &trace.Event{At: "tail", Tone: trace.Bad, Say: "{0} was the last node, so tail goes back to {1}."}
	listShort         = &trace.Event{At: "short", Say: "The list has {0 node} and may keep {1}, so nothing drops off."}
	listCleared       = &trace.Event{At: "clear", Tone: trace.Bad, Say: "Set head to null: every node from {0} on drops off."}
	listCutOne        = &trace.Event{At: "cut", Tone: trace.Bad, Say: "The list may keep {1 node}, so set the next of {3} to null: {0} drops off."}
	listCutMany       = &trace.Event{At: "cut", Tone: trace.Bad, Say: "The list may keep {1 node}, so set the next of {3} to null: {0} and {2} more drop off."}
	listRemembered    = &trace.Event{At: "remember", Tone: trace.Look, Say: "Remember that {0} comes after {1}, as that pointer is about to change."}
	listTurnedBack    = &trace.Event{At: "turn", Tone: trace.Good, Say: "Turn the next of {0} round, to point at {1}."}
	listNewHead       = &trace.Event{At: "head", Tone: trace.Good, Say: "No pointer is left to turn, so point head at {0}."}
	listReversed      = &trace.Event{At: "head", Say: "Read from its new head, the list is in reverse order."}
)
