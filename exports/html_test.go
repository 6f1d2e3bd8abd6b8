package exports

import (
	"encoding/json"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	builtin "glassbox/lessons/course"
	"glassbox/visual/browsertest"
	"glassbox/visual/deck"
)

// page is an exported file in a browser.
type page struct{ *browsertest.Tab }

func (p page) load(t *testing.T, d deck.Deck) {
	path := filepath.ToSlash(export(t, d, deck.Order{Path: "a.html"}))
	p.Open((&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(path, "/")}).String(), 1280, 720)
}

func (p page) text(selector string) string {
	return browsertest.Eval[string](p.Tab, fmt.Sprintf("[...document.querySelectorAll(%q)].filter(e => e.checkVisibility()).map(e => e.textContent).join('|')", selector))
}

func (p page) press(keys string) { p.Do(chromedp.KeyEvent(keys)) }

func (p page) goTo(step int) {
	browsertest.Eval[bool](p.Tab, fmt.Sprintf("scrubber.value = %d, scrubber.dispatchEvent(new Event('input'))", step))
}

func TestHTML(t *testing.T) {
	browser := browsertest.Start(t)
	for _, test := range []func(*testing.T, page){htmlMarking, htmlFits, htmlSteps, htmlQuestions} {
		test(t, page{browser})
	}
}

func htmlSteps(t *testing.T, p page) {
	p.load(t, scriptDeck(t, keys))
	assert.Equal(t, "Make an empty stack.", p.text("[aria-live]"))
	p.press(kb.ArrowRight)
	assert.Contains(t, p.text("[aria-live]"), markup)
	p.press(kb.End)
	p.press(kb.PageUp)
	p.Do(chromedp.Click(chromedp.CSS("summary")))
	assert.Equal(t, "4 of 5|line 3  s.push(key)", p.text("#count")+"|"+p.text("#line"))
	assert.Subset(t, strings.Split(p.text("svg text"), "|"), []string{markup, "=1+1", "éΩж"})
	assert.Regexp(t, `Stack =1\+1: .*éΩж.*</script><b>`, p.text("#states li"))
	assert.Equal(t, "Title "+markup, p.text("h1"))
	assert.Zero(t, browsertest.Eval[int](p.Tab, "document.querySelectorAll('b, [src]').length + performance.getEntriesByType('resource').length"))
	p.Do(chromedp.Click(chromedp.CSS("#play")))
	_, err := chromedp.Run(p.Context, chromedp.Poll[bool]("byID('count').textContent === '5 of 5' && byID('play').textContent === 'Play'"))
	require.NoError(t, err)
}

func htmlQuestions(t *testing.T, p page) {
	d := lessonDeck(t, course)
	asking := func(n int) int {
		step := 1
		for d.Lesson.Beats[step-1].Question != d.Lesson.Questions[n] {
			step++
		}
		return step
	}
	p.load(t, d)
	assert.Equal(t, "First|Some <i>text</i>.", p.text("h2, .part p"))
	assert.Empty(t, p.text("legend"))
	p.press(kb.ArrowRight)
	assert.Equal(t, "s.add(1)", p.text(".lit"))
	p.goTo(asking(0))
	p.Do(chromedp.SendKeys(chromedp.CSS(".slide:not([hidden]) [name=reply]"), "3"+kb.Enter))
	assert.Equal(t, "Not 3. Hint: Divide.", p.text("form p"))
	p.press(kb.Backspace + "bucket 2" + kb.Enter)
	assert.Equal(t, "Yes: 2. It is the remainder.", p.text("form p"))
	p.goTo(asking(1))
	p.Do(chromedp.Click(chromedp.CSS(`[value="4"]`)))
	assert.Equal(t, "Not 4. That is the capacity. Try once more.", p.text("form p"))
	p.press(kb.ArrowRight)
	assert.Contains(t, p.text("form p"), "Answer: 2.")
}

func htmlFits(t *testing.T, p page) {
	source, _ := builtin.Source("chaining")
	for name, d := range map[string]deck.Deck{"game": scriptDeck(t, game), "lesson": lessonDeck(t, string(source))} {
		p.load(t, d)
		p.goTo(map[string]int{"game": 86, "lesson": 10}[name])
		p.Save("html-" + name)
		p.Do(chromedp.EmulateViewport(375, 667))
		p.Save("html-phone-" + name)
		assert.Empty(t, browsertest.Eval[[]string](p.Tab, `data.steps.flatMap((_, n) => (show(n), within(document, "html, main, footer")
			.filter(e => e.scrollWidth > innerWidth).map(e => n + " " + e.tagName)))`), "nothing is wider than a phone")
		p.goTo(10)
		assert.GreaterOrEqual(t, browsertest.Eval[float64](p.Tab, `Math.min(...within(document, "#narrow text").map(e => e.getAttribute("font-size") * e.getScreenCTM().a))`), 12.0)
	}
}

