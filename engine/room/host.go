package room

import "time"

// HostHere reports whether the host is connected.
func (r *Room) HostHere() bool { return r.hostHere }

// HostSeat is the seat of a host who plays, or nil.
func (r *Room) HostSeat() *Seat { return r.hostSeat }

// Connection is where to send what is meant for a seat: to itself or, if it is the host's, to nil.
func (r *Room) Connection(s *Seat) *Seat {
	if s == r.hostSeat {
		return nil
	}
	return s
}

// StandHost gives up the host's seat, if there is one.
func (r *Room) StandHost() {
	if r.hostSeat != nil {
		_ = r.leave(r.hostSeat, Request{}) // it can't fail
	}
}

func (r *Room) setHostHere(here bool) {
	if r.hostHere = here; r.hostSeat != nil {
		r.hostSeat.Online = here
		r.announce(r.hostSeat)
	}
}

func (r *Room) sit(_ time.Time, request Request) error {
	plays, err := Decode[bool](request)
	switch {
	case err != nil:
	case !plays:
		r.StandHost()
	case r.hostSeat == nil:
		r.hostSeat, err = r.Join()
		r.setHostHere(true)
	}
	return err
}
