package progress

import (
	"strings"
	"testing"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/messages"
	"wallgame/solver"
)

// A device holds the stores that its tabs share.
type device struct {
	texts  map[string]string
	full   func(name string) bool
	writes int
}

func deviceWith(progress string) *device {
	return &device{texts: map[string]string{"progress.v1": progress}, full: func(string) bool { return false }}
}

func (d *device) openTab() *Keeper {
	return NewKeeper(func(name string) Store { return store{d, name} })
}

type store struct {
	*device
	name string
}

func (s store) Load() (string, bool) { return s.texts[s.name], true }

func (s store) Save(text string) bool {
	if s.full(s.name) {
		return false
	}
	s.texts[s.name] = text
	s.writes++
	return true
}

var one, other = doc.Doc{Board: grid.MustParse("..")}, doc.Doc{Board: grid.MustParse("...")}

func log(k *Keeper, d doc.Doc, event Log) { k.Change(d, func(r *Record) { r.Add(event) }) }

func TestOpeningThePageWritesNothing(t *testing.T) {
	for _, text := range []string{"", goldenFirst, goldenLesson, goldenFile, goldenMended} {
		d := deviceWith(text)
		k := d.openTab()
		k.Change(one, func(*Record) {})
		k.Sync()
		expect(t, "writes to "+text, d.writes, 0)
		expect(t, "warning", k.WhyNotSaved, messages.Message{})
	}
}

func TestReleasedProgressOutlivesAWrite(t *testing.T) {
	for _, text := range []string{goldenFirst, goldenLesson, goldenFile, goldenMended} {
		d, want := deviceWith(text), mustParse(t, text)
		log(d.openTab(), one, Miss)
		want.Puzzles[Key(one)] = Record{Attempt: Attempt{Log: Miss}, Edits: 1}
		expect(t, text, mustParse(t, d.texts[StoreName]), want)
	}
}

func TestTwoTabsAddToOneRecord(t *testing.T) {
	d := deviceWith("")
	a, b := d.openTab(), d.openTab()
	log(a, one, Miss)
	log(b, one, Hinted)
	a.RecordLesson(4, 0b01)
	b.RecordLesson(2, 0b10)
	k := d.openTab()
	expect(t, "log", k.Record(one).Log, "mh")
	expect(t, "lesson", []int{k.Lesson, k.Done}, []int{4, 0b11})
}

func TestAWriteThatCrossedAnotherIsMended(t *testing.T) {
	d := deviceWith("")
	k := d.openTab()
	log(k, one, Miss)
	d.texts[StoreName] = Progress{Lesson: 4}.String()
	k.Sync()
	k = d.openTab()
	expect(t, "both", []any{k.Record(one).Log, k.Lesson}, []any{Miss, 4})
}

func TestAResetReachesOtherTabs(t *testing.T) {
	d := deviceWith(goldenLesson)
	a, b := d.openTab(), d.openTab()
	a.Reset()
	log(b, one, Miss)
	want := Progress{Version: 1, Resets: 3, Puzzles: map[string]Record{Key(one): {Attempt: Attempt{Log: Miss}, Edits: 1}}}
	expect(t, "stored", mustParse(t, d.texts[StoreName]), want)
}

func TestAFileIsMergedWhateverItsResets(t *testing.T) {
	for stored, added := range map[string]int{goldenFirst: 2, goldenLesson: 3} { // with fewer resets than the file, and with more
		d, before := deviceWith(stored), mustParse(t, stored)
		k := d.openTab()
		changed := k.Merge(mustParse(t, goldenFile))
		after := mustParse(t, d.texts[StoreName])
		expect(t, "records", len(after.Puzzles), len(before.Puzzles)+added)
		expect(t, "changed", changed, added)
		expect(t, "resets and lesson", []int{after.Resets, after.Lesson}, []int{before.Resets, before.Lesson})
		expect(t, "changed by the same file again", k.Merge(mustParse(t, goldenFile)), 0)
	}
}

func TestDamagedProgressIsSetAside(t *testing.T) {
	d := deviceWith("{oops")
	k := d.openTab()
	log(k, one, Miss)
	expect(t, "warning", k.WhyNotSaved, messages.Message{})
	expect(t, "set aside", d.texts["progress.v1.damaged"], "{oops")

	d.texts[StoreName] = "{again"
	k.Sync()
	k = d.openTab()
	expect(t, "both are set aside", k.Damaged, "{oops\n{again")
	expect(t, "what the open tab knew", k.Record(one).Log, Miss)
}

func TestDamagedProgressStaysUntilItCanBeSetAside(t *testing.T) {
	for _, full := range []string{StoreName, StoreName + damagedSuffix} {
		d := deviceWith("{oops")
		d.texts[StoreName+damagedSuffix] = "earlier"
		d.full = func(name string) bool { return name == full }
		k := d.openTab()
		log(k, one, Miss)
		expect(t, "stored", d.texts[StoreName], "{oops")
		expect(t, "to be saved to a file", k.Damaged, "earlier\n{oops")
		expect(t, "warning", k.WhyNotSaved, T("Your progress can’t be saved, because this browser’s storage is blocked or full."))
	}
}

func TestANewerVersionStaysUntouched(t *testing.T) {
	const newer = `{"version":2,"puzzles":[]}`
	d := deviceWith(newer)
	k := d.openTab()
	log(k, one, Miss)
	expect(t, "kept in memory", k.Record(one).Log, Miss)
	k.RecordLesson(2, 1)
	k.Merge(mustParse(t, goldenFile))
	k.Reset()
	expect(t, "stored", []string{d.texts[StoreName], k.Damaged}, []string{newer, ""})
	expect(t, "warning", k.WhyNotSaved,
		T("Your progress can’t be saved, because a newer version of the page saved it last. Reload the page to update."))
}

func TestProgressIsStoredOnceThereIsRoom(t *testing.T) {
	d, full := deviceWith(""), true
	d.full = func(string) bool { return full }
	k := d.openTab()
	log(k, one, Miss)
	expect(t, "warning", k.WhyNotSaved, T("Your progress can’t be saved, because this browser’s storage is blocked or full."))
	full = false
	log(k, other, Miss)
	expect(t, "warning", k.WhyNotSaved, messages.Message{})
	expect(t, "records", len(d.openTab().Puzzles), 2)
}

const goldenSet = `{"title":"금요일","boards":["1 2\n..\n","1 3\n...\n"]}`

func TestTheSetIsKeptApartFromProgress(t *testing.T) {
	d, set := deviceWith(""), Set{"금요일", []solver.Board{one.Board, other.Board}}
	a, b := d.openTab(), d.openTab()
	expect(t, "kept", a.keepSet(set), true)
	expect(t, "stored", d.texts["set.v1"], goldenSet)
	b.Reset()
	expect(t, "in another tab, after a reset", b.Set(), set)
}

func TestAStoredSetThatBreaksTheLimitsIsSetAside(t *testing.T) {
	for _, text := range []string{
		goldenSet[:30], `{"boards":[null]}`, `{"boards":["?"]}`, `{"boards":["1 10\n..........\n"]}`,
		`{"boards":[` + strings.Repeat(`"1 1\n.\n",`, doc.MaxSetBoards) + `"1 1\n.\n"]}`,
	} {
		d := deviceWith("")
		d.texts[setName] = text
		expect(t, text, len(d.openTab().Set().Boards), min(strings.Count(text, `"1 1\n`), doc.MaxSetBoards))
		expect(t, "set aside", d.openTab().DamagedSet, text)
	}
}
