package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"glassbox/lessons/script"
)

func TestMain(m *testing.M) {
	script.ServeTrial()
	testscript.Main(m, map[string]func(){"glassbox": main})
}

func TestCommands(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status}})
}

// status is `status N PROGRAM ARGS...`: the program must exit with N.
func status(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	var exit *exec.ExitError
	if err := ts.Exec(args[1], args[2:]...); errors.As(err, &exit) {
		code = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit status %d, want %s", code, args[0])
	}
}

// A python block in these pages is a script, and the text block after it is what it prints, errors included.
// A console block is one command, after "$ ", and what it prints.
func TestTheManualsExamples(t *testing.T) {
	scripts := regexp.MustCompile("(?s)```python\n(.*?)```\n+```text\n(.*?)```")
	commands := regexp.MustCompile("(?s)```console\n\\$ (?:echo '([^\n]*)' \\| )?glassbox ([^\n]*)\n(.*?)```")
	for _, page := range []string{"scripting.md", "commands.md"} {
		source, err := os.ReadFile(filepath.Join("..", "..", "docs", page))
		require.NoError(t, err)
		text := strings.ReplaceAll(string(source), "\r\n", "\n")
		examples := commands.FindAllStringSubmatch(text, -1)
		for _, found := range scripts.FindAllStringSubmatch(text, -1) {
			examples = append(examples, []string{found[0], found[1], "run -", found[2]})
		}
		require.NotEmpty(t, examples, page)
		assert.Len(t, examples, strings.Count(text, "```python")+strings.Count(text, "```console"), page)
		for _, example := range examples {
			var out strings.Builder
			root := rootCommand()
			root.SetIn(strings.NewReader(example[1]))
			root.SetArgs(strings.Fields(example[2]))
			root.SetOut(&out)
			root.SetErr(&out)
			execute(root)
			assert.Equal(t, example[3], out.String(), example[0])
		}
	}
}