// markingCases has an answer as a script's expression, the replies that are right, and some that are wrong.
var markingCases = []struct {
	answer       string
	right, wrong []string
}{
	{"6", []string{"6", " bucket 6.", "#6", "6.0", "12/2", "６", "+6", "[6]"}, []string{"16", "-6", "six", "6 7", "", "0x6", "6/0", "6n", "O(6)", "not 6"}},
	{"-2", []string{"−2", "–2"}, []string{"2"}},
	{"1000", []string{"1,000", "1 000", "1e3", "1000 moves"}, []string{"1,00", "1.000"}},
	{"0", []string{"0", "-0"}, []string{"none", " ", "/"}},
	{"1 << 70", []string{"1180591620717411303424"}, []string{"1180591620717411303425"}},
	{"2 / 3", []string{"2/3", "0.67", "0,667", "2 / 3"}, []string{"0.7", "0.66", "2/3/4"}},
	{"True", []string{"Yes!", "y", "TRUE"}, []string{"no", "1", "yes no"}},
	{"False", []string{"no", "N"}, []string{"yes", "maybe"}},
	{"None", []string{"none", "NULL", "nothing."}, []string{"0"}},
	{`"Straße"`, []string{"STRASSE", `"straße"`}, []string{"strase"}},
	{`"οδός"`, []string{"ΟΔΌΣ"}, []string{"οδοσ"}},
	{`"O(n^2)"`, []string{"o(n²)", "O( n^2 )"}, []string{"O(n)"}},
	{`"([{"`, []string{"( [ {", `"([{"`}, []string{"(["}},
	{`"</script><b>"`, []string{"</SCRIPT><b>"}, []string{"b"}},
	{"[1, -2, 3]", []string{"1 -2 3", "[1,−2,3]", "1 -> -2 -> 3"}, []string{"3 -2 1", "1 2 3", "1 -2"}},
	{`["A", "B", "C"]`, []string{"abc", "A-B-C", "a → b → c", "a - b - c"}, []string{"acb", "ab"}},
	{`["(", "["]`, []string{"([", `["(", "["]`}, []string{"[("}},
	{"[]", []string{"empty", "[]", "none"}, []string{"", "0"}},
	{"set([1, 22])", []string{"22, 1", "{1 22}"}, []string{"1", "1 22 1", "122"}},
	{`{"a": 1, "b": 2}`, []string{"b: 2, a: 1"}, []string{"a: 2, b: 1", "1 b 2 a"}},
	{"[[1, 2], [], [3]]", []string{"[1, 2], [], [3]", "123"}, []string{"1 3 2", "[1], [], [2, 3]", "[1, 2], [3]"}},
}

func htmlMarking(t *testing.T, p page) {
	source := "# Marking\n\n## All\n\n"
	var replies []string
	for _, c := range markingCases {
		source += "```ask\nprompt: What?\nanswer: " + c.answer + "\nwrong: 16 | Foreseen.\n```\n\n"
		replies = append(append(replies, c.right...), c.wrong...)
	}
	d := lessonDeck(t, source)
	p.load(t, d)
	encoded, err := json.Marshal(replies)
	require.NoError(t, err)
	type verdict struct {
		Right bool   `json:"right"`
		Why   string `json:"why"`
	}
	verdicts := browsertest.Eval[[][]verdict](p.Tab, fmt.Sprintf("data.questions.map(key => %s.map(reply => mark(key, reply)))", encoded))
	for i, c := range markingCases {
		q := d.Lesson.Questions[i]
		for n, reply := range append(c.right, c.wrong...) {
			right, _ := q.Mark(reply)
			assert.Equal(t, n < len(c.right), right, "%q for %s", reply, c.answer)
		}
		for n, reply := range replies {
			right, why := q.Mark(reply)
			assert.Equal(t, verdict{right, why}, verdicts[i][n], "%q for %s in the browser", reply, c.answer)
		}
	}
}
