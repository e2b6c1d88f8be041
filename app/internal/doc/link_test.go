package doc

import (
	_ "embed"
	"errors"
	"maps"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/naive"
	"wallgame/solver"
)

func cell(row, col int) solver.Cell { return solver.Cell{Row: row, Col: col} }

var (
	opening = grid.MustParse("....../X...X./.XX.../....X./..X.X./....X.") // of the first releases
	easy    = grid.MustParse("X.XX/..../..XX/X..X/X..X")
	game    = []solver.Cell{cell(2, 3), cell(0, 0), cell(5, 5)}
)

// Each line of this file has a name and a released link. People still hold these links, so add to them but never
// change one. The browser tests read the file too.
//
//go:embed testdata/links.txt
var goldenFile string

// golden holds the released links by name.
var golden = func() map[string]string {
	links := map[string]string{}
	for pair := range slices.Chunk(strings.Fields(goldenFile), 2) {
		links[pair[0]] = pair[1]
	}
	return links
}()

// goldenV1 says what each released link opens as.
var goldenV1 = map[string]Doc{
	golden["worksheet"]: {Screen: Worksheet, Settings: Settings{HideAnswer: true}, Board: easy, PuzzleInfo: PuzzleInfo{Set: []solver.Board{
		easy,
		grid.MustParse("..XX.X/X.X.X./...XXX/.XX.XX/XXX.XX"),
		grid.MustParse("X.XXX./X.XXXX/...XX./XXXX.X/.X...X/.X.X.X/.XXX.."),
		grid.MustParse("X"),
		grid.MustParse("..../..../..../...X"),
		grid.MustParse("......./......./......./......./......./......./......X"),
	}}},
	golden["daily"]:            {Board: opening, Screen: Puzzle, Moves: game[:2], Ply: 2, Display: Display{Hints: 2, Why: true, PlayOut: true}, PuzzleInfo: PuzzleInfo{Difficulty: Some(1), Day: 20891}},
	golden["score-and-movers"]: {Board: opening, Screen: Play, Moves: game[:2], Ply: 2, Movers: []Player{Medium, Human}, Score: Score{Wins: [2]int{12, 1}}, Settings: Settings{Opponent: Medium}},
	golden["lesson"]:           {Board: grid.MustParse("X"), Screen: Learn, LessonStep: 3},
	golden["opening"]:          {Board: opening},
	golden["edit-with-score"]:  {Board: grid.MustParse("X"), Score: Score{Wins: [2]int{2, 1}}, Settings: Settings{Opponent: Perfect}},
	golden["one-cell"]:         {Board: grid.MustParse("X")},
	golden["puzzle"]:           {Board: grid.MustParse("X..../...X./....X"), Screen: Puzzle},
	golden["gave-up"]:          {Board: opening, Screen: Puzzle, Moves: game[:2], Ply: 2, PuzzleInfo: PuzzleInfo{GaveUp: true}},
	golden["play"]:             {Board: opening, Screen: Play, Moves: game, Ply: 1, OpponentOpens: true, Settings: Settings{Opponent: Casual, ShowAnswer: true}},
	golden["explain"]: {Board: opening, Screen: Explain, Moves: game, Ply: 3, Settings: Settings{Opponent: Human, Numbers: true}, Display: Display{
		Trail:    []solver.Rect{{Top: 3, Bottom: 6, Right: 3}, {Top: 4, Left: 1, Bottom: 6, Right: 3}},
		Selected: Some(cell(5, 1)), ChosenValue: Some(0),
	}},
	golden["wide-cells"]:            {Board: grid.MustParse(strings.Repeat(strings.Repeat(".", 32)+"X\n", 32)), Screen: Play, Moves: []solver.Cell{cell(31, 31), cell(0, 1)}, Ply: 2, Settings: Settings{Opponent: Perfect}},
	golden["set-with-title"]:        {Board: grid.MustParse("X"), Screen: Puzzle, PuzzleInfo: PuzzleInfo{Set: []solver.Board{easy, grid.MustParse("X"), opening}, Index: 1, Title: "벽 <b>1</b> 🙂"}},
	golden["given-moves"]:           {Board: opening, Screen: Puzzle, Moves: game[:2], Ply: 2, PuzzleInfo: PuzzleInfo{Given: 1, Trying: true}},
	golden["game-played-again"]:     {Board: opening, Screen: Play, Moves: game[:2], Ply: 2, Score: Score{Wins: [2]int{1, 0}, HasThisGame: true}, Settings: Settings{Opponent: Perfect}},
	golden["score-against-another"]: {Board: opening, Screen: Play, Score: Score{Wins: [2]int{2, 1}, Against: Some(Casual)}},
}

