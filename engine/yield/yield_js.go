package yield

import (
	"syscall/js"
	"time"
)

const longestWait = 30 * time.Millisecond

var lastTurn time.Time

// IfDue waits for a message from itself: unlike a timer, that isn't slowed down in a hidden tab.
func IfDue() {
	if time.Since(lastTurn) < longestWait {
		return
	}
	arrived := make(chan struct{})
	receive := js.FuncOf(func(js.Value, []js.Value) any {
		close(arrived)
		return nil
	})
	defer receive.Release()
	channel := js.Global().Get("MessageChannel").New()
	channel.Get("port1").Set("onmessage", receive)
	channel.Get("port2").Call("postMessage", nil)
	<-arrived
	channel.Get("port1").Call("close")
	lastTurn = time.Now()
}
