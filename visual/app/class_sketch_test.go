package app

import (
	"fmt"
	"math"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"glassbox/engine/sketch"
	"glassbox/engine/trace"
	"glassbox/levels/words"
	"glassbox/visual/browsertest"
	"glassbox/visual/internal/scenetest"
	"glassbox/visual/internal/webtest"
	"glassbox/visual/web"
)

// listeningPhone notes what its page asks the browser to say.
func (r *rig) listeningPhone(address string) phone {
	p := phone{browsertest.Start(r.t), r}
	p.Open(address, 360, 640)
	p.await("document.getElementById('Settings')")
	browsertest.Eval[bool](p.Tab, "window.spoken = [], speechSynthesis.speak = u => spoken.push(u.text), true")
	return p
}

func (p phone) read(expression string) string { return browsertest.Eval[string](p.Tab, expression) }

// checkBoth checks a page on a tablet too.
func (p phone) checkBoth(name string) {
	p.Do(chromedp.EmulateViewport(820, 1180))
	p.check("sketch-" + name + "-tablet")
	p.Do(chromedp.EmulateViewport(360, 640))
	p.check("sketch-" + name)
}

// switchTo presses the space bar when a button's row is lit, and again when the button is. The page does the timing, as a slow test would miss.
func (p phone) switchTo(id string) {
	p.rig.t.Helper()
	browsertest.Eval[bool](p.Tab, fmt.Sprintf(`(() => {
		window.switched = false;
		const watch = setInterval(() => {
			if (!document.getElementById(%q)?.matches(".scanned")) return;
			if (document.querySelectorAll(".scanned").length === 1) clearInterval(watch), switched = true;
			document.body.dispatchEvent(new KeyboardEvent("keydown", {key: " ", bubbles: true, cancelable: true}));
		}, 30);
		return true;
	})()`, id))
	p.await("switched")
}

func (p phone) scribble(ink string, radius float64) {
	p.tap("ink-" + ink)
	box := browsertest.Eval[[]float64](p.Tab, "(b => [b.x + b.width / 2, b.y + b.height / 2])(document.getElementById('paper').getBoundingClientRect())")
	p.Do(chromedp.MouseEvent("mousePressed", box[0]+radius, box[1], chromedp.ButtonLeft))
	for i := range 12 {
		sin, cos := math.Sincos(float64(i+1) * math.Pi / 6)
		p.Do(chromedp.MouseEvent("mouseMoved", box[0]+radius*cos, box[1]+radius*sin, chromedp.ButtonLeft))
	}
	p.Do(chromedp.MouseEvent("mouseReleased", box[0]+radius, box[1], chromedp.ButtonLeft))
}

// inked is a condition on a page: that some of its paper has a colour.
func inked(rgb uint32) string {
	return fmt.Sprintf("new Uint32Array(document.getElementById('paper').getContext('2d').getImageData(0, 0, 800, 600).data.buffer).includes(%d)",
		0xFF000000|rgb&0xFF<<16|rgb&0xFF00|rgb>>16)
}

func buttonsOf(label string) (category, word string) {
	for i, c := range words.Builtin().Categories {
		if j := slices.IndexFunc(c.Words, func(w sketch.Word) bool { return w.Label == label }); j >= 0 {
			return fmt.Sprint("category-", i), fmt.Sprint("word-", j)
		}
	}
	return "", ""
}

