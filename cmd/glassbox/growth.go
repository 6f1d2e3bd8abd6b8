package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/mattn/go-isatty"
	"github.com/schollz/progressbar/v3"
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
			result, err := experiment.Run(command.Context(), growthProgress(experiment.Name))
			if err != nil {
				return err
			}
			if saving {
				return exports.Plot(result, plot.Options{Axes: result.Axes}, order)
			}
			return writeGrowth(command.OutOrStdout(), result)
		},
	}
	command.Flags().StringVarP(&order.Path, "output", "o", "", "save to `FILE` instead, in the format that its name ends in")
	look.addTo(command)
	return command
}

// growthProgress draws a bar on standard error, if a person is watching it.
func growthProgress(name string) func(growth.Result) {
	if !isatty.IsTerminal(os.Stderr.Fd()) {
		return nil
	}
	const whole = 100
	bar := progressbar.NewOptions(whole, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetDescription(name),
		progressbar.OptionSetPredictTime(false), progressbar.OptionClearOnFinish())
	return func(r growth.Result) { _ = bar.Set(int(r.Progress * whole)) }
}

func writeGrowth(out io.Writer, result growth.Result) error {
	fmt.Fprintf(out, "%s: %s\n\n", result.Title, result.YLabel)
	rows := result.Table(growth.Number)
	if result.Series[0].Fit != "" {
		fits := []string{"best fit"}
		for _, series := range result.Series {
			fits = append(fits, string(series.Fit))
		}
		rows = append(rows, fits)
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	for _, row := range rows {
		fmt.Fprintln(table, strings.Join(row, "\t")+"\t")
	}
	if err := table.Flush(); err != nil {
		return err
	}
	_, err := fmt.Fprintf(out, "\n%s\n", result.Notice)
	return err
}

func listExperiments(out io.Writer) error {
	for _, e := range growth.All() {
		fmt.Fprintf(out, "%s\t%s\n", e.Name, e.Blank.Title)
	}
	return nil
}
