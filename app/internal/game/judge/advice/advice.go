// Package advice puts the judge's findings into words, for the page and for wallcheck.
package advice

import (
	_ "embed"

	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/messages"
)

//go:embed ko.json
var koJSON string

// T and Plural make this package's messages.
var T, Plural = messages.Translate(koJSON)

// SanitizerFlags are shown after [Sanitizers]. They have no comma, since PowerShell would split the word there.
const SanitizerFlags = "-g -fsanitize=address -fsanitize=undefined -fno-sanitize-recover=all"

// For returns the advice that a report calls for, the most important first.
func For(r judge.Report) (advice []messages.Message) {
	add := func(applies bool, m messages.Message) {
		if applies {
			advice = append(advice, m)
		}
	}
	add(r.OtherCase != "",
		T("The judge wants exactly First or Second, but your program printed {1}.", "“"+r.OtherCase+"”"))
	add(r.Mistake == judge.Flaky, T("On another run of the same board, {1}.", Did(r.Other)))
	add(r.Mistake != "", Mistakes[r.Mistake])
	for _, trait := range r.Shared {
		add(true, sayTrait(trait, r.Above))
	}
	add(r.Mistake == "" && r.Failure != nil && r.Failure.Got.Kind == judge.Unreadable,
		T("Print only First or Second, or only the Grundy value. Standard error is free for anything else."))
	add(r.WinnersRight, T("Each number gives the right winner, but a number is compared as the Grundy value."))
	add(r.StopsAt32, stopsAt32)
	add(r.Passed() && !r.ByValue,
		T("For a far stricter test, print the Grundy value in place of First or Second, and run it again."))
	return advice
}

var (
	Sanitizers = T(
		"An overrun array can still give right answers. In C or C++, build with these flags and run it again:")
	checkMex = T("{1} That need not be your program’s limit: the fault may start at far lower values. " +
		"Check the size of the mex’s array and the bound of its loop; 512 is enough for any 20×20 board.")
	stopsAt32 = T("That is one of the first boards on which a value reaches 32. " +
		"If the mex is kept in a 32-bit mask, the search for a clear bit may never end.")
	// traits names what failing boards can have in common. The {1} is filled with the report's Above.
	traits = map[judge.Trait]messages.Message{
		judge.OneLine:    T("a single row or column"),
		judge.Tall:       T("more rows than columns"),
		judge.Wide:       T("more columns than rows"),
		judge.NonSquare:  T("a height that differs from its width"),
		judge.FullSide:   T("a side of 20"),
		judge.HighValues: T("a rectangle whose Grundy value is above {1}"),
	}
	// signals explains a crash by its exit status, which is 128 plus the signal's number on both Linux and macOS.
	signals = map[int]messages.Message{
		132: T("illegal instruction: usually a function that ends without its return"),
		134: T("aborted: usually a failed assertion, an uncaught exception or an overrun array"),
		136: T("floating point exception: usually a division by zero"),
		137: T("killed: usually for taking too much memory"),
		139: T("segmentation fault: usually an index out of range, or a recursion that never ends"),
		141: T("broken pipe: usually far more output than one answer"),
	}
)

// sayTrait returns the message for a trait of every failing board.
func sayTrait(t judge.Trait, above int) messages.Message {
	m := T("Every board that fails has {1}.", traits[t].With(above))
	if t == judge.HighValues {
		return checkMex.With(m)
	}
	return m
}

// Did returns the clause that says what a program did on a board.
func Did(a judge.Answer) messages.Message {
	switch {
	case a.Kind == judge.Silent:
		return T("the program printed nothing")
	case a.Kind == judge.Crashed && !signals[a.Status].IsZero():
		return T("{1} ({2})", T("the program crashed with status {1}", a.Status), signals[a.Status])
	case a.Kind == judge.Crashed && a.Status != 0:
		return T("the program crashed with status {1}", a.Status)
	case a.Kind == judge.Crashed:
		return T("the program crashed")
	case a.Kind == judge.TimedOut:
		return T("the program ran out of time")
	case a.Kind == judge.OverMemory:
		return T("the program took too much memory")
	}
	return T("the program printed “{1}”", a.Text)
}

// Mistakes says what each mistake is, and what to change. The checker sees only answers, and
// never the code, so for a mistake in the algorithm it claims no more than that they match.
var Mistakes = map[judge.Mistake]messages.Message{
	judge.WinLose: T(
		"The answers match this mistake: keeping only 0 or 1 for each rectangle. Two pieces that are both wins " +
			"cancel only when their Grundy values are equal, so store the whole Grundy value: " +
			"the least number that no move leaves (the mex)."),
	judge.Sum: T(
		"The answers match this mistake: adding or ORing the four pieces, so that two of equal value never cancel. " +
			"Combine their Grundy values with XOR (^)."),
	judge.StopsAtMarks: T(
		"The answers match this mistake: stopping a wall at a marked cell. Let the wall run through marked cells, " +
			"to another wall or the edge, so that every move cuts its rectangle into four."),
	judge.WholeLines: T(
		"The answers match this mistake: letting a wall cross another, so that a move takes its whole row and column. " +
			"Stop each wall at the first one it meets, so that a move changes only its own rectangle."),
	judge.IgnoresMarks: T("The answers match this mistake: letting a player pick a marked cell. " +
		"Skip each cell that holds a capital X when you try the moves."),
	judge.Mask32: T(
		"The answers match this mistake: finding the mex in a 32-bit mask, whose shift wraps round once a value " +
			"reaches 32. Values on a 20×20 board reach at least 56, so use an array of 512 flags or a bitset."),
	judge.Inverted: T("The answers match this mistake: swapping First and Second. " +
		"Print Second when the whole board’s Grundy value is 0, and First otherwise."),
	judge.NoAnswer: T(
		"Your program answers no board at all, so the fault is probably in how it is run. The usual causes are a " +
			"file such as input.txt or output.txt in place of standard input and output (freopen), a wrong path, a " +
			"missing argument, a Java class that is not found (java -cp FOLDER Main), " +
			"and printing more than the answer."),
	judge.AlwaysFirst: T("Your program answers First on every board, so it probably does not read its input. " +
		"Read the board from standard input, and remove any freopen or file such as input.txt."),
	judge.AlwaysSecond: T("Your program answers Second on every board, so it probably does not read its input. " +
		"Read the board from standard input, and remove any freopen or file such as input.txt."),
	judge.Flaky: T("Your program answers one board in two ways. Look for uninitialised memory, " +
		"such as a local array that is never cleared, and for an index outside its array."),
}
