package messages

// A run of games in Play, and their review.
var (
	RivalMedium = say("Medium", "보통")
	ByMedium    = say("Medium opponent", "보통 상대")
	NewBoard    = say("New board", "새 판")
	NewBoardOf  = say("New board of this size", "이 크기로 새 판")
	SizeAndSide = say("Board size and side", "판 크기와 순서")
	Square      = say("{1}×{1}", "{1}×{1}")
	Dealt       = say("A new {1}×{1} board.", "새 {1}×{1} 판입니다.")
	StartOver   = say("Start over", "처음부터")
	Rematch     = say("Rematch", "재대국")
	Score       = say("Games won: {1} {2} · {3} {4}", "전적: {1} {2}승 · {3} {4}승")
	ShowReview  = say("Show the review", "복기 보기")
	LosesAs     = say("{1} loses: {2}.", "{1}에 두면 집니다: {2}.")
	WinsAs      = say("{1} wins: {2}.", "{1}에 두면 이깁니다: {2}.")
	PlayOnThere = say("Play on from there", "여기서 다시 두기")
)

// A game by links.
var (
	SendMove       = say("Send my move", "내 수 보내기")
	MoveToSend     = say("{1}. My move: {2}. Your turn!", "{1}: {2}에 두었습니다. 다음 수를 두세요!")
	LastMoveToSend = say("{1}. My move: {2}. That ends the game!", "{1}: {2}에 두어 대국이 끝났습니다!")
	MoveCopied     = say("Your move is copied as a link. Paste it to the other player.", "내 수를 링크로 복사했습니다. 상대에게 붙여넣어 보내세요.")
	LastMoveWas    = say("Just played: {1}.", "방금 {1}에 두었습니다.")
	LastToMoveWins = say("The last to move wins.", "마지막에 두는 쪽이 이깁니다.")
)
