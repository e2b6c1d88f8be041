package progress

import (
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/solver"
)

// Releases wrote these, so they are on users' devices and in their files. Add others, but never change one.
const (
	// With tried and missed, and a record for a daily puzzle that was only opened.
	goldenFirst = `{"version":1,"resets":0,"lesson":0,"done":0,"puzzles":{` +
		`"2586km4t08yxz":{"log":"rrrrw","level":2,"day":20890,` +
		`"link":"v1-puzzle-6x6-s48hc160-m040n0r080i0u0d-l1-d20890-lhg4q8o","tried":4,"edits":12},` +
		`"3qzv546qc2q08":{"log":"","level":2,"day":20891,"edits":1},` +
		`"jwugji44qmxj":{"log":"hm","tried":1,"missed":"0 {0 0}","hints":1,"edits":4}}}`
	// With a place in the lesson.
	goldenLesson = `{"version":1,"resets":2,"lesson":5,"done":11,"puzzles":{` +
		`"jwugji44qmxj":{"log":"mhrrw","level":2,"day":20891,"tried":2,"edits":5}}}`
	// With a daily puzzle that was played late. The first progress files hold the same text.
	goldenFile = `{"version":1,"resets":1,"lesson":0,"done":0,"puzzles":{` +
		`"1kf50hwux8l86":{"log":"rrrw","level":3,"day":20891,` +
		`"link":"v1-puzzle-7x6-t6nr1h7n80-m0m0u09050r-l2-d20891-v670l0g","edits":3},` +
		`"3i3us44l8am36":{"log":"mg","level":2,"link":"v1-puzzle-5x6-l1tvrb0-g-l1-d20853-ges2rbg","edits":2},` +
		`"jwugji44qmxj":{"log":"rh","hintPly":2,"hints":1,"edits":2}}}`
	// With missedOn and mended.
	goldenMended = `{"version":1,"resets":0,"lesson":0,"done":0,"puzzles":{` +
		`"jwugji44qmxj":{"log":"mrrw","link":"v1-puzzle-6x6-08j04a10-cghflco","missedOn":20891,"mended":true,"edits":5}}}`
	// With a later attempt, and hints in two positions.
	goldenAgain = `{"version":1,"resets":0,"lesson":0,"done":0,"puzzles":{` +
		`"jwugji44qmxj":{"log":"hhrhg","hintPly":2,"hints":1,"earlierHints":"0 0","link":"v1-puzzle-6x6-08j04a10-cghflco",` +
		`"again":{"log":"hrrw","hints":1},"restarted":true,"missedOn":20891,"edits":11}}}`
)

const today doc.Day = 20891

