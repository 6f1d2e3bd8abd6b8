package main

import (
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
)

// figure is one row of the benchmark table.
type figure struct {
	pkg, name, unit string
	value           float64 // NaN if a target's unit was never measured
	bound           string  // "max", "min", or empty without a target
	limit           float64
}

var (
	benchmarkName = regexp.MustCompile(`^Benchmark(\S+?)(?:-\d+)?\s`)
	// A benchmark that prints something parts its name from its results.
	benchmarkResults = regexp.MustCompile(`^(?:Benchmark\S+)?\s+\d+\t(.+)`)
)

// parseFigures reads the output of go test -bench.
func parseFigures(output string) []figure {
	var figures []figure
	var current figure
	for line := range strings.Lines(output) {
		if pkg, ok := strings.CutPrefix(line, "pkg: "); ok {
			current.pkg = strings.TrimPrefix(strings.TrimSpace(pkg), "glassbox/")
		}
		if match := benchmarkName.FindStringSubmatch(line); match != nil {
			current.name = match[1]
		}
		if match := benchmarkResults.FindStringSubmatch(line); match != nil {
			figures = append(figures, pairWithTargets(current, strings.Fields(match[1]))...)
		}
	}
	return figures
}

// pairWithTargets turns alternating values and units into a figure for each target, then one for each other metric.
func pairWithTargets(benchmark figure, fields []string) []figure {
	var targets, metrics []figure
	for i := 0; i+1 < len(fields); i += 2 {
		number, err := strconv.ParseFloat(fields[i], 64)
		if err != nil {
			return nil
		}
		f := benchmark
		if bound, unit, ok := strings.Cut(fields[i+1], "-"); ok && (bound == "max" || bound == "min") {
			f.unit, f.value, f.bound, f.limit = unit, math.NaN(), bound, number
			targets = append(targets, f)
		} else {
			f.unit, f.value = fields[i+1], number
			metrics = append(metrics, f)
		}
	}
	figures := targets
	for _, metric := range metrics {
		sameUnit := func(f figure) bool { return f.unit == metric.unit }
		if !slices.ContainsFunc(targets, sameUnit) {
			figures = append(figures, metric)
		}
		for i := range targets {
			if sameUnit(figures[i]) {
				figures[i].value = metric.value
			}
		}
	}
	return figures
}

// verdict returns the figure's target in words, and whether it holds.
func (f figure) verdict() (target string, met bool) {
	if f.bound == "max" {
		return "≤ " + quantity(f.limit, f.unit), f.value <= f.limit
	}
	return "≥ " + quantity(f.limit, f.unit), f.value >= f.limit
}

// printFigures prints the table, and returns an error if a target was missed.
func printFigures(out io.Writer, figures []figure) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "PACKAGE\tBENCHMARK\tMEASURED\tTARGET\tRESULT")
	targets, missed := 0, 0
	for _, f := range figures {
		target, result := "-", "-"
		if f.bound != "" {
			var met bool
			targets, result = targets+1, "ok"
			if target, met = f.verdict(); !met {
				missed, result = missed+1, "MISSED"
			}
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", f.pkg, f.name, quantity(f.value, f.unit), target, result)
	}
	if err := table.Flush(); err != nil {
		return err
	}
	if missed > 0 {
		return fmt.Errorf("missed %d of %d targets", missed, targets)
	}
	return nil
}

// quantity writes a value with its unit, scaling nanoseconds up to something readable.
func quantity(value float64, unit string) string {
	if math.IsNaN(value) {
		return "not reported"
	}
	if per, ok := strings.CutPrefix(unit, "ns/"); ok {
		for _, larger := range []string{"µs/", "ms/", "s/"} {
			if value >= 1000 {
				value, unit = math.Round(value)/1000, larger+per
			}
		}
	}
	return strconv.FormatFloat(value, 'f', -1, 64) + " " + unit
}
