package learn

import (
	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/ui/book"
	"wallgame/solver"
)

// A Step is a position and something to do in it.
type Step struct {
	Title, Task messages.Message
	Takeaway    messages.Message // takes the place of the task once that is done
	Goal        Goal
	Choices     []int // the numbers to choose from, if the answer is a number
	Help        help  // only the steps of the second part have any

	rows        string        // the board, with a slash between rows
	given       []solver.Cell // the moves that are already made when the step begins
	tinted      bool          // each piece has a colour of its own
	showsValues bool          // each piece has its value written on it

	difficulty maker.Difficulty // of the puzzles that the learner knows enough shapes for by now
	pictured   []int            // the shapes that the task speaks of, as indexes of [book.SixShapes]
}

// A Goal is what a step asks of the learner.
type Goal int

// The goals.
const (
	AnyMove       Goal = iota
	CoverTwoMarks      // make one move whose wall covers two marked cells
	FourPieces         // make one move that leaves four pieces
	LeaveShape         // make one move that leaves the pictured shape
	WinningMove        // make one winning move
	WinTheGame         // play against the computer to the end
	NameValue          // choose the value of the only piece
	NameXOR            // choose the XOR of the pieces' values
)

// A help is how much a step tells the learner about the move that they point at.
type help int

const (
	noHelp     help = iota
	showPieces      // the pieces that it would leave, as a puzzle does
	showValues      // also their values, or that one of them is too big to look up
	showAdvice      // also whether to play it
)

// The lesson's first part teaches the rules and why a move wins. The second teaches how to solve puzzles by eye.
const (
	lastRule   = 3  // the last step about the rules, which are all that the second part builds on
	SecondPart = 10 // the first step of the second part
	lastStep   = 9  // the whole method, which is the hardest step and so follows both parts
)

// order lists the steps' numbers in the order in which the learner takes them.
var order = []int{1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14, 15, 16, 17, 18, lastStep}

func at(row, col int) solver.Cell { return solver.Cell{Row: row - 1, Col: col - 1} }

