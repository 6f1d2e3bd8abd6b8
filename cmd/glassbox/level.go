package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"glassbox/engine/trace"
	"glassbox/levels"
)

func levelCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "level",
		Short: "Make levels of your own",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			return usageError{errors.New("say what to do: level new A B -o DIR")}
		},
	}
	command.AddCommand(newLevelCommand())
	return command
}

// levelRequest is the flags of "level new".
type levelRequest struct {
	dir, title string
	count      int
	force      bool
}

func newLevelCommand() *cobra.Command {
	var r levelRequest
	command := &cobra.Command{
		Use:   "new A B -o DIR",
		Short: "Find the differences between two pictures, and write a level's folder",
		Args:  cobra.ExactArgs(2),
		RunE: func(c *cobra.Command, args []string) error {
			switch {
			case r.dir == "":
				return usageError{errors.New("say which folder to write, with -o DIR")}
			case c.Flags().Changed("count") && (r.count < 1 || r.count > levels.MaxDifferences):
				return usageError{fmt.Errorf("--count must be from 1 to %d", levels.MaxDifferences)}
			case !r.force && levels.Occupied(r.dir):
				return fmt.Errorf("%s already holds a level; add --force to replace it", r.dir)
			}
			return r.make([2]string(args), c.OutOrStdout(), c.ErrOrStderr())
		},
	}
	command.Flags().StringVarP(&r.dir, "output", "o", "", "write the level into the folder `DIR`")
	command.Flags().StringVar(&r.title, "title", "", "call the level `TITLE`, not after its folder")
	command.Flags().IntVar(&r.count, "count", 0, "keep only the `N` strongest differences")
	command.Flags().BoolVar(&r.force, "force", false, "replace a level that is already there")
	return command
}

func (r levelRequest) make(pictures [2]string, out, warnings io.Writer) error {
	show, finish := progress("comparing")
	draft, err := levels.Compare(pictures, r.count, show)
	finish()
	if err != nil {
		return err
	}
	for _, warning := range draft.Warnings {
		fmt.Fprintln(warnings, "glassbox: warning:", warning)
	}
	if draft.Title = r.title; r.title == "" {
		draft.Title = titleOfFolder(r.dir)
	}
	if err := draft.Save(r.dir, r.force); errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%w; add --force to replace it", err)
	} else if err != nil {
		return err
	}
	fmt.Fprintf(out, "Found %s. See the rings in %s.\n", trace.Count(len(draft.Differences), "difference"), filepath.Join(r.dir, levels.PreviewName))
	return nil
}

func titleOfFolder(dir string) string {
	dir, _ = filepath.Abs(dir)
	letters := []rune(strings.NewReplacer("-", " ", "_", " ").Replace(filepath.Base(dir)))
	letters[0] = unicode.ToUpper(letters[0])
	return string(letters)
}

// savedLevelsDir is where the levels on the map are kept, or "" if there is no data directory.
func savedLevelsDir(dataDir string) string {
	if dataDir == "" {
		return ""
	}
	return filepath.Join(dataDir, "levels")
}

// listLevels lists the built-in levels and the saved ones, and warns of broken folders.
func listLevels(c *cobra.Command, out io.Writer) error {
	catalogue := levels.Scan(savedLevelsDir(dataDir(c)))
	for _, level := range catalogue.Levels() {
		puzzle, err := catalogue.Puzzle(level.Name, 0)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "%s\t%s\t%s\t%s\n", level.Name, level.Title, trace.Count(level.Stars, "star"), trace.Count(len(puzzle.Differences), "difference"))
	}
	for _, err := range catalogue.Broken {
		fmt.Fprintln(c.ErrOrStderr(), "glassbox: warning:", err)
	}
	return nil
}
