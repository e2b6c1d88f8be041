package mode

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"wallgame/app/internal/checker"
	"wallgame/app/internal/link"
	"wallgame/app/internal/state"
)

// work is what Undo takes back, apart from the document's settings.
type work struct {
	doc    state.Doc
	drafts Drafts
}

// Drafts are the texts that the user has typed or pasted. No link holds them.
type Drafts struct {
	Board  state.Maybe[string] // in place of the board's own text
	Chosen int                 // which of its boards is on screen

	Command, Output, Table string                          // in Check
	Convention             state.Maybe[checker.Convention] // of the table, if the user has chosen it
}

// Size returns how many bytes the texts have.
func (d Drafts) Size() int { return len(d.Board.Value) + len(d.Output) + len(d.Table) }

func (w work) same(other work) bool {
	return w.drafts == other.drafts && reflect.DeepEqual(w.doc, other.doc)
}

// with returns w holding d. A text belongs to its board, so it goes with that.
func (w work) with(d state.Doc) work {
	if d.Board != w.doc.Board {
		w.drafts.Board, w.drafts.Chosen = state.Maybe[string]{}, 0
	}
	w.doc = d
	return w
}

// A moment is work as a step left it behind.
type moment struct {
	work
	entry    int
	withMode bool   // the step changed the mode, so crossing it does too
	link     string // of its document
}

func (t *timeline) moment(withMode bool) moment {
	return moment{t.work, t.workEntry, withMode, link.Encode(t.doc)}
}

// keptSteps is how many steps can still be undone after a reload. Their texts are not kept.
const keptSteps = 30

// keptPast writes the last steps, a line for each.
func (t *timeline) keptPast() string {
	var lines strings.Builder
	for _, m := range t.history.Past[max(len(t.history.Past)-keptSteps, 0):] {
		lines.WriteString(m.link + " " + strconv.Itoa(m.entry) + " " + strconv.FormatBool(m.withMode) + "\n")
	}
	return lines.String()
}

// restorePast reads what keptPast wrote, less the steps that changed only a text.
func (t *timeline) restorePast(lines string) {
	next := link.Encode(t.doc)
	for _, line := range slices.Backward(strings.Split(lines, "\n")) {
		fields := append(strings.Fields(line), "", "", "")
		entry, _ := strconv.Atoi(fields[1]) // entry 0 always exists
		if d, err := link.Decode(fields[0]); err == nil && fields[0] != next {
			next = fields[0]
			t.history.Past = slices.Insert(t.history.Past, 0, moment{work{doc: d}, entry, fields[2] == "true", next})
		}
	}
}

// A timeline is the work with its history. It also numbers the entries of the
// browser's history, so that Undo and Back never undo each other's work.
type timeline struct {
	work
	history state.History[moment]

	entry     int // the one that the browser is on
	workEntry int // the one that the work was last put in

	fresh   bool                // nothing is open yet, so the first step leaves nothing behind
	unread  state.Maybe[string] // a link that is not open, which the address keeps until something changes
	typing  Control             // the field whose keystrokes the last step is collecting
	stepped bool                // in this event
}

// do replaces the document in a step that Undo reverses.
func (t *timeline) do(d state.Doc) { t.step(t.with(d)) }

// step replaces the work in a step that Undo reverses. It reports whether anything changed.
func (t *timeline) step(w work) bool {
	if !t.fresh {
		w.drafts.Command = t.drafts.Command // a setting
	}
	if w.same(t.work) {
		return false
	}
	if !t.fresh {
		t.history.Record(t.moment(w.doc.Mode != t.doc.Mode))
	}
	t.work, t.workEntry, t.typing, t.stepped = w, t.entry, "", true
	return true
}

// jump is a step that the browser's Back reverses too. If the browser has
// already gone to another entry, that one serves.
func (t *timeline) jump(w work) {
	if t.entry == t.workEntry && !t.fresh && !w.same(t.work) {
		t.entry++
	}
	t.step(w)
}

// keystroke is a step that joins the last one, if that was typing in the same field on the same board.
func (t *timeline) keystroke(field Control, w work) {
	if t.typing == field && w.doc.Board == t.doc.Board {
		t.work, t.stepped = w, true
	} else if t.step(w) {
		t.typing = field
	}
}

// lastOwnMove returns the ply of the last move that a person made, or -1.
func (t *timeline) lastOwnMove() int {
	ply := len(t.doc.Moves) - 1
	for ply >= 0 && t.doc.Mover(ply) != state.Human {
		ply--
	}
	return ply
}

func (t *timeline) canUndo() bool { return len(t.history.Past) > 0 || t.lastOwnMove() >= 0 }

func (t *timeline) undo() bool {
	if ply := t.lastOwnMove(); len(t.history.Past) == 0 && ply >= 0 { // the moves came with the page's link
		t.history.Past.Push(moment{work: t.with(t.doc.Truncated(ply)), entry: t.entry})
	}
	return t.travel(&t.history.Past, &t.history.Future)
}

func (t *timeline) redo() bool { return t.travel(&t.history.Future, &t.history.Past) }

func (t *timeline) travel(from, to *state.Stack[moment]) bool {
	if len(*from) == 0 {
		return false
	}
	reached, now := from.Pop(), t.doc
	to.Push(t.moment(reached.withMode))
	d := reached.doc.WithSettings(now.Settings)
	if !reached.withMode {
		d.Mode = now.Mode
		// Whoever is looking back at a position stays there.
		if now.Ply < len(now.Moves) && now.Ply < d.Ply && d.Board == now.Board && slices.Equal(d.Moves[:now.Ply], now.Moves[:now.Ply]) {
			d.Ply, d.Display = now.Ply, now.Display
		}
	}
	reached.drafts.Command = t.drafts.Command // a setting
	// Entries ahead may be another site's by now, so going forward makes a new one.
	t.entry = min(reached.entry, t.entry+1)
	t.work, t.workEntry, t.typing, t.stepped = work{d, reached.drafts}, t.entry, "", true
	return true
}
