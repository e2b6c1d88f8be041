package messages

import "wallgame/app/internal/game/puzzle"

// The game and its rules.
var (
	Title    = New("Wall Making Game", "벽 만들기 게임")
	RuleMove = New("Take turns picking a bright, empty cell. A wall grows from it in four directions, to another wall or the edge.",
		"번갈아 밝은 빈칸을 하나 고릅니다. 그 칸에서 네 방향으로 다른 벽이나 가장자리를 만날 때까지 벽이 자랍니다.")
	RuleEnd = New("A mark (×) can’t be picked, but wall runs through it. Whoever can’t move loses.",
		"× 표시는 고를 수 없지만, 벽은 그 칸을 지나갑니다. 둘 곳이 없는 사람이 집니다.")
	RulesInBrief = New(
		"Take turns picking a bright cell: a wall grows from it four ways. Whoever makes the last move wins.",
		"번갈아 밝은 칸을 고르면 그 칸에서 네 방향으로 벽이 자랍니다. 마지막에 둔 쪽이 이깁니다.")
)

// Names of screens, and buttons that several have.
var (
	ModeExplain   = New("Explain", "해설")
	Daily         = New("Daily puzzle", "오늘의 퍼즐")
	Worksheet     = New("Worksheet", "활동지")
	Shapes        = New("Shapes", "모양")
	HowToPlay     = New("How to play", "게임 방법")
	FullPage      = New("Open the full page", "전체 페이지 열기")
	OpenInExplain = New("Open in Explain", "해설에서 보기")
	Hint          = New("Hint", "힌트")
	Reveal        = New("Show the answer", "답 보기")
	Show          = New("Show", "보기")
	Copy          = New("Copy", "복사")
	CopyOf        = New("Copy: {1}", "{1} 복사")
	Close         = New("Close", "닫기")
	Cancel        = New("Cancel", "취소")
	Retry         = New("Retry", "다시 시도")
	Undo          = New("Undo", "실행 취소")
	Redo          = New("Redo", "다시 실행")
	Undone        = New("Undone.", "실행을 취소했습니다.")
	Redone        = New("Redone.", "다시 실행했습니다.")
	TextCopied    = New("Board text copied.", "판 텍스트를 복사했습니다.")
)

// The board.
var (
	BoardName = New("Board, {1} by {2}", "게임판, {1}행 {2}열")
	BoardKeys = New(
		"Arrow keys move between cells. Enter or Space picks one.",
		"화살표 키로 칸을 옮기고 Enter나 스페이스 키로 고릅니다.")
	Cell         = New("Row {1}, column {2}", "{1}행 {2}열")
	CellIs       = New("{1}: {2}", "{1}: {2}")
	Empty        = New("empty", "빈칸")
	Mark         = New("mark", "표시")
	Wall         = New("wall", "벽")
	Star         = New("winning move", "이기는 수")
	Ring         = New("last move", "마지막 수")
	Leaves       = New("{1}, leaves {2}", "{1}, 두고 난 뒤의 값 {2}")
	Lit          = New("{1}, lit", "{1}, 강조됨")
	Missed       = New("{1}, already tried", "{1}, 이미 틀린 칸")
	Rect         = New("Rows {1}, columns {2}", "{1}행, {2}열")
	RectOfRow    = New("Row {1}, columns {2}", "{1}행, {2}열")
	RectOfColumn = New("Rows {1}, column {2}", "{1}행, {2}열")
)

// The verdict.
var (
	FirstPlayer     = New("First player", "선공")
	SecondPlayer    = New("Second player", "후공")
	Wins            = New("{1} wins", "{1} 승리")
	OneWin          = New("★ Winning move: row {1}, column {2}", "★ 이기는 수: {1}행 {2}열")
	SomeWins        = New("★ {1} winning moves", "★ 이기는 수 {1}개")
	NoWins          = New("{1}: every move loses", "{1}: 어디에 두어도 집니다")
	NoMoveAtAll     = New("There is no move", "둘 곳이 없습니다")
	WinsBy          = Counted("{2} wins: 1 winning move", "{2} wins: {1} winning moves", "{2} 승리: 이기는 수 {1}개")
	WinsAnyway      = New("{1} wins: every move loses", "{1} 승리: 선공은 어디에 두어도 집니다")
	WinsAnyReply    = New("{1} wins: every reply loses", "{1} 승리: 상대는 어디에 두어도 집니다")
	WinsNoMove      = New("{1} wins: there is no move", "{1} 승리: 둘 곳이 없습니다")
	Solving         = New("Solving…", "푸는 중…")
	NoAnswer        = New("No answer yet", "아직 답이 없습니다")
	WinningMoves    = New("Winning moves (row, column)", "이기는 수 (행, 열)")
	NoneToList      = New("None", "없음")
	WhoWins         = New("Who wins, and how?", "누가, 어떻게 이길까요?")
	GuessFirst      = New("The answer is hidden until you show it.", "답을 숨겨 두었습니다.")
	GivesAnswerAway = New(
		"The answer is hidden, and this may give it away. Do you want to go ahead?",
		"답을 숨겨 두었는데, 이렇게 하면 답이 드러날 수 있습니다. 계속할까요?")
	NoLongerHidden = New(
		"Answers are no longer hidden, on any screen.",
		"이제 모든 화면에서 답을 숨기지 않습니다.")
)

