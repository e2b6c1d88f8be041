// Package worksheet is the screen that shows a set of puzzles to print, with its answer key.
package worksheet

import (
	_ "embed"
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

//go:embed ko.json
var koJSON string

// T and Plural make this package's messages.
var T, Plural = messages.Translate(koJSON)

const (
	mixed   = maker.Hard + 1 // stands for a sheet with equally many puzzles of each difficulty, the easiest first
	perPage = 6              // how many puzzles fit on a page, which is also how many a new sheet gets
)

// Screen is the worksheet. Its boards are small enough to solve without the worker, which it uses only to generate new
// puzzles.
type Screen struct {
	ui.Defaults
	session *session.Session
}

// New returns the screen.
func New(s *session.Session) *Screen { return &Screen{session: s} }

// Enter shows the user's own set. If they have none, it generates a sheet of mixed difficulty.
func (m *Screen) Enter() {
	s := m.session
	s.Keeper.Sync() // another tab may have changed the set
	set := s.Keeper.Set()
	if len(set.Boards) == 0 {
		m.deal(mixed)
		return
	}
	title, excess := doc.CleanTitle(set.Title)
	// These are the user's own boards, so use the settings from Edit. If the answer is hidden there, the key is hidden
	// too.
	own := doc.SetOf(doc.Worksheet, title, set.Boards).WithSettings(s.State().OwnWork().Doc.Settings)
	s.AskIfHidden(func() {
		s.Jump(doc.Work{Doc: own})
		if excess > 0 {
			s.Report("", T("Your set’s title is too long, so this worksheet leaves it out. You can shorten it in Edit."))
		}
	})
}

// OpenAddress opens a sheet, unless one is open already.
func (m *Screen) OpenAddress(int) {
	if m.session.Doc().Screen != doc.Worksheet {
		m.Enter()
	}
}

// View implements [ui.Screen].
func (m *Screen) View(k ui.Kit, s session.State) ui.View {
	d := s.Doc
	v := ui.View{Scene: scene.Scene{Board: d.Board}, NoBoard: true, Links: links(d), Status: ui.Status{
		Headline:  messages.Worksheet,
		Detail:    T("Each printed page has six puzzles, and a QR code that opens them on a phone. The answer key is printed separately."),
		Searching: s.Running.Job != "",
	}}
	key := ui.Action{ID: "sheet-hide", Label: T("Hide the key"), Do: m.hideKey}
	if d.HideAnswer {
		v.Status.Detail = T("The answer key is hidden. It is not printed or included in a link until you show it.")
		key = ui.Action{ID: "reveal", Label: T("Show the key"), Do: func() { m.showKey(func() {}) }}
	}
	deal := ui.Action{ID: "sheet-deal", Label: T("New puzzles"), Do: func() { m.deal(difficultyOf(m.session.Doc())) }}
	play := ui.Action{ID: "sheet-play", Label: T("Play on screen"), Do: m.playOnScreen}
	printSheet := ui.Action{ID: "sheet-print", Label: T("Print"), Primary: true, Do: func() { m.session.Browser.Print("") }}
	v.Actions = []ui.Action{deal, key, play, printSheet}
	difficulties := append(slices.Clone(messages.Difficulties), T("Mixed"))
	difficulty := k.Choice("sheet-level", T("Choose a difficulty to get new puzzles"), difficulties, int(difficultyOf(d)), m.chooseDifficulty)
	if s.Framed {
		// In an iframe, offer no new puzzles: there is no Back button to return to the ones that the site's author
		// chose.
		v.Actions = []ui.Action{key, printSheet}
		difficulty.Hidden(true)
	}
	if slices.Equal(d.Boards(), m.session.Keeper.Set().Boards) {
		v.Status.Label = T("These are the puzzles in your set.")
	}
	v.Panel = ui.El("div", "stack",
		ui.El("div", "field", k.Button("sheet-print-key", T("Print the key"), m.printKey)),
		difficulty,
		&sheet{Kit: k, Doc: d, Link: s.Address + doc.Challenge(d)})
	return v
}

// links returns the links that Share offers. One opens the sheet without its answer key. Unless the key is hidden, a
// second link opens the sheet with the key.
func links(d doc.Doc) []ui.Link {
	hidden := d
	hidden.HideAnswer = true
	without := ui.Link{ID: "challenge", Name: messages.Worksheet, Description: T("Whoever opens it sees these puzzles, but not the answers."), Doc: hidden}
	if d.HideAnswer {
		return []ui.Link{without}
	}
	with := ui.Link{ID: "analysis", Name: T("With the key"), Description: T("Whoever opens it sees these puzzles and their answers."), Doc: d}
	return []ui.Link{without, with}
}

func (m *Screen) playOnScreen() { m.session.Jump(doc.Work{Doc: m.session.Doc().AsPuzzle()}) }

func (m *Screen) printKey() { m.showKey(func() { m.session.Browser.Print("key") }) }

func (m *Screen) hideKey() {
	settings := m.session.Doc().Settings
	settings.HideAnswer = true
	m.session.SetSettings(settings)
}

// showKey makes sure that the key is shown, and then calls then. If the key is hidden, it asks first: the user
// may be a pupil who can also solve the puzzles on screen, and seeing the key counts as seeing their answers.
func (m *Screen) showKey(then func()) {
	d := m.session.Doc()
	if !d.HideAnswer {
		then()
		return
	}
	m.session.Ask(T("The key shows every answer, so these puzzles won’t count as solved if you play them later. Do you want to see it?"), func() {
		for i := range d.Boards() {
			m.session.Keeper.Change(d.AtBoard(i), func(r *progress.Record) { r.Add(progress.Looked) })
		}
		m.session.Reveal()
		then()
	})
}

// chooseDifficulty generates a sheet of the chosen difficulty. If the sheet on screen has that difficulty already, it
// stays, and any sheet that is still being generated is cancelled.
func (m *Screen) chooseDifficulty(option int) {
	if difficulty := maker.Difficulty(option); difficulty == difficultyOf(m.session.Doc()) {
		m.session.CancelJob()
	} else {
		m.deal(difficulty)
	}
}

// deal generates a new sheet and shows it. This screen has no Undo button, so each sheet gets an entry in the browser's
// history, and Back returns to the previous sheet.
func (m *Screen) deal(difficulty maker.Difficulty) {
	dealing := engine.Dealing{Difficulty: difficulty, Seed: m.session.Rand.Uint64()}
	session.StartJob(m.session, dealSheet, dealing, func(boards []solver.Board) {
		m.session.Jump(doc.Work{Doc: doc.SetOf(doc.Worksheet, "", boards).WithSettings(m.session.Doc().Settings)})
	})
}

// dealSheet deals the puzzles for one page. No board comes twice, even turned or flipped, and no two
// in a row are won by the same idea, such as leaving matching pieces.
var dealSheet = engine.NewJob("deal-sheet", func(w engine.Worker, d engine.Dealing) (boards []solver.Board, err error) {
	dealt := map[shape.Shape]bool{}
	var lastIdea shape.Idea
	for seed := d.Seed; len(boards) < perPage; seed++ {
		difficulty := d.Difficulty
		if difficulty == mixed {
			difficulty = maker.Difficulty(len(boards) * int(mixed) / perPage)
		}
		b, err := maker.Generate(w, w.Spare, difficulty, seed)
		if err != nil {
			return nil, err
		}
		w.Report(engine.Progress{}) // the page gives up on a worker that stays silent for too long
		grade, _ := maker.Solve(b)
		whole, idea := shape.Of(b, b.Bounds()), shape.After(solver.Start(b), grade.Move).Idea()
		if !dealt[whole] && idea != lastIdea {
			boards, dealt[whole], lastIdea = append(boards, b), true, idea
		}
	}
	return boards, nil
})

// difficultyOf returns the difficulty that all of a sheet's puzzles have, or mixed.
func difficultyOf(d doc.Doc) maker.Difficulty {
	first, _ := maker.Solve(d.Board)
	for _, b := range d.Boards() {
		if grade, _ := maker.Solve(b); !grade.Is(first.Difficulty) {
			return mixed
		}
	}
	return first.Difficulty
}
