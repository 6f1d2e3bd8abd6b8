package app

import (
	"fmt"
	"slices"
	"strconv"

	"glassbox/engine/sketch"
	"glassbox/levels/words"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/internal/panel"
	"glassbox/visual/scene"
)

func (s *sketchScreen) buildLobby(f *ui.Frame, page scene.Rect) {
	em := f.Em
	left := page.CutLeft(page.W * 0.47)
	page.CutLeft(0.65 * em)
	people := panel.Card(f.Canvas, ui.Key("people"), left.CutBottom(14*em), false)
	left.CutBottom(0.65 * em)
	new(classScreen).buildInvitation(f, panel.Card(f.Canvas, ui.Key("invitation"), left, false), s.class)
	title := fmt.Sprintf("Players: %d of %d", len(s.public.Players), s.public.Settings.Players)
	if s.public.Watchers > 0 {
		title += fmt.Sprintf(", and %d watching", s.public.Watchers)
	}
	f.Text(ui.Key("players"), people.CutTop(2.8*em), scene.Left, f.Style(scene.Bold, 1.4), f.Theme.Text, title)
	s.buildPlayers(f, people, 1.05)

	f.Button(page.CutBottom(3.4*em), ui.Button{Label: "Start the game", Primary: true, Scale: 1.4, Do: func() { s.class.host.Send("begin", nil) }})
	page.CutBottom(0.65 * em)
	s.buildSettings(f, panel.Card(f.Canvas, ui.Key("settings"), page, false))
}

func (s *sketchScreen) buildSettings(f *ui.Frame, r scene.Rect) {
	em, settings := f.Em, s.public.Settings
	// A change is shown at once, so that quick clicks add up.
	change := func(edit func()) func() {
		return func() {
			if edit(); settings.Check(s.words) == nil {
				s.public.Settings = settings
				s.class.host.Send("settings", settings)
			}
		}
	}
	row := func(name string) scene.Rect {
		line := r.CutTop(3.7*em).Inset(0, 0.45*em)
		f.Text(ui.Key("setting").With(name), line, scene.Left, f.Style(scene.Regular, 1.25), f.Theme.Text, name)
		return line
	}
	r.CutTop(0.4 * em)
	for i, n := range settings.Numbers() {
		limits := sketch.Ranges[i]
		line, by := row(limits.Name), limits.Step
		if f.Shifted() {
			by *= 10
		}
		nudge := func(sign, way string, by int) {
			f.Button(line.CutRight(3*em), ui.Button{ID: limits.Key + way, Label: sign, Scale: 1.3, Do: change(func() { *n = max(limits.Least, min(*n+by, limits.Most)) })})
		}
		nudge("+", " more", by)
		f.Text(ui.Key("setting").N(i), line.CutRight(4*em), scene.Centre, f.Style(scene.Bold, 1.4), f.Theme.Text, strconv.Itoa(*n))
		nudge("−", " less", -by)
		if i == 0 {
			line.CutRight(0.5 * em)
			f.Button(line.CutRight(8*em), ui.Button{Label: "Whole class", Do: change(func() { *n = limits.Most })})
		}
	}
	line := row("Relaxed: no points for speed")
	f.Button(line.CutRight(10*em), ui.Button{ID: "relaxed", Label: onOff(settings.Relaxed), Primary: settings.Relaxed, Do: change(func() { settings.Relaxed = !settings.Relaxed })})
	r.CutTop(em)
	line = row("Words")
	f.Button(line.CutRight(10*em), ui.Button{Label: "From a file…", Do: s.chooseWords})
	if line.CutRight(0.5 * em); s.class.app.hosting.Words != nil {
		f.Button(line.CutRight(8*em), ui.Button{Label: "Standard", Do: func() { s.useWords(nil) }})
	}
	r.CutTop(0.4 * em)
	s.categories.build(f, r, len(s.words.Categories), 3, 3.8*em, 0.5*em, func(i int, r scene.Rect) {
		without, label := append(slices.Clone(settings.Without), i), s.words.Categories[i].Label
		out := slices.Contains(settings.Without, i)
		if out {
			without = slices.DeleteFunc(without, func(j int) bool { return j == i })
		}
		if label == "" {
			label = "Words"
		}
		f.Button(r, ui.Button{ID: "category " + strconv.Itoa(i), Label: label, Primary: !out, Scale: 1.15, Do: change(func() { settings.Without = without })})
	})
}

func (s *sketchScreen) chooseWords() {
	a := s.class.app
	a.chooseFile(fileRequest{title: "Open a word list or a board", purpose: fileToOpen, endings: words.Endings, chosen: func(path string) {
		a.inTurn(func() func() {
			board, err := words.ReadFile(path)
			if err != nil {
				return func() { a.tell(err.Error()) }
			}
			return func() { s.useWords(&board) }
		})
	}})
}