// Taking turns.
var (
	BuildHere = New("Build here", "여기에 두기")
	TapAgain  = New("Tap it again to play.", "한 번 더 누르면 둡니다.")
	IsMarked  = New("That cell is marked, and a mark can’t be picked.", "표시된 칸은 고를 수 없습니다.")
	IsWall    = New("That cell is already wall.", "그 칸은 이미 벽입니다.")
	IsOver    = New(
		"The game is over: it ended with no empty cell left.",
		"빈칸이 남지 않아 이미 끝난 게임입니다.")
	Checking    = New("Let’s see…", "확인하는 중…")
	RivalsTurn  = New("The opponent’s move", "상대 차례입니다")
	RivalPlayed = New("The opponent played: {1}.", "상대가 {1}에 두었습니다.")
	YouWon      = New("You won!", "이겼습니다!")
	RivalWon    = New("The opponent won", "상대가 이겼습니다")
	Moves       = New("Moves", "수순")
	NoMovesYet  = New("No move yet", "아직 둔 수가 없습니다")
	MoveName    = New("Move {1}, {2}", "{1}수, {2}")
	ThrewAway   = New("{1} (threw away a win)", "{1} (승리를 놓친 수)")
)

// Puzzles and sets.
var (
	Easy       = New("Easy", "쉬움")
	Medium     = New("Medium", "보통")
	Hard       = New("Hard", "어려움")
	notAPuzzle = map[puzzle.Flaw]Message{
		puzzle.NoWin:      New("No level: the second to move wins", "난이도 없음: 나중에 두는 쪽이 이김"),
		puzzle.ManyWins:   New("No level: several moves win", "난이도 없음: 이기는 수가 여럿"),
		puzzle.TooPlain:   New("No level: very plain", "난이도 없음: 아주 단순함"),
		puzzle.Unreadable: New("No level: can’t be solved by eye", "난이도 없음: 눈으로는 풀 수 없음"),
	}
	HasTitle     = New("Its title is “{1}”.", "제목: “{1}”")
	AddToSet     = New("Add to set", "세트에 담기")
	AddedToSet   = Counted("Added. The set has 1 board.", "Added. The set has {1} boards.", "담았습니다. 세트에 판이 {1}개 있습니다.")
	AlreadyInSet = New("The set has that already.", "이미 세트에 있습니다.")
	SetIsFull    = New(
		"A set holds up to {1} boards, and that would make {2}. Nothing was added.",
		"세트에는 판을 {1}개까지 담을 수 있는데 {2}개가 됩니다. 아무것도 담지 않았습니다.")
	TooLargeForSet = New(
		"A set holds boards with sides up to {1}. Nothing was added.",
		"세트에는 한 변이 {1}칸 이하인 판만 담을 수 있습니다. 아무것도 담지 않았습니다.")
	SetNotKept = New(
		"Added, but this browser cannot keep the set. Send it before you leave.",
		"담았지만 이 브라우저에는 세트를 저장할 수 없습니다. 떠나기 전에 보내 두세요.")
)

// Joining other messages.
var (
	Plain     = New("{1}", "{1}")
	Dotted    = New("{1} · {2}", "{1} · {2}")
	Sentences = New("{1} {2}", "{1} {2}")
	Both      = New("{1} and {2}", "{1}, 그리고 {2}")
)

// Things that go wrong.
var (
	SolverStopped = New(
		"The solver stopped. Your board is safe.",
		"풀이 엔진이 멈추었습니다. 판은 그대로 있습니다.")
	SolverFailed = New(
		"The solver failed: {1}. Your board is safe.",
		"풀이 엔진에 오류가 생겼습니다: {1}. 판은 그대로 있습니다.")
	Unexpected  = New("That did not work: {1}.", "실행하지 못했습니다: {1}.")
	LinkDamaged = New(
		"This link is cut short or damaged. Ask for it again.",
		"링크가 잘렸거나 손상되었습니다. 링크를 다시 받아 보세요.")
	LinkNewer = New(
		"This link is from a newer version of the page. Reload to update.",
		"더 새로운 버전에서 만든 링크입니다. 새로 고쳐서 업데이트하세요.")
	LinkIllegal = New("This link holds an illegal move: move {1}.", "링크에 둘 수 없는 수가 있습니다: {1}수.")
	LinkRefused = New(
		"{1} It was not opened, so the board shown is not the link’s.",
		"{1} 링크를 열지 않았으므로 화면의 판은 링크의 판이 아닙니다.")
	BadNumber = New("{1} must be a whole number from 1 to {2}.", "{1}: 1부터 {2}까지의 정수를 입력하세요.")
	NotText   = New(
		"That is not text, or is in another encoding. Save the file as UTF-8.",
		"텍스트가 아니거나 인코딩이 다릅니다. 파일을 UTF-8로 저장하세요.")
	InFile          = New("{1}: {2}", "{1}: {2}")
	TooLong         = New("The text is over 16 MiB.", "텍스트가 16MiB를 넘습니다.")
	ProgressNotKept = New(
		"Progress cannot be kept: this browser’s storage is blocked or full.",
		"브라우저 저장소가 차단되었거나 가득 차서 기록을 저장할 수 없습니다.")
	ProgressNewer = New(
		"Progress cannot be kept: what is saved is from a newer version. Reload to update.",
		"저장된 기록이 더 새로운 버전의 것이어서 새 기록을 저장할 수 없습니다. 새로 고쳐서 업데이트하세요.")
)

// Levels names the levels of puzzles.
var Levels = []Message{Easy, Medium, Hard}

// GradeName names a puzzle's level, or says why it has none.
func GradeName(g puzzle.Grade) Message {
	if g.Flaw == puzzle.NoFlaw {
		return Levels[g.Level]
	}
	return notAPuzzle[g.Flaw]
}
