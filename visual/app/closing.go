package app

import "glassbox/visual/app/internal/ui"

// keeper is a screen with work that going elsewhere would lose.
type keeper interface {
	// whenKept calls then at once if nothing is unsaved, or else when the user has saved or discarded it.
	whenKept(then func())
}

// whenKept calls then once leaving the screen would lose nothing that the user wants.
func (a *app) whenKept(then func()) {
	if k, ok := a.screen.(keeper); ok {
		k.whenKept(then)
	} else {
		then()
	}
}

// mayClose reports whether the window can close at once. If not, it asks the user, and closes it when they agree.
func (a *app) mayClose() bool {
	if a.closing {
		return true
	}
	a.exportJob.abandon() // no question can be shown until it has ended
	asking := false
	agreed := func() {
		if a.closing = true; asking {
			a.host.Close()
		}
	}
	a.whenKept(func() {
		if inBrowser || a.class == nil || a.class.present() == 0 {
			agreed()
			return
		}
		a.confirm("Closing the window ends the class for everyone in the room.", nil, ui.Button{Label: "End it and close", Primary: true, Do: agreed})
	})
	asking, a.blank = true, false
	return a.closing
}

// close finishes what the screen has under way, and waits until everything is saved.
func (a *app) close() {
	a.exportJob.abandon()
	if l, ok := a.screen.(leaver); ok {
		l.leave()
	}
	if !inBrowser {
		a.class.end()()
	}
	a.records.close()
	a.playground.close()
}
