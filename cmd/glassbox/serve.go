package main

import (
	"cmp"
	"fmt"
	"net"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"glassbox/levels/words"
	"glassbox/visual/web"
)

func serveCommand() *cobra.Command {
	var config web.Config
	var address, wordsFile string
	command := &cobra.Command{
		Use:   "serve",
		Short: "Run the room server, for phones and hosts to connect to",
		Long:  "Run the room server until it is interrupted. It listens on loopback unless told otherwise; for TLS, put it behind a reverse proxy.",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if _, _, err := net.SplitHostPort(address); err != nil {
				return usageError{fmt.Errorf("--addr is HOST:PORT, such as 127.0.0.1:8765, not %q", address)}
			}
			if wordsFile != "" {
				var err error
				if config.Words, err = words.ReadFile(wordsFile); err != nil {
					return err
				}
			}
			listener, err := net.Listen("tcp", address)
			if err != nil {
				return err
			}
			ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			config.HostKey = cmp.Or(config.HostKey, os.Getenv(hostKeyVariable))
			fmt.Fprintf(command.OutOrStdout(), "serving rooms at http://%s\n", listener.Addr())
			return web.NewServer(config).Serve(ctx, listener)
		},
	}
	command.Flags().StringVar(&address, "addr", "127.0.0.1:8765", "listen on `HOST:PORT`")
	command.Flags().StringVar(&config.HostKey, "host-key", "", "let only those who give `KEY` open rooms (or set "+hostKeyVariable+")")
	command.Flags().BoolVar(&config.TrustProxy, "trust-proxy", false, "take clients' addresses from a reverse proxy's X-Forwarded-For")
	command.Flags().StringVar(&wordsFile, "words", "", wordsUsage)
	return command
}

const (
	hostKeyVariable = "GLASSBOX_HOST_KEY"
	wordsUsage      = "play Sketch with the word list or Open Board Format board in `FILE`"
)
