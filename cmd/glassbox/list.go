package main

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"glassbox/engine/trace"
	"glassbox/levels"
)

// listings each write one thing a line: its name, and then more columns after tabs.
var listings = map[string]func(io.Writer) error{"lessons": listLessons, "levels": listLevels, "experiments": listExperiments}

func listCommand() *cobra.Command {
	kinds := slices.Sorted(maps.Keys(listings))
	return &cobra.Command{
		Use:   "list " + strings.Join(kinds, "|"),
		Short: "List what is built in, one a line",
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) != 1 || listings[args[0]] == nil {
				return usageError{fmt.Errorf("say what to list: %s", strings.Join(kinds, ", "))}
			}
			table := tabwriter.NewWriter(command.OutOrStdout(), 0, 0, 2, ' ', 0)
			if err := listings[args[0]](table); err != nil {
				return err
			}
			return table.Flush()
		},
	}
}

func listLevels(out io.Writer) error {
	for _, level := range levels.Builtin() {
		puzzle, err := levels.Puzzle(level.Name, 0)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "%s\t%s\t%s\t%s\n", level.Name, level.Title, trace.Count(level.Stars, "star"), trace.Count(len(puzzle.Differences), "difference"))
	}
	return nil
}
