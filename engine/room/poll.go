package room

import (
	"errors"
	"slices"
	"strings"
	"time"
	"unicode/utf8"
)

// Phase is how far a poll has got.
type Phase string

// The phases. With none, there is no poll on the phones.
const (
	Open     Phase = "open"
	Closed   Phase = "closed"
	Revealed Phase = "revealed"
)

// Limits of a poll.
const (
	maxAnswerLength = 100
	maxChoices      = 26
	keptPolls       = 200 // for a host who reconnects
)

// Poll is one vote on one question. The host sends the whole of it at each change, so sending it twice does no harm.
type Poll struct {
	ID      string   `json:"id"`
	Phase   Phase    `json:"phase"`
	Prompt  string   `json:"prompt"`
	Choices []string `json:"choices"` // none for a typed answer
	Round   int      `json:"round"`

	// These are dropped unless it is Revealed.
	Answer string   `json:"answer,omitempty"`
	Why    string   `json:"why,omitempty"`
	Right  []string `json:"right,omitempty"` // those of the answers given that count as right
}

// Votes is some of a poll's answers, by seat. A later one from a seat replaces its earlier one.
type Votes struct {
	Poll    string         `json:"poll"`
	Answers map[int]string `json:"answers"`
}

// Ballot is a seat's own part in a poll.
type Ballot struct {
	Poll   string `json:"poll"`
	Answer string `json:"answer"`
	Right  *bool  `json:"right,omitempty"` // once it is revealed
}

type polls struct {
	current Poll
	held    []*heldPoll
}

type heldPoll struct {
	Votes
	scored map[int]bool
}

func (p *polls) find(id string) *heldPoll {
	if i := slices.IndexFunc(p.held, func(h *heldPoll) bool { return h.Poll == id }); i >= 0 {
		return p.held[i]
	}
	return nil
}

func (r *Room) setPoll(_ time.Time, request Request) error {
	poll, err := Decode[Poll](request)
	switch {
	case err != nil:
		return err
	case !slices.Contains([]Phase{"", Open, Closed, Revealed}, poll.Phase) || len(poll.Choices) > maxChoices || len(poll.ID) > 64:
		return errors.New("the poll is malformed")
	case poll.Phase == "":
		poll = Poll{}
	case poll.Phase != Revealed:
		poll.Answer, poll.Why, poll.Right = "", "", nil
	}
	p := &r.polls
	if p.current = poll; poll.Phase != "" && p.find(poll.ID) == nil {
		p.held = append(p.held[max(0, len(p.held)-keptPolls+1):], &heldPoll{Votes{poll.ID, map[int]string{}}, map[int]bool{}})
	}
	r.ToSeats(r.pollMessage())
	if poll.Phase == Revealed {
		r.score(p.find(poll.ID))
	}
	return nil
}

func (r *Room) score(held *heldPoll) {
	for _, s := range r.Seats() {
		answer, voted := held.Answers[s.ID]
		if !voted {
			continue
		}
		if !held.scored[s.ID] && slices.Contains(r.polls.current.Right, answer) {
			held.scored[s.ID] = true
			s.Score++
			r.To(s, Message{Type: "you", Body: s})
		}
		r.sendBallot(s)
	}
}

// pollMessage leaves out the other students' answers.
func (r *Room) pollMessage() Message {
	poll := r.polls.current
	poll.Right = nil
	return Message{Type: "poll", Body: poll}
}

func (r *Room) sendBallot(s *Seat) {
	poll, ballot := r.polls.current, Ballot{}
	if held := r.polls.find(poll.ID); held != nil && held.Answers[s.ID] != "" {
		ballot = Ballot{Poll: poll.ID, Answer: held.Answers[s.ID]}
		if right := held.scored[s.ID]; poll.Phase == Revealed {
			ballot.Right = &right
		}
	}
	r.To(s, Message{Type: "ballot", Body: ballot})
}

func (r *Room) vote(s *Seat, request Request) error {
	ballot, err := Decode[Ballot](request)
	poll, answer := r.polls.current, ballot.Answer
	if len(poll.Choices) == 0 {
		answer = strings.TrimSpace(answer)
	}
	switch {
	case err != nil:
		return err
	case poll.Phase != Open || ballot.Poll != poll.ID:
		return Refusal("That vote has closed.")
	case len(poll.Choices) > 0 && !slices.Contains(poll.Choices, answer):
		return Refusal("That isn't one of the choices.")
	case answer == "" || len(poll.Choices) == 0 && utf8.RuneCountInString(answer) > maxAnswerLength:
		return Refusal("An answer has from 1 to 100 characters.")
	}
	if held := r.polls.find(poll.ID); held.Answers[s.ID] != answer {
		held.Answers[s.ID] = answer
		r.To(nil, Message{Type: "votes", Body: Votes{poll.ID, map[int]string{s.ID: answer}}, Stream: true})
	}
	r.sendBallot(s)
	return nil
}

func (r *Room) catchUpPolls(s *Seat) {
	if s != nil {
		r.To(s, r.pollMessage())
		r.sendBallot(s)
		return
	}
	for _, held := range r.polls.held {
		r.To(nil, Message{Type: "votes", Body: held.Votes, Stream: true})
	}
}
