package progress

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"wallgame/app/internal/doc"
	"wallgame/solver"
)

// A Set holds the puzzles that the user is collecting to send in one link or to print, and their title.
// docs/links.md says how it is stored.
type Set struct {
	Title  string         `json:"title"`
	Boards []solver.Board `json:"boards"`
}

// TooLargeForSet reports whether no set can hold b.
func TooLargeForSet(b solver.Board) bool {
	return b.Height() == 0 || max(b.Height(), b.Width()) > doc.MaxSetSide
}

// A SetChange is the difference between two sets. It can be applied to any set, so that Undo in one
// tab leaves alone what another tab has done since.
type SetChange struct{ From, To Set }

// Reversed returns the change that takes c back.
func (c SetChange) Reversed() SetChange { return SetChange{From: c.To, To: c.From} }

func (c SetChange) adds(b solver.Board) bool {
	return slices.Contains(c.To.Boards, b) && !slices.Contains(c.From.Boards, b)
}

// IsWholeIn reports whether every board that c adds is among the given boards.
func (c SetChange) IsWholeIn(boards []solver.Board) bool {
	return !slices.ContainsFunc(c.To.Boards, func(b solver.Board) bool { return c.adds(b) && !slices.Contains(boards, b) })
}

// appliedTo returns s after the change. Boards for which s has no room are left out.
func (c SetChange) appliedTo(s Set) Set {
	if s.Title == c.From.Title {
		s.Title = c.To.Title
	}
	boards := slices.DeleteFunc(slices.Clone(s.Boards), c.Reversed().adds)
	for i, b := range c.To.Boards {
		if c.adds(b) && !slices.Contains(boards, b) && len(boards) < doc.MaxSetBoards {
			boards = slices.Insert(boards, min(i, len(boards)), b)
		}
	}
	// If the change keeps the number of boards, it may have swapped two neighbours. Put those two in the new order.
	for i := 0; len(c.From.Boards) == len(c.To.Boards) && i+1 < len(c.To.Boards); i++ {
		first, second := slices.Index(boards, c.To.Boards[i]), slices.Index(boards, c.To.Boards[i+1])
		if c.To.Boards[i] == c.From.Boards[i+1] && 0 <= second && second < first {
			boards[first], boards[second] = boards[second], boards[first]
		}
	}
	s.Boards = boards
	return s
}

// Set returns the user's set. The caller must not change its boards.
func (k *Keeper) Set() Set { return k.set }

// ChangeSet changes the set, and reports whether the result could be saved.
func (k *Keeper) ChangeSet(c SetChange) bool {
	k.syncSet()
	return k.keepSet(c.appliedTo(k.set))
}

// NameSet gives the set a title.
func (k *Keeper) NameSet(title string) {
	k.syncSet()
	k.keepSet(Set{Title: title, Boards: k.set.Boards})
}

func (k *Keeper) keepSet(s Set) bool {
	k.set = s
	if k.setIsStuck {
		return false
	}
	saved := k.stores(setName).Save(encode(s))
	if saved {
		k.syncedSet = encode(s)
	}
	return saved
}

// syncSet reloads the set if another tab has changed it. If the stored text is damaged, it keeps the
// boards that can be read, and sets the whole text aside.
func (k *Keeper) syncSet() {
	text, _ := k.stores(setName).Load()
	k.DamagedSet, _ = k.stores(setName + damagedSuffix).Load()
	if text == k.syncedSet {
		return
	}
	set, whole := readSet(text)
	k.set, k.syncedSet, k.setIsStuck = set, text, false
	if !whole {
		k.setIsStuck = !k.setAside(setName, text, &k.DamagedSet)
		k.keepSet(set)
	}
}

// ForgetDamagedSet deletes the damaged text that syncSet has set aside.
func (k *Keeper) ForgetDamagedSet() {
	k.stores(setName + damagedSuffix).Save("")
	k.DamagedSet = ""
}

// readSet returns as much of a stored set as can be read, and reports whether that is all of it.
func readSet(text string) (s Set, whole bool) {
	err := json.Unmarshal([]byte(cmp.Or(text, "{}")), &s)
	if err == nil && len(s.Boards) <= doc.MaxSetBoards && !slices.ContainsFunc(s.Boards, TooLargeForSet) {
		return s, true
	}
	// Reading token by token lets us skip a damaged board, and keep all the boards before the place where the text was
	// cut short.
	s = Set{}
	tokens := json.NewDecoder(strings.NewReader(text))
	for previous := ""; ; {
		token, err := tokens.Token()
		if err != nil {
			return s, false
		}
		var b solver.Board
		value, _ := token.(string)
		if previous == "title" {
			s.Title = value
		} else if b.UnmarshalText([]byte(value)) == nil && !TooLargeForSet(b) && len(s.Boards) < doc.MaxSetBoards {
			s.Boards = append(s.Boards, b)
		}
		previous = value
	}
}
