package app

import (
	"slices"
	"strconv"

	"glassbox/engine/room"
	"glassbox/engine/trace"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/internal/panel"
	"glassbox/visual/scene"
)

// game is all that the other screens know of one. Each is described beside its own screen, and leaves empty what it lacks.
type game struct {
	title string
	board string // the name of its scores, if it has one list of them

	// One that is played on this computer:
	about   string
	open    func(*app)                         // from the chooser
	start   func(*app)                         // from the command line, by its board's name
	picture func() func(*ui.Frame, scene.Rect) // made once for each visit to the chooser

	// In a lesson's turn, where each move becomes a line of script:
	kind    string   // of its board's track
	buttons []string // the methods that aren't moves on the board
	// input gives each move to call, written as a method call such as "click(3, 4)".
	input func(board *trace.Track, call func(string)) boardInput

	// One that a class plays:
	offer  func(*class)
	opener string // the room's message that says it is on
	opened func(*class, room.Request)
}

func games() []game {
	if inBrowser { // which lets the linker leave the network out
		return []game{spotGame(), towerGame()}
	}
	return []game{spotGame(), towerGame(), raceGame(), sketchGame()}
}

func gamesThat(wanted func(game) bool) []game {
	return slices.DeleteFunc(games(), func(g game) bool { return !wanted(g) })
}

// boardInput lets someone play on a game's board.
type boardInput interface {
	// options is how the board should be drawn for this frame. It comes before the stepper is built.
	options(f *ui.Frame, s *stepper) panel.BoardOptions
	// controls adds the board's controls, once the stepper has drawn it.
	controls(f *ui.Frame, s *stepper)
}

// gamesScreen offers each game that is played on this computer, under a picture of it.
type gamesScreen struct {
	app      *app
	games    []game
	pictures []func(*ui.Frame, scene.Rect)
}

func (a *app) showGames() {
	s := &gamesScreen{app: a, games: gamesThat(func(g game) bool { return g.open != nil })}
	for _, g := range s.games {
		s.pictures = append(s.pictures, g.picture())
	}
	a.show(s)
}

func (s *gamesScreen) build(f *ui.Frame) {
	em := f.Em
	header, page := plainAreas(f)
	backTo(f, &header, "Menu", s.app.showMenu)
	f.Buttons(&header, scene.Right, s.app.moreButton())
	pageTitle(f, header, "Choose a game")

	page = scene.Around(page.At(0.5, 0.48), min(page.W, 72*em), min(page.H-3*em, 38*em))
	for i, g := range s.games {
		r, open := page.Column(i, len(s.games), 2*em), func() { g.open(s.app) }
		menuButton(f, r.CutBottom(4.8*em), menuEntry{g.title, g.about, open}, true)
		r.CutBottom(0.7 * em)
		s.pictures[i](f, r)
		f.Control(ui.Control{ID: g.title + " picture", Rect: r, Click: open, NoFocus: true})
		if f.Bind(g.title, open, strconv.Itoa(i+1)); i == 0 {
			f.Bind("", open, "Enter")
		}
	}
}
