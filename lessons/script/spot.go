package script

import (
	"errors"
	"image"
	"io/fs"
	"math"
	"slices"
	"strings"
	"time"

	"go.starlark.net/starlark"

	"glassbox/engine/highscore"
	"glassbox/engine/spot"
	"glassbox/engine/trace"
	"glassbox/levels"
)

func init() {
	define("Spot(level, seed=0, reveal=True, completed=[], scores=[])", newSpot)
}

func newSpot(c *call) starlark.Value {
	name := c.levelName(c.string("level"))
	options := spot.Options{Seed: c.int64("seed"), Reveal: c.bool("reveal")}
	completed := convert(c.list("completed"), func(v starlark.Value) string { return c.levelName(plainText(v)) })
	scores := convert(c.list("scores"), scoreOf)
	puzzle := must(c.catalogue.Puzzle(name, options.Seed))

	if c.world == nil {
		c.world = spot.NewWorld(c.tl, c.catalogue.Levels(), completed)
	} else if len(completed) > 0 {
		c.world.Complete(completed...)
	}
	c.world.RestoreScores(name, scores)
	level, _ := c.world.Level(name)
	game := c.world.Play(level, puzzle, options)

	game.Track().Alias = c.program.targets[placeOf(c.frame().Position())]
	o := &object{session: c.session, kind: "Spot"}
	o.with(spotActions(game)...)
	o.with(spotFacts(game, c.world)...)
	o.with(spotStructures(c.session, game, c.world)...)
	return o
}

// levelName finds a built-in level, forgiving capitals as the level map shows them, or else opens a folder beneath the script's own.
func (s *session) levelName(typed string) string {
	if name := strings.ToLower(typed); levels.IsBuiltin(name) {
		return name
	}
	folder, err := levels.OpenBeneath(s.options.Dir, typed)
	if errors.Is(err, fs.ErrNotExist) {
		names := convert(levels.Builtin(), func(level spot.Level) string { return level.Name })
		trace.Fail("there is no level called %s; the levels are %s, or a level's folder beneath the script's own", brief(starlark.String(typed)), strings.Join(names, ", "))
	}
	var name string
	s.catalogue, name = s.catalogue.With(must(folder, err))
	if s.world != nil {
		s.world.Add(s.catalogue.Folder(name).Level)
	}
	return name
}

func scoreOf(v starlark.Value) highscore.Entry {
	if pair, ok := v.(starlark.Indexable); ok && pair.Len() == 2 {
		var points int
		if name, ok := starlark.AsString(pair.Index(0)); ok && starlark.AsInt(pair.Index(1), &points) == nil {
			return highscore.New(name, points)
		}
	}
	trace.Fail(`each of the scores must be a name and a whole number, such as ("Ada", 900), not %s`, brief(v))
	return highscore.Entry{}
}

func spotActions(game *spot.Game) []binding {
	return []binding{
		changes("click(x, y)", func(c *call) starlark.Value { return starlark.Bool(game.Click(pixel(c, "x"), pixel(c, "y"))) }),
		changes("hint()", func(*call) starlark.Value {
			if e := game.Hint(); e != nil {
				return differenceOf(e)
			}
			return starlark.None
		}),
		changes("undo()", func(*call) starlark.Value { return starlark.Bool(game.Undo()) }),
		does("wait(seconds)", func(c *call) {
			const longest = 1e9 // seconds, which a Duration can hold
			seconds := c.number("seconds")
			if seconds < 0 {
				c.refuse("seconds", "0 or more")
			}
			game.Wait(time.Duration(math.Round(min(seconds, longest) * float64(time.Second))))
		}),
		does("finish(name)", func(c *call) {
			if _, _, err := game.Finish(c.string("name")); err != nil {
				trace.Fail("can't finish: %w", err)
			}
		}),
		does("complete()", func(*call) {
			left := game.Remaining.Keys()
			for _, e := range game.Entries() {
				if slices.Contains(left, e) {
					game.Click(e.X, e.Y)
				}
			}
		}),
	}
}

// pixel takes a fraction to the pixel that it falls in.
func pixel(c *call, name string) int {
	return int(math.Floor(min(max(c.number(name), math.MinInt32), math.MaxInt32)))
}

func spotFacts(game *spot.Game, world *spot.World) []binding {
	return []binding{
		reads("score", func(*call) starlark.Value { return intOf(game.Score()) }),
		reads("left", func(*call) starlark.Value { return intOf(game.Remaining.Len()) }),
		reads("done", func(*call) starlark.Value { return starlark.Bool(game.Done()) }),
		reads("cost", func(*call) starlark.Value { return costOf(game.Cost()) }),
		reads("cell_of(x, y)", func(c *call) starlark.Value {
			p, width, height := image.Pt(pixel(c, "x"), pixel(c, "y")), game.Puzzle.Width, game.Puzzle.Height
			if !p.In(image.Rect(0, 0, width, height)) {
				trace.Fail("(%d, %d) is in no cell: the picture is %d × %d pixels", p.X, p.Y, width, height)
			}
			return intOf(game.Grid.CellOf(p))
		}),
		reads("differences()", func(*call) starlark.Value { return starlark.NewList(convert(game.Entries(), differenceOf)) }),
		reads("unlocked()", func(*call) starlark.Value { return stringKey.list(world.Unlocked()) }),
		reads("scores()", func(*call) starlark.Value { return scorePairs.list(game.HighScores.Items()) }),
	}
}
