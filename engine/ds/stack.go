package ds

import "glassbox/engine/trace"

// Stack is last in, first out. Its operations are O(1).
type Stack[T any] struct {
	items []item[T] // bottom first
	rec   *trace.Track
}

// NewStack makes an empty stack.
func NewStack[T any](tl *trace.Timeline, name string) *Stack[T] {
	s := &Stack[T]{rec: tl.NewTrack("Stack", name)}
	s.rec.Begin(stackNew)
	s.rec.Say(stackMade)
	return s
}

// Push puts value on top.
func (s *Stack[T]) Push(value T) {
	rec := s.rec
	rec.Begin(stackPush)
	checkRoom(len(s.items) + 1)
	top := newItem(rec, value)
	s.items = append(s.items, top)
	rec.Cost.Moves++
	rec.SetAt(stackItems, len(s.items)-1, top.id)
	rec.Set(stackSize, trace.Int(len(s.items)))
	rec.Say(stackPushed, top.id, trace.Int(len(s.items)))
}

// Pop takes the top value off. It reports false if the stack is empty.
func (s *Stack[T]) Pop() (value T, ok bool) {
	rec := s.rec
	rec.Begin(stackPop)
	if len(s.items) == 0 {
		rec.Say(stackEmpty)
		return value, false
	}
	last := len(s.items) - 1
	top := s.items[last]
	s.items[last] = item[T]{}
	s.items = s.items[:last]
	rec.Cost.Moves++
	rec.Set(stackSize, trace.Int(last))
	rec.Set(stackTaken, top.id)
	rec.Say(stackPopped, top.id)
	return top.value, true
}

// Peek gives the top value and leaves it there. It reports false if the stack is empty.
func (s *Stack[T]) Peek() (value T, ok bool) {
	rec := s.rec
	rec.Begin(stackPeek)
	if len(s.items) == 0 {
		rec.Say(stackEmpty)
		return value, false
	}
	top := s.items[len(s.items)-1]
	rec.Cost.Probes++
	rec.Say(stackPeeked, top.id)
	return top.value, true
}

// Len is the number of values.
func (s *Stack[T]) Len() int { return len(s.items) }

// Items lists the values, bottom first, without recording a step.
func (s *Stack[T]) Items() []T {
	values := make([]T, len(s.items))
	for i, it := range s.items {
		values[i] = it.value
	}
	return values
}

// Track is the stack's record and cost.
func (s *Stack[T]) Track() *trace.Track { return s.rec }

var (
	stackNew = trace.NewOp("O(1)", `
new()
items ← an empty array
size ← 0 @made`)
	stackPush = trace.NewOp("O(1)", `
push(value)
items[size] ← value @put
size ← size + 1`)
	stackPop = trace.NewOp("O(1)", `
pop()
if size = 0: the stack is empty @empty
size ← size − 1
return items[size] @take`)
	stackPeek = trace.NewOp("O(1)", `
peek()
if size = 0: the stack is empty @empty
return items[size − 1] @take`)

	stackMade   = &trace.Event{At: "made", Say: "Make an empty stack."}
	stackPushed = &trace.Event{At: "put", Tone: trace.Good, Say: "Push {0} on top of the stack, which now holds {1}."}
	stackPopped = &trace.Event{At: "take", Ask: "What is popped?", Tone: trace.Bad, Say: "Pop {0} off the top: last in, first out."}
	stackPeeked = &trace.Event{At: "take", Ask: "What does peek give?", Tone: trace.Look, Say: "The top of the stack is {0}. Peeking leaves it there."}
	stackEmpty  = &trace.Event{At: "empty", Say: "The stack is empty, so it has no top."}
)
