package app

import (
	"reflect"
	"strings"

	"glassbox/levels"
)

func (e *editorScreen) unsaved() bool { return !reflect.DeepEqual(e.draft.Details, e.saved) }

func (e *editorScreen) save(then func()) {
	a := e.app
	switch {
	case e.saving || !e.playable():
		return
	case strings.TrimSpace(e.draft.Title) == "":
		a.tell("Give the level a title first.")
		a.window.Last().Focus("level title")
		return
	case e.folder == nil && a.catalogue.dir == "":
		a.tell("There is no data folder to save the level in. Start Glassbox with --data DIR.")
		return
	}
	draft, old, home := *e.draft, e.folder, a.catalogue.dir
	draft.Details, e.saving = draft.Clone(), true
	a.inTurn(func() func() {
		dir := levels.FreeFolder(home, draft.Title)
		if old != nil {
			dir = old.Dir
		}
		var folder *levels.Folder
		err := draft.Save(dir, old != nil)
		if err == nil {
			folder, err = levels.Open(dir)
		}
		var housed *levels.Draft
		if err == nil && old == nil {
			housed, _ = folder.Load() // it leaves the pictures there alone from now on; without it, the level is still saved
		}
		return func() {
			if housed != nil {
				housed.Details, housed.Warnings = e.draft.Details, e.draft.Warnings
				*e.draft = *housed
			}
			e.finishSaving(draft.Details, folder, err, then)
		}
	})
}

func (e *editorScreen) finishSaving(details levels.Details, folder *levels.Folder, err error, then func()) {
	if err != nil {
		e.saving = false
		e.app.tell(asSentence(err.Error()))
		return
	}
	e.app.scanLevels(func() {
		catalogue, name := e.app.catalogue.With(folder)
		if e.saving, e.saved, e.folder = false, details, catalogue.Folder(name); e.app.screen == e {
			then()
		}
	})
}

func (e *editorScreen) whenKept(then func()) {
	if !e.unsaved() {
		then()
		return
	}
	e.app.confirmUnsaved("This level", e.save, then)
}

func (e *editorScreen) goBack() { e.whenKept(e.app.showLevels) }
