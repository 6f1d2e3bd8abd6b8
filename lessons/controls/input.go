package controls

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.starlark.net/syntax"

	"glassbox/engine/ds"
)

var (
	wholeNumber = regexp.MustCompile(`^[+-]?[0-9]+$`)
	listItem    = regexp.MustCompile(`"[^"]*"|'[^']*'|[^,;\s]+`)
	plainSigns  = strings.NewReplacer("“", `"`, "”", `"`, "‘", "'", "’", "'", "−", "-")
)

// code turns what was typed into script. An error names the input.
func (in Input) code(typed string) (string, error) {
	code, err := in.read(strings.TrimSpace(plainSigns.Replace(typed)))
	if err != nil {
		return "", fmt.Errorf("“%s” %w", in.Name, err)
	}
	return code, nil
}

// readValue takes 9 for an int, and "9" or abc for a string.
func readValue(text string) (string, error) {
	switch {
	case text == "":
		return "", errors.New(`is empty: type a number such as 9, or a word`)
	case wholeNumber.MatchString(text):
		return readWhole(text)
	case text[0] != '"' && text[0] != '\'':
		return syntax.Quote(text, false), nil
	case len(text) < 2 || text[len(text)-1] != text[0]:
		return "", errors.New("opens a quote that it doesn't close")
	}
	return syntax.Quote(text[1:len(text)-1], false), nil
}

func readValues(text string) (string, error) {
	items := listItem.FindAllString(strings.TrimSuffix(strings.TrimPrefix(text, "["), "]"), -1)
	for i, item := range items {
		var err error
		if items[i], err = readValue(item); err != nil {
			return "", err
		}
	}
	return "[" + strings.Join(items, ", ") + "]", nil
}

func readWhole(text string) (string, error) {
	n, err := strconv.ParseInt(text, 10, 64)
	if errors.Is(err, strconv.ErrRange) {
		return "", errors.New("doesn't fit in 64 bits")
	} else if err != nil {
		return "", errors.New("must be a whole number, such as 2")
	}
	return strconv.FormatInt(n, 10), nil
}

func readSize(text string) (string, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 || n > ds.MaxSlots {
		return "", errors.New("must be a whole number from 1 to 10,000,000")
	}
	return strconv.Itoa(n), nil
}

func readLoad(text string) (string, error) {
	load, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err == nil && load > 0 && load <= ds.MaxSlots {
		return strconv.FormatFloat(load, 'g', -1, 64), nil
	}
	return "", errors.New("must be a number above 0, such as 0.75")
}

func readChoice(choices []string) func(string) (string, error) {
	return func(text string) (string, error) {
		switch {
		case !slices.Contains(choices, text):
			return "", errors.New("must be one of " + strings.Join(choices, ", "))
		case text == "None" || text == "True" || text == "False":
			return text, nil
		}
		return strconv.Quote(text), nil
	}
}
