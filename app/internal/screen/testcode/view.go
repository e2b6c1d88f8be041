package testcode

import (
	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/boardtext"
	"wallgame/solver"
)

// A Panel is Check's panel.
type Panel struct {
	State    string // of the result: "passed", "failed" or ""
	Mistake  judge.Mistake
	Findings Findings
	Failing  solver.Board // zero if no board is to blame
	Stderr   string

	Quiz  Quiz
	Lines [2]string               // for a POSIX shell and for PowerShell
	Long  map[session.Control]int // the KiB of a text that was read, but is too long to show
	Tables
}

const passed, failed = "passed", "failed"

// Findings are the sentences of a result.
type Findings []messages.Message

func (f *Findings) add(applies bool, m messages.Message) {
	if applies {
		*f = append(*f, m)
	}
}

func (m *Screen) View(s session.State) session.View {
	v, _ := m.show(s)
	return v
}

// Panel implements [ui.Screen].
func (m *Screen) Panel(s session.State) ui.Panel {
	_, panel := m.show(s)
	return panel
}

// failing returns the board that the result on screen blames.
func (m *Screen) failing(d drafts) (solver.Board, bool) {
	if !d.InQuiz {
		return failingBoard(m.judge(d.Output))
	}
	if q := d.quiz(); q.Next == 0 && q.Failure != nil {
		return q.Failure.Board, true
	}
	return solver.Board{}, false
}

func (m *Screen) show(s session.State) (session.View, Panel) {
	b, d := s.Doc.Board, draftsOf(s.Work)
	v := session.View{
		Scene:   scene.Scene{Board: boardToRun(s.Work)},
		NoBoard: !s.Framed, // the panel draws each board beside its use, but a frame has no panel
		Status: session.Status{Headline: T("Check my solution"),
			Detail: T("Find a small board that your program gets wrong.")},
		Fields: map[session.Control]string{Command: m.command, SaidValue: m.typed},
	}
	if b == doc.Welcome().Board {
		v.History.Fragment = doc.CheckAddress
	}
	panel := Panel{
		Quiz: Quiz{Shown: d.InQuiz, Begun: len(d.Replies) > 0}, Lines: m.shellLines(), Long: map[session.Control]int{},
	}
	fill := func(field session.Control, text string, limit int) {
		v.Fields[field] = ""
		if boardtext.Showable(text) {
			v.Fields[field] = text
		} else if len(text) <= limit {
			panel.Long[field] = (len(text) + 1023) >> 10
		}
	}
	fill(Output, d.Output, judge.MaxOutput)
	fill(TableText, d.Table, judge.MaxTable)
	if d.InQuiz {
		showQuiz(&v, d, &panel)
	} else if !blankText(d.Output) {
		showReport(&v, m.judge(d.Output), &panel)
	}
	panel.Failing, _ = m.failing(d)
	panel.Tables = m.showTables(&v, s, d, panel.Failing)
	return v, panel
}