// useWords opens the lobby again on another board, and keeps the other settings.
func (s *sketchScreen) useWords(board *sketch.Board) {
	if s.class.app.hosting.Words = board; s.class.game != s || s.public.Phase != sketch.Lobby {
		return
	}
	s.public.Settings.Without = nil
	s.class.openSketch()
	s.class.host.Send("settings", s.public.Settings)
}

// buildPlayers lists them in columns, with their ranks and points once there is a game.
func (s *sketchScreen) buildPlayers(f *ui.Frame, r scene.Rect, scale float32) {
	unit, players := scale*f.Em, s.public.Players
	rows := max(1, int(r.H/(2.2*unit)))
	narrowest := float32(15)
	if s.public.Phase == sketch.Lobby {
		narrowest = 10
	}
	columns := max(1, min(int(r.W/(narrowest*unit)), (len(players)+rows-1)/rows))
	s.players.build(f, r, len(players), columns, 2*unit, 0.2*unit, func(i int, r scene.Rect) {
		p, key, ink := players[i], ui.Key("player").N(i), f.Theme.Text
		if s.public.Phase != sketch.Lobby {
			r.CutRight(0.5 * unit)
			if rank := r.CutLeft(1.7 * unit); p.Score > 0 {
				f.Text(key.With("rank"), rank, scene.Centre, f.Style(scene.Bold, scale), f.Theme.Muted, strconv.Itoa(p.Rank))
			}
			points := strconv.Itoa(p.Score)
			f.Text(key.With("points"), r.CutRight(max(2.2*unit, f.Style(scene.Bold, scale).Width(points)+1)), scene.Right, f.Style(scene.Bold, scale), f.Theme.Primary, points)
		}
		if p.Gain > 0 {
			f.Text(key.With("gain"), r.CutRight(2.6*unit), scene.Right, f.Style(scene.Bold, scale), f.Theme.Good.Ink, "+"+strconv.Itoa(p.Gain))
		} else if p.Got && s.public.Phase == sketch.Drawing {
			f.Badge(key.With("got"), r.CutRight(1.4*unit).Centre(), 1.2*unit, f.Theme.Good.Edge, scene.Canvas.Tick)
		}
		if drawAvatar(f.Canvas, key, r.CutLeft(r.H), p.Avatar); p.Away {
			ink = f.Theme.Muted
		}
		f.Text(key.With("name"), r.Inset(0.3*unit, 0), scene.Left, f.Style(scene.Regular, scale), ink, p.Name)
	})
}

func (s *sketchScreen) buildSummary(f *ui.Frame, page scene.Rect) {
	em, view := f.Em, s.public
	page = scene.Around(page.Centre(), min(page.W, 60*em), page.H)
	row := page.CutBottom(3.4 * em)
	f.Button(row.Column(0, 2, 0.6*em), ui.Button{Label: "Play again", Primary: true, Scale: 1.4, Do: func() { s.class.host.Send("begin", nil) }})
	f.Button(row.Column(1, 2, 0.6*em), ui.Button{Label: "Back to the lobby", Scale: 1.4, Do: func() { s.class.host.Send("lobby", nil) }})
	page.CutBottom(0.65 * em)
	r := panel.Card(f.Canvas, ui.Key("summary"), page, false)
	title := "Nobody scored"
	switch first := view.Players; {
	case len(first) == 0 || first[0].Score == 0:
	case len(first) > 1 && first[1].Rank == 1:
		title = "A tie for first place!"
	default:
		title = first[0].Name + " wins!"
	}
	f.Text(ui.Key("winner"), r.CutTop(5.5*em), scene.Centre, f.Style(scene.Bold, 2.8), f.Theme.Text, title)
	if view.Deserted {
		f.Text(ui.Key("deserted"), r.CutTop(2.4*em), scene.Centre, f.Style(scene.Regular, 1.3), f.Theme.Muted, "The game has ended, as only one player is left.")
	}
	if words, ink := "High score", f.Theme.Muted; view.Best.Score > 0 {
		if view.NewBest {
			words, ink = "New high score", f.Theme.Good.Ink
		}
		f.Text(ui.Key("best"), r.CutTop(2.6*em), scene.Centre, f.Style(scene.Bold, 1.5), ink, fmt.Sprintf("%s: %d, by %s", words, view.Best.Score, view.Best.Name))
	}
	r.CutTop(em)
	if len(view.Players) <= 8 {
		r = r.Inset(r.W/6, 0)
	}
	s.buildPlayers(f, r, 1.6)
}
