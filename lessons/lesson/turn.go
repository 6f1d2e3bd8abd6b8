package lesson

import (
	"context"
	"fmt"
	"regexp"
	"slices"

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
	gameMade = regexp.MustCompile(`^(\w+)\s*=\s*(Spot|Tower)\(`)
	word     = regexp.MustCompile(`\w+`)
)

// SubjectOf is the variable that the turn names under "with", or else the first in its goal.
func (l *Lesson) SubjectOf(turn *Turn) Subject {
	before, named := l.code.lines[1:turn.line], turn.with.value
	if named == "" {
		named = turn.goal.value
	}
	structures := controls.Find(before)
	for _, variable := range word.FindAllString(named, -1) {
		if i := slices.IndexFunc(structures, func(s controls.Structure) bool { return s.Variable == variable }); i >= 0 {
			return Subject{Structure: &structures[i]}
		}
		for _, line := range before {
			if made := gameMade.FindStringSubmatch(line); made != nil && made[1] == variable {
				return Subject{Game: variable, GameKind: made[2]}
			}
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
	ignore := func(script.Moment, []script.Answer) error { return nil }
	attempt := Attempt{Result: l.runLines(ctx, turn.line, lines, ignore, ignore)}
	if attempt.Err == nil {
		attempt.Met, _ = l.testGoal(ctx, turn, lines) // a goal that can't be worked out yet, such as the top of an empty stack, isn't met
	}
	return attempt
}

// testGoal has a run of its own, as a goal may record steps or even change the structure.
func (l *Lesson) testGoal(ctx context.Context, turn *Turn, lines []string) (bool, *script.Error) {
	ignore := func(script.Moment, []script.Answer) error { return nil }
	result := l.runLines(ctx, turn.line, slices.Concat(lines, []string{"_goal = " + turn.goal.value, "print(bool(_goal))"}), ignore, ignore)
	return result.Err == nil && result.Output[len(result.Output)-1].Text == "True", result.Err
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
