package messages

// Explain's pieces as Nim heaps.
var (
	WhyXOR    = say("Why XOR works", "XOR가 통하는 이유")
	NimIs     = say("A piece is like a Nim heap of as many counters as its value: a move can leave any smaller value, and a move to a larger one can be taken back down. Split each heap into groups of 1, 2, 4 and so on.", "조각은 그 값만큼 돌이 쌓인 님(Nim) 더미와 같습니다. 한 수로 더 작은 값은 무엇이든 만들 수 있고, 값을 키우는 수는 상대가 되돌릴 수 있습니다. 더미를 1개, 2개, 4개… 묶음으로 나누어 봅니다.")
	NimHeap   = say("Heap", "더미")
	NimGroups = say("Groups", "묶음 수")
	NimEven   = say("Every column is even, which is what XOR 0 means, so whoever must move now loses.", "모든 열이 짝수입니다. XOR가 0이라는 뜻이므로 지금 둘 차례인 쪽이 집니다.")
	NimWhy    = say("Whoever leaves every column even wins. A move changes one heap, so it makes some column odd, and they can even it again. The end of the game is even too, so the last move is theirs.", "모든 열을 짝수로 만들어 넘기는 쪽이 이깁니다. 한 수는 더미 하나만 바꾸므로 어느 열인가 홀수가 되고, 그러면 다시 짝수로 맞출 수 있습니다. 게임이 끝난 상태도 짝수이므로 마지막 수를 두게 됩니다.")
	NimOdd    = say("The marked columns are odd. Take the heap of {1} ({3}) down to {2}, and every column is even.", "강조된 열이 홀수입니다. {1}개짜리 더미({3})에 {2}개만 남기면 모든 열이 짝수가 됩니다.")
	NimMove   = say("{1} does that, and so wins.", "{1}에 두면 그렇게 되어 이깁니다.")
	NimReply  = say("That is the opponent’s winning reply.", "이것이 상대의 이기는 응수입니다.")
)

// The stages of a hidden answer.
var (
	RevealWinner = say("Show who wins", "승자 보기")
	RevealValues = say("Show the values", "값 보기")
	RevealMoves  = say("Show the moves", "이기는 수 보기")
	Wins         = say("{1} wins", "{1} 승리")
	RestHidden   = say("The values and the moves are still hidden.", "값과 이기는 수는 아직 숨겨 두었습니다.")
)
