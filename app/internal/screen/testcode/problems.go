package testcode

import (
	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/messages"
)

var msgScrolledAway = T(
	"Your output starts at board {1}, so the earlier lines have probably scrolled out of the terminal. " +
		"Run the command again with > out.txt at its end, and paste the contents of that file.")

// sayProblem says why an output or a table cannot be judged.
func sayProblem(p *judge.Problem) messages.Message {
	return map[judge.ProblemKind]messages.Message{
		judge.LongOutput: T("This text is more than {1} MiB long, which is too much to read. "+
			"Paste only what the command in step 2 prints.", judge.MaxOutput>>20),
		judge.NoAnswers: T("There are no answers in this text. Each answer should be First, Second or a number."),
		judge.NoPack: T("Line {1} shows that the command couldn’t find the test folder. "+
			"Run it in the folder where you unzipped the boards.", p.Line),
		judge.NotStarted: T("The terminal couldn’t start your program. " +
			"Check what you typed in step 2, and copy the command again."),
		judge.NotAnAnswer: T("Line {1} says “{2}”, which isn’t an answer. "+
			"Paste only the answers, or use the command in step 2, which labels each answer with its board.", p.Line, p.Text),
		judge.CountOff: T(
			"There are {2} boards, but the number of answers is {1}, so we can’t tell which belongs to which. "+
				"Use the command in step 2, which labels each answer with its board. "+
				"If the first lines have scrolled away, send the output to a file.", p.Got, p.Want),
		judge.NoSuchBoard: T("Line {1} is about board {2}, but the boards are numbered from 1 to {3}.",
			p.Line, p.Board, p.Want),
		judge.Scrolled: msgScrolledAway.With(p.Board),
		judge.Incomplete: T("The answers so far are right, but there is none for board {1}. "+
			"If your program never finished, that is the board where it got stuck.", p.Board),
		judge.LongTable: T("This table is too long to read, as the limit is {1} MiB. "+
			"Leave out the entries that your program never filled in.", judge.MaxTable>>20),
		judge.NoRows: T("This doesn’t look like a table. Each line needs five numbers: " +
			"the four bounds of a rectangle, and then its value."),
		judge.BadRow: T("The entry {1} should have {3} numbers, but it has {2}.", sayEntry(p.Line, p.Text), p.Got, p.Want),
		judge.OffBoard: T("The entry {1} lies off the board. "+
			"Either your table is for a larger board than the one in step 2, or it is being read in the wrong format.",
			sayEntry(p.Line, p.Text)),
		judge.NoCells: T("Every rectangle in this table is empty, so there is nothing to compare."),
		judge.SeveralBoards: T("This table covers several boards, and we can’t tell which is the one in step 2. " +
			"Paste only the lines for that board."),
	}[p.Kind]
}

func problemHeadline(r judge.Report) messages.Message {
	switch r.Problem.Kind {
	case judge.NoPack, judge.NotStarted:
		return T("Your program didn’t start")
	case judge.Incomplete, judge.Scrolled:
		return T("Only {1} of the {2} boards got an answer", r.Boards, len(judge.Pack()))
	}
	return T("This output can’t be checked")
}
