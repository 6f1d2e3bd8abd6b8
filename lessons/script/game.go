package script

import (
	"reflect"
	"slices"

	"go.starlark.net/starlark"

	"glassbox/engine/highscore"
	"glassbox/engine/trace"
)

// games are the names of the functions that start one.
var games []string

// IsGame reports whether a script's function of this name starts a game.
func IsGame(name string) bool { return slices.Contains(games, name) }

// game is what the rules of every game have.
type game interface {
	Track() *trace.Track // its board
	Undo() bool
	Finish(name string) (score highscore.Entry, rank int, err error)
}

// defineGame adds a game to the language. It gets undo and finish, beside the members that start gives. Call it from init.
func defineGame(signature string, start func(*call) (game, []binding)) {
	kind := binding{signature: signature}.name()
	games = append(games, kind)
	define(signature, func(c *call) starlark.Value {
		g, members := start(c)
		g.Track().Alias = c.variable()
		o := &object{session: c.session, kind: kind, members: members}
		o.with(
			changes("undo()", func(*call) starlark.Value { return starlark.Bool(g.Undo()) }),
			does("finish(name)", func(c *call) {
				if _, _, err := g.Finish(c.string("name")); err != nil {
					trace.Fail("can't finish: %w", err)
				}
			}),
		)
		return o
	})
}

// shared is the session's one T, at first zero, in which games keep what they have in common.
func shared[T any](s *session) *T {
	key := reflect.TypeFor[T]()
	if s.shared == nil {
		s.shared = map[reflect.Type]any{}
	}
	if s.shared[key] == nil {
		s.shared[key] = new(T)
	}
	return s.shared[key].(*T)
}

// lend makes one of a game's own structures a read-only attribute of it.
func lend(name string, v starlark.Value) binding {
	st, _ := asStructure(v)
	st.readOnly, st.title, st.track.Alias = true, titledForGood, name
	return reads(name, func(*call) starlark.Value { return v })
}

var scorePairs = codec[highscore.Entry]{
	wants: `a name and a whole number, such as ("Ada", 900)`,
	show: func(score highscore.Entry) starlark.Value {
		return starlark.Tuple{starlark.String(score.Name), intOf(score.Points)}
	},
	parse: func(v starlark.Value) (highscore.Entry, bool) {
		pair, ok := v.(starlark.Indexable)
		if !ok || pair.Len() != 2 {
			return highscore.Entry{}, false
		}
		var points int
		name, named := starlark.AsString(pair.Index(0))
		err := starlark.AsInt(pair.Index(1), &points)
		return highscore.New(name, points), named && err == nil
	},
}

// scores reads the argument of that name.
func (c *call) scores() []highscore.Entry {
	return convert(c.list("scores"), func(v starlark.Value) highscore.Entry {
		score, ok := scorePairs.parse(v)
		if !ok {
			trace.Fail("each of the scores must be %s, not %s", scorePairs.wants, brief(v))
		}
		return score
	})
}
