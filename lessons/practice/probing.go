package practice

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"glassbox/engine/ds"
	"glassbox/engine/trace"
)

func probing(random *rand.Rand) *Exercise {
	size, removes := 7+random.IntN(3), random.IntN(2) == 0
	for { // dealing again from the top would favour the exercises that are easiest to deal
		if e := dealProbing(random, size, removes); e != nil {
			return e
		}
	}
}

func dealProbing(random *rand.Rand, size int, removes bool) *Exercise {
	t := newTable(size, ds.LinearProbing, "A key's home is the key mod %d. If that slot is taken, it tries the next, and so on, wrapping round at the end.")
	keys := numbers(random, 6)
	first, last := keys[:5], keys[5]
	collisions, wraps := 0, false
	for _, key := range first {
		if slot := t.addProbed(key); slot != key%size {
			collisions, wraps = collisions+1, wraps || slot < key%size
		}
	}
	if collisions < 2 || !wraps {
		return nil
	}
	task, found := "Add "+list(keys)+", in that order.", ""
	if removes {
		// The last key must pass the tombstone and then a key, or going on would seem pointless.
		hole := (last%size + random.IntN(2)) % size
		held := t.contents()
		if len(held[last%size]) == 0 || len(held[hole]) == 0 || len(held[(hole+1)%size]) == 0 {
			return nil
		}
		t.removeProbed(held[hole][0])
		found = fmt.Sprintf(" The search stops at slot %d.", t.searchProbed(last, hole))
		task = fmt.Sprintf("Add %s, in that order. Remove %d, search for %d and say at which slot the search stops, then add %d.", list(first), held[hole][0], last, last)
	}
	t.addProbed(last)
	var slots []string
	for slot, held := range t.contents() {
		if len(held) > 0 {
			slots = append(slots, fmt.Sprintf("%d: %d", slot, held[0]))
		}
	}
	t.Statement = fmt.Sprintf("An empty hash table has %d slots, numbered from 0, and never grows. %s %s Draw the table.", size, t.Rule, task)
	t.Key = strings.Join(slots, "; ") + "." + found
	return t.Exercise
}

// tries lists the slots from a key's home up to a slot, without that one.
func (t table) tries(key, slot int) []int {
	var tried []int
	for i := key % t.size; i != slot; i = (i + 1) % t.size {
		tried = append(tried, i)
	}
	return tried
}

func (t table) addProbed(key int) (slot int) {
	m := t.play(func() { t.set.Add(key) })
	slot, home := t.placeOf(key), t.set.BucketOf(key)
	tried := t.tries(key, slot)
	m.Prompt = call("add", key) + ": which slot does it get?"
	m.Form, m.Options, m.Answer = Slot, upTo(t.size), strconv.Itoa(slot)
	m.Hint = fmt.Sprintf("Start at %d mod %d, and find the first slot that holds no key.", key, t.size)
	m.Reason = fmt.Sprintf("%s, so its home is slot %d", t.division(key), home)
	switch {
	case len(t.stepsAt(m.Shown, "tombstone")) > 0:
		m.Reason += fmt.Sprintf(". It isn't in the table, so it reuses the tombstone in slot %d.", slot)
		m.mistake(argument(t.stepsAt(m.Shown, "empty")[0], 2), "The search goes that far, but the key takes the first free slot that it met.")
	case len(tried) == 0:
		m.Reason += ", which is free."
	case slot < home:
		m.Reason += fmt.Sprintf(". %s, so it wraps round to slot %d.", taken(tried), slot)
		if home != t.size-1 {
			m.mistake(t.size-1, "The last slot is taken too. The search doesn't end there: it wraps round to slot 0.")
		}
	default:
		m.Reason += fmt.Sprintf(". %s, so it goes on to slot %d.", taken(tried), slot)
	}
	m.mistake(home, "That is its home, but it is taken, and a slot holds only one key. Probe on.")
	for _, passed := range tried {
		m.mistake(passed, "That slot is taken as well, so the probing goes on.")
	}
	if len(tried) > 0 {
		m.mistake(home-1, "Probing goes to higher slots, and from the last round to 0. It never turns back.")
	}
	t.arithmeticMistakes(&m, key)
	t.Moves = append(t.Moves, m)
	return slot
}

func taken(slots []int) string {
	last := len(slots) - 1
	if last == 0 {
		return "That is taken"
	}
	return fmt.Sprintf("Slots %s and %d are taken", list(slots[:last]), slots[last])
}

func (t table) removeProbed(key int) {
	const empty, next, marker = "Nothing: it is empty", "The next slot's key", "A tombstone"
	slot := t.placeOf(key)
	m := t.play(func() { t.set.Remove(key) })
	m.Prompt = call("remove", key) + ": what does its slot hold afterwards?"
	m.Form, m.Options, m.Answer = Choice, []string{empty, marker, next}, empty
	if (ds.TableState{State: t.Track.At(trace.View{Step: m.End})}).Buckets().At(slot) == ds.Tombstone {
		m.Answer = marker
	}
	m.Hint = "A search gives up at the first empty slot. What about keys that probed past this one?"
	m.Reason = fmt.Sprintf("Slot %d gets a tombstone, which tells later searches to keep going.", slot)
	m.mistake(empty, "Searches stop at an empty slot, so any key that had probed past would be lost.")
	m.mistake(next, "That could put a key before its home, where no search would find it.")
	t.Moves = append(t.Moves, m)
}

func (t table) searchProbed(absent, tombstone int) (stop int) {
	m := t.play(func() { t.set.Contains(absent) })
	stop = t.stepsAt(m.Shown, "empty")[0].Args[2].Index()
	m.Prompt = call("contains", absent) + ": at which slot does the search stop?"
	m.Form, m.Options, m.Answer = Slot, upTo(t.size), strconv.Itoa(stop)
	m.Hint = fmt.Sprintf("Start at %d mod %d. Which kind of slot proves that it can't be further on?", absent, t.size)
	m.Reason = fmt.Sprintf("%s, so it tries slots %s, and stops at %d, the first that is empty.", t.division(absent), list(t.tries(absent, stop)), stop)
	m.mistake(tombstone, "A tombstone isn't empty: the key might have probed past before the removal.")
	for _, passed := range t.tries(absent, stop) {
		m.mistake(passed, "Another key is there, so %d might have probed further.", absent)
	}
	t.Moves = append(t.Moves, m)
	return stop
}
