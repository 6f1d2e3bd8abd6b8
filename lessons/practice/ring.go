package practice

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"glassbox/engine/ds"
	"glassbox/engine/trace"
)

// ringTask is an exercise on a queue that never has to grow.
type ringTask struct {
	*Exercise
	queue                 *ds.Queue[string]
	calls                 []string
	backWraps, frontWraps bool
}

func ring(random *rand.Rand) *Exercise {
	size, values := 5+random.IntN(3), letters(random)
	q := ds.NewQueue[string](new(trace.Timeline), "letters", size)
	offered := size - 1 - random.IntN(2)
	for _, value := range values[:offered] {
		q.Offer(value)
	}
	for range offered - 2 {
		q.Poll()
	}
	r := ringTask{queue: q, Exercise: begin(q.Track(), fmt.Sprintf("First in, first out, in an array of %d slots: offer adds at the back, and poll takes from the front. Values never move.", size))}
	opening := r.layout()
	for _, value := range values[offered : offered+7] {
		polls := []int{0, 0, 0, 1, 2, 2}[random.IntN(6)]
		switch {
		case polls >= q.Len() || polls == 0 && q.Len() == size:
			return nil
		case polls == 0 || random.IntN(3) == 0:
			r.offer(polls, value)
		default:
			r.poll(polls)
		}
	}
	if !r.backWraps || !r.frontWraps || !slices.Contains(r.calls[:3], "poll()") {
		return nil
	}
	r.Statement = fmt.Sprintf("A queue is kept as a ring of %d slots, numbered from 0. It holds %s. Do %s. Draw the ring, and mark its front and back.", size, opening, list(r.calls))
	r.Key = r.layout() + "."
	return r.Exercise
}

func (r *ringTask) now() ds.RingState {
	return ds.RingState{State: r.Track.At(trace.View{Step: r.Timeline.Len()})}
}

func (r *ringTask) layout() string {
	var places []string
	for i, value := range r.queue.Items() {
		places = append(places, fmt.Sprintf("%s in slot %d", value, r.now().SlotOf(i)))
	}
	places[0] += " (the front)"
	return list(places)
}

func (r *ringTask) offer(polls int, value string) {
	size, oldFront := r.queue.Capacity(), r.now().SlotOf(0)
	m := r.play(func() {
		for range polls {
			r.queue.Poll()
		}
		r.queue.Offer(value)
	})
	ahead := r.queue.Len() - 1
	front, slot := r.now().SlotOf(0), r.now().SlotOf(ahead)
	calls := append(slices.Repeat([]string{"poll()"}, polls), call("offer", value))
	m.Prompt = fmt.Sprintf("%s: which slot does %s go in?", list(calls), value)
	m.Form, m.Options, m.Answer = Slot, upTo(size), strconv.Itoa(slot)
	m.Hint = "It joins the queue behind the newest value: (front + size) mod capacity."
	m.Reason = fmt.Sprintf("The front is slot %d and the size is %d, so %s goes in slot (%d + %d) mod %d = %d.", front, ahead, value, front, ahead, size, slot)
	if slot == 0 {
		r.backWraps = true
		m.mistake(size-1, "The last slot is in use, but the ring isn't full: the back wraps round to slot 0.")
	}
	m.mistake(front, "That is the front, where values leave. They join at the back.")
	m.mistake((slot+size-1)%size, "That is the old back, which is in use. The new value goes one further.")
	m.mistake(ahead, "That would be right if the front were slot 0, but it has moved on.")
	for _, freed := range []int{oldFront, (front + size - 1) % size} {
		m.mistake(freed, "That slot is free, but it isn't the next one after the back.")
	}
	r.Moves, r.calls = append(r.Moves, m), append(r.calls, calls...)
}

func (r *ringTask) poll(times int) {
	size, from, back := r.queue.Capacity(), r.now().SlotOf(0), r.now().SlotOf(r.queue.Len()-1)
	var taken []string
	m := r.play(func() {
		for range times {
			value, _ := r.queue.Poll()
			taken = append(taken, value)
		}
	})
	front, calls := r.now().SlotOf(0), slices.Repeat([]string{"poll()"}, times)
	m.Prompt = list(calls) + ": which slot is the front afterwards?"
	m.Form, m.Options, m.Answer = Slot, upTo(size), strconv.Itoa(front)
	m.Hint = "Each poll takes the oldest value. The others stay where they are."
	m.Reason = fmt.Sprintf("Polling takes %s, and the front moves on to slot (%d + %d) mod %d = %d.", strings.Join(taken, " and "), from, times, size, front)
	m.mistake(from, "Nothing shuffles up, which would cost O(n). It is the front that moves.")
	if front < from {
		r.frontWraps = true
		m.mistake(size-1, "The front doesn't stop at the last slot: it wraps round to slot 0.")
	}
	m.mistake(back, "That is the back, where values join. They leave from the front.")
	m.mistake(0, "In a ring the front needn't be slot 0: it moves on with each poll.")
	r.Moves, r.calls = append(r.Moves, m), append(r.calls, calls...)
}
