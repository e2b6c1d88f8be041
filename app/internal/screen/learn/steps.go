package learn

import (
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/ui/book"
	"wallgame/solver"
)

// A Goal is what a step asks of the learner.
type Goal int

// The goals.
const (
	AnyMove     Goal = iota
	BuryTwo          // one move whose wall covers two marks
	FourPieces       // one move that leaves four pieces
	WinningMove      // one move
	WinTheGame
	NameValue  // of the one piece, from the values that its moves leave
	NameXOR    // of the pieces' values
	LeaveShape // one move that leaves the step's shape
)

// A Help is how much a step of the second part tells of the move that is pointed at.
type Help int

// The kinds of help. The first part has none of them.
const (
	Pieces   Help = iota + 1 // its pieces, squeezed, as a puzzle does
	Values                   // also their values, or that one is too big
	Verdicts                 // also whether to play it
)

// Where the parts meet, as step numbers.
const (
	LastRule   = 3 // the second part can follow this step at once
	SecondPart = 10
)

// A Step is a position, something to do in it, and what that has shown.
type Step struct {
	Title, Task, Shown messages.Message
	Rows               string
	Given              []solver.Cell // the moves already made
	Goal               Goal
	Choices            []int // the numbers on offer, if the answer is one
	Tints, Values      bool  // pieces are tinted, and have their values written on them

	Help       Help
	Difficulty maker.Difficulty // of the puzzles that the learner can read by now
	Pictured   []int            // those of [SixShapes] that the task speaks of
}

func at(row, col int) solver.Cell { return solver.Cell{Row: row - 1, Col: col - 1} }

// order lists the steps' numbers as the lesson takes them. The hard step on the whole method comes last.
var order = []int{1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14, 15, 16, 17, 18, 9}

// milestone returns what the stored progress calls a step.
// That only grows, so the last step is past the highest number.
func milestone(n int) int {
	if n == order[len(order)-1] {
		return len(Steps) + 1
	}
	return n
}

// stepAt returns the first step that is not before a milestone, or else the last.
func stepAt(reached int) int {
	for _, n := range order {
		if milestone(n) >= reached {
			return n
		}
	}
	return order[len(order)-1]
}

// following returns the step after another, or the last again.
func following(n int) int { return order[min(slices.Index(order, n)+1, len(order)-1)] }

