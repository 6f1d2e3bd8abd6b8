package app

import (
	"io"
	"strings"
	"testing"
	"time"

	"gioui.org/io/transfer"
	"github.com/stretchr/testify/require"

	"glassbox/lessons/controls"
	"glassbox/lessons/examples"
	"glassbox/lessons/script"
)

func playgroundRig(t testing.TB, options Options) *rig {
	r := newRig(t, options)
	if options.Script == "" {
		r.click("Playground")
	}
	r.finish()
	return r
}

// finish waits for the files and the run under way.
func (r *rig) finish() {
	for range 2 {
		done := false
		r.inTurn(func() func() { return func() { done = true } })
		r.until(func() bool { return done && !r.playground.busy() })
	}
	r.settle()
}

// do clicks each control, and waits for what it starts.
func (r *rig) do(ids ...string) {
	for _, id := range ids {
		r.click(id)
		r.finish()
	}
}

func (r *rig) fill(id, text string) {
	r.click(id)
	r.write(text)
}

func (r *rig) runScript(text string) {
	r.playground.load(newDocument(untitled, text), fromTheTop)
	r.finish()
}

func (r *rig) script() string { return r.playground.doc.Text() }

func TestButtonsWriteTheScript(t *testing.T) {
	r := playgroundRig(t, Options{StepMode: true})
	r.requireLegible("playground-empty")
	r.click("tile HashSet")
	r.fill("HashSet capacity", "x")
	r.click("create")
	r.requireShown("must be a whole number")
	r.click("HashSet capacity")
	r.press("Backspace")
	r.write("7")
	r.click("HashSet hash mod")
	r.requireLegible("playground-options")
	r.do("create")
	before := r.playground.cursor.Timeline.Len()
	r.fill("add key", "9")
	r.do("add")
	require.Equal(t, before+1, r.playground.cursor.Step(), "step mode shows the line's first step")
	r.fill("add key", `"9"`)
	r.press("Enter")
	r.write("abc")
	r.press("Enter") // without waiting for the run
	r.finish()
	r.do("remove")
	r.requireShown("“key” is empty")
	r.do("add structure", "tile Stack", "pop")
	r.requireShown("Nothing was added: can't pop")
	r.do("structure s", "Clear")
	const making = "s = HashSet(capacity=7, hash=\"mod\")\n"
	require.Equal(t, making+"s.add(9)\ns.add(\"9\")\ns.add(\"abc\")\nstack = Stack()\n"+making, r.script())
	require.Len(t, r.playground.layout.Panels, 2, "the cleared table's old panel has gone")
	r.press("Ctrl+Z")
	require.True(t, strings.HasSuffix(r.script(), "Stack()\n"))
}

func TestEveryKindIsLegible(t *testing.T) {
	r := playgroundRig(t, Options{})
	for _, kind := range controls.Kinds() {
		r.runScript("")
		if r.do("tile " + kind.Name); r.has("create") {
			r.do("create")
		}
		r.do("Worst case", "Random")
		require.Contains(t, r.script(), "# Worst case")
		require.True(t, r.playground.cursor.AtEnd())
		r.requireLegible("playground-" + kind.Name)
		r.press("T")
	}
}

func TestGallery(t *testing.T) {
	r := playgroundRig(t, Options{StepMode: true})
	r.click("Examples")
	r.requireLegible("playground-gallery")
	r.press("Esc")
	for _, example := range examples.All() {
		r.do("Examples", "tile "+example.Title)
		require.Equal(t, example.Source, r.script())
		r.playground.cursor.Seek(r.playground.cursor.Timeline.Len() * 3 / 4)
		r.requireLegible("playground-" + example.File)
	}
	r.click("fold")
	r.requireShown("line 1", "a[j")
	r.requireLegible("playground-folded")
}

func TestEditor(t *testing.T) {
	r := playgroundRig(t, Options{StepMode: true})
	r.fill(editorID, "s = Stack()")
	r.press("Enter")
	r.write("for b in [4, 5]:")
	r.press("Enter")
	r.write("s.push(b)")
	r.press("Enter", "Shift+Tab", "Tab")
	r.write(`print("got", b)`)
	r.press("Enter", "Backspace")
	r.write("s.psh(1)")
	require.Equal(t, "s = Stack()\nfor b in [4, 5]:\n    s.push(b)\n    print(\"got\", b)\ns.psh(1)", r.script())
	r.press("Ctrl+Enter", "Esc")
	r.finish()
	r.requireShown("Line 5: ", "got 5")
	r.requireLegible("playground-error")
	r.press("Home", "Right")
	r.settle()
	require.Equal(t, 3, r.playground.moment.line)
	r.requireShown("b |  = 4")
	require.NotContains(t, r.text(), "got 5")

	text := r.script()
	r.press("F2", "Ctrl+A", "Ctrl+X")
	require.Empty(t, r.script())
	_, copied, _ := r.router.WriteClipboard()
	require.Equal(t, text, string(copied))
	r.press("Ctrl+V")
	r.router.Queue(transfer.DataEvent{Type: "application/text", Open: func() io.ReadCloser { return io.NopCloser(strings.NewReader("a\r\nb")) }})
	r.draw()
	r.press("Shift+Up", "Tab")
	require.Equal(t, "    a\n    b", r.script())
	r.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
	require.Equal(t, text, r.script())
}

func TestStopAnEndlessLoop(t *testing.T) {
	r := playgroundRig(t, Options{})
	r.fill(editorID, "while True: pass")
	r.press("Ctrl+Enter")
	r.settle()
	r.requireShown("Running")
	r.do("Stop")
	require.Contains(t, r.playground.ran.Err.Cause, "stopped")
}

func TestOpenAGameInThePlayground(t *testing.T) {
	r := newRig(t, Options{Level: "beach"})
	game := r.screen.(*spotScreen).game
	r.find(1)
	r.press("H")
	r.click("More")
	r.click("menu Open in playground")
	r.finish()
	require.Equal(t, game.Script(), r.script())
	require.Nil(t, r.playground.ran.Err)
	r.requireShown("Score | 80")
	r.requireLegible("playground-game")
}

func BenchmarkPlaygroundFrame(b *testing.B) {
	for name, text := range map[string]string{
		"small":         "s = Stack()\nfor i in range(100): s.push(i)\n",
		"1MB":           "s = Stack()\n" + strings.Repeat("s.push(12345)\n", script.MaxSource/14-10),
		"million-steps": "s = Stack()\nfor i in range(1000000):\n  s.push(i)\n  print(i)\n",
	} {
		b.Run(name, func(b *testing.B) {
			r := playgroundRig(b, Options{})
			r.runScript(text)
			require.Nil(b, r.playground.ran.Err)
			for b.Loop() {
				r.clock = r.clock.Add(time.Second)
				r.playground.cursor.Seek((r.playground.cursor.Step() + 7919) % r.playground.cursor.Timeline.Len())
				r.draw()
			}
		})
	}
}

func TestAKeyInTheFrameThatARunEndsActsOnTheNewRun(t *testing.T) {
	r := newRig(t, Options{})
	r.showPlayground()
	r.draw()
	r.post(func() {
		r.playground.adopt(&scriptRun{Result: script.Run(t.Context(), "s", []byte("s = Stack(); s.push(1)"), script.Options{})})
	})
	r.press("Shift+Left")
	r.requireShown("step 1 of 2")
}
