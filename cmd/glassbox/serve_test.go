package main

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"glassbox/engine/sketch"
	"glassbox/visual/web"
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

	arrived := make(chan struct{}, 1)
	host := web.Connect(web.Ticket{Server: strings.TrimSpace(strings.TrimPrefix(line, "serving rooms at "))}, "", func() { arrived <- struct{}{} })
	defer host.Close(false)
	host.Set("start", sketch.Setup{Game: sketch.Name})
	var board sketch.Board
	for board.Categories == nil {
		<-arrived
		for _, event := range host.Events() {
			require.NotContains(t, []string{"refused", web.Dropped, web.Ended}, event.Type, "%s", event.Body)
			if event.Type == "sketch-board" {
				require.NoError(t, json.Unmarshal(event.Body, &board))
			}
		}
	}
	require.Equal(t, []sketch.Word{{Label: "larch"}}, board.Categories[0].Words)
	stop()
	_, err = io.ReadAll(said)
	require.NoError(t, err)
}
