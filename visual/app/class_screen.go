package app

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"glassbox/engine/room"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/internal/panel"
	"glassbox/visual/scene"
)

// classScreen opens a room, shows how to join it, and who has.
type classScreen struct {
	app    *app
	people pagedList
}

// patience is how long without a phone before the likely causes are shown.
const patience = 45 * time.Second

func (a *app) showClass() {
	if a.class == nil && a.hosting.Server != "" {
		a.hostThere()
	}
	a.show(&classScreen{app: a})
}

func (s *classScreen) build(f *ui.Frame) {
	a, em := s.app, f.Em
	header, page := plainAreas(f)
	page.CutBottom(em)
	backTo(f, &header, "Menu", a.showMenu)
	f.Buttons(&header, scene.Right, append(a.exportButtons(), a.moreButton())...)
	recorded := a.records.Settings[nicknamesSetting] == "on"
	f.Command(ui.Command{Name: "Store nicknames", State: onOff(recorded), Menu: true, Do: func() { a.records.set(nicknamesSetting, onOff(!recorded)) }})
	if c := a.class; c == nil {
		s.buildChoice(f, page)
	} else {
		end := func() { go c.end()() }
		f.Buttons(&header, scene.Right, ui.Button{Label: "End class", Do: end}, ui.Button{ID: "lock", Label: "Lock room", Primary: c.locked, Do: func() { c.host.Send("lock", !c.locked) }})
		s.buildRoom(f, page, c)
	}
	pageTitle(f, header, "Host a class")
}

func (s *classScreen) buildChoice(f *ui.Frame, page scene.Rect) {
	a, em := s.app, f.Em
	r := scene.Around(page.Centre(), min(page.W, 44*em), min(page.H, 25*em))
	entries := []menuEntry{
		{"Open it to the local network", "Anyone on this network who has the room code can join", func() { a.hostHere(true) }},
		{"This computer only", "To try it out in a browser here", func() { a.hostHere(false) }},
	}
	if a.hosting.Server != "" {
		entries = []menuEntry{{"Open a room", "On " + a.hosting.Server, a.hostThere}}
	}
	f.Text(ui.Key("question"), r.CutTop(3.4*em), scene.Left, f.Style(scene.Bold, 2), f.Theme.Text, "Who may reach the room?")
	f.Paragraph(ui.Key("about"), r.CutTop(7*em), scene.Left, f.Style(scene.Regular, 1.25), f.Theme.Muted,
		"Students join in their phones' browsers, with no install and no account. They follow the projector, vote on a lesson's questions, and play together. Their answers are stored on this computer, without names.")
	for i, entry := range entries {
		menuButton(f, r.CutTop(5.4*em).Inset(0, 0.4*em), entry, i == 0)
	}
}

func (s *classScreen) buildRoom(f *ui.Frame, page scene.Rect, c *class) {
	em := f.Em
	if c.code == "" {
		words := "Opening a room…"
		if c.trouble != "" {
			words = "Can't reach " + c.addresses[0] + " yet, and still trying.\n\n" + c.trouble
		}
		f.Paragraph(ui.Key("opening"), page.Inset(3*em, page.H/3), scene.Centre, f.Style(scene.Regular, 1.4), f.Theme.Muted, words)
		return
	}
	actions, row := s.activities(c), page.CutBottom(3*em)
	for i, b := range actions {
		b.Scale = 1.2
		f.Button(row.Column(i, len(actions), 0.6*em), b)
	}
	page.CutBottom(0.8 * em)
	c.buildInvitation(f, panel.Card(f.Canvas, ui.Key("invitation"), page.CutLeft(page.W*0.56), false))
	page.CutLeft(0.65 * em)
	s.buildPeople(f, panel.Card(f.Canvas, ui.Key("people"), page, false), c)
}

func (s *classScreen) activities(c *class) []ui.Button {
	a := s.app
	if c.game != nil {
		return []ui.Button{{Label: "Back to the game", Primary: true, Do: func() { a.show(c.game) }}, {Label: "End the game", Do: c.stopGame}}
	}
	buttons := []ui.Button{{Label: "Teach a lesson", Primary: true, Do: a.showLearn}, {Label: "Playground", Do: a.showPlayground}}
	for _, g := range gamesThat(func(g game) bool { return g.offer != nil }) {
		buttons = append(buttons, ui.Button{Label: g.title, Do: func() { g.offer(c) }})
	}
	return buttons
}

func (s *classScreen) buildPeople(f *ui.Frame, r scene.Rect, c *class) {
	em, key := f.Em, ui.Key("people")
	title, ink := fmt.Sprintf("%d joined", len(c.seats)), f.Theme.Good.Ink
	switch {
	case c.trouble != "":
		title, ink = "Reconnecting…", f.Theme.Bad.Ink
	case !c.reached:
		title, ink = "Waiting for the first phone…", f.Theme.Muted
	case c.locked:
		title += ", and locked"
	}
	f.Text(key.With("title"), r.CutTop(3*em), scene.Left, f.Style(scene.Bold, 1.5), ink, title)
	if !c.reached && (c.private || f.Reached(c.began.Add(patience))) {
		f.Paragraph(key.With("causes"), r, scene.Left, f.Style(scene.Regular, 1.15), f.Theme.Text, c.likelyCauses())
	}
	ids := slices.Sorted(maps.Keys(c.seats))
	s.people.build(f, r, len(ids), int(r.W/(12*em)), 2.5*em, 0.3*em, func(i int, r scene.Rect) {
		seat, id := c.seats[ids[i]], "seat "+strconv.Itoa(ids[i])
		outlineOnHover(f, id, r, func() { s.offerToRemove(c, seat) })
		drawAvatar(f.Canvas, ui.Key(id), r.CutLeft(r.H).Inset(0.1*em, 0.1*em), seat.Avatar)
		name, ink := seat.Name(), f.Theme.Text
		if !seat.Online {
			name, ink = "(away) "+name, f.Theme.Muted
		}
		f.Text(ui.Key(id).With("name"), r.Inset(0.3*em, 0), scene.Left, f.Style(scene.Regular, 1.05), ink, name)
	})
}

func (s *classScreen) offerToRemove(c *class, seat room.Seat) {
	a := s.app
	a.overlay = func(f *ui.Frame, _ []ui.Command) {
		r := a.titledDialogue(f, seat.Name(), 32, 9)
		f.Buttons(&r, scene.Left, ui.Button{ID: "remove", Label: "Remove from the room", Primary: true, Do: func() {
			c.host.Send("remove", seat.ID)
			a.closeOverlay()
		}})
	}
}