func mustParse(t *testing.T, text string) Progress {
	t.Helper()
	p, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func TestReleasedProgressIsRead(t *testing.T) {
	opening := doc.Doc{Board: grid.MustParse("....../X...X./.XX.../....X./..X.X./....X.")} // of those releases
	type summary struct {
		Resets, Lesson, Done, Streak, Missed int
		Dailies                              []doc.Day
		Medium                               Tally
		Opening, OpeningAsDaily              Record
	}
	for text, want := range map[string]summary{
		goldenFirst: {
			Streak: 1, Dailies: []doc.Day{today - 1}, Medium: Tally{1, 1, 1},
			Opening: Record{Attempt: Attempt{Log: "hm", Hints: 1}, Edits: 4},
		},
		goldenLesson: {
			Resets: 2, Lesson: 5, Done: 11, Streak: 1, Dailies: []doc.Day{today}, Medium: Tally{1, 1, 0},
			OpeningAsDaily: Record{Attempt: Attempt{Log: "mhrrw"}, Difficulty: 2, Day: today, Edits: 5},
		},
		goldenFile: {
			Resets: 1, Streak: 1, Missed: 1, Dailies: []doc.Day{20853, today}, Medium: Tally{1, 0, 0},
			Opening: Record{Attempt: Attempt{Log: "rh", HintPly: 2, Hints: 1}, Edits: 2},
		},
		goldenAgain: {
			Missed: 1,
			Opening: Record{
				Attempt: Attempt{Log: "hhrhg", HintPly: 2, Hints: 1, EarlierHints: "0 0"}, Link: doc.Challenge(opening),
				Again: Attempt{Log: "hrrw", Hints: 1}, Restarted: true, MissedOn: today, Edits: 11,
			},
		},
		goldenMended: {
			Opening: Record{Attempt: Attempt{Log: "mrrw"}, Link: doc.Challenge(opening), MissedOn: today, Mended: true, Edits: 5},
		},
	} {
		p := mustParse(t, text)
		streak, _ := p.Streaks(today)
		expect(t, text, summary{
			p.Resets, p.Lesson, p.Done, streak, len(p.Missed()),
			slices.Sorted(maps.Keys(p.Dailies())), p.Tally(1), p.Puzzles[Key(opening)],
			p.Puzzles[withDay(Key(opening), today)],
		}, want)
		for key, r := range p.Puzzles {
			if d, err := doc.Decode(r.Link); r.Link != "" && (err != nil || Key(d) != key) {
				t.Errorf("%s is not the puzzle of record %s: %v", r.Link, key, err)
			}
		}
	}
}

func TestProgressIsWrittenAsItWasReleased(t *testing.T) {
	withDays := strings.NewReplacer(`"1kf50hwux8l86"`, `"1kf50hwux8l86-20891"`, `"3i3us44l8am36"`, `"3i3us44l8am36-20853"`)
	for _, text := range []string{goldenFile, withDays.Replace(goldenFile), goldenMended, goldenAgain} {
		expect(t, "written again, with a daily puzzle's date in its key", mustParse(t, text).String(), withDays.Replace(text))
	}
}

func TestParseTellsDamageFromANewerVersion(t *testing.T) {
	for text, newer := range map[string]bool{
		"{oops": false, "null": false, "{}": false, "[]": false, "3 3\n...": false, `{"version":"1"}`: false,
		`{"version":1,"puzzles":7}`: false, goldenFile[:len(goldenFile)-1]: false, goldenFile + "x": false,
		`{"version":2}`: true, `{"puzzles":7,"version":2}`: true,
	} {
		if p, err := Parse(text); err == nil || (err == ErrNewer) != newer || !p.Empty() {
			t.Errorf("Parse(%q) = %v, %v", text, p, err)
		}
	}
}

func TestAKeyHasTheGivenMovesAndNoOthers(t *testing.T) {
	start := doc.Welcome()
	played := start.WithMove(solver.Cell{}, doc.Human)
	expect(t, "after a move", Key(played), Key(start))
	played.Given = 1
	if Key(played) == Key(start) {
		t.Error("a puzzle that starts after a move shares the board's record")
	}
}

func TestALogEndsWithTheFirstAttempt(t *testing.T) {
	for _, tt := range []struct {
		events, want         Log
		ended, solved, clean bool
	}{
		{"rmh", "rmh", false, false, false},
		{"rrwmh", "rrw", true, true, true},
		{"mrw", "mrw", true, true, false},
		{"hrw", "hrw", true, true, false},
		{"lrlw", "lrw", true, false, false},
		{"grw", "g", true, false, false},
	} {
		var r Record
		for _, event := range tt.events {
			r.Add(Log(event))
		}
		got := []any{r.Log, r.Log.Ended(), r.Log.Solved(), r.Log.Clean()}
		expect(t, string(tt.events), got, []any{tt.want, tt.ended, tt.solved, tt.clean})
	}
}

func TestEachHintCountsOnceInWhateverOrder(t *testing.T) {
	var a Attempt
	for _, shown := range [][3]int{{2, 1, 1}, {0, 2, 3}, {0, 1, 3}, {4, 1, 4}, {2, 1, 4}, {2, 2, 5}, {0, 999, 23}} {
		a.AddHints(shown[0], shown[1])
		expect(t, "the hints in "+string(a.Log), a.Log.Count(Hinted), shown[2])
	}
}

func TestMergingKeepsTheRecordThatGotFurthest(t *testing.T) {
	worstFirst := []Record{
		{Attempt: Attempt{Log: "m"}, Edits: 9},
		{Attempt: Attempt{Log: "mr"}, Edits: 1},
		{Attempt: Attempt{Log: "mr"}, Edits: 2},
		{Attempt: Attempt{Log: "g"}},
		{Attempt: Attempt{Log: "lrrrrw"}, Day: today},
		{Attempt: Attempt{Log: "mmrw"}},
		{Attempt: Attempt{Log: "mmrw"}, Mended: true, Edits: 1},
		{Attempt: Attempt{Log: "rw"}, Day: today},
	}
	with := func(r Record) Progress { return Progress{Puzzles: map[string]Record{"key": r}} }
	for i, better := range worstFirst {
		for _, worse := range worstFirst[:i] {
			expect(t, "merged in", with(worse).Merged(with(better)), with(better))
			expect(t, "merged into", with(better).Merged(with(worse)), with(better))
		}
	}
}

func TestMergingGivesTheSameInAnyOrder(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	random := func() Progress {
		p := Progress{Resets: rng.IntN(5) / 4, Lesson: rng.IntN(9), Done: rng.IntN(16), Puzzles: map[string]Record{}}
		for range 3 {
			log := []Log{"m", "h", "rw", "mrw", "g"}[rng.IntN(5)]
			p.Puzzles[strconv.Itoa(rng.IntN(4))] = Record{Attempt: Attempt{Log: log}, Day: doc.Day(rng.IntN(2)), Edits: rng.IntN(2)}
		}
		return p
	}
	for range 500 {
		a, b, c := random(), random(), random()
		expect(t, "either way round", a.Merged(b), b.Merged(a))
		expect(t, "either pair first", a.Merged(b).Merged(c), a.Merged(b.Merged(c)))
		expect(t, "with itself", a.Merged(a), a)
	}
}

func TestStreaks(t *testing.T) {
	// A letter for each day up to today: solved, solved late, given up, won after a look, or not played.
	for days, want := range map[string][2]int{
		"": {0, 0}, "s": {1, 1}, "ss.": {2, 2}, "ss..": {0, 2}, "sss.s": {1, 3},
		"stss": {2, 2}, "sgs": {1, 1}, "sls": {1, 1},
	} {
		p := Progress{Puzzles: map[string]Record{}}
		for i, letter := range days {
			day := today - doc.Day(len(days)-1-i)
			p.Puzzles[strconv.Itoa(i)] = map[rune]Record{
				's': {Attempt: Attempt{Log: "mrw"}, Day: day}, 't': {Attempt: Attempt{Log: "rw"}}, 'g': {Attempt: Attempt{Log: "g"}, Day: day}, 'l': {Attempt: Attempt{Log: "lrw"}, Day: day},
			}[letter]
		}
		current, best := p.Streaks(today)
		expect(t, days, [2]int{current, best}, want)
	}
}
