//go:build cgo || windows

package main

import (
	"fmt"
	"os"

	"glassbox/engine/store/sqlite"
	"glassbox/visual/app"
)

// openWindow never returns: the program ends with its window.
func openWindow(o opening) error {
	options := app.Options{Level: o.level, Script: o.script, Lesson: o.lesson, Theme: o.theme, Fullscreen: o.fullscreen, StepMode: o.stepMode}
	options.Store, options.Notice = sqlite.Open(o.dataDir)
	app.Run(options, func(err error) {
		if err != nil {
			fmt.Fprintln(os.Stderr, "glassbox: can't show the window:", err)
			os.Exit(exitFailed)
		}
		os.Exit(exitDone)
	})
	return nil
}
