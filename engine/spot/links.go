package spot

import (
	"slices"

	"glassbox/engine/ds"
)

// Link gives the levels with every edge in the Unlocks of the level that it leaves.
// It drops loops, repeats, and edges to levels that aren't there.
func Link(levels []Level) []Level {
	index := map[string]int{}
	linked := slices.Clone(levels)
	for i, level := range levels {
		index[level.Name], linked[i].Unlocks, linked[i].UnlockedBy = i, nil, nil
	}
	join := func(from, to string) {
		i, hasFrom := index[from]
		if _, hasTo := index[to]; hasFrom && hasTo && from != to && !slices.Contains(linked[i].Unlocks, to) {
			linked[i].Unlocks = append(linked[i].Unlocks, to)
		}
	}
	for _, level := range levels {
		for _, next := range level.Unlocks {
			join(level.Name, next)
		}
		for _, before := range level.UnlockedBy {
			join(before, level.Name)
		}
	}
	return linked
}

// Unreachable lists the levels that stay locked however many others are completed.
func Unreachable(levels []Level) []Level {
	w := &World{Graph: ds.NewGraph[string](nil, "", true), levels: levels}
	w.connect()
	reached := w.Graph.Reach(w.starts, func(string) bool { return true })
	return slices.DeleteFunc(slices.Clone(levels), func(level Level) bool { return slices.Contains(reached, level.Name) })
}
