package trace

import (
	"slices"
	"strings"
)

var nameNoise = strings.NewReplacer(" ", "", "_", "", "-", "")

// Named finds the newest track, of those made by a step, that has a name, an alias or else a kind.
// Letter case, spaces, hyphens and underscores don't matter, and "game.finds" is "finds". It gives nil if there is none.
func (tl *Timeline) Named(name string, step int) *Track {
	same := func(a, b string) bool {
		return a != "" && strings.EqualFold(nameNoise.Replace(a), nameNoise.Replace(b))
	}
	member := name[strings.LastIndexByte(name, '.')+1:]
	for _, matches := range []func(*Track) bool{
		func(t *Track) bool { return t.Name == name || t.Alias == name },
		func(t *Track) bool { return same(t.Name, name) || same(t.Alias, member) },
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