// Steps is the lesson. A step's number is its link, so add new ones at the end, and place them in order.
var Steps = []Step{
	{
		Title: T("A move builds a wall"), Task: T("Two players take turns picking an empty cell. Pick any one."),
		Shown: T("A wall grew from your cell in four directions, all the way to the edges. Nobody can pick a wall cell."),
		Rows:  "...../...../...../...../.....", Goal: AnyMove,
	},
	{
		Title: T("Marks"),
		Task:  T("A cross is a mark, which can’t be picked. Cover two marks with the wall of one move."),
		Shown: T("Wall runs through marks, but stops at another wall: the mark on the far side is untouched."),
		Rows:  "....../....../X....X/....../.X....", Given: []solver.Cell{at(1, 4)}, Goal: BuryTwo,
	},
	{
		Title: T("The last move wins"), Task: T("Whoever has no empty cell to pick loses. Win with one move."),
		Shown: T("You made the last move, so you won. Those are all the rules; the rest is how to win."),
		Rows:  "XXXXX/X.X../XXXXX/X.XXX/X.XXX", Goal: WinTheGame,
	},
	{
		Title: T("Pieces"), Task: T("Wall cuts the board into pieces. Make four of them."), Shown: msgPiecesShown,
		Rows: "....../.X..../....X./....../..X...", Goal: FourPieces, Tints: true,
	},
	{
		Title: T("Copying"), Task: msgCopyTask,
		Shown: T("Whoever copies always has a move, and so has the last. Whoever must move first in twins loses."),
		Rows:  "......./X...X../......./.......", Given: []solver.Cell{at(1, 4), at(4, 3)}, Goal: WinTheGame,
	},
	{
		Title: T("Win or lose is not enough"),
		Task:  T("Each of these two pieces, alone, is a win for whoever moves first. Find a move that wins the whole board."),
		Shown: msgSumShown,
		Rows:  "...../...../X....", Given: []solver.Cell{at(1, 2)}, Goal: WinningMove, Tints: true,
	},
	{
		Title: T("A piece’s value"), Task: msgValueTask, Shown: msgValueShown,
		// No move leaves more than one empty cell, so the learner can tell where each number comes from.
		Rows: "../.X", Goal: NameValue, Choices: []int{0, 1, 2, 3},
	},
	{
		Title: T("Adding pieces"), Task: msgXORTask,
		Shown: T("This way of adding is XOR, written ⊕. As 1\u00a0⊕\u00a02\u00a0⊕\u00a03\u00a0=\u00a00, whoever must move here loses."),
		Rows:  "XXX.../X..XXX/X.X.../....../..X.XX", Given: []solver.Cell{at(2, 3)},
		Goal: NameXOR, Choices: []int{0, 1, 2, 3, 6}, Tints: true, Values: true,
	},
	{
		Title: T("Always leave 0"), Task: msgMethodTask,
		Shown: T("You left 0 every time, and won. That method wins any board that can be won."),
		Rows:  ".XXXXX/X.X..X/...XX./.X..../.XX.X.", Goal: WinTheGame, Tints: true, Values: true,
	},
	{
		Title: T("Squeeze the pieces"), Task: msgSqueezeTask, Shown: msgSqueezeShown,
		Rows: ".X.X.X/XXXXX./.XXX.X/XX.X.X/X.XXXX", Goal: LeaveShape, Help: Pieces, Pictured: []int{4},
	},
	{
		Title: T("Lines"), Task: msgLinesTask, Shown: msgLinesShown,
		Rows: ".XXX/..XX/X.../.XXX", Goal: WinTheGame, Help: Pieces,
	},
	{
		Title: messages.TwinsName, Task: msgTwinsTask,
		Shown: T("Twins cancel, whatever their size. Lines and twins are all that an Easy puzzle needs."),
		Rows:  ".X..X/..XXX/X.X.X/XXX..", Goal: WinTheGame, Help: Pieces,
	},
	{
		Title: msgWorthTitle.With(0),
		Task:  T("These two are worth 0: if the opponent starts one, you finish it. Leave one of them and two lines, then win."),
		Shown: T("A shape worth 0 needs no partner: just cross it out. The two lines cancelled, so you left 0."),
		Rows:  "X..XX/.X..X/XXXX./X.X.X", Goal: WinTheGame, Help: Pieces, Difficulty: maker.Medium, Pictured: []int{0, 1},
	},
	{
		Title: msgWorthTitle.With(1),
		Task:  T("Three cells that share no row or column are worth 1, like a line. Leave one of these and a line, then win."),
		Shown: T("Pieces of one value cancel even if they look different: 1 and 1 make 0."),
		Rows:  "XXX.X/..XX./XX.XX/X..X.", Goal: WinTheGame, Help: Pieces, Difficulty: maker.Medium, Pictured: []int{2, 3},
	},
	{
		Title: msgWorthTitle.With(2), Task: msgTwoTask, Shown: msgTwoShown,
		Rows: "...X./XXX.X/.XXX./XX..X", Goal: WinTheGame, Help: Pieces, Difficulty: maker.Medium, Pictured: []int{4, 5},
	},
	{
		Title: T("Cross out"),
		Task:  T("Press Shapes, and look up these four pieces. Cross out each 0, and each two equal values. What is left over?"),
		Shown: msgCrossOutShown,
		Rows:  ".XXX.X./X.XXXXX/XX.XX.X/XXX.XXX/..XXXXX/XX.X.X.", Given: []solver.Cell{at(4, 4)},
		Goal: NameXOR, Choices: []int{0, 1, 2, 3}, Help: Pieces, Difficulty: maker.Medium,
	},
	{
		Title: T("An Easy puzzle"), Task: msgEasyTask, Shown: T(
			"That is the whole search at Easy: go from cell to cell until one leaves two lines, four lines or twins."),
		Rows: "XXX./..XX/X..X/.X.X/.X.X", Goal: WinTheGame, Help: Verdicts,
	},
	{
		Title: T("A Medium puzzle"), Task: msgMediumTask, Shown: msgMediumShown,
		Rows: "XX..XX/XX.XXX/....XX/X.XX.X/XX.XXX/.XXXX.", Goal: WinTheGame, Help: Values, Difficulty: maker.Medium,
	},
}

// Start returns the document in which the step begins. Undo takes back none of its given moves.
func (s Step) Start() doc.Doc {
	d := doc.Doc{Board: grid.MustParse(s.Rows), OpponentOpens: len(s.Given)%2 == 1}
	for _, c := range s.Given {
		d = d.WithMove(c, doc.Perfect)
	}
	return d
}

// Shapes returns the shapes that the task speaks of.
func (s Step) Shapes() (entries []book.Entry) {
	for _, i := range s.Pictured {
		entries = append(entries, book.SixShapes()[i])
	}
	return entries
}

// Wanted returns the piece of g that has the shape which the step asks for, if one has.
func (s Step) Wanted(g doc.Game) (solver.Rect, bool) {
	picture := s.Shapes()[0].Picture
	for _, piece := range g.Regions() {
		if shape.Of(g.Board(), piece).Board() == picture {
			return piece, true
		}
	}
	return solver.Rect{}, false
}

// Buried returns the marks of b that a cut's wall covers, and the others.
func Buried(b solver.Board, cut doc.Cut) (buried, others []solver.Cell) {
	for c := range grid.Marks(b) {
		if cut.Covers(c) {
			buried = append(buried, c)
		} else {
			others = append(others, c)
		}
	}
	return buried, others
}
