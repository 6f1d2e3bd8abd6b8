package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"glassbox/engine/growth"
	"glassbox/exports"
	"glassbox/visual/deck"
	"glassbox/visual/plot"
)

func growthCommand() *cobra.Command {
	var order deck.Order
	var look lookFlags
	command := &cobra.Command{
		Use:     "growth EXPERIMENT",
		Short:   "Measure how a cost grows, and name its big-O",
		Long:    "Run a complexity experiment on the real structures, and print a table of their counted costs.\n'glassbox list experiments' names them.",
		Example: "  glassbox growth lookup\n  glassbox growth quicksort -o quicksort.csv",
		Args:    cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			experiment, err := growth.Named(args[0])
			saving := command.Flags().Changed("output")
			if err == nil {
				err = look.apply(&order)
			}
			if err == nil && saving {
				err = exports.CheckPlot(order)
			}
			if err != nil {
				return err
			}
			show, finish := progress(experiment.Name)
			result, err := experiment.Run(command.Context(), func(r growth.Result) { show(r.Progress) })
			finish()
			if err != nil {
				return err
			}
			if saving {
				return exports.Plot(result, plot.Options{Axes: result.Axes}, order)
			}
			return exports.PrintGrowth(command.OutOrStdout(), result)
		},
	}
	command.Flags().StringVarP(&order.Path, "output", "o", "", "save to `FILE` instead, in the format that its name ends in")
	look.addTo(command)
	return command
}

func listExperiments(out io.Writer) error {
	for _, e := range growth.All() {
		fmt.Fprintf(out, "%s\t%s\n", e.Name, e.Blank.Title)
	}
	return nil
}
