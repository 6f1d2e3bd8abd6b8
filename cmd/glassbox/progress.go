package main

import (
	"os"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progress draws a bar from 0 to 1 on standard error, if a person is watching it.
func progress(label string) (show func(done float64), finish func()) {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return func(float64) {}, func() {}
	}
	const whole = 100
	bar := progressbar.NewOptions(whole, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetDescription(label),
		progressbar.OptionSetPredictTime(false), progressbar.OptionClearOnFinish())
	return func(done float64) { _ = bar.Set(int(done * whole)) }, func() { _ = bar.Finish() }
}
