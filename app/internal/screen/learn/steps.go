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
	Then        messages.Message // if a step has it, this replaces the task once the learner has made a right first move
	Takeaway    messages.Message // replaces the task once the step is done
	Goal        Goal
	Question    messages.Message // the heading above the choices
	Choices     []int            // the numbers to choose from, if the answer is a number
	Help        help             // noHelp for every step outside the lesson's second part

	rows        string        // the board, with a slash between rows
	given       []solver.Cell // the moves that are already made when the step begins
	tinted      bool          // the pieces are coloured
	showsValues bool          // each piece has its value written on it

	difficulty maker.Difficulty // the hardest difficulty that the lesson has taught so far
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

// The indexes of [book.SixShapes].
const (
	twoOnADiagonal = iota
	pairAndSingle
	threeOnADiagonal
	threeScattered
	theL
	theV
)

// A help says how much a step tells the learner about the move that they point at.
type help int

const (
	noHelp     help = iota
	showPieces      // show the pieces that the move would leave, as the Puzzle screen does
	showValues      // also show their values, or say that one of them is too big to look up
	showAdvice      // also say whether to play the move
)

// The lesson's first part teaches the rules and why a move wins. The second teaches how to solve puzzles.
// A learner may skip from the rules to the second part, so that part introduces each of its terms again.
// Links and saved progress name a step by its number, so the numbers stay fixed and are not all in teaching order.
const (
	lastRule   = 3  // the last step about the rules; the learner can skip from here to the second part
	SecondPart = 10 // the first step of the second part
	lastStep   = 9  // this step uses the whole method and is the hardest, so it comes after both parts
)

// order lists the steps' numbers in the order in which the learner takes them.
var order = []int{1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14, 15, 16, 17, 18, lastStep}

func at(row, col int) solver.Cell { return solver.Cell{Row: row - 1, Col: col - 1} }

var searchAgain = T("Good. After each of the computer’s moves, search again for a cell that makes all the pieces cancel, or that leaves none.")

