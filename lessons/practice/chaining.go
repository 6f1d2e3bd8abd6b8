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

// table is an exercise on a hash set that never grows, and whose keys are their own hashes.
type table struct {
	*Exercise
	set  ds.HashSet[int]
	size int
}

func newTable(size int, collisions ds.Collisions, rule string) table {
	options := ds.HashOptions[int]{Capacity: size, MaxLoad: 1, Grow: ds.NeverGrow, Hash: ds.ModHash[int](), Collisions: collisions}
	set := ds.NewHashSet(new(trace.Timeline), "keys", options)
	return table{begin(set.Track(), fmt.Sprintf(rule, size)), set, size}
}

// contents lists each bucket's keys.
func (t table) contents() [][]int {
	buckets := make([][]int, t.size)
	t.set.Each(func(bucket, key int, _ struct{}) { buckets[bucket] = append(buckets[bucket], key) })
	return buckets
}

func (t table) placeOf(key int) int {
	return slices.IndexFunc(t.contents(), func(keys []int) bool { return slices.Contains(keys, key) })
}

// division works a key's home out.
func (t table) division(key int) string {
	return fmt.Sprintf("%d = %d × %d + %d", key, key/t.size, t.size, key%t.size)
}

// arithmeticMistakes explains the usual slips in working out a home.
func (t table) arithmeticMistakes(m *Move, key int) {
	if key/t.size != key%t.size {
		m.mistake(key/t.size, "That is how many times %d goes into %d. Mod is what is left over.", t.size, key)
	}
	if key%10 != key%t.size {
		m.mistake(key%10, "The last digit is the key mod 10, but this table needs mod %d.", t.size)
	}
}

func chaining(random *rand.Rand) *Exercise {
	t := newTable(5+random.IntN(4), ds.Chaining, "A key's bucket is the key mod %d. Keys that share a bucket form a chain, and a new one joins its end.")
	dealt := numbers(random, 7)
	keys, absent := dealt[:6], dealt[6]
	for _, key := range keys {
		t.addChained(key)
	}
	var chains []string
	for bucket, chain := range t.contents() {
		if len(chain) > 3 {
			return nil
		} else if len(chain) > 0 {
			chains = append(chains, fmt.Sprintf("%d: %s", bucket, strings.Join(texts(chain), " → ")))
		}
	}
	if len(chains) > len(keys)-2 || len(chains) < 3 {
		return nil
	}
	compared := t.searchChained(absent)
	t.Statement = fmt.Sprintf("An empty hash table has %d buckets, numbered from 0, and never grows. %s Add %s, in that order, and draw the table. How many keys does %s then compare?",
		t.size, t.Rule, list(keys), call("contains", absent))
	t.Key = fmt.Sprintf("%s. %s compares %s.", strings.Join(chains, "; "), call("contains", absent), trace.Count(compared, "key"))
	return t.Exercise
}

func (t table) addChained(key int) {
	before := t.contents()
	m := t.play(func() { t.set.Add(key) })
	bucket := t.placeOf(key)
	m.Prompt = call("add", key) + ": which is its bucket?"
	m.Form, m.Options, m.Answer = Slot, upTo(t.size), strconv.Itoa(bucket)
	m.Hint = fmt.Sprintf("Take as many %ds from %d as you can. What is left?", t.size, key)
	m.Reason = fmt.Sprintf("%s, so it starts the chain of bucket %d.", t.division(key), bucket)
	if chain := before[bucket]; len(chain) > 0 {
		m.Reason = fmt.Sprintf("%s, so it joins the chain of bucket %d, after %d.", t.division(key), bucket, chain[len(chain)-1])
		free := bucket
		for range t.size {
			if free = (free + 1) % t.size; len(before[free]) == 0 {
				m.mistake(free, "Moving on to a free place is probing. With chaining, keys share a bucket.")
				break
			}
		}
	}
	t.arithmeticMistakes(&m, key)
	m.mistake(bucket-1, "One short. Buckets are numbered from 0, and the remainder is the number itself.")
	t.Moves = append(t.Moves, m)
}

func (t table) searchChained(absent int) (compared int) {
	m := t.play(func() { t.set.Contains(absent) })
	compared, bucket := t.Track.Cost.Comparisons, t.set.BucketOf(absent)
	m.Prompt = call("contains", absent) + ": how many keys does it compare?"
	m.Form, m.Answer = Choice, trace.Count(compared, "key")
	for _, n := range []int{0, 1, 2, 3, t.set.Len()} {
		m.Options = append(m.Options, trace.Count(n, "key"))
	}
	m.Hint = "Work out its bucket first. Could it be in any other?"
	m.Reason = fmt.Sprintf("%s, so only bucket %d is searched, and that holds %s.", t.division(absent), bucket, m.Answer)
	m.mistake(trace.Count(t.set.Len(), "key"), "A list would compare them all. The hash rules out every bucket but one.")
	if compared > 1 {
		m.mistake("1 key", "O(1) doesn't mean one step: the whole chain must be ruled out.")
	}
	m.mistake("0 keys", "The table can't know that %d is missing until it has looked along the chain.", absent)
	t.Moves = append(t.Moves, m)
	return compared
}
