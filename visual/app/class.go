package app

import (
	"encoding/json"
	"slices"
	"time"

	"glassbox/engine/room"
	"glassbox/engine/sketch"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/app/internal/web"
	"glassbox/visual/scene"
)

// Hosting is where classes are hosted. The zero value starts a server inside the app.
type Hosting struct {
	Server  string // the address of a "glassbox serve"
	HostKey string
	Words   *sketch.Board // for Sketch; nil for the server's
}

const (
	ticketSetting    = "class-ticket"
	nicknamesSetting = "class-nicknames"
	usualPort        = "8765"
)

// class is a room that the app is hosting. The app is a client of the room's server, even when that runs inside it.
type class struct {
	app        *app
	host       *web.Host
	stopServer func()
	addresses  []string // at which phones may reach it, the likeliest first
	private    bool     // only this computer can
	began      time.Time

	code    string // empty until the room is open
	trouble string // why it isn't connected
	locked  bool
	seats   map[int]room.Seat
	reached bool // a phone has got through

	polls    map[string]*poll
	storeDue time.Time
	game     classGame
	follower follower
}

// classGame is the projector's side of a game in the room. It is given each of the room's events, and is a screen.
type classGame interface {
	screen
	event(room.Request)
}

func (a *app) beginClass(ticket web.Ticket, key string) *class {
	a.class = &class{app: a, host: web.Connect(ticket, key, a.host.Wake), began: a.now, seats: map[int]room.Seat{}, polls: map[string]*poll{}}
	a.class.host.Set("poll", room.Poll{})
	return a.class
}

// end stores what has come in, and disconnects. c may be nil. It returns what is left to wait for.
func (c *class) end() (finish func()) {
	if c == nil {
		return func() {}
	}
	c.app.class = nil
	c.takeEvents()
	c.store()
	c.app.records.set(ticketSetting, "")
	return func() {
		if c.host.Close(c.trouble == ""); c.stopServer != nil {
			c.stopServer()
		}
	}
}

// keepUp is called before each frame is built. c may be nil.
func (c *class) keepUp(f *ui.Frame) {
	if c == nil {
		return
	}
	c.takeEvents()
	if !c.storeDue.IsZero() && f.Reached(c.storeDue) {
		c.store()
	}
}

func (c *class) takeEvents() {
	for _, event := range c.host.Events() {
		if handle := classEvents[event.Type]; handle != nil {
			handle(c, event)
		}
		if c.game != nil {
			c.game.event(event)
		}
	}
}

// on makes a handler of an event's body. One that can't be read is ignored.
func on[T any](handle func(*class, T)) func(*class, room.Request) {
	return func(c *class, event room.Request) {
		if body, err := room.Decode[T](event); err == nil {
			handle(c, body)
		}
	}
}

var classEvents map[string]func(*class, room.Request)

func init() {
	if inBrowser { // which lets the linker leave the network out
		return
	}
	classEvents = map[string]func(*class, room.Request){
		web.Connected: on((*class).connected),
		web.Dropped:   on(func(c *class, why string) { c.trouble = why }),
		web.Ended:     on((*class).ended),
		"refused":     on(func(c *class, why string) { c.app.tell(why) }),
		"room":        on(func(c *class, status room.Status) { c.locked = status.Locked }),
		"seat":        on((*class).seatChanged),
		"seats": on(func(c *class, all []room.Seat) {
			clear(c.seats)
			for _, seat := range all {
				c.seatChanged(seat)
			}
		}),
		"votes": on((*class).votesCame),
	}
	for _, g := range gamesThat(func(g game) bool { return g.opened != nil }) {
		classEvents[g.opener] = g.opened
	}
}

func (c *class) connected(ticket web.Ticket) {
	c.code, c.trouble = ticket.Code, ""
	if stored, _ := json.Marshal(ticket); c.stopServer == nil {
		c.app.records.set(ticketSetting, string(stored))
	}
}

func (c *class) ended(why string) {
	if c.trouble = why; c.app.class == c {
		c.app.tell(why)
		go c.end()()
	}
}

func (c *class) seatChanged(seat room.Seat) {
	if c.reached, c.seats[seat.ID] = true, seat; seat.Gone {
		delete(c.seats, seat.ID)
	}
}

// present is how many phones are connected.
func (c *class) present() (n int) {
	for _, seat := range c.seats {
		if seat.Online {
			n++
		}
	}
	return n
}

// stopGame ends whatever is being played.
func (c *class) stopGame() {
	c.game = nil
	c.host.Send("stop", nil)
}

// gameHeader starts the header of a game in the room, with the ways out of it before any other buttons.
func (c *class) gameHeader(f *ui.Frame, header *scene.Rect, endLabel string, more ...ui.Button) {
	end := func() {
		c.stopGame()
		c.app.showClass()
	}
	backTo(f, header, "Class", c.app.showClass)
	f.Buttons(header, scene.Right, slices.Concat([]ui.Button{{Label: endLabel, Do: end}}, more, []ui.Button{c.app.moreButton()})...)
}
