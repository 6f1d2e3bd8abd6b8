package app

import (
	"fmt"
	"net/http/httptest"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"glassbox/engine/room"
	"glassbox/visual/browsertest"
	"glassbox/visual/internal/webtest"
	"glassbox/visual/web"
)

// hostingRig has opened a room on loopback.
func hostingRig(t testing.TB, options Options) *rig {
	r := newRig(t, options)
	r.reduceMotion = true
	r.click("Host a class")
	if options.Hosting.Server == "" {
		r.requireLegible("host-choice")
		r.click("This computer only")
	}
	r.until(func() bool { return r.class.code != "" })
	return r
}

func (r *rig) untilShown(text string) {
	r.t.Helper()
	r.until(func() bool { return strings.Contains(r.text(), text) })
}

// phone is a real page, 360×640, in a browser of its own.
type phone struct {
	*browsertest.Tab
	rig *rig
}

func (r *rig) phone(path string) phone {
	p := phone{browsertest.Start(r.t), r}
	p.Open(r.class.addresses[0]+path, 360, 640)
	return p
}

func (p phone) await(condition string) {
	p.rig.t.Helper()
	p.rig.until(func() bool { return browsertest.Eval[bool](p.Tab, "Boolean("+condition+")") })
}

func (p phone) shows(text string) {
	p.rig.t.Helper()
	p.await(fmt.Sprintf("document.body?.innerText.includes(%q)", text))
}

func (p phone) tap(id string) {
	p.rig.t.Helper()
	p.await(fmt.Sprintf("document.getElementById(%q)", id))
	browsertest.Eval[bool](p.Tab, fmt.Sprintf("document.getElementById(%q).click(), true", id))
}

func (p phone) fill(id, text string) {
	p.await(fmt.Sprintf("document.getElementById(%q)", id))
	browsertest.Eval[string](p.Tab, fmt.Sprintf("document.getElementById(%q).value = %q", id, text))
}

// check requires that nothing runs off the side, and that every control is big enough to touch and has a name.
func (p phone) check(name string) {
	p.rig.t.Helper()
	p.await("[...document.images].every(i => i.complete || i.loading === 'lazy')")
	p.Save("phone-" + name)
	require.Empty(p.rig.t, browsertest.Eval[[]string](p.Tab, `[...document.querySelectorAll("button, input, select")].filter(e => {
		const box = e.getBoundingClientRect();
		return box.width > 0 && (box.width < 44 || box.height < 44 || box.right > innerWidth || !(e.innerText || e.ariaLabel || e.labels.length));
	}).map(e => e.outerHTML).concat(document.documentElement.scrollWidth > innerWidth ? ["too wide"] : [])`), name)
}

var votedLesson = strings.ReplaceAll(`## Vote

'''python setup
s = HashSet(capacity=4, hash="mod")
for k in [1, 2, 6]: s.add(k)
'''

'''ask pace=block
prompt: Which bucket holds 6 after adding 3?
do: s.add(3)
answer: s.bucket_of(6)
wrong: 2 | It moves.
wrong: 3 | That is the new key's.
why: The table doubles.
'''

## Typed

'''ask
prompt: And the capacity?
answer: s.capacity
'''

## Nobody

'''ask
prompt: And the size?
answer: len(s)
'''
`, "'''", "```")

func (r *rig) teach(path string) {
	r.openLesson(path, "")
	r.until(func() bool { return r.studying().lesson != nil })
}

