package lesson

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"time"
)

// Reply is what a student has done about one question or turn.
type Reply struct {
	Tries  []string // answers given, or a turn's lines of script
	Right  bool
	Hinted bool
	Why    string // what was wrong with the last try
}

// Tries is how many answers a question takes.
const Tries = 2

// Closed reports whether a question takes no more answers.
func (r Reply) Closed() bool { return r.Right || len(r.Tries) >= Tries }

// Record is a student's latest go at a question, as it is stored. Its JSON is a stored format.
type Record struct {
	Lesson   string    `json:"lesson"` // a built-in name or a path
	Title    string    `json:"title"`
	Slide    string    `json:"slide"`
	Question string    `json:"question"` // its ID
	Tries    []string  `json:"tries"`
	Answer   string    `json:"answer"`
	Right    bool      `json:"right"`
	At       time.Time `json:"at"`
}

const recordPrefix = "answer/"

// Setting is the key and value under which the record is stored. Each question has its own, so two copies don't overwrite each other's.
func (r Record) Setting() (key, value string) {
	encoded, _ := json.Marshal(r)
	return recordPrefix + r.Lesson + "\n" + r.Question, string(encoded)
}

// NeedsRevisiting reports whether the first try was wrong.
func (r Record) NeedsRevisiting() bool { return !r.Right || len(r.Tries) > 1 }

// Records picks the records out of the stored settings, oldest first.
func Records(settings map[string]string) []Record {
	var records []Record
	for key, value := range settings {
		var r Record
		if strings.HasPrefix(key, recordPrefix) && json.Unmarshal([]byte(value), &r) == nil {
			records = append(records, r)
		}
	}
	slices.SortFunc(records, func(a, b Record) int { return cmp.Or(a.At.Compare(b.At), cmp.Compare(a.Question, b.Question)) })
	return records
}
