package judge

// The most bytes that are read. A run over the pack prints 2 KB, and every entry
// of a 21×21×21×21 array written as dp[0][0][0][0] = -1 makes 4 MB.
const (
	MaxOutput = 1 << 20
	MaxTable  = 5 << 20
)

// A ProblemKind is a reason why a pasted text cannot be judged.
type ProblemKind int

// The kinds of Problem, with the fields that each sets.
const (
	// From Judge.
	LongOutput  ProblemKind = iota + 1 // the text is over MaxOutput
	NoAnswers                          // no line is an answer
	NoPack                             // the command line found no test/*.in where it was run: Line
	NotStarted                         // the shell could not start the run command
	NotAnAnswer                        // Line, which reads Text, is among answers without labels
	CountOff                           // Got answers without labels, for Want boards
	NoSuchBoard                        // Line is labelled Board, but the pack has only Want boards
	Scrolled                           // the answers are right, but they start at Board
	Incomplete                         // Got of Want boards have answers, all right; Board is the first without

	// From CompareTable.
	LongTable     // the text is over MaxTable
	NoRows        // no line holds four bounds and a value
	BadRow        // Line, which reads Text, has Got numbers and not Want
	OffBoard      // Line, which reads Text, names a rectangle that leaves the board
	NoCells       // no line names a rectangle that has cells
	SeveralBoards // the table covers several boards, and its sizes do not tell which is meant
)

// A Problem says why a text cannot be judged. Lines and boards count from 1.
// Line is 0 for an entry of a dict on one line.
type Problem struct {
	Kind      ProblemKind
	Line      int
	Text      string
	Board     int
	Got, Want int
}
