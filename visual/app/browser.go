package app

import (
	"errors"

	"glassbox/lessons/script"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/browser"
)

// inBrowser is true in the web build, which has no folders, second window or server.
const inBrowser = browser.Inside

// onDesktop is a button, or none in a browser.
func onDesktop(b ui.Button) []ui.Button {
	if inBrowser {
		return nil
	}
	return []ui.Button{b}
}

// readText reads a script or a lesson from the disk or, in a browser, from the page's site.
func readText(path string) (string, error) {
	if !inBrowser {
		return script.ReadFile(path)
	}
	return decoded(browser.Fetch(path, script.MaxSource+1))
}

func decoded(source []byte, err error) (string, error) {
	if err != nil {
		return "", err
	}
	text, mistake := script.Decode(source)
	if mistake != nil {
		return "", errors.New(mistake.Cause)
	}
	return text, nil
}

// upload opens a script with the browser's file picker.
func (p *playground) upload() {
	go func() {
		name, source, err := browser.Pick(scriptEndings, script.MaxSource+1)
		text, err := decoded(source, err)
		p.app.post(func() {
			if err != nil {
				p.app.tell(fileTrouble("open", name, err))
			} else if name != "" {
				p.offer(newDocument(name, text), fromTheTop)
			}
		})
	}()
}

// download is how a browser saves the script.
func (p *playground) download(then func()) {
	d := p.doc
	name, text, version := d.name, d.Text(), d.Version()
	p.app.inTurn(func() func() {
		if err := browser.Download(name, []byte(text)); err != nil {
			return func() { p.app.tell(fileTrouble("save", name, err)) }
		}
		return func() {
			d.saved, p.drafted, p.remark = version, -1, "Downloaded "+name+"."
			if then != nil {
				then()
			}
		}
	})
}

// moveDraft gives a recovered draft a new slot. A browser has no locks, so another tab may still be writing to the old one.
func (p *playground) moveDraft() {
	old := p.slot
	p.slot = nil
	p.draft()
	old.keep(p.app.records, nil)
}
