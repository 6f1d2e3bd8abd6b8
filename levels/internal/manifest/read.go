package manifest

import (
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"glassbox/engine/located"
	"glassbox/engine/spot"
)

const maxBytes = 32 << 10

// Read parses a manifest, and reports its first mistake, for which it knows no file's name.
func Read(source io.Reader) (*Manifest, *located.Error) {
	data, err := io.ReadAll(io.LimitReader(source, maxBytes+1))
	if err != nil {
		return nil, &located.Error{Cause: err.Error()}
	} else if len(data) > maxBytes {
		return nil, &located.Error{Cause: fmt.Sprintf("the file is over the limit of %d KB", maxBytes>>10)}
	}
	text, mistake := located.Text(data, "UTF-8")
	if mistake != nil {
		return nil, mistake
	}
	tokens := lexer.Tokenize(strings.ReplaceAll(text, "\u00a0", " "))
	body, mistake := onlyDocument(tokens)
	if mistake != nil {
		return nil, mistake
	}
	var r reader
	fields := r.fields(body, "format", "title", "stars", "left", "right", "unlocked_by", "unlocks", "differences")
	m := r.manifest(fields)
	if r.first != nil {
		return nil, r.first
	}
	m.comments = gather(tokens, fields, m.Lines.Differences)
	return m, nil
}

func onlyDocument(tokens token.Tokens) (ast.Node, *located.Error) {
	file, err := parser.Parse(tokens, 0)
	if at, ok := errors.AsType[yaml.Error](err); ok && at.GetToken() != nil {
		return nil, &located.Error{Line: at.GetToken().Position.Line, Cause: "this isn't valid YAML: " + at.GetMessage()}
	} else if err != nil {
		return nil, &located.Error{Cause: "this isn't valid YAML: " + err.Error()}
	}
	documents := slices.DeleteFunc(file.Docs, func(d *ast.DocumentNode) bool { return d.Body == nil || d.Body.Type() == ast.DirectiveType })
	switch {
	case len(documents) == 0:
		return nil, &located.Error{Line: 1, Cause: "the file is empty"}
	case len(documents) > 1:
		return nil, &located.Error{Line: lineOf(documents[1].Body), Cause: "a second document starts here; a file holds one level"}
	}
	return documents[0].Body, nil
}

// reader keeps the first mistake, and goes on with empty values.
type reader struct{ first *located.Error }

// field is a value, or its absence, with the line to blame.
type field struct {
	key  string
	node ast.Node
	line int
}

func lineOf(n ast.Node) int { return n.GetToken().Position.Line }

func (r *reader) fail(line int, format string, args ...any) {
	if r.first == nil {
		r.first = &located.Error{Line: line, Cause: fmt.Sprintf(format, args...)}
	}
}

func (r *reader) manifest(fields map[string]field) *Manifest {
	// A newer format may have keys that this one lacks, so its number comes before any other mistake.
	var aside reader
	if n := aside.number(fields["format"]); n > version {
		r.first = nil
		r.fail(fields["format"].line, "this level has format %d, but this Glassbox reads only format %d; it needs a newer Glassbox", n, version)
	} else if r.number(fields["format"]) < version {
		r.fail(fields["format"].line, "format must be %d", version)
	}
	m := &Manifest{Title: r.words(fields["title"]), Stars: r.number(fields["stars"]), Lines: Lines{Levels: map[string]int{}}}
	if m.Stars < 1 || m.Stars > 5 {
		r.fail(fields["stars"].line, "stars must be from 1 to 5, not %d", m.Stars)
	}
	for side, key := range []string{"left", "right"} {
		m.Pictures[side], m.Lines.Pictures[side] = r.path(fields[key]), fields[key].line
	}
	m.UnlockedBy, m.Unlocks = r.levels(fields["unlocked_by"], m.Lines.Levels), r.levels(fields["unlocks"], m.Lines.Levels)
	for _, item := range items(fields["differences"]) {
		d := r.fields(item.node, "name", "x", "y", "radius")
		m.Differences = append(m.Differences, spot.Difference{Name: r.words(d["name"]), X: r.number(d["x"]), Y: r.number(d["y"]), Radius: r.number(d["radius"])})
		m.Lines.Differences = append(m.Lines.Differences, item.line)
	}
	if len(m.Differences) == 0 {
		r.fail(fields["differences"].line, "%v", errNoDifferences)
	}
	return m
}

