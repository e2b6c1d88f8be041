package puzzle

import (
	"encoding/json"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/progress"
)

// The names under which this screen keeps things on the device, beside the progress. docs/links.md lists them.
const (
	runStore         = "puzzleRun"   // the ladder's run
	openedStore      = "dailyOpened" // the recent days on which the user opened that day's puzzle
	placeStore       = "setPlace"    // the link of the board that the user last reached in a set
	askedToKeepStore = "askedToKeep" // not empty once the browser has been asked to keep the progress
)

// A stored[V] keeps a value on the device as JSON, where other tabs can change it too. If the browser refuses to store
// the value, it is kept in memory for as long as the page is open.
type stored[V any] struct {
	store   progress.Store
	unsaved doc.Maybe[V]
}

// load returns the zero value if nothing is stored, or if what is stored is damaged.
func (s *stored[V]) load() V {
	if s.unsaved.OK {
		return s.unsaved.Value
	}
	var value, zero V
	if text, _ := s.store.Load(); json.Unmarshal([]byte(text), &value) != nil {
		return zero
	}
	return value
}

func (s *stored[V]) save(value V) {
	text, _ := json.Marshal(value) // strings and numbers cannot fail
	s.unsaved = doc.Maybe[V]{Value: value, OK: !s.store.Save(string(text))}
}
