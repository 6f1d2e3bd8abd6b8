package main

import (
	"errors"

	"github.com/spf13/cobra"
)

// linter is run by version, which keeps its many requirements out of go.mod.
const linter = "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0"

func lintCommand(m machine) *cobra.Command {
	return &cobra.Command{
		Use:   "lint",
		Short: "Run go vet and golangci-lint on all code, tests too",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			if err := m.setUp(windowPackages); err != nil {
				return err
			}
			return errors.Join(
				m.goAtTop(m.out, "vet", "./..."),
				m.goAtTop(m.out, "run", linter, "run", "--allow-parallel-runners", "./..."),
			)
		},
	}
}