func TestSketchInThreePagesOneBySwitch(t *testing.T) {
	server := web.NewServer(web.Config{})
	listening := httptest.NewServer(server)
	t.Cleanup(listening.Close)
	t.Cleanup(server.Close)
	r := newRig(t, Options{})
	host, switcher := r.listeningPhone(listening.URL), r.listeningPhone(listening.URL)
	switcher.tap("Settings") // someone sets the switch up
	for range 5 {
		switcher.tap("pace-less")
	}
	switcher.tap("One-switch")
	switcher.checkBoth("settings")
	switcher.switchTo("Done")
	assert.Contains(t, switcher.read("localStorage.getItem('glassbox-settings')"), `"scanning":true,"pace":0.25`)

	host.tap("Host")
	host.shows("Nobody has joined yet")
	host.checkBoth("host")
	host.tap("Host-and-play")
	for _, id := range []string{"rounds-less", "rounds-less", "seconds-more", "seconds-more", "category-8"} {
		host.tap(id)
	}
	code := host.read(`document.querySelector(".code").innerText.replace(/\s/g, "")`)
	typist := r.listeningPhone(listening.URL + "/#" + code)
	typist.shows("Players: 2 of 8")
	switcher.switchTo("Join")
	for _, digit := range code {
		switcher.switchTo("key-" + string(digit))
	}
	host.shows("Players: 3 of 8")
	host.checkBoth("host-lobby")
	browsertest.Eval[bool](host.Tab, "document.getElementById('players').scrollIntoView(), true")
	host.check("sketch-host-settings")
	typist.checkBoth("lobby")
	host.tap("Start-the-game")

	all, drew, guessed := []phone{host, typist, switcher}, map[phone]bool{}, []string{}
	for range all {
		var drawer phone
		r.until(func() bool {
			i := slices.IndexFunc(all, func(p phone) bool { return strings.Contains(p.read("document.body.innerText"), "Choose a word") })
			drawer = all[max(0, i)]
			return i >= 0
		})
		if drew[drawer] = true; drawer == switcher {
			switcher.switchTo("pick-1")
		} else {
			drawer.checkBoth("choose")
			drawer.tap("pick-1")
		}
		drawer.shows("Draw: ")
		_, word, _ := strings.Cut(drawer.read("document.getElementById('turn').innerText"), "Draw: ")
		category, button := buttonsOf(word)
		if drawer != switcher {
			drawer.scribble("red", 80)
			drawer.scribble("blue", 40)
			switcher.await(inked(0x1A73E8))
			drawer.tap("Undo")
			switcher.await("!" + inked(0x1A73E8) + " && " + inked(0xD93025))
			drawer.checkBoth("draw")
			switcher.checkBoth("categories")
			switcher.switchTo(category)
			switcher.switchTo(button)
			switcher.await("spoken.includes('Right!')")
			guessed = append(guessed, word)
		}
		if drawer != host {
			host.tap(category)
			host.tap(map[bool]string{true: "word-1", false: "word-0"}[button == "word-0"])
			host.shows("✗ Not ")
			host.Do(chromedp.EmulateViewport(1180, 820))
			host.check("sketch-words-wide")
			host.checkBoth("words")
			host.tap(button)
		}
		if drawer != typist {
			if typist.shows("What is it?"); typist.read("document.getElementById('way').innerText") == "Type" {
				typist.tap("way")
			}
			typist.fill("guess", strings.ToUpper(word)+"!")
			typist.check("sketch-type")
			typist.tap("Guess")
		}
		typist.shows("The word was " + word)
		typist.checkBoth("reveal")
	}
	assert.Len(t, drew, 3)
	switcher.shows("New high score")
	host.checkBoth("summary")
	spoken := browsertest.Eval[[]string](switcher.Tab, "spoken")
	assert.Subset(t, spoken, append(guessed, "The word was "+guessed[0], "Your turn. Choose a word to draw."))

	host.tap("Leave")
	host.shows("You have left")
	typist.tap("Play-again") // which is offered once it has taken over
	switcher.shows("Round 1 of 1")
	typist.shows("Round 1 of 1")
	assert.Equal(t, "0,0", switcher.read("[...document.querySelectorAll('.points')].map(e => e.innerText).join()"))
	switcher.switchTo("Leave")
	switcher.switchTo("Yes,-leave")
	typist.shows("only one player is left")
}

// sketchingRig has a game under way on the projector. It gives the word, the drawer and the others.
func sketchingRig(t testing.TB, players int, inLobby func(*rig)) (r *rig, word string, drawer *webtest.Client, guessers []*webtest.Client) {
	r = hostingRig(t, Options{})
	r.click("Sketch")
	for range players {
		guessers = append(guessers, webtest.Join(t, r.class.addresses[0], r.class.code))
	}
	r.untilShown("Players: ")
	inLobby(r)
	r.untilShown(fmt.Sprint("Players: ", players))
	r.click("Start the game")
	r.untilShown("is choosing")
	i := r.class.game.(*sketchScreen).game.Drawer.Seat - 1
	drawer = guessers[i]
	drawer.Send("pick", 0)
	own := webtest.Await(drawer, "sketch-own", func(own sketch.Own) bool { return own.Word.Label != "" })
	return r, own.Word.Label, drawer, slices.Delete(guessers, i, i+1)
}