// These released links must still open, but the page now writes their documents differently.
var goldenLeftPuzzles = map[string]Doc{
	golden["left-puzzle"]:             {Board: opening, Screen: Explain, Moves: game[:2], Movers: []Player{Human, Casual}, Ply: 2, Settings: Settings{Opponent: Perfect, HideAnswer: true}},
	golden["left-puzzle-no-moves"]:    {Board: grid.MustParse("X"), Screen: TestCode},
	sealed("v1-edit-1x1-g0-d20891-u"): {Board: grid.MustParse("X"), PuzzleInfo: PuzzleInfo{Day: 20891}, Settings: Settings{HideAnswer: true}},
}

func TestGoldenLinks(t *testing.T) {
	for name, fragment := range golden {
		_, written := goldenV1[fragment]
		if _, onlyRead := goldenLeftPuzzles[fragment]; !written && !onlyRead {
			t.Errorf("no test says what the link %s opens as", name)
		}
	}
	for fragment, want := range goldenLeftPuzzles {
		if got, err := Decode(fragment); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s opens as %+v, %v", fragment, got, err)
		}
	}
	for fragment, want := range goldenV1 {
		if got, err := Decode(fragment); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s opens as %+v, %v", fragment, got, err)
		}
		if got := Encode(want); got != fragment {
			t.Errorf("%s is now written %s", fragment, got)
		}
	}
}

// safe matches what chat apps and Markdown leave alone.
var safe = regexp.MustCompile(`^v1(-[0-9a-z]+)+$`)

func TestRoundTripAndLength(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		d := Doc{Board: naive.RandomBoard(rng, 1+rng.IntN(64), 1+rng.IntN(64), rng.Float64()), Screen: ScreenID(rng.IntN(3))}
		for p := solver.Start(d.Board); rng.IntN(8) > 0 && len(p.Moves()) > 0; {
			c := p.Moves()[rng.IntN(len(p.Moves()))]
			p, _ = p.Play(c)
			d.Moves = append(d.Moves, c)
		}
		d.Ply = rng.IntN(len(d.Moves) + 1)
		fragment := Encode(d)
		if got, err := Decode(fragment); err != nil || !reflect.DeepEqual(got, d) || !safe.MatchString(fragment) {
			t.Fatalf("%s opens as %+v, %v", fragment, got, err)
		}
	}
	for side, limit := range map[int]int{20: 110, 64: 900} {
		if n := len(Encode(Doc{Board: naive.RandomBoard(rng, side, side, 0.5), Screen: Explain})); n > limit {
			t.Errorf("a fragment for side %d has %d characters", side, n)
		}
	}
}

// randomSet returns a set's document, with a title in several scripts.
func randomSet(rng *rand.Rand) Doc {
	var boards []solver.Board
	for range 1 + rng.IntN(MaxSetBoards) {
		boards = append(boards, naive.RandomBoard(rng, 1+rng.IntN(MaxSetSide), 1+rng.IntN(MaxSetSide), rng.Float64()))
	}
	letters, title := []rune("aZ9 #-_*[<&벽ش字é🙂\n"), ""
	for range rng.IntN(MaxTitle + 20) {
		title += string(letters[rng.IntN(len(letters))])
	}
	title, _ = CleanTitle(title)
	return SetOf([]ScreenID{Puzzle, Worksheet}[rng.IntN(2)], title, boards).AtBoard(rng.IntN(len(boards)))
}

func TestASetsLinkHoldsItsBoardsAndTitle(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 300 {
		d := randomSet(rng)
		fragment := Encode(d)
		if got, err := Decode(fragment); err != nil || !reflect.DeepEqual(got, d) || !safe.MatchString(fragment) {
			t.Fatalf("%s opens as %+v, %v", fragment, got, err)
		}
		if start, _ := Decode(Challenge(d)); !reflect.DeepEqual(start, SetOf(Puzzle, d.Title, d.Boards())) {
			t.Fatalf("%s is sent on as %+v", fragment, start)
		}
	}
}

func TestATitleIsOneLineAndIsNeverCut(t *testing.T) {
	for _, c := range []struct {
		text, title string
		excess      int
	}{
		{" a \t\r\n b\u2028c\x00\xff ", "a b c", 0},
		{strings.Repeat("벽", 60) + " ", strings.Repeat("벽", 60), 0},
		{strings.Repeat("벽", 61), "", 1},
		{strings.Repeat("a", 59) + "  bc", "", 2},
		{"\u3000", "", 0},
	} {
		if title, excess := CleanTitle(c.text); title != c.title || excess != c.excess {
			t.Errorf("%q became %q, with %d too many", c.text, title, excess)
		}
	}
}