// fields reads a mapping. Keys may have capitals, and a space or hyphen for an underscore.
func (r *reader) fields(n ast.Node, keys ...string) map[string]field {
	fields := map[string]field{}
	for _, key := range keys {
		fields[key] = field{key: key, line: lineOf(n)}
	}
	mapping, ok := n.(*ast.MappingNode)
	if !ok {
		r.fail(lineOf(n), "expected keys, each with a colon, a space and its value: %s", strings.Join(keys, ", "))
		return fields
	}
	for _, pair := range mapping.Values {
		typed, line := pair.Key.GetToken().Value, lineOf(pair.Key)
		key := strings.NewReplacer(" ", "_", "-", "_").Replace(strings.ToLower(strings.TrimSpace(typed)))
		switch earlier, known := fields[key]; {
		case !known:
			r.fail(line, "there is no key %q; the keys here are %s", typed, strings.Join(keys, ", "))
		case earlier.node != nil:
			r.fail(line, "%s is given twice", key)
		default:
			fields[key] = field{key, pair.Value, line}
		}
	}
	return fields
}

func (f field) missing() bool { return f.node == nil || f.node.Type() == ast.NullType }

// items reads a list. One value by itself is a list of one.
func items(f field) (list []field) {
	sequence, ok := f.node.(*ast.SequenceNode)
	switch {
	case f.missing():
		return nil
	case !ok:
		return []field{f}
	}
	for _, n := range sequence.Values {
		list = append(list, field{f.key, n, lineOf(n)})
	}
	return list
}

// text is a value as it was typed, so that a title such as 007 stays as it is.
func (r *reader) text(f field) string {
	if f.missing() {
		r.fail(f.line, "%s is missing", f.key)
		return ""
	}
	switch n := f.node.(type) {
	case *ast.LiteralNode:
		return strings.TrimSpace(n.Value.Value)
	case *ast.StringNode, *ast.IntegerNode, *ast.FloatNode, *ast.BoolNode:
		return strings.TrimSpace(n.GetToken().Value)
	}
	r.fail(f.line, "%s must be one plain value; put it in quotes if it has punctuation", f.key)
	return ""
}

func (r *reader) words(f field) string {
	text := strings.Join(strings.Fields(r.text(f)), " ")
	if n := utf8.RuneCountInString(text); n == 0 || n > MaxText {
		r.fail(f.line, "%s must have from 1 to %d characters", f.key, MaxText)
	}
	return text
}

func (r *reader) number(f field) int {
	text := r.text(f)
	n, err := strconv.ParseInt(strings.TrimSuffix(text, ".0"), 10, 32)
	if err != nil {
		r.fail(f.line, "%s must be a whole number, not %q", f.key, text)
	}
	return int(n)
}

func (r *reader) path(f field) string {
	typed := r.text(f)
	clean := path.Clean(strings.ReplaceAll(typed, `\`, "/"))
	if path.IsAbs(clean) || strings.HasPrefix(clean+"/", "../") || strings.Index(clean, ":/") == 1 {
		r.fail(f.line, "%s must name a picture inside the level's folder, and %s is outside it", f.key, typed)
	}
	return clean
}

// levels reads names, which may also share one value with commas between them.
func (r *reader) levels(f field, lines map[string]int) (names []string) {
	for _, item := range items(f) {
		for typed := range strings.SplitSeq(r.text(item), ",") {
			if name := strings.ToLower(strings.TrimSpace(typed)); name != "" && !slices.Contains(names, name) {
				names, lines[name] = append(names, name), item.line
			}
		}
	}
	return names
}
