package ds

import "glassbox/engine/trace"

// HashSet holds each key once, and finds it in O(1) on average.
// As in Java, it is a [HashMap] whose values are nothing.
type HashSet[K comparable] struct {
	*HashMap[K, struct{}]
}

// NewHashSet makes an empty set.
func NewHashSet[K comparable](tl *trace.Timeline, name string, options HashOptions[K]) HashSet[K] {
	return HashSet[K]{newTable[K, struct{}](tl.NewTrack("HashSet", name), options, TableConfig{HashWord: "hash"})}
}

// Add puts key in, and reports whether it is new.
func (s HashSet[K]) Add(key K) bool { return s.Put(key, struct{}{}) }
