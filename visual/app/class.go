package app

import (
	"context"
	"encoding/json"
	"net"
	"strconv"
	"time"

	"glassbox/engine/room"
	"glassbox/engine/sketch"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/app/internal/web"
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

// hostHere starts a server inside the app, open to the local network or only to this computer.
func (a *app) hostHere(network bool) {
	host := "127.0.0.1"
	if network {
		host = ""
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, usualPort))
	if err != nil {
		listener, err = net.Listen("tcp", net.JoinHostPort(host, "0"))
	}
	if err != nil {
		a.tell("The room server couldn't start: " + err.Error() + ".")
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		_ = web.NewServer(web.Config{HostKey: a.ownKey}).Serve(ctx, listener) // if it fails, the host's connection says so
	}()
	port := strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
	own := "http://" + net.JoinHostPort("127.0.0.1", port)
	c := a.beginClass(web.Ticket{Server: own}, a.ownKey)
	c.stopServer = func() {
		cancel()
		<-stopped
	}
	if network {
		c.addresses = networkAddresses(port)
	}
	if c.private = len(c.addresses) == 0; c.private {
		c.addresses = []string{own}
	}
}

// networkAddresses lists this computer's IPv4 addresses. Those that end in .1 come last, as they are mostly of virtual networks.
func networkAddresses(port string) (addresses []string) {
	all, _ := net.InterfaceAddrs() // with none, the screen says that there is no network
	var unlikely []string
	for _, address := range all {
		network, ok := address.(*net.IPNet)
		if !ok || network.IP.To4() == nil || !network.IP.IsGlobalUnicast() {
			continue
		}
		if url := "http://" + net.JoinHostPort(network.IP.String(), port); network.IP.To4()[3] == 1 {
			unlikely = append(unlikely, url)
		} else {
			addresses = append(addresses, url)
		}
	}
	return append(addresses, unlikely...)
}

// hostThere uses a server elsewhere, and takes back the room that an earlier run left open on it.
func (a *app) hostThere() {
	var ticket web.Ticket
	if json.Unmarshal([]byte(a.records.Settings[ticketSetting]), &ticket) != nil || ticket.Server != a.hosting.Server {
		ticket = web.Ticket{Server: a.hosting.Server}
	}
	a.beginClass(ticket, a.hosting.HostKey).addresses = []string{a.hosting.Server}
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
	if !c.storeDue.IsZero() && f.Now.Before(c.storeDue) {
		f.WakeAt(c.storeDue)
	} else if !c.storeDue.IsZero() {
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
		"votes":        on((*class).votesCame),
		"race-log":     on((*class).raceBegan),
		"sketch-board": on((*class).sketchOpened),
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
