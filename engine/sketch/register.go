package sketch

import (
	"slices"
	"time"

	"glassbox/engine/room"
)

// callRegister sees who has come and gone, and gives when the next grace runs out, or zero.
func (h *hosted) callRegister(now time.Time) (next time.Time) {
	counts := func(id int, online bool) bool {
		if online {
			delete(h.away, id)
			return true
		}
		if h.away[id].IsZero() {
			h.away[id] = now
		}
		end := h.away[id].Add(grace)
		if now.Before(end) {
			next = earlier(next, end)
		}
		return now.Before(end)
	}
	var here []*room.Seat
	for _, s := range h.room.Seats() {
		if h.seen[s.ID] != *s {
			h.seen[s.ID], h.changed = *s, true
		}
		if counts(s.ID, s.Online) && (!h.replay || s != h.room.HostSeat()) {
			here = append(here, s)
		}
	}
	leader := 0
	if !counts(0, h.room.HostHere()) && len(here) > 0 {
		leader, h.held = here[0].ID, false
	}
	if leader != h.leader || !slices.Equal(here, h.here) {
		h.leader, h.here, h.changed = leader, here, true
		h.admit(now)
	}
	return next
}

// admit brings the game's players into line with who is here. Those for whom there is no place watch.
func (h *hosted) admit(now time.Time) {
	if !h.playing() {
		return
	}
	for _, p := range h.game.joined {
		if p.present && !slices.ContainsFunc(h.here, func(s *room.Seat) bool { return s.ID == p.Seat }) {
			_ = h.apply(now, Action{Kind: "leave", Seat: p.Seat}) // an earlier one may have ended the game
		}
	}
	for _, s := range h.here {
		if p := h.game.players[s.ID]; p != nil && p.present {
			continue
		}
		if h.apply(now, Action{Kind: "join", Seat: s.ID, Text: s.Name()}) != nil {
			return
		}
	}
}
