package script

import (
	"go.starlark.net/starlark"

	"glassbox/engine/ds"
	"glassbox/engine/tower"
	"glassbox/engine/trace"
)

func init() {
	define(`Tower(layers=18, rule="top-two", wobble=False, seed=0, players=1, scores=[])`, newTower)
}

var towerRules = map[string]tower.Rule{string(tower.TopTwo): tower.TopTwo, string(tower.Official): tower.Official}

func newTower(c *call) starlark.Value {
	options := tower.Options{Layers: c.int("layers"), Rule: choose(c, "rule", towerRules), Wobble: c.bool("wobble"), Seed: c.int64("seed"), Players: c.int("players")}
	if err := options.Check(); err != nil {
		trace.Fail("Tower: %w", err)
	}
	scores := convert(c.list("scores"), scoreOf)
	if c.leaderboards == nil {
		c.leaderboards = map[*trace.Timeline]tower.Leaderboard{}
	}
	if _, made := c.leaderboards[c.tl]; !made {
		c.leaderboards[c.tl] = tower.NewLeaderboard(c.tl)
	}
	c.leaderboards[c.tl].Restore(scores)
	game := must(tower.New(c.leaderboards[c.tl], options))

	game.Track().Alias, game.Scan().Alias = c.program.targets[placeOf(c.frame().Position())], "balance"
	o := &object{session: c.session, kind: "Tower"}
	o.with(towerActions(game)...)
	o.with(towerFacts(game)...)
	o.with(
		lend("grid", bindArray3D(c.session, game.Grid)),
		lend("history", bindDeque(c.session, game.History, codec[tower.State]{show: stateOf})),
		lendArray("leaderboard", c.session, game.Leaderboard.Array, towerScores),
	)
	return o
}

func placeIn(c *call) tower.Place { return tower.Place{Layer: c.int("layer"), Slot: c.int("slot")} }

func towerActions(game *tower.Game) []binding {
	return []binding{
		changes("move(layer, slot, to=None)", func(c *call) starlark.Value {
			m := tower.Move{From: placeIn(c), To: tower.AnySlot}
			if c.given("to") {
				m.To = c.atLeast("to", 0)
			}
			return starlark.Bool(must(game.Move(m)))
		}),
		changes("undo()", func(*call) starlark.Value { return starlark.Bool(game.Undo()) }),
		does("finish(name)", func(c *call) {
			if _, _, err := game.Finish(c.string("name")); err != nil {
				trace.Fail("can't finish: %w", err)
			}
		}),
	}
}

func towerFacts(game *tower.Game) []binding {
	return []binding{
		reads("score", func(*call) starlark.Value { return intOf(game.Position().Score) }),
		reads("fallen", func(*call) starlark.Value { return starlark.Bool(game.Position().Fallen) }),
		reads("margin", func(*call) starlark.Value { return starlark.Float(game.Position().Margin) }),
		reads("cost", func(*call) starlark.Value { return costOf(game.Scan().Cost) }),
		reads("layers()", func(*call) starlark.Value { return layersOf(game.Position().Blocks) }),
		reads("scores()", func(*call) starlark.Value { return towerScores.list(game.Leaderboard.Items()) }),
		reads("risk(layer, slot)", func(c *call) starlark.Value {
			return starlark.Float(must(game.Risk(tower.Move{From: placeIn(c), To: tower.AnySlot})))
		}),
		reads("moves()", func(*call) starlark.Value {
			return starlark.NewList(convert(game.Moves(), func(p tower.Place) starlark.Value { return starlark.Tuple{intOf(p.Layer), intOf(p.Slot)} }))
		}),
	}
}

func layersOf(blocks tower.Blocks) starlark.Value {
	return starlark.NewList(convert(blocks, func(layer tower.Layer) starlark.Value {
		return starlark.NewList(convert(layer[:], func(block int16) starlark.Value { return intOf(int(min(block, 1))) }))
	}))
}

func stateOf(s tower.State) starlark.Value {
	return &record{"State", []string{"score", "layers"}, starlark.Tuple{intOf(s.Score), layersOf(s.Blocks)}}
}

var towerScores = codec[tower.Score]{show: func(s tower.Score) starlark.Value {
	return starlark.Tuple{starlark.String(s.Name), intOf(s.Points)}
}}

func bindArray3D(s *session, a *ds.Array3D) *structure {
	cell := func(c *call) ds.Cell {
		return ds.Cell{Layer: c.int("layer"), Row: c.int("row"), Column: c.int("column")}
	}
	st := newStructure(s, a, a.Items, codec[[]int]{show: codec[int]{show: intOf}.list}.list)
	st.with(
		reads("get(layer, row, column)", func(c *call) starlark.Value { return intOf(a.Get(cell(c))) }),
		reads("index_of(layer, row, column)", func(c *call) starlark.Value { return intOf(a.IndexOf(cell(c))) }),
	)
	return st
}
