package exports

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"glassbox/engine/growth"
	"glassbox/engine/trace"
)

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

// PrintSteps writes one JSON object a step. lineOf turns a step's line of script into its file's.
func PrintSteps(out io.Writer, tl *trace.Timeline, lineOf func(int) int) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	for n := 1; n <= tl.Len(); n++ {
		step := tl.Step(n)
		record := stepRecord{n, step.Track.Name, step.Track.Kind, step.Op.Name, step.Sentence(false), lineOf(step.ScriptLine), costRecord(step.Cost)}
		if err := encoder.Encode(record); err != nil {
			return err
		}
	}
	return nil
}

// PrintGrowth writes an experiment's result as a table for a terminal.
func PrintGrowth(out io.Writer, result growth.Result) error {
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
