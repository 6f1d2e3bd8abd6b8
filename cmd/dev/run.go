package main

import "github.com/spf13/cobra"

func runCommand(m machine) *cobra.Command {
	return &cobra.Command{
		Use:                "run [arguments for glassbox]",
		Short:              "Install what is missing and open the game",
		DisableFlagParsing: true,
		RunE: func(_ *cobra.Command, args []string) error {
			if err := m.setUp(windowPackages); err != nil {
				return err
			}
			// It stays in the current folder, so that paths among the arguments mean what was typed.
			return m.execute("", m.out, append([]string{"go", "run", "glassbox/cmd/glassbox"}, args...)...)
		},
	}
}
