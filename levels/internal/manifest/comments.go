package manifest

import (
	"cmp"
	"maps"
	"slices"

	"github.com/goccy/go-yaml/token"

	"glassbox/engine/spot"
)

// comments is what an author wrote in a file, by what each is about. Their texts lack the "#".
type comments struct {
	keys  map[string]*note
	rings map[int]*note // by index
	foot  []string
}

// note is the comments of one key or one ring.
type note struct {
	above, beside []string
	line          int // where its subject starts
}

// gather gives each comment to the key or ring that it stands beside or within, or else to the next one.
func gather(tokens token.Tokens, keys map[string]field, ringLines []int) *comments {
	c := &comments{keys: map[string]*note{}, rings: map[int]*note{}}
	var notes []*note
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		if keys[key].node != nil {
			c.keys[key] = &note{line: keys[key].line}
			notes = append(notes, c.keys[key])
		}
	}
	for i, line := range ringLines {
		c.rings[i] = &note{line: line}
		notes = append(notes, c.rings[i])
	}
	slices.SortStableFunc(notes, func(a, b *note) int { return cmp.Compare(a.line, b.line) })

	current, lastLine := 0, 0
	var waiting []string
	for _, t := range tokens {
		switch line := t.Position.Line; {
		case t.Type == token.CommentType && line == lastLine:
			notes[current].beside = append(notes[current].beside, t.Value)
		case t.Type == token.CommentType:
			waiting = append(waiting, t.Value)
		case t.Type != token.DocumentEndType:
			for current+1 < len(notes) && notes[current+1].line <= line {
				current++
			}
			notes[current].above, waiting, lastLine = append(notes[current].above, waiting...), nil, line
		}
	}
	c.foot = waiting
	return c
}

// KeepComments takes over those of the file that m replaces. A ring's comments follow it if it is
// moved or renamed, and go to the end of the file if it is gone.
func (m *Manifest) KeepComments(old *Manifest) {
	m.comments = &comments{keys: old.comments.keys, rings: map[int]*note{}, foot: slices.Clone(old.comments.foot)}
	unclaimed := maps.Clone(old.comments.rings)
	for _, same := range likenesses {
		for i, ring := range m.Differences {
			for j, was := range old.Differences {
				if m.comments.rings[i] == nil && unclaimed[j] != nil && same(ring, was) {
					m.comments.rings[i] = unclaimed[j]
					delete(unclaimed, j)
				}
			}
		}
	}
	for _, j := range slices.Sorted(maps.Keys(unclaimed)) {
		m.comments.foot = slices.Concat(m.comments.foot, unclaimed[j].above, unclaimed[j].beside)
	}
}

// likenesses are the ways to know a ring again after editing, the surest first.
var likenesses = []func(ring, was spot.Difference) bool{
	func(ring, was spot.Difference) bool { return ring.X == was.X && ring.Y == was.Y },
	func(ring, was spot.Difference) bool { return ring.Name == was.Name },
	covers,
}