func ring(n, points int) sketch.Ink {
	ink := sketch.Ink{Op: "start", Colour: n % 11, Brush: n % 3}
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(points-1))
		radius := float64(300 - n*45%280)
		ink.Points = append(ink.Points, 400+int(radius*cos), 300+int(radius*sin))
	}
	return ink
}

func TestSketchOnTheProjector(t *testing.T) {
	list := filepath.Join(t.TempDir(), "words.txt")
	require.NoError(t, os.WriteFile(list, []byte("Beasts:\naardvark\nbison\ncoyote\ndingo\negret\nferret\nTrees:\nlarch\n"), 0o600))
	r, word, drawer, guessers := sketchingRig(t, 5, func(r *rig) {
		r.untilShown("Players: 5")
		r.click("drawings more")
		r.requireLegible("sketch-lobby")
		r.click("From a file…")
		r.write(list)
		r.press("Enter")
		r.untilShown("Beasts")
		r.until(func() bool { return r.class.game.(*sketchScreen).public.Settings.Drawings == 1 })
		r.click("category 1")
	})
	s := r.class.game.(*sketchScreen)
	for n := range 5 {
		drawer.Send("ink", ring(n, 40))
	}
	drawer.Send("ink", sketch.Ink{Op: "undo"})
	r.untilShown("Pop")
	guessers[0].Send("guess", word)
	r.untilShown("has got it")
	r.requireLegible("sketch-drawing")
	r.requireShown("turns", "strokes", "scores", "ranking")
	r.press("O")
	r.requireLegible("sketch-large")
	assert.NotContains(t, r.text(), "strokes")
	r.press("O")
	assert.Len(t, s.strokes(), 4)
	for r.press("Home"); !s.cursor.AtEnd(); r.press("Right") {
		require.NotRegexp(t, "aardvark|bison|coyote|dingo|egret|ferret", r.text())
	}
	r.click("Back to live")

	for _, guesser := range guessers[1:] {
		guesser.Send("guess", word)
	}
	r.untilShown("+75")
	r.click("Step through the last turn")
	for !strings.Contains(r.text(), "from 0 to 4 at random") || s.only[0].Name != "words" {
		require.False(t, s.cursor.AtEnd())
		r.press("Right")
	}
	r.requireLegible("sketch-shuffle")
	r.requireShown(word)
	assert.NotContains(t, r.text(), "larch")
	r.click("Back to live")
	r.requireShown("The word was “" + word)
	r.requireLegible("sketch-reveal")
	r.untilShown("New high score")
	r.requireLegible("sketch-summary")
	assert.Len(t, r.records.scoresOf(sketch.Name), 5)
	r.click("Play again")
	r.untilShown("is choosing")
}

// BenchmarkSketchFullPaper draws frames of the longest drawing allowed, with 100 players.
func BenchmarkSketchFullPaper(b *testing.B) {
	r, _, drawer, _ := sketchingRig(b, 100, func(r *rig) { r.click("Whole class") })
	const strokes = 150
	for n := range strokes {
		drawer.Send("ink", ring(n, sketch.MaxPoints/strokes))
	}
	s := r.class.game.(*sketchScreen)
	r.until(func() bool { return len(s.strokes()) == strokes })
	r.requireLegible("sketch-full")
	for b.Loop() {
		r.draw()
	}
	b.ReportMetric(16e6, "max-ns/op")
}

func (s *sketchScreen) strokes() []*sketch.Stroke {
	return sketch.BoardState{State: s.shown.Board.At(trace.View{Step: s.boardStep()})}.Strokes()
}

func TestSketchShowsItsUsualPlayersOnOnePage(t *testing.T) {
	r := hostingRig(t, Options{})
	for range sketch.Defaults().Players {
		webtest.Join(t, r.class.addresses[0], r.class.code)
	}
	r.untilShown("8 joined")
	r.click("Sketch")
	r.untilShown("Players: 8 of 8")
	r.click("Start the game")
	r.untilShown("is choosing")
	for _, size := range scenetest.Windows {
		r.resize(size)
		assert.NotContains(t, r.text(), "page 1 of", size)
	}
	r.requireLegible("sketch-eight")
}
