package messages

// The lesson's steps. Package lesson tests what they claim.
var (
	WallTitle = say("A move builds a wall", "한 수가 벽을 만듭니다")
	WallTask  = say("Two players take turns picking an empty cell. Pick any one.", "두 사람이 번갈아 빈칸을 하나씩 고릅니다. 아무 칸이나 골라 보세요.")
	WallShown = say("A wall grew from your cell in four directions, all the way to the edges. Nobody can pick a wall cell.", "고른 칸에서 네 방향으로 가장자리까지 벽이 자랐습니다. 벽이 된 칸은 아무도 고를 수 없습니다.")

	MarksTitle = say("Marks", "표시")
	MarksTask  = say("A cross is a mark, which can’t be picked. Cover two marks with the wall of one move.", "×는 고를 수 없는 ‘표시’입니다. 한 수의 벽으로 표시 두 개를 덮어 보세요.")
	MarksShown = say("Wall runs through marks, but stops at another wall: the mark on the far side is untouched.", "벽은 표시를 통과하지만 다른 벽을 만나면 멈춥니다. 건너편의 표시는 그대로입니다.")

	LastTitle = say("The last move wins", "마지막에 두면 이깁니다")
	LastTask  = say("Whoever has no empty cell to pick loses. Win with one move.", "고를 빈칸이 없는 사람이 집니다. 한 수로 이겨 보세요.")
	LastShown = say("You made the last move, so you won. Those are all the rules; the rest is how to win.", "마지막 수를 두었으므로 이겼습니다. 규칙은 이것이 전부이고, 이제부터는 이기는 방법입니다.")

	PiecesTitle = say("Pieces", "조각")
	PiecesTask  = say("Wall cuts the board into pieces. Make four of them.", "벽은 판을 여러 조각으로 자릅니다. 네 조각을 만들어 보세요.")
	PiecesShown = say("No later wall can leave its piece, so each piece is a separate little game. On your turn you move in one of them.", "이후의 벽은 자기 조각을 벗어날 수 없으므로 각 조각은 독립된 작은 게임입니다. 차례가 오면 그중 하나에 둡니다.")

	CopyTitle = say("Copying", "따라 두기")
	CopyTask  = say("The two sides were twins, exactly alike, until the opponent took the bottom right corner of one. Take the bottom right corner of the other, and keep copying.", "양쪽은 똑같은 쌍둥이였는데, 상대가 한쪽의 오른쪽 아래 칸에 두었습니다. 다른 쪽의 오른쪽 아래 칸에 두고, 끝까지 따라 두어 보세요.")
	CopyShown = say("Whoever copies always has a move, and so has the last. Whoever must move first in twins loses.", "따라 두는 쪽은 늘 둘 곳이 있으므로 마지막 수를 둡니다. 쌍둥이 조각에서는 먼저 두어야 하는 쪽이 집니다.")

	SumTitle = say("Win or lose is not enough", "승패만으로는 부족합니다")
	SumTask  = say("Each of these two pieces, alone, is a win for whoever moves first. Find a move that wins the whole board.", "두 조각은 따로 보면 각각 먼저 두는 쪽이 이깁니다. 둘을 합친 판에서도 이기는 수를 찾아보세요.")
	SumShown = say("Those two pieces were a win for you. The two that you left each win alone too, but together they lose. So a piece needs a number.", "이 두 조각은 합쳐도 이겼습니다. 남긴 두 조각도 따로는 이기는 조각이지만, 합치면 먼저 두는 상대가 집니다. 그래서 조각에는 숫자가 필요합니다.")

	ValueTitle = say("A piece’s value", "조각의 값")
	ValueTask  = say("A piece has a value: 0 with no empty cell, 1 with just one. Each cell here shows the value that a move there leaves. Counting from 0, which number is the first that no cell shows?", "조각에는 ‘값’이 있습니다. 빈칸이 없으면 0, 하나뿐이면 1입니다. 각 칸의 숫자는 그곳에 둔 뒤 남는 값입니다. 0부터 셀 때 어느 칸에도 없는 첫 숫자는 무엇일까요?")
	ValueShown = say("That first gap is this piece’s own value, or Grundy value: 2. Every value is found that way. Any above 0 is a win, because some move leaves 0.", "처음 빠진 숫자인 2가 이 조각의 값, 곧 그런디 수입니다. 모든 값을 이렇게 구합니다. 값이 0보다 크면 0을 만드는 수가 있으므로 이깁니다.")

	XORTitle = say("Adding pieces", "조각 합치기")
	XORTask  = say("Split each piece’s value into 1s, 2s and 4s, so 3 is 2\u00a0+\u00a01. Equal parts cancel in pairs, like twins. What remains of 1, 2 and 3?", "각 조각의 값을 1, 2, 4로 쪼갭니다. 3은 2\u00a0+\u00a01입니다. 같은 것끼리는 쌍둥이처럼 둘씩 지워집니다. 1, 2, 3에서는 얼마가 남을까요?")
	XORShown = say("This way of adding is XOR, written ⊕. As 1\u00a0⊕\u00a02\u00a0⊕\u00a03\u00a0=\u00a00, whoever must move here loses.", "이렇게 더하는 방법을 XOR이라 하고 ⊕로 씁니다. 1\u00a0⊕\u00a02\u00a0⊕\u00a03\u00a0=\u00a00이므로 여기서는 먼저 두어야 하는 쪽이 집니다.")

	MethodTitle = say("Always leave 0", "언제나 0을 넘겨주세요")
	MethodTask  = say("Point at a cell, or tap it once, to see the values that it would leave. Play one that leaves an XOR of 0, and keep doing so until you win.", "칸을 가리키거나 한 번 누르면 남게 될 조각의 값이 보입니다. 끝까지 XOR이 0이 되는 칸에만 두세요.")
	MethodShown = say("You left 0 every time, and won. That method wins any board that can be won.", "매번 0을 넘겨주어 이겼습니다. 이길 수 있는 판은 모두 이 방법으로 이깁니다.")
)