func TestALessonWithThreePhones(t *testing.T) {
	r := hostingRig(t, Options{})
	r.requireShown("Waiting for the first phone", "Only a browser on this computer")
	typist, second, third := r.phone("/"), r.phone("/#"+r.class.code), r.phone("/#"+r.class.code)
	typist.shows("Join")
	typist.check("home")
	typist.tap("Join")
	for i, digit := range r.class.code {
		if i == 4 {
			typist.check("code")
		}
		typist.tap("key-" + string(digit))
	}
	typist.tap("Change")
	typist.check("avatar")
	typist.fill("nickname", "<img src=x>=1+1")
	typist.tap("picture-40")
	typist.tap("Save")
	typist.shows("You are in.")
	typist.shows("<img src=x>=1+1")
	r.untilShown("3 joined")
	r.untilShown("<img src=x>=1+1")
	r.requireLegible("host")

	r.teach(saveLesson(t, "", votedLesson))
	second.await("document.querySelector('.screen')?.alt.includes('6 at 2')")
	r.press("PageDown")
	typist.tap("choice-A")
	second.tap("choice-A")
	r.untilShown("2 of 3 have answered")
	r.requireLegible("vote")
	name := browsertest.Eval[string](second.Tab, "document.getElementById('name').innerText")
	second.Open(r.class.addresses[0], 360, 640) // a reload in the middle of the vote
	second.shows("You said 2.")
	second.shows(name)
	second.check("vote")
	assert.NotContains(t, browsertest.Eval[string](second.Tab, "document.body.innerHTML"), "doubles")
	third.tap("choice-C")
	r.untilShown("3 of 3 have answered")
	r.press("PageDown")
	r.requireShown("A | B | C | 3 answers | 2 | 0 | 1")

	r.press("PageUp")
	for _, p := range []phone{second, third} {
		p.shows("Vote again")
		p.tap("choice-C")
	}
	r.untilShown("2 of 3 have answered")
	r.press("PageDown")
	r.requireShown("First: 3 | 2 | 0 | 1 | Second: 2 | 0 | 0 | 2")
	r.requireLegible("histogram")
	r.press("PageDown")
	r.requireShown("Answer: 6.")
	second.shows("✓ Right: 6")
	second.shows("1 right")
	second.check("answer")
	typist.shows("You didn't answer.")

	r.press("PageDown", "PageDown")
	for i, p := range []phone{typist, second, third} {
		p.fill("answer", []string{"8", " [8]", "four"}[i])
		p.tap("Send")
	}
	r.untilShown("3 of 3 have answered")
	third.check("typed")
	r.press("PageDown")
	r.requireShown("| four | 3 answers | 2 | 1")
	r.press("PageDown")
	third.shows("✗ You said four.")
	r.press("PageDown", "PageDown", "PageDown")
	r.requireShown("0 answers")
	r.press("PageDown")
	r.requireShown("Answer: 4.")

	r.until(func() bool { return r.class.storeDue.IsZero() })
	results := room.Results(r.records.Settings)
	assert.Len(t, results, 4)
	assert.Len(t, room.ByParticipant(results), 1+3+2+3)
	assert.NotContains(t, fmt.Sprint(results), "img", "anonymous by default")

	r.showClass()
	r.draw()
	r.click("Class race")
	r.click("race beach")
	r.untilShown("0 of 3 have finished")
	second.await("document.querySelector('#left img')?.naturalWidth")
	for _, d := range r.class.game.(*raceScreen).race.Puzzle.Differences {
		browsertest.Eval[bool](second.Tab, fmt.Sprintf(`(e => e.dispatchEvent(new MouseEvent("click", {detail: 1,
			clientX: e.getBoundingClientRect().left + %d / 550 * e.offsetWidth, clientY: e.getBoundingClientRect().top + %d / 500 * e.offsetHeight})))(document.getElementById("right"))`, d.X, d.Y))
	}
	third.tap("left")
	second.shows("All found!")
	second.check("race")
	r.untilShown("1 of 3 have finished")
	r.until(func() bool { return r.class.game.(*raceScreen).board.Len() == 2 })
	r.requireLegible("race")
	r.press("Left")
	r.requireShown("insert_sorted(value)")
	r.click("Back to live")
	r.requireShown(" leads, with ")
	r.requireShown(name[:4])
	r.click("End the race")
	r.click("End class")
	third.shows("The class has ended.")

	r.click("This computer only") // a host in a browser needs the key, which the app's own server gives nobody
	r.until(func() bool { return r.class.code != "" })
	third.Open(r.class.addresses[0], 360, 640)
	third.tap("Host")
	third.shows("host key")
}

