// Package practice makes endless, seeded exercises in which the student does an algorithm's part.
package practice

import (
	"fmt"
	"strings"
)

// Kind is a sort of exercise.
type Kind struct{ Name, Title, About string }

// Kinds lists the sorts of exercise, in the order of the course.
func Kinds() []Kind {
	return []Kind{
		{"chaining", "Chaining", "Place keys in a chained hash table"},
		{"probing", "Linear probing", "Place keys past collisions and tombstones"},
		{"stack", "Stack", "Trace pushes and pops"},
		{"ring", "Queue as a ring", "Follow the front and the back round the array"},
		{"insertion", "List insertion", "Set the pointers, in the right order"},
		{"bfs", "Breadth-first search", "Give the order in which vertices are reached"},
		{"partition", "Partition", "Do quicksort's scans and swaps"},
	}
}

// Exercise is one task.
type Exercise struct{ Kind Kind }

// New makes exercise n, from 0, of a seed's endless sequence.
func New(kind string, _ int64, _ int) (*Exercise, error) {
	var names []string
	for _, k := range Kinds() {
		if k.Name == kind {
			return &Exercise{Kind: k}, nil
		}
		names = append(names, k.Name)
	}
	return nil, fmt.Errorf("there is no practice called %q; the kinds are %s", kind, strings.Join(names, ", "))
}