// Steps is the lesson. Links and stored progress refer to a step by its position in this list, counted from 1. So
// always append a new step, and then insert its number in the slice named order. The tests check what each text claims.
var Steps = []Step{
	{
		Title:    T("Build a wall"),
		Task:     T("This is a game for two players, who take turns picking a white cell. Pick any cell, and see what happens."),
		Takeaway: T("A wall spread from your cell along its row and its column. Nobody can pick a cell that a wall has covered."),
		rows:     "...../...../...../...../.....", Goal: AnyMove,
	},
	{
		Title:    T("Cells with an ×"),
		Task:     T("Nobody can pick an ×, but a wall can pass through it. The computer has already built one wall. Pick a white cell whose wall will cover two ×s."),
		Takeaway: T("Your wall passed through two ×s. It stopped at the computer’s wall, because one wall can never cross another."),
		rows:     "....../....../X....X/....../.X....", given: []solver.Cell{at(1, 4)}, Goal: CoverTwoMarks,
	},
	{
		Title:    T("The last move wins"),
		Task:     T("The game ends when no white cell is left, and whoever moved last wins. Find the cell whose wall covers all the white cells."),
		Takeaway: T("You moved last, so you won. Now you know all the rules. The next steps show how to find a winning move."),
		rows:     "XXXXX/X.X../XXXXX/X.XXX/X.XXX", Goal: WinTheGame,
	},
	{
		Title:    T("Walls make pieces"),
		Task:     T("A wall cuts the board into separate parts, which we call pieces. Pick a cell whose wall cuts this board into four pieces."),
		Takeaway: T("The white cells are now coloured to show the pieces. Walls can’t cross, so a move in one piece never changes another. On your turn, you can play in any piece."),
		rows:     "....../.X..../....X./....../..X...", Goal: FourPieces, tinted: true,
	},
	{
		Title:    T("Copy the computer"),
		Task:     T("The left and right pieces were exactly alike, until the computer picked the bottom right cell of the left one. Pick the same cell in the right piece."),
		Then:     T("Good. Keep copying: whenever the computer picks a cell on one side, pick the same cell on the other side."),
		Takeaway: T("The two pieces began alike, so we call them matching pieces. Whatever the computer did in one, you could do in the other, so you moved last."),
		rows:     "......./X...X../......./.......", given: []solver.Cell{at(1, 4), at(4, 3)}, Goal: WinTheGame,
	},
	{
		Title:    T("Two pieces at once"),
		Task:     T("If either of these pieces were alone, whoever moved first would win. Can you win with both? Leave just one move for the computer, and the last one for you."),
		Takeaway: T("The computer could win either of these pieces alone, but with both it loses. So knowing who wins each piece is not enough. We need to give each piece a number."),
		rows:     "...../...../X....", given: []solver.Cell{at(1, 2)}, Goal: WinningMove, tinted: true,
	},
	{
		Title:    T("The value of a piece"),
		Task:     T("Each piece has a number, called its value: 0 if no cell is left, and 1 for a single cell. Each cell here shows the value that a move there leaves. Count up from 0."),
		Question: T("Which number is missing first?"),
		Takeaway: T("The first missing number, 2, is this piece’s own value, also called its Grundy value. Whoever has to move when the value is 0 loses, so you win by leaving 0."),
		// No move leaves more than one white cell, so the learner can tell where each number comes from.
		rows: "../.X", Goal: NameValue, Choices: []int{0, 1, 2, 3},
	},
	{
		Title:    T("Adding up values"),
		Task:     T("Each piece shows its value. To add values, first split them into 1s, 2s and 4s, so that 3 becomes 1\u00a0+\u00a02. Then cross out equal numbers in pairs."),
		Question: T("What is left of 1, 2 and 3?"),
		Takeaway: T("The two 1s cancel, and so do the two 2s. That leaves 0, so whoever has to move here loses. This way of adding is called XOR, and is written 1\u00a0⊕\u00a02\u00a0⊕\u00a03\u00a0=\u00a00."),
		rows:     "XXX.../X..XXX/X.X.../....../..X.XX", given: []solver.Cell{at(2, 3)},
		Goal: NameXOR, Choices: []int{0, 1, 2, 3, 6}, tinted: true, showsValues: true,
	},
	{
		Title:    T("Always leave 0"),
		Task:     T("Point at a cell, or tap it once, to see the values that it would leave. Play where they cancel to 0, as 2 and 2 do, or 1, 2 and 3. Do that on every turn."),
		Takeaway: T("You left the computer the value 0 on every turn, so you moved last. This method wins on every board that can be won."),
		rows:     ".XXXXX/X.X..X/...XX./.X..../.XX.X.", Goal: WinTheGame, tinted: true, showsValues: true,
	},
	{
		Title:    T("Shrink the pieces"),
		Task:     T("A wall cuts the board into pieces. Point at a cell, or tap it once, to see small pictures of them. Find the move that leaves this L."),
		Takeaway: T("The outlined piece looks big. But rows and columns that have only ×s make no difference, and without them it is a small L. Turning or flipping it makes no difference either."),
		rows:     ".X.X.X/XXXXX./.XXX.X/XX.X.X/X.XXXX", Goal: LeaveShape, Help: showPieces, pictured: []int{theL},
	},
	{
		Title:    T("Straight pieces"),
		Task:     T("A piece is straight if all its white cells are in one row or one column. A single cell counts too. Find the move that leaves just two straight pieces."),
		Then:     T("Good. One move covers a whole straight piece. The computer takes one, and then you can take the other."),
		Takeaway: T("Your first move left these two straight pieces. Each takes exactly one move, so you moved last. We say that each has the value 1, and that the two cancel."),
		rows:     ".XXX/..XX/X.../.XXX", Goal: WinTheGame, Help: showPieces,
	},
	{
		Title:    messages.MatchingPieces,
		Task:     T("Two pieces match if they look the same once you shrink them and turn or flip them. Find the move that leaves two matching pieces."),
		Then:     T("Good. Now copy the computer: whatever it does in one piece, do the same in the other."),
		Takeaway: T("Your first move left these matching pieces. You could copy every move, so you moved last. Matching pieces always cancel, however big they are."),
		rows:     ".X..X/..XXX/X.X.X/XXX..", Goal: WinTheGame, Help: showPieces,
	},
	{
		Title:    T("The value {1}", 0),
		Task:     T("The pieces below have the value 0: if the computer starts one, you can finish it. Leave one of them and two straight pieces."),
		Then:     T("Good. If the computer takes a straight piece, take the other one. If it starts the piece with the value 0, finish that piece."),
		Takeaway: T("A piece with the value 0 needs no partner, because you get its last move anyway. The two straight pieces cancelled, so you moved last."),
		rows:     "X..XX/.X..X/XXXX./X.X.X", Goal: WinTheGame, Help: showPieces, difficulty: maker.Medium, pictured: []int{twoOnADiagonal, pairAndSingle},
	},
	{
		Title:    T("The value {1}", 1),
		Task:     T("The pieces below have the value 1: each takes three moves, so whoever starts it also ends it. Leave one of them and a straight piece."),
		Then:     T("Good. Those two pieces take four moves in all, so the last move is yours wherever you play. Finish the game."),
		Takeaway: T("Your first move left two pieces with the value 1. Two pieces with the same value always cancel, even if they look different."),
		rows:     "XXX.X/..XX./XX.XX/X..X.", Goal: WinTheGame, Help: showPieces, difficulty: maker.Medium, pictured: []int{threeOnADiagonal, threeScattered},
	},
	{
		Title:    T("The value {1}", 2),
		Task:     T("The L and the V below have the value 2, because a move in them can leave either 0 or 1. Find the move that leaves one of each."),
		Then:     T("Good. Whatever the computer does, you can reply so that just two straight pieces are left. Then you get the last of them."),
		Takeaway: T("The two 2s cancelled, so you moved last. You have now met all the small pieces that you need for a Medium puzzle."),
		rows:     "...X./XXX.X/.XXX./XX..X", Goal: WinTheGame, Help: showPieces, difficulty: maker.Medium, pictured: []int{theL, theV},
	},
	{
		Title:    T("Do they all cancel?"),
		Task:     T("Look up the values of these four pieces in the shape book. Cross out every 0, and every pair of equal values."),
		Question: T("Which value is left over?"),
		Takeaway: T("The 0 goes and the two 1s cancel, but the 2 is left over. So the move that built this wall loses. A move wins only if nothing is left over."),
		rows:     ".XXX.X./X.XXXXX/XX.XX.X/XXX.XXX/..XXXXX/XX.X.X.", given: []solver.Cell{at(4, 4)},
		Goal: NameXOR, Choices: []int{0, 1, 2, 3}, Help: showPieces, difficulty: maker.Medium,
	},
	{
		Title:    T("An Easy puzzle"),
		Task:     T("Only one cell wins, and it could be anywhere. Go row by row, and point at each white cell or tap it once. This text will tell you whether to play there."),
		Then:     searchAgain,
		Takeaway: T("You can solve every Easy puzzle like that. Try the cells one by one, until you find one that leaves only pairs of straight or matching pieces."),
		rows:     "XXX./..XX/X..X/.X.X/.X.X", Goal: WinTheGame, Help: showAdvice,
	},
	{
		Title:    T("A Medium puzzle"),
		Task:     T("Go row by row again. This time you will see the values of the pieces that each cell leaves, and you decide whether they all cancel."),
		Then:     searchAgain,
		Takeaway: T("You can solve every Medium puzzle like that. The Puzzle tab doesn’t show the values, but looking them up in the shape book doesn’t count as a hint."),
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

// wantedPiece returns the piece of g that has the shape that the step asks for, or false if there is no such piece.
func (s Step) wantedPiece(g doc.Game) (solver.Rect, bool) {
	picture := s.shapes()[0].Picture
	for _, piece := range g.Regions() {
		if shape.Of(g.Board(), piece).Board() == picture {
			return piece, true
		}
	}
	return solver.Rect{}, false
}

// coveredMarks returns the marked cells of b that a wall covers, and the others.
func coveredMarks(b solver.Board, wall doc.Wall) (covered, others []solver.Cell) {
	for c := range grid.Marks(b) {
		if wall.Covers(c) {
			covered = append(covered, c)
		} else {
			others = append(others, c)
		}
	}
	return covered, others
}
