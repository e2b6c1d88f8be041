package messages

import "wallgame/app/internal/checker"

// Mistakes has two sentences for each mistake that the checker can name: what
// goes wrong, and what to change.
var Mistakes = map[checker.Mistake]Message{
	checker.WinLose: say(
		"Your solution keeps only 0 or 1 for each rectangle, but two pieces that are both wins cancel only when their Grundy values are equal. Store the whole Grundy value: the least number that no move leaves (the mex).",
		"직사각형마다 0 또는 1만 저장하고 있는데, 이기는 조각 두 개는 그런디 수가 같을 때만 상쇄됩니다. 어떤 수를 두어도 나오지 않는 가장 작은 값(mex)인 그런디 수를 그대로 저장하세요."),
	checker.Sum: say(
		"Your solution adds or ORs the four pieces, so two pieces of equal value never cancel. Combine their Grundy values with XOR (^).",
		"네 조각의 값을 더하거나 OR로 합치고 있어서, 값이 같은 두 조각이 상쇄되지 않습니다. 조각들의 그런디 수를 XOR(^)로 합치세요."),
	checker.StopsAtMarks: say(
		"Your solution stops a wall at a marked cell. Let wall run through marks, to another wall or the edge, so that every move cuts its rectangle into four.",
		"벽이 표시된 칸에서 멈추고 있습니다. 벽이 표시를 지나 기존 벽이나 판의 끝까지 뻗게 해서, 한 수가 직사각형을 네 조각으로 나누도록 하세요."),
	checker.WholeLines: say(
		"Your solution lets a wall cross another, so a move takes its whole row and column. Stop each wall at the first one it meets, so that a move changes only its own rectangle.",
		"벽이 기존 벽을 넘어가서, 한 수가 그 행과 열 전체를 없애고 있습니다. 벽이 처음 만나는 기존 벽에서 멈추게 해서, 한 수가 자기 직사각형만 바꾸도록 하세요."),
	checker.IgnoresMarks: say(
		"Your solution lets a player pick a marked cell. Skip each cell that holds a capital X when you try the moves.",
		"표시된 칸도 고를 수 있게 되어 있습니다. 둘 수 있는 칸을 살펴볼 때 대문자 X가 있는 칸은 건너뛰세요."),
	checker.Mask32: say(
		"Your solution finds the mex in a 32-bit mask, whose shift wraps round once a value reaches 32, and values on a 20×20 board reach at least 56. Use an array of 512 flags or a bitset instead.",
		"mex를 32비트 마스크로 구하고 있어서 값이 32 이상이면 시프트가 한 바퀴 돌아 버리는데, 20×20 판에서는 값이 적어도 56까지 나옵니다. 크기가 512인 배열이나 bitset을 대신 사용하세요."),
	checker.Inverted: say(
		"Your solution swaps First and Second. Print Second when the whole board’s Grundy value is 0, and First otherwise.",
		"First와 Second를 반대로 출력하고 있습니다. 판 전체의 그런디 수가 0이면 Second, 아니면 First를 출력하세요."),
}
