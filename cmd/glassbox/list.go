package main

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"
)

// listings each write one thing a line: its name, and then more columns after tabs.
func listings(c *cobra.Command) map[string]func(io.Writer) error {
	return map[string]func(io.Writer) error{
		"lessons": listLessons, "experiments": listExperiments,
		"levels": func(out io.Writer) error { return listLevels(c, out) },
	}
}

func listCommand() *cobra.Command {
	kinds := slices.Sorted(maps.Keys(listings(nil)))
	return &cobra.Command{
		Use:   "list " + strings.Join(kinds, "|"),
		Short: "List the lessons, levels or experiments, one a line",
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) != 1 || listings(command)[args[0]] == nil {
				return usageError{fmt.Errorf("say what to list: %s", strings.Join(kinds, ", "))}
			}
			table := tabwriter.NewWriter(command.OutOrStdout(), 0, 0, 2, ' ', 0)
			if err := listings(command)[args[0]](table); err != nil {
				return err
			}
			return table.Flush()
		},
	}
}