func TestCutOrDamagedLinksAreRefused(t *testing.T) {
	rng, fragments := rand.New(rand.NewPCG(3, 3)), slices.Collect(maps.Keys(goldenV1))
	for range 5 {
		fragments = append(fragments, Encode(randomSet(rng)))
	}
	for _, fragment := range fragments {
		for i := range fragment {
			damaged := []string{fragment[:i], fragment[i+1:], fragment[:i] + fragment[i+1:], fragment[:i] + "7" + fragment[i:]}
			for _, c := range "0123456789abcdefghijklmnopqrstuvwxyz-" {
				damaged = append(damaged, fragment[:i]+string(c)+fragment[i+1:])
			}
			for _, bad := range damaged {
				if _, err := Decode(bad); err == nil && strings.TrimSuffix(bad, "-") != fragment {
					t.Fatalf("%s opened", bad)
				}
			}
			if _, err := Decode(fragment[:i]); err != ErrDamaged {
				t.Fatalf("%s: %v", fragment[:i], err)
			}
		}
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	const head, sheet = "v1-play-6x6-08j04a10", "v1-worksheet-1x1-g0"
	for fragment, want := range map[string]error{
		"v2-anything":                           ErrNewer,
		sealed(head + "-09"):                    ErrNewer,
		sealed(head + "-o4"):                    ErrNewer,
		sealed("v1-race-6x6-08j04a10"):          ErrNewer,
		sealed(head + "-m06"):                   IllegalMoveError(1), // a mark
		sealed(head + "-m0001"):                 IllegalMoveError(2), // wall
		sealed(head + "-mvv"):                   IllegalMoveError(1), // off the board
		sealed(head + "-m0"):                    ErrDamaged,
		sealed(head + "-m00-p2"):                ErrDamaged,
		sealed("v1-puzzle-6x6-08j04a10-m00-p0"): ErrDamaged,
		sealed(head + "-m00-m00"):               ErrDamaged,
		sealed(head + "-m00-a22"):               ErrDamaged,
		sealed(head + "-v1"):                    ErrDamaged,
		sealed(head + "-v1x65536"):              ErrDamaged,
		sealed(head + "-m00-a4"):                ErrDamaged,
		sealed(head + "-l3"):                    ErrNewer,
		sealed(head + "-u06"):                   IllegalMoveError(1),
		sealed(head + "-cvv"):                   ErrDamaged,
		sealed(head + "-t00vv"):                 ErrDamaged,
		sealed("v1-edit-0x0-"):                  ErrDamaged,
		sealed("v1-edit-7x7-08j04a10"):          ErrDamaged,
		sealed(head + "-z9"):                    ErrDamaged,
		sealed(head + "-z" + encoding.EncodeToString([]byte("a\nb"))):                          ErrDamaged,
		sealed(head + "-z" + encoding.EncodeToString([]byte(strings.Repeat("벽", MaxTitle+1)))): ErrDamaged,
		sealed(head + "-m00-x1"):                                    ErrDamaged,
		sealed("v1-puzzle-1x2-00-m0-b11g0-x1"):                      ErrDamaged,
		sealed("v1-puzzle-1x1-g0-i1"):                               ErrDamaged,
		sealed("v1-puzzle-1x10-0000-b11g0"):                         ErrDamaged,
		sealed("v1-puzzle-6x6-08j04a10-m00-x2"):                     ErrDamaged,
		sealed(head + "-v1x1x4"):                                    ErrDamaged,
		sealed(sheet + "-b11g0-i2"):                                 ErrDamaged,
		"%zz":                                                       ErrDamaged,
		sealed(head + "-b11g0"):                                     ErrDamaged,
		sealed(sheet + "-b"):                                        ErrDamaged,
		sealed(sheet + "-b11g01"):                                   ErrDamaged,
		sealed(sheet + "-b44g0"):                                    ErrDamaged,
		sealed(sheet + "-b00g0"):                                    ErrDamaged,
		sealed(sheet + "-b" + strings.Repeat("11g0", MaxSetBoards)): ErrDamaged,
		sealed("v1-worksheet-1x10-0000"):                            ErrDamaged,
	} {
		if _, err := Decode(fragment); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", fragment, err, want)
		}
	}
}

func TestWhatChatsAndTrackersAddIsHarmless(t *testing.T) {
	fragment := Encode(Doc{Board: opening})
	for _, after := range []string{"?utm_source=chat", "&id=1-2", ").", "%3E", "%22", "…", "%E3%80%82", "%20", "%EC%97%90%EC%84%9C", "을", "_", "**", "--", "#top"} {
		if got, err := Decode(strings.ToUpper(fragment) + after); err != nil || got.Board != opening {
			t.Errorf("with %s: %v", after, err)
		}
		if _, err := Decode(fragment[:len(fragment)-1] + after); err != ErrDamaged {
			t.Errorf("cut, with %s: %v", after, err)
		}
	}
}

// FuzzDecode seals its input too, as chance would never get past the checksum.
func FuzzDecode(f *testing.F) {
	for fragment := range goldenV1 {
		f.Add(fragment[:strings.LastIndex(fragment, "-")])
	}
	f.Fuzz(func(t *testing.T, body string) {
		for _, fragment := range []string{body, sealed(body)} {
			d, err := Decode(fragment)
			if err != nil {
				continue
			}
			if again, err := Decode(Encode(d)); err != nil || !reflect.DeepEqual(again, d) {
				t.Fatalf("%+v came back as %+v, %v", d, again, err)
			}
			if len(d.Game().Walls) != d.Ply {
				t.Fatalf("%+v cannot be replayed", d)
			}
		}
	})
}
