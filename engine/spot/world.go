package spot

import (
	"slices"

	"glassbox/engine/ds"
	"glassbox/engine/highscore"
	"glassbox/engine/trace"
)

// World is what outlasts a game: the levels, which of them are open, and the high scores.
type World struct {
	Levels *ds.HashMap[string, Level] // by name
	Graph  *ds.Graph[string]          // an edge leads from a level to each that it unlocks

	tl        *trace.Timeline
	levels    []Level
	connected int      // how many of them the graph has
	names     []string // in the order given
	starts    []string // the first level, and those that nothing unlocks
	completed map[string]bool
	unlocked  []string
	scores    map[string]*ds.LinkedList[highscore.Entry]
}

// Label implements [trace.Labelled]: a level shows as its difficulty.
func (l Level) Label(trace.View) trace.Label { return trace.Label{Text: trace.Count(l.Stars, "star")} }

// NewWorld fills the map and the graph, and searches for the open levels.
// Unlocks and completed may name levels that aren't there; those are ignored.
func NewWorld(tl *trace.Timeline, levels []Level, completed []string) *World {
	tl.StartAction()
	options := ds.JavaDefaults[string]()
	options.Capacity = 8
	w := &World{
		Levels: ds.NewHashMap[string, Level](tl, "levels", options),
		tl:     tl, levels: slices.Clone(levels), completed: map[string]bool{}, scores: map[string]*ds.LinkedList[highscore.Entry]{},
	}
	for _, level := range levels {
		w.Levels.Put(level.Name, level)
		w.names = append(w.names, level.Name)
	}
	tl.StartAction()
	w.Graph = ds.NewGraph[string](w.tl, "unlocks", true)
	w.connect()
	for _, name := range completed {
		w.completed[name] = true
	}
	w.search()
	return w
}

// Add puts one more level in the map and the graph, unless its name is there, and searches again.
func (w *World) Add(level Level) {
	if slices.Contains(w.names, level.Name) {
		return
	}
	w.tl.StartAction()
	w.Levels.Put(level.Name, level)
	w.levels, w.names = append(w.levels, level), append(w.names, level.Name)
	w.connect()
	w.search()
}

// connect adds the vertices and edges of the levels that the graph lacks, and finds the starts.
// The first level is always one, so that no cycle can lock the whole map.
func (w *World) connect() {
	linked := Link(w.levels)
	for _, level := range linked[w.connected:] {
		w.Graph.AddVertex(level.Name)
	}
	locked := map[string]bool{}
	for i, level := range linked {
		for _, next := range level.Unlocks {
			if i >= w.connected || slices.Index(w.names, next) >= w.connected {
				w.Graph.AddEdge(level.Name, next)
			}
			locked[next] = true
		}
	}
	w.starts, w.connected = nil, len(linked)
	for i, level := range linked {
		if i == 0 || !locked[level.Name] {
			w.starts = append(w.starts, level.Name)
		}
	}
}

// Complete marks levels as completed, and searches again for the open ones.
func (w *World) Complete(names ...string) {
	for _, name := range names {
		w.completed[name] = true
	}
	w.search()
}

// search starts from the levels that nothing unlocks, then from any completed
// level not yet reached, and goes on only through completed levels.
func (w *World) search() {
	w.unlocked = w.Graph.Reach(append(slices.Clone(w.starts), w.completedNames()...), w.IsCompleted)
	w.Graph.Mark(func(name string) ds.Badge {
		switch {
		case w.completed[name]:
			return ds.Done
		case w.IsUnlocked(name):
			return ds.NoBadge
		}
		return ds.Locked
	})
}

// Unlocked lists the open levels in the order that the search reached them.
func (w *World) Unlocked() []string { return slices.Clone(w.unlocked) }

// IsUnlocked reports whether a level is open.
func (w *World) IsUnlocked(name string) bool { return slices.Contains(w.unlocked, name) }

// IsCompleted reports whether a level has been completed.
func (w *World) IsCompleted(name string) bool { return w.completed[name] }

func (w *World) completedNames() []string {
	return slices.DeleteFunc(slices.Clone(w.names), func(name string) bool { return !w.completed[name] })
}

// Level looks a level up by name, as an action.
func (w *World) Level(name string) (Level, bool) {
	w.tl.StartAction()
	return w.Levels.Get(name)
}
