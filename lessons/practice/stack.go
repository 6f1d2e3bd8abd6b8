package practice

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"glassbox/engine/ds"
	"glassbox/engine/trace"
)

// bursts are runs of operations (u pushes, o pops, k peeks). Each ends in one whose result
// is not the value on top when it starts, so it has to be traced.
var bursts = []string{"oo", "ok", "uuoo", "uuok", "uooo", "ouoo", "uook", "uuuoo", "uouuoo", "ouuok", "uuouoo", "koo", "ukuoo", "oko", "uuuook"}

const tallestStack = 6

func stack(random *rand.Rand) *Exercise {
	s, unused := ds.NewStack[string](new(trace.Timeline), "letters"), letters(random)
	push := func() (pushed string) {
		pushed, unused = unused[0], unused[1:]
		s.Push(pushed)
		return pushed
	}
	first := []string{push(), push(), push()}
	e := begin(s.Track(), "Last in, first out: push puts a value on top, pop takes the top one off, and peek only looks. Trace each run in your head.")
	var calls, results []string
	buried := 0 // moves whose answer was in the stack already
	for _, b := range random.Perm(len(bursts))[:5] {
		run := stackRun{before: s.Items()}
		fits := true
		m := e.play(func() {
			for _, operation := range bursts[b] {
				fits = fits && len(unused) > 0 && run.do(s, operation, push) && s.Len() <= tallestStack
			}
		})
		if !fits || len(run.before)+len(run.pushed) < 3 {
			return nil
		}
		e.Moves = append(e.Moves, run.ask(m))
		if slices.Contains(run.before, run.results[len(run.results)-1]) {
			buried++
		}
		calls, results = append(calls, run.calls...), append(results, run.results...)
	}
	if s.Len() == 0 || buried < 2 {
		return nil
	}
	e.Statement = fmt.Sprintf("A stack holds %s, from bottom to top. Do %s. List what each pop and peek returns, and draw the stack at the end.", list(first), list(calls))
	e.Key = fmt.Sprintf("Returned: %s. Left, from bottom to top: %s.", list(results), list(s.Items()))
	return e
}

// stackRun is what one burst did.
type stackRun struct {
	before, pushed, calls, results []string
	beforeLast                     []string // the stack as the last operation found it
	peeked                         bool     // before the last operation
}

// do reports false if the stack had nothing to give.
func (r *stackRun) do(s *ds.Stack[string], operation rune, push func() string) bool {
	r.beforeLast, r.peeked = s.Items(), slices.Contains(r.calls, "peek()")
	if operation == 'u' {
		value := push()
		r.pushed, r.calls = append(r.pushed, value), append(r.calls, call("push", value))
		return true
	}
	take, name := s.Pop, "pop()"
	if operation == 'k' {
		take, name = s.Peek, "peek()"
	}
	value, ok := take()
	r.calls, r.results = append(r.calls, name), append(r.results, value)
	return ok
}

func (r *stackRun) ask(m Move) Move {
	last := len(r.results) - 1
	m.Prompt = list(r.calls) + ": what does the last call return?"
	m.Form, m.Answer = Choice, r.results[last]
	m.Options = slices.Sorted(slices.Values(slices.Concat(r.before, r.pushed)))
	m.Hint = "Write the stack as a row. Add to its right for a push, and cross out from its right for a pop."
	m.Reason = fmt.Sprintf("By the last call the stack is %s, from the bottom, so %s is on top.", strings.Join(r.beforeLast, " "), m.Answer)
	for _, gone := range r.results[:last] {
		if !slices.Contains(r.beforeLast, gone) {
			m.mistake(gone, "%s has gone by then: an earlier pop took it off.", gone)
		}
	}
	if under := len(r.beforeLast) - 2; r.peeked && under >= 0 {
		m.mistake(r.beforeLast[under], "One too deep: peek leaves the top where it is.")
	}
	m.mistake(r.beforeLast[0], "%s is the oldest value. A queue would give that, but a stack gives the newest.", r.beforeLast[0])
	return m
}