func TestHostingElsewhereAndAskingOnTheSpot(t *testing.T) {
	server := web.NewServer(web.Config{})
	listening := httptest.NewServer(server)
	t.Cleanup(listening.Close)
	t.Cleanup(server.Close)
	r := hostingRig(t, Options{Hosting: Hosting{Server: listening.URL}})
	r.wait(time.Minute)
	r.requireShown("No phone has got through yet")
	student := webtest.Join(t, listening.URL, r.class.code)
	r.untilShown("1 joined")

	r.openInPlayground("q.star", "q = Queue()\nq.offer(5)\nq.offer(9)\nq.poll()\n")
	r.untilShown("Poll 5")
	r.click("Ask the class")
	asked := webtest.Await(student, "poll", func(p room.Poll) bool { return p.Phase == room.Open })
	assert.Equal(t, "What is polled?", asked.Prompt)
	student.Send("vote", room.Ballot{Poll: asked.ID, Answer: "9"})
	r.untilShown("1 of 1 have answered")
	r.press("PageDown")
	r.requireLegible("ask")
	assert.NotContains(t, r.text(), "Poll 5")
	r.press("PageDown")
	r.requireShown("Answer: 5", "Poll 5")
	assert.False(t, *webtest.Await(student, "ballot", func(b room.Ballot) bool { return b.Right != nil }).Right)

	browser := r.phone("/")
	browser.tap("Host")
	browser.shows("Nobody has joined yet")
	webtest.Join(t, listening.URL, browsertest.Eval[string](browser.Tab, `document.querySelector(".code").innerText.replace(/\s/g, "")`))
	browser.shows("1 joined")
	browser.check("host")
	browser.tap("Race")
	browser.shows("Leaderboard")

	r.showClass()
	r.draw()
	r.click("seat 1")
	r.click("remove")
	assert.Contains(t, webtest.Await[string](student, "ended"), "no longer")
}

// BenchmarkLoadThousandPhones has the app, its server and all the phones in one process, so its figures are upper bounds.
func BenchmarkLoadThousandPhones(b *testing.B) {
	const phones = 1000
	r := hostingRig(b, Options{})
	var arrived sync.WaitGroup
	arrivals := make([]time.Time, phones)
	answer := make(chan struct{}, phones)
	for i := range phones {
		student := webtest.Join(b, r.class.addresses[0], r.class.code)
		go func() {
			for message, err := student.Next(); err == nil; message, err = student.Next() {
				if poll, _ := room.Decode[room.Poll](message); message.Type == "poll" && poll.Phase == room.Open {
					arrivals[i] = time.Now()
					arrived.Done()
					<-answer
					student.Send("vote", room.Ballot{Poll: poll.ID, Answer: poll.Choices[i%3]})
				}
			}
		}()
	}
	r.untilShown("1000 joined")
	r.teach(saveLesson(b, "", votedLesson))
	var delays []time.Duration
	var drawing time.Duration
	frames := 0
	for b.Loop() {
		r.settle()
		time.Sleep(300 * time.Millisecond) // the panel reaches the phones before the question does
		arrived.Add(phones)
		opened := time.Now()
		r.press("PageDown")
		arrived.Wait()
		for _, at := range arrivals {
			delays = append(delays, at.Sub(opened))
			answer <- struct{}{}
		}
		for poll := r.studying().vote.latest(); len(poll.Replies) < phones; frames++ {
			require.Less(b, time.Since(opened), time.Minute)
			time.Sleep(16 * time.Millisecond)
			start := time.Now()
			r.draw()
			drawing += time.Since(start)
		}
		r.press("PageDown")
		r.requireShown("1000 answers | 334 | 333 | 333")
		r.studying().endVote()
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	slices.Sort(delays)
	b.ReportMetric(float64(delays[len(delays)*99/100].Microseconds())/1000, "p99-ms")
	b.ReportMetric(100, "max-p99-ms")
	b.ReportMetric(float64(memory.HeapInuse+memory.StackInuse)/1e6, "MB")
	b.ReportMetric(200, "max-MB")
	b.ReportMetric(float64(drawing.Microseconds())/1000/float64(frames), "ms/frame")
	b.ReportMetric(16, "max-ms/frame")
}