// Steps is the lesson. Links and stored progress know a step by its number here, counted from 1.
// So add a new step at the end, and give it its place in order. The tests check what each text claims.
var Steps = []Step{
	{
		Title:    T("A move builds a wall"),
		Task:     T("Two players take turns picking an empty cell. Pick any one."),
		Takeaway: T("A wall grew from your cell in four directions, all the way to the edges. Nobody can pick a wall cell."),
		rows:     "...../...../...../...../.....", Goal: AnyMove,
	},
	{
		Title:    T("Marks"),
		Task:     T("A cross is a mark, which can’t be picked. Cover two marks with the wall of one move."),
		Takeaway: T("Wall runs through marks, but stops at another wall: the mark on the far side is untouched."),
		rows:     "....../....../X....X/....../.X....", given: []solver.Cell{at(1, 4)}, Goal: CoverTwoMarks,
	},
	{
		Title:    T("The last move wins"),
		Task:     T("Whoever has no empty cell to pick loses. Win with one move."),
		Takeaway: T("You made the last move, so you won. Those are all the rules; the rest is how to win."),
		rows:     "XXXXX/X.X../XXXXX/X.XXX/X.XXX", Goal: WinTheGame,
	},
	{
		Title:    T("Pieces"),
		Task:     T("Wall cuts the board into pieces. Make four of them."),
		Takeaway: T("No later wall can leave its piece, so each piece is a separate little game. On your turn you move in one of them."),
		rows:     "....../.X..../....X./....../..X...", Goal: FourPieces, tinted: true,
	},
	{
		Title:    T("Copying"),
		Task:     T("The two sides were twins, exactly alike, until the opponent took the bottom right corner of one. Take the bottom right corner of the other, and keep copying."),
		Takeaway: T("Whoever copies always has a move, and so has the last. Whoever must move first in twins loses."),
		rows:     "......./X...X../......./.......", given: []solver.Cell{at(1, 4), at(4, 3)}, Goal: WinTheGame,
	},
	{
		Title:    T("Win or lose is not enough"),
		Task:     T("Each of these two pieces, alone, is a win for whoever moves first. Find a move that wins the whole board."),
		Takeaway: T("Those two pieces were a win for you. The two that you left each win alone too, but together they lose. So a piece needs a number."),
		rows:     "...../...../X....", given: []solver.Cell{at(1, 2)}, Goal: WinningMove, tinted: true,
	},
	{
		Title:    T("A piece’s value"),
		Task:     T("A piece has a value: 0 with no empty cell, 1 with just one. Each cell here shows the value that a move there leaves. Counting from 0, which number is the first that no cell shows?"),
		Takeaway: T("That first gap is this piece’s own value, or Grundy value: 2. Every value is found that way. Any above 0 is a win, because some move leaves 0."),
		// No move leaves more than one empty cell, so the learner can tell where each number comes from.
		rows: "../.X", Goal: NameValue, Choices: []int{0, 1, 2, 3},
	},
	{
		Title:    T("Adding pieces"),
		Task:     T("Split each piece’s value into 1s, 2s and 4s, so 3 is 2\u00a0+\u00a01. Equal parts cancel in pairs, like twins. What remains of 1, 2 and 3?"),
		Takeaway: T("This way of adding is XOR, written ⊕. As 1\u00a0⊕\u00a02\u00a0⊕\u00a03\u00a0=\u00a00, whoever must move here loses."),
		rows:     "XXX.../X..XXX/X.X.../....../..X.XX", given: []solver.Cell{at(2, 3)},
		Goal: NameXOR, Choices: []int{0, 1, 2, 3, 6}, tinted: true, showsValues: true,
	},
	{
		Title:    T("Always leave 0"),
		Task:     T("Point at a cell, or tap it once, to see the values that it would leave. Play one that leaves an XOR of 0, and keep doing so until you win."),
		Takeaway: T("You left 0 every time, and won. That method wins any board that can be won."),
		rows:     ".XXXXX/X.X..X/...XX./.X..../.XX.X.", Goal: WinTheGame, tinted: true, showsValues: true,
	},
	{
		Title:    T("Squeeze the pieces"),
		Task:     T("Point at a cell, or tap it once: the pieces it would leave show under the board, without rows and columns that have only marks. Leave this shape."),
		Takeaway: T("The outlined piece looks big, but squeezed it is a small L. Only that shape counts, however it is turned or flipped."),
		rows:     ".X.X.X/XXXXX./.XXX.X/XX.X.X/X.XXXX", Goal: LeaveShape, Help: showPieces, pictured: []int{4},
	},
	{
		Title:    T("Lines"),
		Task:     T("A line is a piece whose empty cells share one row or column. One cell is a line too. One move uses up a line. Leave just two lines, then win."),
		Takeaway: T("Your first move left these two lines: the opponent took one, and you the other. A line is worth 1, and two equal values cancel to 0. Leave 0 and you win."),
		rows:     ".XXX/..XX/X.../.XXX", Goal: WinTheGame, Help: showPieces,
	},
	{
		Title:    messages.TwinsName,
		Task:     T("Two pieces that squeeze to the same shape are twins. Find the move that leaves twins. Then answer each move with the same move in the other twin."),
		Takeaway: T("Twins cancel, whatever their size. Lines and twins are all that an Easy puzzle needs."),
		rows:     ".X..X/..XXX/X.X.X/XXX..", Goal: WinTheGame, Help: showPieces,
	},
	{
		Title:    T("Shapes worth {1}", 0),
		Task:     T("These two are worth 0: if the opponent starts one, you finish it. Leave one of them and two lines, then win."),
		Takeaway: T("A shape worth 0 needs no partner: just cross it out. The two lines cancelled, so you left 0."),
		rows:     "X..XX/.X..X/XXXX./X.X.X", Goal: WinTheGame, Help: showPieces, difficulty: maker.Medium, pictured: []int{0, 1},
	},
	{
		Title:    T("Shapes worth {1}", 1),
		Task:     T("Three cells that share no row or column are worth 1, like a line. Leave one of these and a line, then win."),
		Takeaway: T("Pieces of one value cancel even if they look different: 1 and 1 make 0."),
		rows:     "XXX.X/..XX./XX.XX/X..X.", Goal: WinTheGame, Help: showPieces, difficulty: maker.Medium, pictured: []int{2, 3},
	},
	{
		Title:    T("Shapes worth {1}", 2),
		Task:     T("The L and the V are worth 2, which only another 2 cancels. Leave an L and a V. If the reply clears one, clear the other; if it leaves a line, leave a line."),
		Takeaway: T("2 and 2 make 0. Those are all six small shapes. The Shapes button shows them, in puzzles too, and looking is no hint."),
		rows:     "...X./XXX.X/.XXX./XX..X", Goal: WinTheGame, Help: showPieces, difficulty: maker.Medium, pictured: []int{4, 5},
	},
	{
		Title:    T("Cross out"),
		Task:     T("Press Shapes, and look up these four pieces. Cross out each 0, and each two equal values. What is left over?"),
		Takeaway: T("The 0 goes, the two 1s cancel, and 2 is left over. So this move loses. A move wins only if nothing is left over."),
		rows:     ".XXX.X./X.XXXXX/XX.XX.X/XXX.XXX/..XXXXX/XX.X.X.", given: []solver.Cell{at(4, 4)},
		Goal: NameXOR, Choices: []int{0, 1, 2, 3}, Help: showPieces, difficulty: maker.Medium,
	},
	{
		Title:    T("An Easy puzzle"),
		Task:     T("Don’t guess: search. Point at the empty cells one by one, or tap each once, row by row: the winning cell can be anywhere. Each is read for you here."),
		Takeaway: T("That is the whole search at Easy: go from cell to cell until one leaves two lines, four lines or twins."),
		rows:     "XXX./..XX/X..X/.X.X/.X.X", Goal: WinTheGame, Help: showAdvice,
	},
	{
		Title:    T("A Medium puzzle"),
		Task:     T("Search row by row again. Pass over a cell that leaves a big piece. For the others you get the values, and you do the crossing out."),
		Takeaway: T("Point, pass over big pieces, cross out, and play when nothing is left over. Do that on every move. The Puzzle tab starts at Easy; the daily puzzle is Hard at weekends."),
		rows:     "XX..XX/XX.XXX/....XX/X.XX.X/XX.XXX/.XXXX.", Goal: WinTheGame, Help: showValues, difficulty: maker.Medium,
	},
}

