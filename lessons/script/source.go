package script

import (
	"regexp"
	"strings"

	"go.starlark.net/syntax"

	"glassbox/engine/located"
)

var dialect = &syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true, Recursion: true}

// Decode gives a script or lesson file's text with plain newlines. With an error, it gives as much as could be read.
func Decode(source []byte) (string, *Error) {
	if len(source) > MaxSource {
		return "", &Error{Line: 1, Cause: "the file is larger than the limit of 1 MB"}
	}
	return located.Text(source, "UTF-8")
}

func splitLines(text string) []string { return strings.Split(strings.TrimSuffix(text, "\n"), "\n") }

var prose = regexp.MustCompile(`(?s)""".*?"""|'''.*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#[^\n]*`)

// codeLines gives each line with its comment left out and its strings emptied.
func codeLines(text string) []string {
	return splitLines(prose.ReplaceAllStringFunc(text, func(found string) string {
		if found[0] == '#' {
			return ""
		}
		return `""` + strings.Repeat("\n\"\"", strings.Count(found, "\n"))
	}))
}

// parse takes a tab to be eight spaces or four. Where the choice changes the meaning, it says so.
func parse(text string) (*syntax.File, *Error) {
	file, err := dialect.Parse("", text, 0)
	if strings.Contains(text, "\t") {
		narrow, narrowErr := dialect.Parse("", withNarrowTabs(text), 0)
		if err != nil && narrowErr == nil {
			return narrow, nil
		}
		if err == nil && narrowErr == nil {
			if line := firstDifference(nesting(file), nesting(narrow)); line > 0 {
				return nil, &Error{Line: line, Cause: "tabs and spaces are mixed, so it isn't clear which block this line is in; indent with only one of them"}
			}
		}
	}
	if err != nil {
		return nil, explainSyntax(err, codeLines(text))
	}
	return file, nil
}

// withNarrowTabs indents with spaces, to tab stops four apart.
func withNarrowTabs(text string) string {
	lines := splitLines(text)
	for i, code := range codeLines(text) {
		indent := code[:len(code)-len(strings.TrimLeft(code, " \t"))]
		width := 0
		for _, c := range indent {
			if width++; c == '\t' {
				width = (width + 3) / 4 * 4
			}
		}
		lines[i] = strings.Repeat(" ", width) + lines[i][len(indent):]
	}
	return strings.Join(lines, "\n")
}

type nested struct{ line, depth int }

// nesting lists how deep each statement lies.
func nesting(file *syntax.File) []nested {
	var all []nested
	depth := 0
	syntax.Walk(file, func(node syntax.Node) bool {
		switch node.(type) {
		case nil:
			depth--
		case syntax.Expr:
			return false
		case syntax.Stmt:
			all = append(all, nested{int(syntax.Start(node).Line), depth})
			depth++
		}
		return true
	})
	return all
}

func firstDifference(a, b []nested) (line int) {
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			return a[i].line
		}
	}
	return 0
}