// Around the steps.
var (
	Learn        = say("Learn", "배우기")
	StepTitle    = say("{1}. {2}", "{1}. {2}")
	StepDone     = say("✓ {1}", "✓ {1}")
	NotYet       = say("Not this time", "아쉽습니다")
	TryAgain     = say("Try again", "다시 시도")
	NextStep     = say("Next step", "다음 단계")
	SkipStep     = say("Skip", "건너뛰기")
	AllSteps     = say("The steps", "전체 단계")
	StepIsOver   = say("Try again, or go on to the next step.", "다시 해 보거나 다음 단계로 넘어가세요.")
	Plain        = say("{1}", "{1}")
	ChooseNumber = say("Choose one of the numbers.", "숫자 버튼 가운데 하나를 고르세요.")
	BuriedNone   = say("Your wall reached none of the outlined marks.", "벽이 테두리 친 표시에 하나도 닿지 않았습니다.")
	BuriedOne    = say("Your wall covered one mark. It didn’t reach the outlined ones.", "벽이 표시 하나만 덮었습니다. 테두리 친 표시에는 닿지 않았습니다.")
	PiecesOnly   = count("That made only 1 piece: nothing lies beyond the edge.", "That made only {1} pieces: nothing lies beyond the edge.", "조각이 {1}개뿐입니다. 가장자리 바깥에는 조각이 생기지 않습니다.")
	RivalWinsNow = say("After the outlined move, the opponent has the winning side. Watch the reply.", "빨간 테두리 칸에 두면 상대가 이깁니다. 응수를 보세요.")
	RivalHadLast = say("The outlined move let the opponent make the last one.", "빨간 테두리 칸에 둔 탓에 상대가 마지막 수를 두었습니다.")
	RivalAnswers = say("The outlined move let the opponent reply like this, and now every move of yours loses.", "빨간 테두리 칸에 두자 상대가 이렇게 응수했습니다. 이제 어디에 두어도 집니다.")
	LeftNotZero  = say("The outlined move left {1}, not 0, so the opponent could leave you 0.", "빨간 테두리 칸에 두어 남긴 값은 0이 아닌 {1}입니다. 그래서 상대가 0을 넘길 수 있었습니다.")
	IsNotMissing = say("The lit cells show that number. Look for the first one that no cell shows.", "강조된 칸에 이미 있는 숫자입니다. 어느 칸에도 없는 첫 숫자를 찾으세요.")
	IsNotFirst   = say("No cell shows that number, but a smaller one is missing too.", "그 숫자도 없지만, 더 작은 숫자가 먼저 빠져 있습니다.")
	PartsCancel  = say("The outlined pieces each hold a {1}, and those two cancel.", "테두리 친 두 조각에 {1}짜리가 하나씩 들어 있어 서로 지워집니다.")
)
