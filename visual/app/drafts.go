package app

import (
	"crypto/rand"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"glassbox/engine/store"
	"glassbox/visual/app/internal/ui"
)

const draftPrefix = "draft-"

// draft is unsaved text, as it is stored.
type draft struct {
	Name, Path string
	Text       string
	OnDisk     string // the file's text when it was last read or saved
	At         time.Time
}

// draftSlot is a setting for one running copy's draft. The copy holds a lock on it,
// which the system lets go however the copy ends: so a draft without a lock has been left behind.
type draftSlot struct {
	key  string
	lock *flock.Flock
}

func newDraftSlot() *draftSlot {
	slot, _ := claimDraftSlot(draftPrefix + rand.Text())
	return slot
}

// claimDraftSlot reports false if a running copy has the slot. Where nothing can be locked, it is free.
func claimDraftSlot(key string) (*draftSlot, bool) {
	lock := flock.New(filepath.Join(os.TempDir(), "glassbox-"+filepath.Base(key)+".lock"))
	locked, err := lock.TryLock()
	return &draftSlot{key, lock}, locked || err != nil
}

func (s *draftSlot) release() {
	if s != nil && s.lock.Locked() {
		_ = s.lock.Unlock()
		_ = os.Remove(s.lock.Path())
	}
}

// keep stores a draft or, with nil, forgets it.
func (s *draftSlot) keep(r *records, d *draft) {
	r.write(func(st store.Store) error {
		if d == nil {
			return st.Set(s.key, "")
		}
		value, err := json.Marshal(d)
		if err != nil {
			return err
		}
		return st.Set(s.key, string(value))
	})
}

// claimLeftDraft takes over the newest draft that was left behind: of a file or, with "", of anything. The slot is nil if there is none.
func claimLeftDraft(s store.Store, path string) (best *draftSlot, newest draft) {
	saved, err := s.Load()
	if err != nil {
		return nil, draft{}
	}
	for key, value := range saved.Settings {
		var d draft
		if !strings.HasPrefix(key, draftPrefix) || json.Unmarshal([]byte(value), &d) != nil || path != "" && d.Path != path || d.At.Before(newest.At) {
			continue
		}
		if slot, free := claimDraftSlot(key); free {
			best.release()
			best, newest = slot, d
		}
	}
	return best, newest
}

// draftSoon stores the text a moment after it changes.
func (p *playground) draftSoon(f *ui.Frame) {
	if p.draftDue.IsZero() {
		p.draftDue = f.Now.Add(draftDelay)
	}
	if p.drafted == p.doc.Version() || !p.doc.unsaved() || f.Reached(p.draftDue) {
		p.draft()
	}
}

func (p *playground) draft() {
	d := p.doc
	if p.draftDue = (time.Time{}); p.drafted == d.Version() {
		return
	}
	if p.drafted = d.Version(); d.unsaved() {
		if p.slot == nil {
			p.slot = newDraftSlot()
		}
		p.slot.keep(p.app.records, &draft{Name: d.name, Path: d.path, Text: d.Text(), OnDisk: d.onDisk, At: time.Now()})
	} else if p.slot != nil {
		p.slot.keep(p.app.records, nil)
	}
}

// recoverDraft brings back text that an earlier run left unsaved, unless work has begun meanwhile.
func (p *playground) recoverDraft() {
	before, path := p.doc, p.doc.path
	p.app.inTurn(func() func() {
		slot, left := claimLeftDraft(p.app.records.store, path)
		return func() {
			if slot == nil || p.doc != before || before.unsaved() || p.slot != nil {
				slot.release()
				return
			}
			d := newDocument(left.Name, left.Text)
			d.path, d.onDisk, d.saved, p.slot = left.Path, left.OnDisk, -1, slot
			if p.load(d, atTheEnd); inBrowser {
				p.moveDraft()
			}
			p.remark = "This is the text that you left unsaved last time."
		}
	})
}
