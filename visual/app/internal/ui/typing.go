package ui

import (
	"io"
	"strings"

	"gioui.org/io/clipboard"
	"gioui.org/io/transfer"
	"gioui.org/layout"
)

const clipboardText = "application/text"

// Typing reports whether the keyboard's focus is on something that takes text.
func (f *Frame) Typing() bool { return f.window.typing() }

// Shifted reports whether Shift was down at the latest pointer event.
func (f *Frame) Shifted() bool { return f.window.shifted }

// Copy puts text, if there is any, on the clipboard.
func (f *Frame) Copy(text string) { f.window.copied = text }

// Paste asks for the clipboard's text, which the focused control's Type is given later.
func (f *Frame) Paste() { f.window.pasting = true }

func (c *Control) takesText() bool { return c.field != nil || c.Type != nil }

// typed gives text to the focused control, and reports whether it took it.
func (w *Window) typed(text string, back int) bool {
	c := w.control(w.focus)
	if c == nil || c.Type == nil {
		return false
	}
	c.Type(text, back)
	return true
}

func (w *Window) pasted(e transfer.DataEvent) bool {
	data := e.Open()
	defer func() { _ = data.Close() }()
	text, err := io.ReadAll(data)
	return err == nil && w.typed(string(text), 0)
}

func (w *Window) syncClipboard(gtx layout.Context) {
	if w.copied != "" {
		gtx.Execute(clipboard.WriteCmd{Type: clipboardText, Data: io.NopCloser(strings.NewReader(w.copied))})
	}
	if w.pasting {
		gtx.Execute(clipboard.ReadCmd{Tag: w})
	}
	w.copied, w.pasting = "", false
}
