package main

import (
	"bufio"
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"glassbox/engine/sketch"
	"glassbox/visual/web/webtest"
)

func TestServeGivesItsRoomsTheWordsInAFile(t *testing.T) {
	list := filepath.Join(t.TempDir(), "words.txt")
	require.NoError(t, os.WriteFile(list, []byte("Trees:\r\nlarch\r\n"), 0o600))
	said, out := io.Pipe()
	command := serveCommand()
	command.SetOut(out)
	command.SetArgs([]string{"--addr", "127.0.0.1:0", "--words", list})
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	go func() { out.CloseWithError(command.ExecuteContext(ctx)) }()
	line, err := bufio.NewReader(said).ReadString('\n')
	require.NoError(t, err)

	host := webtest.Open(t, strings.TrimSpace(strings.TrimPrefix(line, "serving rooms at ")))
	host.Send("start", sketch.Setup{Game: sketch.Name})
	require.Equal(t, []sketch.Word{{Label: "larch"}}, webtest.Await[sketch.Board](host, "sketch-board").Words())
	stop()
	_, err = io.ReadAll(said)
	require.NoError(t, err)
}
