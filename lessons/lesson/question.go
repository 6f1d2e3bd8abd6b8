package lesson

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"glassbox/lessons/script"
)

// maxChoices is the most that a question can offer, the right one included.
const maxChoices = 8

// ClickTarget is what can be clicked on a panel to answer.
type ClickTarget uint8

// The things to click.
const (
	NoClick ClickTarget = iota
	OnSlot
	OnElement
)

// Question is something for the student to predict. Its answer comes from running the real structure.
type Question struct {
	ID                string // the same for as long as its prompt is, whatever else in the lesson changes
	Prompt, Hint, Why string
	Answer            string   // as shown
	Choices           []Choice // in an order that gives nothing away; empty unless it is a choice
	Click             ClickTarget

	answer   script.Answer
	answered script.Moment
	wrong    []Choice
}

// Choice is one answer on offer.
type Choice struct {
	Text  string
	Right bool
	Why   string // what is wrong with it

	line int
}

// NewQuestion makes a question outside any lesson, whose answer is a number or a word.
func NewQuestion(prompt, answer string) *Question {
	q := &Question{ID: prompt, Prompt: prompt, Answer: answer, answer: script.Answer{Shape: script.String, Text: answer}}
	if _, err := strconv.Atoi(answer); err == nil {
		q.answer.Shape = script.Int
	}
	return q
}

// Normal is the same for two replies that a tally should count as one.
func (q *Question) Normal(reply string) string {
	if right, _ := q.Mark(reply); right {
		return "=" + q.Answer
	}
	if words := tokens(reply); len(words) > 0 && len(q.Choices) == 0 {
		return strings.Join(words, " ")
	}
	return reply
}

// prepare finishes a question once its answer is known. It is the nth with its prompt.
func (q *Question) prepare(n int, mistakes *mistakes) {
	if q.ID, q.Answer = q.Prompt, shown(q.answer); n > 1 {
		q.ID += fmt.Sprintf(" (%d)", n)
	}
	for i := range q.wrong {
		wrong := &q.wrong[i]
		if q.restates(wrong.Text) {
			mistakes.add(wrong.line, fmt.Sprintf("%q is the right answer, so it can't be a wrong one", wrong.Text))
		}
		wrong.Text = q.inStyle(wrong.Text)
	}
	if len(q.wrong) == 0 || q.Click != NoClick {
		return
	}
	q.Choices = append(slices.Clone(q.wrong), Choice{Text: q.Answer, Right: true})
	slices.SortStableFunc(q.Choices, func(a, b Choice) int {
		x, errX := strconv.ParseFloat(a.Text, 64)
		y, errY := strconv.ParseFloat(b.Text, 64)
		if errX == nil && errY == nil {
			return cmp.Compare(x, y)
		}
		return cmp.Compare(strings.ToLower(a.Text), strings.ToLower(b.Text))
	})
}

// restates reports whether a wrong choice is the answer in other words. It is stricter than
// marking, as a lesson may be about the difference between "a" and "A", or 9 and "9".
func (q *Question) restates(choice string) bool {
	switch q.answer.Shape {
	case script.String:
		return signs(choice) == signs(q.answer.Text)
	case script.Int:
		return !strings.ContainsAny(choice, `"'`) && matches(q.answer, choice)
	default:
		return matches(q.answer, choice)
	}
}

// Mark reports whether a reply is right and, if it is a wrong one that the lesson foresaw, what is wrong with it.
func (q *Question) Mark(reply string) (right bool, why string) {
	if i := slices.IndexFunc(q.wrong, func(wrong Choice) bool { return wrong.Text == reply }); i >= 0 {
		return false, q.wrong[i].Why
	}
	if reply == q.Answer || matches(q.answer, reply) {
		return true, ""
	}
	for _, wrong := range q.wrong {
		if slices.Equal(tokens(wrong.Text), tokens(reply)) {
			return false, wrong.Why
		}
	}
	return false, ""
}

// Clicked is the reply that a click on a label gives. A difference, labelled "#4 crab", answers by its name unless its number is wanted.
func (q *Question) Clicked(label string) string {
	number, name, numbered := strings.Cut(label, " ")
	switch {
	case !numbered || !strings.HasPrefix(number, "#") || strings.HasPrefix(q.Answer, "#"):
		return label
	case q.answer.Shape == script.Int:
		return number
	}
	return name
}

// Value is the answer as the script made it, for marking outside this package.
func (q *Question) Value() script.Answer { return q.answer }

// Foreseen lists the wrong answers that the lesson explains, for marking outside this package.
func (q *Question) Foreseen() []Choice { return q.wrong }

// shown writes an answer as a teacher would on a board.
func shown(a script.Answer) string {
	var items []string
	for _, item := range a.Items {
		switch {
		case a.Shape == script.Dict && len(item.Items) == 2:
			items = append(items, shown(item.Items[0])+": "+shown(item.Items[1]))
		case item.Shape >= script.List:
			items = append(items, "["+strings.TrimSuffix(shown(item), empty)+"]")
		default:
			items = append(items, item.Text)
		}
	}
	switch {
	case a.Shape == script.Bool:
		return yesOrNo(a.Text == "True")
	case a.Shape < script.List:
		return a.Text
	case len(items) == 0:
		return empty
	}
	return strings.Join(items, ", ")
}

const empty = "empty"

func yesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

// inStyle writes a wrong choice as the right one is written, so that the right one doesn't stand out.
func (q *Question) inStyle(text string) string {
	if yes, ok := truthOf(text); ok && q.answer.Shape == script.Bool {
		return yesOrNo(yes)
	}
	flat := !slices.ContainsFunc(q.answer.Items, func(a script.Answer) bool { return a.Shape >= script.List || len(tokens(a.Text)) != 1 })
	if q.answer.Shape < script.List || !flat {
		return text
	}
	known := tokens(q.answer.Text)
	isItem := func(word string) bool {
		_, err := strconv.ParseFloat(word, 64)
		return err == nil || slices.Contains(known, fold(word))
	}
	items := strings.FieldsFunc(text, isSeparator)
	switch {
	case len(items) == 0:
		return empty
	case strings.HasPrefix(text, "[") || !slices.ContainsFunc(items, func(word string) bool { return !isItem(word) }):
		return strings.Join(items, ", ")
	}
	return text
}