// Start returns the document in which the step begins. Undo takes back none of its given moves.
func (s Step) Start() doc.Doc {
	d := doc.Doc{Board: grid.MustParse(s.rows), OpponentOpens: len(s.given)%2 == 1}
	for _, c := range s.given {
		d = d.WithMove(c, doc.Perfect)
	}
	return d
}

// shapes returns the book's entries for the shapes that the task speaks of.
func (s Step) shapes() (entries []book.Entry) {
	for _, i := range s.pictured {
		entries = append(entries, book.SixShapes()[i])
	}
	return entries
}

// wantedPiece returns the piece of g that has the shape which the step asks for, if one has.
func (s Step) wantedPiece(g doc.Game) (solver.Rect, bool) {
	picture := s.shapes()[0].Picture
	for _, piece := range g.Regions() {
		if shape.Of(g.Board(), piece).Board() == picture {
			return piece, true
		}
	}
	return solver.Rect{}, false
}

// coveredMarks returns the marked cells of b that a cut's wall covers, and the others.
func coveredMarks(b solver.Board, cut doc.Cut) (covered, others []solver.Cell) {
	for c := range grid.Marks(b) {
		if cut.Covers(c) {
			covered = append(covered, c)
		} else {
			others = append(others, c)
		}
	}
	return covered, others
}
