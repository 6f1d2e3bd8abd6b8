package practice

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"glassbox/engine/trace"
)

var (
	pauseOp = trace.Remark("practice")
	paused  = &trace.Event{Say: "Your move."}
)

// begin starts an exercise on a structure that has been set up.
func begin(track *trace.Track, rule string) *Exercise {
	e := &Exercise{Rule: rule, Timeline: track.Timeline(), Track: track}
	e.Start = e.pause()
	return e
}

// pause gives a step between operations, at which nothing is lit.
func (e *Exercise) pause() int {
	if e.Timeline.Step(e.Timeline.Len()).Event != paused {
		e.Timeline.StartAction()
		e.Track.Begin(pauseOp)
		e.Track.Say(paused)
	}
	return e.Timeline.Len()
}

// play runs whole operations, and gives a move whose steps are theirs.
func (e *Exercise) play(operations func()) Move {
	shown := e.pause()
	operations()
	return Move{Shown: shown, Due: e.Timeline.Len(), End: e.Timeline.Len()}
}

// stepsAt lists the steps after the step from that ran the pseudocode line with a tag.
func (e *Exercise) stepsAt(from int, tag string) []trace.Step {
	var steps []trace.Step
	for n := from + 1; n <= e.Timeline.Len(); n++ {
		if step := e.Timeline.Step(n); step.Event.At == tag {
			steps = append(steps, step)
		}
	}
	return steps
}

// argument is how one of a step's arguments reads.
func argument(step trace.Step, i int) string {
	return step.Track.At(trace.View{Step: step.Number}).Label(step.Args[i]).Text
}

// mistake explains a wrong answer, unless it happens to be right or is explained already. Call it once Answer is set.
func (m *Move) mistake(given any, format string, args ...any) {
	if m.mistakes == nil {
		m.mistakes = map[string]string{}
	}
	if text := fmt.Sprint(given); text != m.Answer && m.mistakes[text] == "" {
		m.mistakes[text] = fmt.Sprintf(format, args...)
	}
}

// numbers deals n different numbers of two digits.
func numbers(random *rand.Rand, n int) []int {
	dealt := random.Perm(90)[:n]
	for i := range dealt {
		dealt[i] += 10
	}
	return dealt
}

// letters deals different capitals, none of which looks like a digit.
func letters(random *rand.Rand) []string {
	dealt := strings.Split("ACDEFGHJKLMNPRTUVWXY", "")
	random.Shuffle(len(dealt), func(i, j int) { dealt[i], dealt[j] = dealt[j], dealt[i] })
	return dealt
}

func texts[T any](values []T) []string {
	all := make([]string, len(values))
	for i, v := range values {
		all[i] = fmt.Sprint(v)
	}
	return all
}

func list[T any](values []T) string { return strings.Join(texts(values), ", ") }

// upTo lists 0 to n − 1.
func upTo(n int) []string {
	all := make([]int, n)
	for i := range all {
		all[i] = i
	}
	return texts(all)
}

// call writes an operation so that a line never breaks inside it.
func call(name string, argument any) string { return fmt.Sprintf("%s(%v)", name, argument) }
