package testcode

import (
	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/messages"
)

// Why a text cannot be judged.
var (
	msgLongOutput = T("That is more than {1} MiB, far more than a run prints, so it was not read. " +
		"Paste only what the line in step 2 prints.")
	msgCountOff = T("There are {1} lines for {2} boards, so they cannot be paired. " +
		"If the first have scrolled away, send the output to a file. The line in step 2 labels each answer.")
	msgIncomplete = T(
		"Only {1} of {2} boards have an answer, and those are right. The first without one is board {3}. " +
			"If your program hung, it did so there.")
	msgOffBoard = T(
		"This table is for a larger board than the one on screen, or in another format: as read, {1} lies off the board.")
)

// sayCheckProblem returns the message for an output or a table that cannot be judged.
func sayCheckProblem(p *judge.Problem) messages.Message {
	return map[judge.ProblemKind]messages.Message{
		judge.LongOutput: msgLongOutput.With(judge.MaxOutput >> 20),
		judge.NoAnswers:  T("No line is an answer: First, Second or a number."),
		judge.NoPack: T("Line {1}: the command found no test folder. Run it where you unzipped the pack.",
			p.Line),
		judge.NotStarted: T("The shell could not start your program. Check the command that runs it."),
		judge.NotAnAnswer: T(
			"Line {1} is no answer: “{2}”. Paste only answers, or use the line in step 2, which labels each.",
			p.Line, p.Text),
		judge.CountOff:    msgCountOff.With(p.Got, p.Want),
		judge.NoSuchBoard: T("Line {1} names board {2}, but the pack has {3}.", p.Line, p.Board, p.Want),
		judge.Scrolled:    msgScrolledAway.With(p.Board),
		judge.Incomplete:  msgIncomplete.With(p.Got, p.Want, p.Board),
		judge.LongTable: T(
			"A table may have at most {1} MiB, so this one was not read. Leave out the entries that were never filled.",
			judge.MaxTable>>20),
		judge.NoRows:   T("No line holds four bounds and a value."),
		judge.BadRow:   T("The entry {1} has {2} numbers, not {3}.", sayTableEntry(p.Line, p.Text), p.Got, p.Want),
		judge.OffBoard: msgOffBoard.With(sayTableEntry(p.Line, p.Text)),
		judge.NoCells:  T("No entry names a rectangle that has cells, so nothing was compared."),
		judge.SeveralBoards: T(
			"The lines are for several boards, and their sizes do not tell which is on screen. Paste those of one board."),
	}[p.Kind]
}
