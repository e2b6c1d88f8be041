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

// SanitizerFlags are shown after [Sanitizers]. Each sanitizer has a flag of its own,
// because PowerShell would split -fsanitize=address,undefined at the comma.
const SanitizerFlags = "-g -fsanitize=address -fsanitize=undefined -fno-sanitize-recover=all"

// For returns the advice that a report calls for, the most important first.
func For(r judge.Report) (advice []messages.Message) {
	add := func(applies bool, m messages.Message) {
		if applies {
			advice = append(advice, m)
		}
	}
	add(r.OtherCase != "",
		T("The judge accepts only First or Second, with exactly those capitals, but your program printed {1}.",
			"“"+r.OtherCase+"”"))
	add(r.Mistake == judge.Flaky, T("Another run on the same board ended differently. {1}", Did(r.Other)))
	add(r.Mistake != "", Mistakes[r.Mistake])
	for _, trait := range r.Shared {
		advice = append(advice, traits[trait].With(r.Above))
	}
	add(r.Mistake == "" && r.Failure != nil && r.Failure.Got.Kind == judge.Unreadable,
		T("Print nothing but First or Second, or nothing but the Grundy value. "+
			"Send any debugging output to standard error."))
	add(r.WinnersRight, T("Your numbers do give the right winners, but this test reads a number as the Grundy value. "+
		"If you meant only who wins, print First or Second."))
	add(r.StopsAt32, stopsAt32)
	add(r.Passed() && !r.ByValue,
		T("A wrong value often still gives the right winner. For a much stricter test, make your program print the "+
			"Grundy value instead of First or Second, and run it again."))
	return advice
}

var (
	// Sanitizers is the advice for a program that has passed. It introduces [SanitizerFlags].
	Sanitizers = T("A program that runs past the end of an array can pass here and still fail on the judge. " +
		"To catch that in C or C++, build with these flags and test it again:")
	sameAnswer = T("Your program answers {1} on every board, so it probably isn’t reading its input. " +
		"Read the board from standard input, and remove any freopen or file such as input.txt.")
	stopsAt32 = T("This is one of the first boards on which a Grundy value reaches 32. " +
		"If you find the mex with a 32-bit mask, your search for a bit that is 0 may never end.")
	// traits says what the failing boards have in common. The {1} is filled with the report's Above.
	traits = map[judge.Trait]messages.Message{
		judge.OneLine: T("Every board that your program fails has only one row or only one column."),
		judge.Tall:    T("Every board that your program fails has more rows than columns."),
		judge.Wide:    T("Every board that your program fails has more columns than rows."),
		judge.NonSquare: T("Every board that your program fails has a height that differs from its width. " +
			"Check that you haven’t swapped the two."),
		judge.FullSide: T("Every board that your program fails has a side of 20. " +
			"Check that your arrays are large enough."),
		judge.HighValues: T("Every board that your program fails contains a rectangle whose Grundy value is above {1}. " +
			"Your program may start to go wrong at much lower values than that. " +
			"Check the array and the loop that find the mex: a size of 512 is enough for any 20×20 board."),
	}
	// signals explains a crash by its exit status, which is 128 plus the signal's number on both Linux and macOS.
	signals = map[int]messages.Message{
		132: T("Your program crashed on an illegal instruction (exit status 132). " +
			"That usually means that a function ends without returning its value."),
		134: T("Your program aborted (exit status 134). " +
			"That usually means a failed assertion, an uncaught exception or a write past the end of an array."),
		136: T("Your program crashed with a floating point exception (exit status 136). " +
			"That usually means a division by zero."),
		137: T("Your program was killed (exit status 137). That usually means that it took too much memory."),
		139: T("Your program crashed with a segmentation fault (exit status 139). " +
			"That usually means an index out of range, or a recursion that never ends."),
		141: T("Your program was stopped by a broken pipe (exit status 141). " +
			"That usually means that it printed far more than one answer."),
	}
)

// Did says what a program did on a board.
func Did(a judge.Answer) messages.Message {
	switch {
	case a.Kind == judge.Silent:
		return T("Your program printed nothing.")
	case a.Kind == judge.Crashed && !signals[a.Status].IsZero():
		return signals[a.Status]
	case a.Kind == judge.Crashed && a.Status != 0:
		return T("Your program crashed with exit status {1}.", a.Status)
	case a.Kind == judge.Crashed:
		return T("Your program crashed.")
	case a.Kind == judge.TimedOut:
		return T("Your program ran out of time.")
	case a.Kind == judge.OverMemory:
		return T("Your program took too much memory.")
	}
	return T("Your program printed “{1}”.", a.Text)
}

// Mistakes says what each mistake is, and what to change. The test sees only a program's answers and
// never its code, so it says only that the program "seems to" make a mistake in the algorithm.
var Mistakes = map[judge.Mistake]messages.Message{
	judge.WinLose: T("Your program seems to store only a win or a loss for each rectangle. " +
		"That isn’t enough, because two winning pieces together can be either a win or a loss. " +
		"Store each rectangle’s Grundy value instead: the smallest number that none of its moves leaves (the mex)."),
	judge.Sum: T("Your program seems to combine the four pieces that a move leaves with + or OR. " +
		"Two pieces with the same Grundy value must cancel each other out, so combine their values with XOR (^)."),
	judge.StopsAtMarks: T("Your program seems to stop a wall when it reaches an X. " +
		"A wall passes straight through an X, and stops only at another wall or the edge. " +
		"So every move cuts its rectangle into four pieces, some of which may be empty."),
	judge.WholeLines: T(
		"Your program seems to let a wall cross other walls, so that a move takes its whole row and column. " +
			"A wall stops at the first wall that it meets, so a move changes only the rectangle that it is played in."),
	judge.IgnoresMarks: T("Your program seems to let a player pick a marked cell. " +
		"When you try the moves, skip every cell that holds an X. The input writes it as a capital letter."),
	judge.Mask32: T(
		"Your program seems to find the mex with a 32-bit mask, which goes wrong once a Grundy value reaches 32. " +
			"Values on a 20×20 board can reach at least 56, so use an array of 512 flags or a bitset."),
	judge.Inverted: T("Your program seems to have First and Second the wrong way round. " +
		"Print Second when the whole board’s Grundy value is 0, and First otherwise."),
	judge.NoAnswer: T("No board got an answer, so the algorithm is probably not to blame. Check that your program uses " +
		"standard input and output, not a file such as input.txt (freopen), and that it prints only the answer. " +
		"Then check the path and the arguments in your command. Java may need to be told where the class is: " +
		"java -cp FOLDER Main."),
	judge.AlwaysFirst:  sameAnswer.With("First"),
	judge.AlwaysSecond: sameAnswer.With("Second"),
	judge.Flaky: T("When the same input gives different results, the usual cause is uninitialised memory. " +
		"Look for a local array that is never cleared, or an index that lies outside its array."),
}
