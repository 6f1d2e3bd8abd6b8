package trace

import (
	"slices"
	"strings"
)

var nameNoise = strings.NewReplacer(" ", "", "_", "", "-", "")

// Named finds the newest track, of those made by a step, that has a name, an alias or else a kind. Letter case, spaces,
// hyphens and underscores don't matter, and "game.finds" is that game's. It gives nil if there is none.
func (tl *Timeline) Named(name string, step int) *Track {
	same := func(a, b string) bool {
		return a != "" && strings.EqualFold(nameNoise.Replace(a), nameNoise.Replace(b))
	}
	owner, member, dotted := strings.Cut(name, ".")
	if !dotted {
		member = name
	}
	isMember := func(t *Track) bool { return same(t.Alias, member) || same(t.Name, member) }
	var own []*Track
	if dotted {
		own = tl.madeBy(tl.Named(owner, step))
	}
	for _, matches := range []func(*Track) bool{
		func(t *Track) bool { return t.Name == name || t.Alias == name },
		func(t *Track) bool { return isMember(t) && slices.Contains(own, t) },
		isMember, // one that games share
		func(t *Track) bool { return same(t.Kind, name) },
	} {
		for _, t := range slices.Backward(tl.tracks) {
			if t.born != 0 && t.born <= step && matches(t) {
				return t
			}
		}
	}
	return nil
}

// madeBy is the tracks that come after a game's, up to the next game of its kind.
func (tl *Timeline) madeBy(game *Track) []*Track {
	if game == nil {
		return nil
	}
	after := tl.tracks[game.id+1:]
	if end := slices.IndexFunc(after, func(t *Track) bool { return t.Kind == game.Kind }); end >= 0 {
		return after[:end]
	}
	return after
}
