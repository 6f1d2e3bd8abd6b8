package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"glassbox/engine/trace"
	"glassbox/lessons/script"
)

func runCommand() *cobra.Command {
	var options script.Options
	var steps bool
	command := &cobra.Command{
		Use:     "run FILE",
		Short:   "Run a script without a window",
		Long:    "Run a script without a window, and print what it prints. A FILE of - is standard input.",
		Example: "  glassbox run beach.star\n  echo 'Spot(\"beach\").click(100, 100)' | glassbox run --steps -",
		Args:    cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			out := bufio.NewWriter(command.OutOrStdout())
			if !steps {
				options.Print = printTo(out)
			}
			result, err := runFile(command, args[0], options)
			if err != nil {
				return err
			}
			if steps {
				err = writeSteps(out, result.Timeline)
			}
			if err == nil {
				err = out.Flush()
			}
			if result.Err != nil {
				return errors.Join(result.Err, err)
			}
			return err
		},
	}
	command.Flags().BoolVar(&steps, "steps", false, "print one JSON object a step instead")
	addTimeoutFlag(command, &options.Timeout)
	return command
}

// printTo shows each line at once, until there are too many for a person to be following. Errors stay in out.
func printTo(out *bufio.Writer) func(string) {
	const prompt = 1000
	lines := 0
	return func(text string) {
		fmt.Fprintln(out, text)
		if lines++; lines <= prompt {
			_ = out.Flush()
		}
	}
}

type stepRecord struct {
	Step      int        `json:"step"`
	Structure string     `json:"structure"`
	Kind      string     `json:"kind"`
	Op        string     `json:"op"`
	Say       string     `json:"say"`
	Line      int        `json:"line"`
	Cost      costRecord `json:"cost"`
}

type costRecord struct {
	Hashes      int `json:"hashes"`
	Comparisons int `json:"comparisons"`
	Probes      int `json:"probes"`
	Moves       int `json:"moves"`
}

func writeSteps(out io.Writer, tl *trace.Timeline) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	for n := 1; n <= tl.Len(); n++ {
		step := tl.Step(n)
		record := stepRecord{n, step.Track.Name, step.Track.Kind, step.Op.Name, step.Sentence(false), step.ScriptLine, costRecord(step.Cost)}
		if err := encoder.Encode(record); err != nil {
			return err
		}
	}
	return nil
}
