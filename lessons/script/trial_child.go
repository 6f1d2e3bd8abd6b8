package script

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"sync/atomic"
	"time"
)

// trialVariable is set in the environment of a child process.
const trialVariable = "GLASSBOX_TRIAL"

// A child reports in lines, each the number of the instruction that it has come to, or one of these.
const (
	reportFinished uint64 = math.MaxUint64
	reportMemory          = "memory"
)

// trialJob is what a child reads from its standard input.
type trialJob struct {
	Text, Dir string
	Hooks     []string
	ExactFrom uint64 // from this instruction on, report each one before running it
}

var servesTrials atomic.Bool

// ServeTrial lets this program be its own child process for [Options.Guard].
// Call it first in main and in TestMain. In a child it never returns.
func ServeTrial() {
	if os.Getenv(trialVariable) == "" {
		servesTrials.Store(true)
		return
	}
	var job trialJob
	if err := json.NewDecoder(os.Stdin).Decode(&job); err != nil {
		fmt.Fprintf(os.Stderr, "%s is only for Glassbox's own use: %v\n", trialVariable, err)
		os.Exit(1)
	}
	// The watcher needs a thread of its own, and rubbish must be collected before it counts against the limit.
	runtime.GOMAXPROCS(max(2, runtime.GOMAXPROCS(0)))
	debug.SetMemoryLimit(maxMemory)
	job.try()
	os.Exit(0)
}

func (job trialJob) try() {
	report(0)
	var reached atomic.Uint64
	go func() {
		for range time.Tick(2 * time.Millisecond) {
			reportProgress(&reached)
		}
	}()
	options := Options{Dir: job.Dir, Hooks: map[string]Hook{}}
	for _, name := range job.Hooks {
		options.Hooks[name] = func(int, []Answer) error { return nil }
	}
	newSession(context.Background(), options, func(instruction uint64) (uint64, error) {
		reached.Store(instruction)
		if instruction >= job.ExactFrom {
			report(instruction)
		}
		return instruction + 1, nil
	}).run(job.Text)
	reportProgress(&reached)
	report(reportFinished)
}

// reportProgress ends the process if it holds too much memory.
func reportProgress(reached *atomic.Uint64) {
	instruction := reached.Load()
	if measure("/memory/classes/heap/objects:bytes")+measure("/memory/classes/heap/stacks:bytes") > maxMemory {
		report(reached.Load())
		report(reportMemory)
		os.Exit(0)
	}
	report(instruction)
}

// report ends the process if its parent has gone.
func report(news any) {
	if _, err := fmt.Println(news); err != nil {
		os.Exit(1)
	}
}
