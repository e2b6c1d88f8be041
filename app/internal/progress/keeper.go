package progress

import (
	"strings"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
)

// A Store keeps one text on the device. Each method reports whether it succeeded.
type Store interface {
	Load() (string, bool)
	Save(string) bool
}

// Stores is a function that returns the store with the given name. docs/links.md lists the names.
type Stores func(name string) Store

// NoStore keeps nothing.
type NoStore struct{}

// Load implements [Store].
func (NoStore) Load() (string, bool) { return "", false }

// Save implements [Store].
func (NoStore) Save(string) bool { return false }

// The names of a keeper's stores.
const (
	StoreName     = "progress.v1"
	damagedSuffix = ".damaged" // added to a store's name, this names the store that keeps its damaged text
	setName       = "set.v1"
)

// A Keeper keeps progress in a store, which other tabs may change too. Undo never takes progress back.
type Keeper struct {
	Progress
	Revision    int // goes up whenever the progress may have changed
	WhyNotSaved messages.Message
	Damaged     string // stored progress that could not be read, kept so that the user can recover it
	DamagedSet  string // the stored text of a set that could not be read, kept for the same reason

	stores Stores
	synced string // the store's text when it was last merged, to tell whether another tab has changed it
	stored string // that text as this release would write it, to tell whether there is anything to save

	set        Set
	syncedSet  string
	setIsStuck bool // the stored set is damaged and could not be set aside, so it must not be overwritten
}

// NewKeeper returns a keeper with what the stores hold.
func NewKeeper(stores Stores) *Keeper {
	k := &Keeper{stores: stores}
	k.Sync()
	return k
}

// Sync merges what is stored, perhaps by another tab, and stores the result. Damaged progress is moved
// to a store of its own. Progress written by a newer version is left untouched.
func (k *Keeper) Sync() {
	k.syncSet()
	k.Revision++
	// Any early return leaves this message, or a more exact one, in place. The last line clears it if everything
	// worked.
	k.WhyNotSaved = T("Your progress can’t be saved, because this browser’s storage is blocked or full.")
	if k.Puzzles == nil {
		k.Puzzles = map[string]Record{}
	}
	store := k.stores(StoreName)
	text, ok := store.Load()
	if !ok {
		return
	}
	k.Damaged, _ = k.stores(StoreName + damagedSuffix).Load()
	if text != k.synced {
		stored, err := Parse(text)
		if err == ErrNewer {
			k.WhyNotSaved = T("Your progress can’t be saved, because a newer version of the page saved it last. Reload the page to update.")
			return
		}
		if err != nil {
			if !k.setAside(StoreName, text, &k.Damaged) {
				return
			}
			text = ""
		}
		k.Progress, k.stored = k.Merged(stored), stored.String()
	}
	merged := k.String()
	if merged != k.stored && !k.Empty() {
		if !store.Save(merged) {
			return
		}
		text = merged
	}
	k.synced, k.stored, k.WhyNotSaved = text, merged, messages.Message{}
}

// setAside moves a damaged text out of the named store and into the one with damagedSuffix, and reports whether that
// worked. The text is appended to aside, which holds whatever was moved out of that store before.
func (k *Keeper) setAside(store, text string, aside *string) bool {
	if !strings.HasSuffix(*aside, text) {
		*aside = strings.TrimPrefix(*aside+"\n"+text, "\n")
	}
	return k.stores(store+damagedSuffix).Save(*aside) && k.stores(store).Save("")
}

// Reset forgets all progress, in other tabs too, and even what was damaged. It leaves progress written
// by a newer version untouched.
func (k *Keeper) Reset() {
	k.Sync()
	k.Progress = Progress{Resets: k.Resets + 1}
	k.stores(StoreName + damagedSuffix).Save("")
	text, _ := k.stores(StoreName).Load()
	if _, err := Parse(text); err != ErrNewer {
		k.stores(StoreName).Save(k.String())
	}
	k.Sync()
}

// RecordLesson records the furthest step reached in the lesson. Done has a bit for each step that is finished.
func (k *Keeper) RecordLesson(step, done int) {
	if step > k.Lesson || done&^k.Done != 0 {
		k.Sync() // another tab may have reset the progress
		k.Lesson, k.Done = max(k.Lesson, step), k.Done|done
		k.Sync()
	}
}

// Record returns the record of d's puzzle, which is empty if there is none.
func (k *Keeper) Record(d doc.Doc) Record { return k.Puzzles[Key(d)] }

// Change applies a function to the record of d's puzzle, and saves the record if that has changed it.
func (k *Keeper) Change(d doc.Doc, change func(*Record)) {
	k.Sync() // another tab may have added to this record
	r := k.Record(d)
	change(&r)
	if r == k.Record(d) {
		return
	}
	r.Edits++
	if d.Difficulty.OK {
		r.Difficulty = d.Difficulty.Value + 1
	}
	k.Puzzles[Key(d)] = r
	k.Sync()
}

// Merge adds progress from a file, and returns the number of records that were added or changed.
func (k *Keeper) Merge(saved Progress) (changed int) {
	k.Sync()
	before := k.Puzzles
	saved.Resets = k.Resets // otherwise Merged would drop whichever side has been reset less often
	k.Progress = k.Merged(saved)
	for key, r := range k.Puzzles {
		if r != before[key] {
			changed++
		}
	}
	k.Sync()
	return changed
}
