package sketch

import (
	"slices"
	"strings"

	"glassbox/engine/ds"
	"glassbox/engine/room"
	"glassbox/engine/trace"
)

func (g *Game) timeUp() {
	switch {
	case g.Phase == Reveal:
		g.nextTurn()
	case g.Phase == Choosing && g.Drawer.present:
		g.pick(0) // the choices are in a random order already
	case g.Phase != Lobby:
		g.endTurn()
	}
}

func (g *Game) nextTurn() {
	roundOver := !slices.ContainsFunc(g.turns.Items(), func(p *Player) bool { return p.present })
	if roundOver && g.Round == g.Settings.Rounds || g.turn > 0 && g.turn == g.Settings.Drawings {
		g.finish()
		return
	}
	g.turn++
	g.newPage()
	for g.Drawer = nil; g.Drawer == nil || !g.Drawer.present; g.Drawer, _ = g.turns.Poll() {
		if g.turns.Len() == 0 {
			g.nextRound()
		}
	}
	for _, p := range g.joined {
		p.got, p.gain, p.wrong, p.lastGuess = false, 0, 0, ""
	}
	if len(g.unused) == 0 {
		g.unused = slices.Clone(g.words)
	}
	g.word, g.wordSeed = Word{}, g.random.Uint64()
	shuffled := g.shuffleWords(nil).Items()
	g.choices = nil
	for _, card := range shuffled[max(0, len(shuffled)-offered):] {
		g.choices = append(g.choices, card.word)
	}
	g.enter(Choosing)
	g.say("%s was at the front of the queue, and is choosing a word.", g.Drawer.Name)
}

func (g *Game) nextRound() {
	g.Round++
	order := ds.NewArray(g.timeline(), "order", slices.DeleteFunc(slices.Clone(g.joined), func(p *Player) bool { return !p.present }))
	order.Shuffle(g.random.Uint64())
	for _, p := range order.Items() {
		g.turns.Offer(p)
	}
}

// card is a word in the array that is shuffled.
type card struct{ word Word }

// Label implements [trace.Labelled].
func (c card) Label(trace.View) trace.Label { return trace.Label{Text: c.word.Label} }

// shuffleWords is done afresh for each turn, so that showing one turn's shuffle gives nothing of the next away.
func (g *Game) shuffleWords(tl *trace.Timeline) *ds.Array[card] {
	cards := make([]card, len(g.unused))
	for i, word := range g.unused {
		cards[i].word = word
	}
	words := ds.NewArray(tl, "words", cards)
	words.Shuffle(g.wordSeed)
	return words
}

func (g *Game) pick(n int) {
	g.word = g.choices[n]
	g.enter(Drawing)
	g.startAction()
	g.say("%s is drawing. Each stroke is pushed on a stack, and undo pops it.", g.Drawer.Name)
}

func (g *Game) guess(p *Player, a Action) error {
	text := []rune(strings.TrimSpace(a.Text))
	switch {
	case g.Phase != Drawing || p.got || len(text) == 0:
		return errStale
	case p == g.Drawer:
		return room.Refusal("The drawer can't guess.")
	case p.wrong >= maxGuesses:
		return room.Refusal("You have used all your guesses for this drawing.")
	}
	p.lastGuess, p.wrong = string(text[:min(len(text), 2*MaxLabelLength)]), max(p.wrong, a.N)
	if Normal(p.lastGuess) != Normal(g.word.Label) {
		p.wrong++
		return nil
	}
	p.got, p.gain = true, max(10, 50+g.timePoints()-5*p.wrong)
	g.startAction()
	g.say("%s has got it.", p.Name)
	if g.allHaveGuessed() {
		g.endTurn()
	}
	return nil
}

func (g *Game) timePoints() int {
	if g.Settings.Relaxed {
		return 0
	}
	whole := 1000 * g.Settings.Seconds
	return share(50, max(0, g.fromMS+whole-g.nowMS), whole)
}

// share is points × part ÷ whole, to the nearest.
func share(points, part, whole int) int { return (2*points*part + whole) / (2 * max(1, whole)) }

// guessers counts those who have the word, and those who could have.
func (g *Game) guessers() (got, all int) {
	for _, p := range g.joined {
		if p.got {
			got++
		}
		if p != g.Drawer && (p.present || p.got) {
			all++
		}
	}
	return got, all
}

func (g *Game) allHaveGuessed() bool {
	got, all := g.guessers()
	return got == all
}

func (g *Game) endTurn() {
	g.enter(Reveal)
	g.recordWordShuffle()
	g.unused = slices.DeleteFunc(g.unused, func(w Word) bool { return w == g.word })
	got, all := g.guessers()
	g.Drawer.gain = share(75, got, all)
	g.startAction()
	for _, p := range g.joined {
		if p.gain > 0 {
			g.award(p)
		}
	}
	if g.word.Label == "" {
		g.say("%s didn't draw.", g.Drawer.Name)
	} else {
		g.say("The word was “%s”. %d of %d got it, so %s earns %d.", g.word.Label, got, all, g.Drawer.Name, g.Drawer.gain)
	}
}

func (g *Game) award(p *Player) {
	before, _ := g.scores.Get(p.Name)
	g.scores.Put(p.Name, before+p.gain)
	g.ranking.Remove(room.Standing{Seat: p.Seat, Name: p.Name, Score: before}, func(a, b room.Standing) bool { return a.Seat == b.Seat })
	g.ranking.InsertSorted(room.Standing{Seat: p.Seat, Name: p.Name, Score: before + p.gain}, func(a, b room.Standing) bool { return a.Score > b.Score })
}
