package lesson

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"sync/atomic"

	"glassbox/lessons/controls"
	"glassbox/lessons/script"
)

// Turn hands a game or a structure over to the student, with a goal.
type Turn struct {
	Prompt, Hint, Why string
	Solution          []string // lines of script that reach the goal, if the lesson gives any

	goal, with field
	line       int
}

// Subject is what a turn hands over: a structure, a game, or neither, in which case the student types lines of script.
type Subject struct {
	Structure *controls.Structure
	Game      string // its variable
	GameKind  string // such as "Spot"
}

var (
	callAssigned = regexp.MustCompile(`^(\w+)\s*=\s*(\w+)\(`)
	word         = regexp.MustCompile(`\w+`)
	// notYet matches an error that the student's moves may cure, such as looking at the top of an empty stack.
	notYet = regexp.MustCompile(`is empty|empty sequence|out of range|no index|no vertex|not in (dict|list)|None|by zero`)
)

// SubjectOf is the variable that the turn names under "with", or else the first in its goal.
func (l *Lesson) SubjectOf(turn *Turn) Subject {
	before := l.code.lines[1:turn.line]
	makers := map[string]string{} // by variable, the function that last gave it a value
	for _, line := range before {
		if made := callAssigned.FindStringSubmatch(line); made != nil {
			makers[made[1]] = made[2]
		}
	}
	structures := controls.Find(before)
	for _, variable := range word.FindAllString(cmp.Or(turn.with.value, turn.goal.value), -1) {
		if script.IsGame(makers[variable]) {
			return Subject{Game: variable, GameKind: makers[variable]}
		}
		if i := slices.IndexFunc(structures, func(s controls.Structure) bool { return s.Variable == variable }); i >= 0 {
			return Subject{Structure: &structures[i]}
		}
	}
	return Subject{}
}

// Attempt is a re-run of a lesson up to a turn, with the student's lines after it.
type Attempt struct {
	*script.Result
	Met bool
}

// Try runs the student's lines on a copy of everything, and then tests the goal. If they fail, Err says why.
func (l *Lesson) Try(ctx context.Context, turn *Turn, lines []string) Attempt {
	attempt := Attempt{Result: l.runLines(ctx, turn.line, lines, ignore, ignore)}
	if attempt.Err == nil {
		attempt.Met, _ = l.testGoal(ctx, turn, lines) // a goal that can't be worked out yet, such as the top of an empty stack, isn't met
	}
	return attempt
}

func ignore(script.Moment, []script.Answer) error { return nil }

// testGoal has a run of its own, as a goal may record steps or even change the structure.
func (l *Lesson) testGoal(ctx context.Context, turn *Turn, lines []string) (bool, *script.Error) {
	var met atomic.Bool // a run that is abandoned may go on a little longer
	result := l.runLines(ctx, turn.line, slices.Concat(lines, []string{"_goal = " + turn.goal.value, "_leave(not _goal)"}), ignore,
		func(_ script.Moment, args []script.Answer) error {
			met.Store(len(args) == 1 && args[0].Text == "False")
			return nil
		})
	return result.Err == nil && met.Load(), result.Err
}

func (l *Lesson) checkTurn(ctx context.Context, turn *Turn, mistakes *mistakes) {
	if turn.goal.line == 0 {
		return
	}
	if turn.with.line != 0 && turn.with.value != "script" && l.SubjectOf(turn) == (Subject{}) {
		mistakes.add(turn.with.line, fmt.Sprintf(`%q is not a structure or a game made above; name one, or write "script"`, turn.with.value))
	}
	met, err := l.testGoal(ctx, turn, nil)
	if met {
		mistakes.add(turn.goal.line, "the goal is met before the student has done anything")
	} else if err != nil && notYet.MatchString(err.Cause) {
		err = nil
	}
	if turn.Solution != nil {
		if met, err = l.testGoal(ctx, turn, turn.Solution); err == nil && !met {
			mistakes.add(turn.goal.line, "the solution doesn't meet the goal")
		}
	}
	if err != nil && err.Line < turn.line+len(turn.Solution) {
		mistakes.add(turn.line, "in the solution: "+err.Cause)
	} else if err != nil {
		mistakes.add(turn.goal.line, err.Cause)
	}
}
