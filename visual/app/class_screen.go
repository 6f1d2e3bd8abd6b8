package app

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/skip2/go-qrcode"
	xdraw "golang.org/x/image/draw"

	"glassbox/engine/room"
	"glassbox/levels"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/app/internal/web"
	"glassbox/visual/internal/panel"
	"glassbox/visual/internal/stage"
	"glassbox/visual/scene"
	"glassbox/visual/theme"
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
	page := f.Bounds.Inset(stage.Margin*em, 0)
	header := page.CutTop(stage.HeaderHeight * em)
	page.CutBottom(em)
	f.Buttons(&header, scene.Left, ui.Button{Label: "← Menu", Do: a.showMenu})
	f.Bind("Back to the menu", a.showMenu, "Esc")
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
	f.Text(ui.Key("title"), header.Inset(0.6*em, 0), scene.Left, f.Style(scene.Bold, 1.6), f.Theme.Text, "Host a class")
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
	s.buildInvitation(f, panel.Card(f.Canvas, ui.Key("invitation"), page.CutLeft(page.W*0.56), false), c)
	page.CutLeft(0.65 * em)
	s.buildPeople(f, panel.Card(f.Canvas, ui.Key("people"), page, false), c)
}

func (s *classScreen) activities(c *class) []ui.Button {
	a := s.app
	if c.game != nil {
		return []ui.Button{{Label: "Back to the game", Primary: true, Do: func() { a.show(c.game) }}, {Label: "End the game", Do: c.stopGame}}
	}
	return []ui.Button{{Label: "Teach a lesson", Primary: true, Do: a.showLearn}, {Label: "Playground", Do: a.showPlayground}, {Label: "Class race", Do: c.chooseRace}, {Label: "Sketch", Do: c.openSketch}}
}

func (s *classScreen) buildInvitation(f *ui.Frame, r scene.Rect, c *class) {
	em, key, address := f.Em, ui.Key("join"), strings.TrimSuffix(c.addresses[0], "/")
	r.CutTop(0.6 * em)
	f.Text(key.With("at"), r.CutTop(1.8*em), scene.Centre, f.Style(scene.Regular, 1.3), f.Theme.Muted, "Scan the square, or go to")
	shown := strings.TrimPrefix(address, "http://")
	f.Text(key.With("address"), r.CutTop(3.6*em), scene.Centre, f.Style(scene.Bold, max(1, min(2.8, 0.95*r.W/f.Style(scene.Bold, 1).Width(shown)))), f.Theme.Text, shown)
	if len(c.addresses) > 1 {
		next := func() { c.addresses = append(c.addresses[1:], c.addresses[0]) }
		f.Button(scene.Around(r.CutTop(2.4*em).Centre(), 14*em, 2*em), ui.Button{Label: "Try another address", Do: next})
	}
	side := min(r.W/7, 5.5*em)
	code := scene.Around(r.CutBottom(1.75*side+em).Centre(), 6.6*side, 1.75*side)
	for i, digit := range c.code[:min(6, len(c.code))] {
		place := code.Column(i, 6, 0.12*side)
		web.DrawDigitShape(f.Canvas, key.N(i), place.CutTop(0.9*side).Inset(0.06*side, 0.06*side), int(digit-'0'))
		f.Text(key.N(i).With("digit"), place, scene.Centre, f.Style(scene.Bold, max(1, 0.72*side/em)), f.Theme.Text, string(digit))
	}
	square := min(r.W, r.H-em)
	f.Add(scene.Shape{Key: key.With("qr"), Kind: scene.Image, Rect: scene.Around(r.Centre(), square, square).Snap(), Picture: scene.Picture{Source: qrPicture(address + "/#" + c.code)}})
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
	if due := c.began.Add(patience); !c.reached && f.Now.Before(due) && !c.private {
		f.WakeAt(due)
	} else if !c.reached {
		f.Paragraph(key.With("causes"), r, scene.Left, f.Style(scene.Regular, 1.15), f.Theme.Text, c.likelyCauses())
	}
	ids := slices.Sorted(maps.Keys(c.seats))
	s.people.build(f, r, len(ids), max(1, int(r.W/(12*em))), 2.5*em, 0.3*em, func(i int, r scene.Rect) {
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

func (c *class) likelyCauses() string {
	switch {
	case c.private:
		return "Only a browser on this computer can join: the room wasn't opened to the network, or there is no network."
	case c.stopServer == nil:
		return "No phone has got through yet. Check that the phones are online, and that they can reach this address from outside the campus network or without a VPN."
	}
	return "No phone has got through yet. The likely causes:\n\n• The phones are on mobile data, or another network.\n\n" +
		"• This computer's firewall is blocking Glassbox.\n\n• The Wi-Fi keeps devices apart, as on many campuses. Use a phone's hotspot, or run \"glassbox serve\" on a server and start with --server."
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

func (s *classScreen) export() {
	a := s.app
	if a.class != nil {
		a.class.store()
	}
	results := room.Results(a.records.Settings)
	a.overlay = func(f *ui.Frame, _ []ui.Command) {
		r := a.titledDialogue(f, "Export all classes' answers", 32, 9)
		button := func(how string, table func([]room.Result) [][]string) ui.Button {
			return ui.Button{Label: "By " + how, Do: func() {
				a.closeOverlay()
				a.exportTable("answers by "+how, len(results), func(path string) error { return a.exporter.Table(path, table(results)) })
			}}
		}
		f.Buttons(&r, scene.Left, button("question", room.ByQuestion), button("participant", room.ByParticipant))
	}
}

// drawAvatar is a picture in a ring of its colour.
func drawAvatar(c scene.Canvas, key scene.Key, r scene.Rect, avatar room.Avatar) {
	picture, colour := avatar.Looks()
	c.Circle(key.With("ring"), r.Centre(), r.H/2, theme.RGB(0xFFFFFF), theme.RGB(colour.RGB), scene.Round(r.H/9))
	c.Add(scene.Shape{Key: key.With("picture"), Kind: scene.Image, Rect: scene.Around(r.Centre(), scene.Round(r.H*0.62), scene.Round(r.H*0.58)).Snap(), Picture: scene.Picture{Source: emojiPicture(picture.Emoji)}})
}

type emojiPicture rune

func (e emojiPicture) Pictures(width, height int) []*image.RGBA {
	out := image.NewRGBA(image.Rect(0, 0, width, height))
	data, _ := levels.Emoji(rune(e)) // one that the font lacks stays blank
	if picture, err := png.Decode(bytes.NewReader(data)); err == nil {
		xdraw.CatmullRom.Scale(out, out.Rect, picture, picture.Bounds(), draw.Src, nil)
	}
	return []*image.RGBA{out}
}

// qrPicture is the QR code of an address.
type qrPicture string

func (q qrPicture) Pictures(width, height int) []*image.RGBA {
	out := image.NewRGBA(image.Rect(0, 0, width, height))
	if code, err := qrcode.New(string(q), qrcode.Medium); err == nil {
		picture := code.Image(-1)
		xdraw.NearestNeighbor.Scale(out, out.Rect, picture, picture.Bounds(), draw.Src, nil)
	}
	return []*image.RGBA{out}
}
