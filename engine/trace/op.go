package trace

import "strings"

// Op is an operation and its pseudocode. An Op without lines is a remark, such
// as a game's narration: it leaves the working structure and its code on show.
type Op struct {
	Name  string // such as "push"
	Title string // such as "push(value)"
	BigO  string
	Lines []string

	tags map[string]int
}

// NewOp reads a listing. Its first line is the title, whose first word is the
// name; each other line may end in " @tag"s, by which events point at it.
func NewOp(bigO, listing string) *Op {
	lines := strings.Split(strings.TrimSpace(listing), "\n")
	name, _, _ := strings.Cut(lines[0], "(")
	op := &Op{Name: name, Title: lines[0], BigO: bigO, tags: map[string]int{}}
	for i, line := range lines[1:] {
		parts := strings.Split(line, " @")
		op.Lines = append(op.Lines, strings.TrimRight(parts[0], " "))
		for _, tag := range parts[1:] {
			op.tags[tag] = i + 1
		}
	}
	return op
}

// Remark is an operation without pseudocode.
func Remark(name string) *Op { return &Op{Name: name, Title: name} }

// Tone is what a step means for the thing it is about.
type Tone uint8

// The tones. Plain is not lit at all.
const (
	Plain Tone = iota
	Look       // being looked at
	Good       // found or added
	Bad        // missed or removed
	Out        // out of play
)

// Event is a kind of step.
//
// In a sentence, {0} is the first argument, {0.} its label's detail, {0 slot}
// a count with its noun ("1 slot", "2 slots"), and {0 vertex/vertices} one with an irregular plural.
type Event struct {
	At     string // the tag of its pseudocode line
	Tone   Tone
	Say    string
	Ask    string // if the step can be predicted, a question to which its first argument is the answer
	Veiled string // said instead while any argument is secret; may be empty if Say gives nothing away
}
