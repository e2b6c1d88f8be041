package judge

// These are the longest texts, in bytes, that Judge and CompareTable accept. A run over the pack prints 2 KB. Printing
// every entry of a 21×21×21×21 array in the form dp[0][0][0][0] = -1 takes 4 MB.
const (
	MaxOutput = 1 << 20
	MaxTable  = 5 << 20
)

// A ProblemKind is a reason why a pasted text cannot be judged.
type ProblemKind int

// These are the kinds of Problem. Each comment names the fields of the Problem that are set for that kind.
const (
	// Judge reports these.
	LongOutput  ProblemKind = iota + 1 // the text is over MaxOutput
	NoAnswers                          // no line is an answer
	NoPack                             // Line shows that the command was run in a folder with no test/*.in
	NotStarted                         // the shell could not start the run command
	NotAnAnswer                        // the answers have no labels, and Line, which reads Text, is not an answer
	CountOff                           // there are Got answers without labels, but the pack has Want boards
	NoSuchBoard                        // Line is labelled Board, but the pack has only Want boards
	Scrolled                           // the answers are right, but they start at Board
	Incomplete                         // only Got of the Want boards have answers, all right; Board is the first with none

	// CompareTable reports these.
	LongTable     // the text is over MaxTable
	NoRows        // no line holds four bounds and a value
	BadRow        // Line, which reads Text, has Got numbers and not Want
	OffBoard      // Line, which reads Text, names a rectangle that leaves the board
	NoCells       // no line names a rectangle that has cells
	SeveralBoards // the text has tables for several boards, and their sizes do not single one out
)

// A Problem says why a text cannot be judged. Lines and boards count from 1. Line is 0 if the whole table is a Python
// dict printed on one line.
type Problem struct {
	Kind      ProblemKind
	Line      int
	Text      string
	Board     int
	Got, Want int
}
