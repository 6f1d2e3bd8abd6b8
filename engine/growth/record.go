package growth

import "glassbox/engine/trace"

// Kind is the kind of the track that a [Record] writes.
const Kind = "Growth"

// Record puts a script's own measurements on a timeline, a step for each, so that their plot has a panel.
type Record struct {
	rec    *trace.Track
	result *Result
}

const (
	recordPoints trace.Field = iota
	recordFitted
)

// NewRecord starts a plot of what the function called name returns, at sizes from least to most.
func NewRecord(tl *trace.Timeline, name string, least, most int) Record {
	wide := least > 0 && most/least >= 50
	r := Record{tl.NewTrack(Kind, name), &Result{
		XLabel: "n", YLabel: name + "(n)", Axes: Axes{wide, wide}, Reach: float64(most), Series: series(name),
	}}
	r.rec.Config = r.result
	r.rec.Begin(growthOp)
	return r
}

// Add plots a count.
func (r Record) Add(n int, count float64) {
	s := &r.result.Series[0]
	s.Points = append(s.Points, Point{X: float64(n), Y: count})
	r.rec.Set(recordPoints, trace.Int(len(s.Points)))
	r.rec.Say(growthMeasured, r.text(Number(float64(n))), r.text(Number(count)))
}

// Finish names the best fit.
func (r Record) Finish() Order {
	s := &r.result.Series[0]
	s.Fit = fit(s.Points)
	r.rec.Set(recordFitted, trace.Int(1))
	if s.Fit == Unclear {
		r.rec.Say(growthUnclear)
	} else {
		r.rec.Say(growthFitted, r.text(s.Fit.Written()))
	}
	return s.Fit
}

func (r Record) text(s string) trace.Value { return trace.Keep(r.rec, trace.Text(s)) }

// Recorded is the result that a [Record] had got to at a step.
func Recorded(s trace.State) Result {
	result := *s.Track.Config.(*Result)
	shown := result.Series[0]
	shown.Points = shown.Points[:s.Get(recordPoints).Index()]
	if s.Get(recordFitted) == trace.None {
		shown.Fit = ""
	}
	result.Series, result.Progress = []Series{shown}, 1
	return result
}

var (
	growthOp = trace.NewOp("", `
growth(fn, sizes)
for each n in sizes
  plot fn(n), with recording off @measure
name the curve that fits best @fit`)

	growthMeasured = &trace.Event{At: "measure", Say: "At n = {0}, the count is {1}."}
	growthFitted   = &trace.Event{At: "fit", Say: "The curve that fits these counts best is {0}."}
	growthUnclear  = &trace.Event{At: "fit", Say: "No one curve clearly fits these counts. More sizes, further apart, may tell."}
)
