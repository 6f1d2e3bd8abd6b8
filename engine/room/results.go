package room

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Result is one poll as the lecturer's computer stores it. Its JSON is a stored format.
type Result struct {
	Class   time.Time        `json:"class"` // when the class began
	Poll    string           `json:"poll"`
	At      time.Time        `json:"at"`
	Prompt  string           `json:"prompt"`
	Round   int              `json:"round"`
	Answer  string           `json:"answer"`
	Replies map[int]Response `json:"replies"` // by seat
}

// Response is one participant's answer.
type Response struct {
	Answer   string `json:"answer"`
	Right    bool   `json:"right"`
	Nickname string `json:"nickname,omitempty"` // only if the lecturer chose to record them
}

const resultPrefix = "poll/"

// Setting is the key and value under which the result is stored.
func (r Result) Setting() (key, value string) {
	encoded, _ := json.Marshal(r)
	return resultPrefix + r.Poll, string(encoded)
}

// Results picks the results out of the stored settings, oldest first.
func Results(settings map[string]string) []Result {
	var results []Result
	for key, value := range settings {
		var r Result
		if strings.HasPrefix(key, resultPrefix) && json.Unmarshal([]byte(value), &r) == nil {
			results = append(results, r)
		}
	}
	slices.SortFunc(results, func(a, b Result) int { return cmp.Or(a.At.Compare(b.At), cmp.Compare(a.Poll, b.Poll)) })
	return results
}

// Count is how many gave one answer.
type Count struct {
	Response
	Votes int
}

// Counts tallies the answers, the commonest first. Those with the same key count as one.
func (r Result) Counts(key func(answer string) string) []Count {
	var counts []Count
	places := map[string]int{}
	for _, seat := range slices.Sorted(maps.Keys(r.Replies)) {
		reply := r.Replies[seat]
		same := key(reply.Answer)
		if _, known := places[same]; !known {
			places[same], counts = len(counts), append(counts, Count{Response: reply})
		}
		counts[places[same]].Votes++
	}
	slices.SortStableFunc(counts, func(a, b Count) int { return b.Votes - a.Votes })
	return counts
}

func (r Result) cells(more ...string) []string {
	return append([]string{r.Class.Format("2006-01-02 15:04"), r.Prompt, strconv.Itoa(r.Round), r.Answer}, more...)
}

var yesOrNo = map[bool]string{true: "yes", false: "no"}

// ByQuestion is a table with a row for each answer given to each poll, under a header.
func ByQuestion(results []Result) [][]string {
	rows := [][]string{{"class", "question", "vote", "right answer", "answer", "right", "count", "of"}}
	for _, r := range results {
		counts := r.Counts(func(answer string) string { return answer })
		if len(counts) == 0 {
			rows = append(rows, r.cells("", "", "0", "0"))
		}
		for _, c := range counts {
			rows = append(rows, r.cells(c.Answer, yesOrNo[c.Right], strconv.Itoa(c.Votes), strconv.Itoa(len(r.Replies))))
		}
	}
	return rows
}

// ByParticipant is a table with a row for each answer of each participant, under a header.
func ByParticipant(results []Result) [][]string {
	type answer struct {
		*Result
		seat int
	}
	var answers []answer
	for i := range results {
		for seat := range results[i].Replies {
			answers = append(answers, answer{&results[i], seat})
		}
	}
	slices.SortStableFunc(answers, func(a, b answer) int { return cmp.Or(a.Class.Compare(b.Class), a.seat-b.seat) })
	rows := [][]string{{"participant", "nickname", "class", "question", "vote", "right answer", "answer", "right"}}
	for _, a := range answers {
		reply := a.Replies[a.seat]
		rows = append(rows, append([]string{strconv.Itoa(a.seat), reply.Nickname}, a.cells(reply.Answer, yesOrNo[reply.Right])...))
	}
	return rows
}
