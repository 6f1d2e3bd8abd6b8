package app

import (
	"crypto/rand"
	"slices"
	"time"

	"glassbox/engine/room"
	"glassbox/lessons/lesson"
)

// poll is one round of a vote. The app marks the answers, as only it has the question.
type poll struct {
	room.Result
	question *lesson.Question
	counts   []room.Count // nil when they must be counted again
	unstored bool
}

// storeEvery is how long answers may wait, so that a thousand at once are one write.
const storeEvery = 200 * time.Millisecond

func (c *class) votesCame(votes room.Votes) {
	p := c.polls[votes.Poll]
	if p == nil {
		return
	}
	for seat, answer := range votes.Answers {
		response := room.Response{Answer: answer}
		if response.Right, _ = p.question.Mark(answer); c.app.records.Settings[nicknamesSetting] == "on" {
			response.Nickname = c.seats[seat].Nickname
		}
		p.Replies[seat] = response
	}
	c.changed(p)
}

func (c *class) changed(p *poll) {
	if p.counts, p.unstored = nil, true; c.storeDue.IsZero() {
		c.storeDue = c.app.now.Add(storeEvery)
	}
}

func (c *class) store() {
	c.storeDue = time.Time{}
	for _, p := range c.polls {
		if p.unstored {
			p.unstored = false
			c.app.records.set(p.Setting())
		}
	}
}

func (p *poll) tally() []room.Count {
	if p.counts == nil {
		p.counts = p.Counts(p.question.Normal)
	}
	return p.counts
}

// vote is a question put to the class, once or, after discussion, twice.
type vote struct {
	class    *class
	question *lesson.Question
	rounds   []*poll
	phase    room.Phase
}

const mostRounds = 2

// ask opens a vote.
func (c *class) ask(q *lesson.Question) *vote {
	v := &vote{class: c, question: q}
	v.openRound()
	return v
}

func (v *vote) openRound() {
	c := v.class
	p := &poll{question: v.question, Result: room.Result{
		Class: c.began, Poll: rand.Text(), At: c.app.now, Prompt: plainInline(v.question.Prompt), Round: len(v.rounds) + 1,
		Answer: v.question.Answer, Replies: map[int]room.Response{},
	}}
	v.rounds, c.polls[p.Poll] = append(v.rounds, p), p
	c.changed(p)
	v.enter(room.Open)
}

func plainInline(text string) string { return lesson.Plain(lesson.Inline(text)) }

func (v *vote) latest() *poll { return v.rounds[len(v.rounds)-1] }

// enter tells the room. Only when it is revealed does the answer leave this computer.
func (v *vote) enter(phase room.Phase) {
	v.phase = phase
	p := v.latest()
	message := room.Poll{ID: p.Poll, Phase: phase, Prompt: p.Prompt, Round: p.Round}
	for _, choice := range v.question.Choices {
		message.Choices = append(message.Choices, choice.Text)
	}
	if phase == room.Revealed {
		message.Answer, message.Why = p.Answer, plainInline(v.question.Why)
		for _, reply := range p.Replies {
			if reply.Right && !slices.Contains(message.Right, reply.Answer) {
				message.Right = append(message.Right, reply.Answer)
			}
		}
	}
	v.class.host.Set("poll", message)
}

// withdraw takes the question off the phones. v may be nil.
func (v *vote) withdraw() {
	if v != nil {
		v.enter("")
	}
}

func (v *vote) canRepeat() bool { return v.phase == room.Closed && len(v.rounds) < mostRounds }
