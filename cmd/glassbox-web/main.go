//go:build js && wasm

// Command glassbox-web is the app in a browser. "dev dist web" builds it, and puts it beside the page that loads it.
package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"strings"
	"syscall/js"

	"glassbox/engine/store/keyed"
	"glassbox/exports"
	"glassbox/lessons/course"
	"glassbox/lessons/lesson"
	"glassbox/levels"
	"glassbox/visual/app"
	"glassbox/visual/browser"
)

func main() {
	page := js.Global().Get("glassbox")
	packed := browser.Bytes(page.Get("emoji"))
	emoji, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		stop(err)
	}
	levels.UseEmoji(emoji)

	options := app.Options{Level: strings.ToLower(page.Get("play").String())}
	options.Store, options.Notice = keyed.Open(localStorage{})
	options.Exporter = &app.Exporter{Steps: exports.Steps, Plot: exports.Plot, Table: exports.Table, Scores: exports.Scores, Results: exports.Results}
	chooseLesson(&options, page.Get("lesson").String())
	app.Run(options, stop)
}

func chooseLesson(options *app.Options, asked string) {
	switch _, builtIn := course.Source(strings.ToLower(asked)); {
	case builtIn:
		options.Lesson = strings.ToLower(asked)
	case lesson.IsFile(asked):
		options.Lesson = asked
	case asked != "":
		options.Notice += fmt.Sprintf(" There is no lesson %.40q. Choose from %s, or give the address of a .md file.", asked, strings.Join(course.Names(), ", "))
		options.Notice = strings.TrimSpace(options.Notice)
	}
}

func stop(err error) {
	js.Global().Get("glassbox").Set("reason", fmt.Sprint(err))
	os.Exit(1)
}

type localStorage struct{}

func (localStorage) All() (map[string]string, error) {
	entries, err := browser.Call("stored")
	if err != nil {
		return nil, err
	}
	all := map[string]string{}
	for i := range entries.Length() {
		all[entries.Index(i).Index(0).String()] = entries.Index(i).Index(1).String()
	}
	return all, nil
}

func (localStorage) Set(key, value string) error {
	_, err := browser.Call("store", key, value)
	return err
}
