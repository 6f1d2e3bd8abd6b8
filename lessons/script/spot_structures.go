package script

import (
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"glassbox/engine/highscore"
	"glassbox/engine/spot"
)

// spotStructures lends the script the structures that the game runs on.
func spotStructures(s *session, game *spot.Game, world *spot.World) []binding {
	hints := codec[spot.Hint]{show: func(h spot.Hint) starlark.Value { return differenceOf(h.Entry) }}
	return []binding{
		lend("levels", bindMap(s, world.Levels, stringKey, codec[spot.Level]{show: levelOf})),
		lend("remaining", bindRemaining(s, game)),
		lend("finds", bindStack(s, game.Finds, differencesIn(game))),
		lend("hints", bindQueue(s, game.Hints, hints)),
		lend("high_scores", bindList(s, game.HighScores, scorePairs)),
		lend("graph", bindGraph(s, world.Graph, stringKey)),
	}
}

// bindRemaining also gives the bucket of a grid cell, as that is a difference's key.
func bindRemaining(s *session, game *spot.Game) *structure {
	set, differences := game.Remaining, differencesIn(game)
	st := bindSet(s, set.HashSet, differences)
	st.with(reads("bucket_of(k)", func(c *call) starlark.Value {
		if c.arg("k").Type() == "int" {
			return intOf(c.atLeast("k", 0) % set.Capacity())
		}
		return intOf(set.BucketOf(differences.take(c, "k")))
	}))
	return st
}

func differencesIn(game *spot.Game) codec[*spot.Entry] {
	return codec[*spot.Entry]{
		show: differenceOf, wants: "one of the game's differences()",
		parse: func(v starlark.Value) (*spot.Entry, bool) {
			entries := game.Entries()
			i := slices.IndexFunc(entries, func(e *spot.Entry) bool { return compare(syntax.EQL, differenceOf(e), v) })
			return entries[max(i, 0)], i >= 0
		},
	}
}

func differenceOf(e *spot.Entry) starlark.Value {
	return &record{"Difference", []string{"name", "x", "y", "radius"}, starlark.Tuple{starlark.String(e.Name), intOf(e.X), intOf(e.Y), intOf(e.Radius)}}
}

func levelOf(level spot.Level) starlark.Value {
	return &record{"Level", []string{"name", "title", "stars", "unlocks"}, starlark.Tuple{
		starlark.String(level.Name), starlark.String(level.Title), intOf(level.Stars), starlark.Tuple(convert(level.Unlocks, stringKey.show)),
	}}
}

var scorePairs = codec[highscore.Entry]{show: func(score highscore.Entry) starlark.Value {
	return starlark.Tuple{starlark.String(score.Name), intOf(score.Points)}
}}
