package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"glassbox/engine/trace"
	"glassbox/exports"
	"glassbox/lessons/lesson"
	"glassbox/lessons/script"
)

func runCommand() *cobra.Command {
	var options script.Options
	var steps bool
	command := &cobra.Command{
		Use:     "run FILE",
		Short:   "Run a script or a lesson without a window",
		Long:    "Run a script or a lesson without a window, and print what it prints, and a lesson's answers. A FILE of - is standard input.",
		Example: "  glassbox run beach.star\n  echo 'Spot(\"beach\").click(100, 100)' | glassbox run --steps -",
		Args:    cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			out := bufio.NewWriter(command.OutOrStdout())
			if !steps {
				options.Print = printTo(out)
			}
			in, err := readInput(command, args[0], options)
			if err != nil {
				return err
			}
			tl, lineOf, mistake := in.run(command.Context())
			if steps {
				err = exports.PrintSteps(out, tl, lineOf)
			}
			if err == nil {
				err = out.Flush()
			}
			return errors.Join(mistake, err)
		},
	}
	command.Flags().BoolVar(&steps, "steps", false, "print one JSON object a step instead")
	addTimeoutFlag(command, &options.Timeout)
	return command
}

// run gives the steps up to the end or the first error, and how to turn a step's line into the file's.
func (in input) run(ctx context.Context) (tl *trace.Timeline, lineOf func(int) int, err error) {
	if in.isLesson {
		l, err := lesson.Open(ctx, in.name, in.source, in.options)
		if in.options.Print != nil {
			for _, line := range l.Transcript() {
				in.options.Print(line)
			}
		}
		return l.Run.Timeline, l.Line, err
	}
	result := script.Run(ctx, in.name, in.source, in.options)
	if result.Err != nil {
		err = result.Err
	}
	return result.Timeline, func(line int) int { return line }, err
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
