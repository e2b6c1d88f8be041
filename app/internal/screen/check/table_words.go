package check

import (
	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/messages"
)

// Compare tables.
var (
	msgCompareTables = messages.New("Compare tables", "표 비교하기")
	msgTablesAre     = messages.New(
		"Find the smallest rectangle that your program gets wrong.",
		"내 프로그램이 틀리는 가장 작은 직사각형을 찾아 줍니다.")
	msgAddLine = messages.New(
		"1. Add this line, with your own names, where a rectangle’s value is stored",
		"1. 직사각형의 값을 저장하는 곳에 변수 이름을 맞춰 이 줄을 넣으세요")
	msgCodeCopied = messages.New("Line copied.", "코드를 복사했습니다.")
	msgRunOnBoard = messages.New("2. Run it on this board", "2. 이 판으로 실행하세요")
	msgOtherBoard = messages.New(
		"For another board, paste it anywhere outside the fields.",
		"판을 바꾸려면 입력란 밖에서 붙여넣으세요.")
	msgUseFailure  = messages.New("Use the failing board", "틀린 판 쓰기")
	msgUseOwnBoard = messages.New("Use the board from Edit", "편집 화면의 판 쓰기")
	msgTableIs     = messages.New(
		"Up to {1} MiB. CSV and a Python dict work too, and a value of -1 is skipped.",
		"최대 {1} MiB입니다. CSV나 파이썬 dict도 되며, 값이 -1인 항목은 건너뜁니다.")
	msgBoundsOrder = messages.New("Order of the bounds", "경계의 순서")
	msgOneBased    = messages.New("Rows and columns count from 1", "행과 열을 1부터 셉니다")
	msgHalfOpen    = messages.New(
		"Bottom and right lie just outside (half-open)",
		"아래와 오른쪽 경계를 포함하지 않습니다 (반열린 구간)")
	msgAssumed = messages.New(
		"The format below was worked out from the bounds. Change it if it is wrong.",
		"경계 값을 보고 아래 형식으로 추측했습니다. 틀렸다면 바꾸세요.")
	msgFormatKept = messages.New(
		"It was read in the format that you chose before: {1}. Change it if it is wrong.",
		"앞서 고른 형식으로 읽었습니다: {1}. 틀렸다면 바꾸세요.")
	msgWhichFormat = messages.New(
		"The bounds fit several formats, which give different results. Which does your program print?",
		"경계 값에 맞는 형식이 여러 개이고, 형식에 따라 결과가 다릅니다. 프로그램이 출력하는 형식은 어느 것인가요?")
	msgOldTable = messages.New(
		"The board has changed since this table was pasted, so it is not compared.",
		"이 표를 붙여넣은 뒤에 판이 바뀌어서 비교하지 않았습니다.")
	msgCompareAgain = messages.New("Compare it with this board", "이 판과 비교하기")
	msgTableAgrees  = messages.Counted(
		"No wrong value in {1} entry.",
		"No wrong value in {1} entries.",
		"항목 {1}개에서 틀린 값이 없습니다.")
	msgTableShort = messages.New(
		"This table does not reach every edge of this {1}×{2} board, so it may be for another board, or cut short. "+
			"Run your program on the board shown here, and paste all that it prints.",
		"표가 이 {1}×{2} 판의 가장자리까지 닿지 않습니다. 다른 판의 표이거나 중간에 잘렸을 수 있습니다. 여기 보이는 판으로 프로그램을 실행하고 출력 전체를 붙여넣으세요.")
	msgTableWrong    = messages.New("Wrong entries: {1} of {2}.", "항목 {2}개 가운데 {1}개가 틀립니다.")
	msgTableSmallest = messages.New(
		"The smallest is {1} ({2}): expected {3}, got {4}.",
		"가장 작은 것은 {1} ({2})입니다. 정답은 {3}, 출력은 {4}입니다.")
	msgTableEmpty = messages.New(
		"The entry {1} has no cells, so its value must be 0, not {2}.",
		"{1} 항목은 칸이 없으므로 값이 0이어야 하는데 {2}입니다.")
	msgTableSkipped = messages.New(
		"Entries skipped as not computed (-1): {1}.",
		"계산하지 않은 항목(-1) {1}개는 건너뛰었습니다.")
	msgTableOfBoard = messages.New(
		"The entries are for several boards. Those of board {1} were compared.",
		"여러 판의 표가 들어 있어서 {1}번 판의 항목을 비교했습니다.")
	msgEntry       = messages.New("“{1}”", "“{1}”")
	msgEntryOnLine = messages.New("“{1}” on line {2}", "{2}번째 줄의 “{1}”")
	// msgOrders names each order of a table's bounds.
	msgOrders = []messages.Message{
		judge.TopLeftBottomRight: messages.New("top, left, bottom, right", "위, 왼쪽, 아래, 오른쪽"),
		judge.TopBottomLeftRight: messages.New("top, bottom, left, right", "위, 아래, 왼쪽, 오른쪽"),
		judge.LeftTopRightBottom: messages.New("left, top, right, bottom", "왼쪽, 위, 오른쪽, 아래"),
		judge.LeftRightTopBottom: messages.New("left, right, top, bottom", "왼쪽, 오른쪽, 위, 아래"),
		judge.TopLeftHeightWidth: messages.New("top, left, height, width", "위, 왼쪽, 높이, 너비"),
	}
	msgClosedFormat   = messages.New("{1} (from {2})", "{1} ({2}부터)")
	msgHalfOpenFormat = messages.New("{1} (from {2}, half-open)", "{1} ({2}부터, 반열린 구간)")
)

// sayTableEntry quotes an entry of a table, with its line unless that is 0.
func sayTableEntry(line int, text string) messages.Message {
	if line == 0 {
		return msgEntry.With(text)
	}
	return msgEntryOnLine.With(text, line)
}

// sayTableFormat returns the name of a convention.
func sayTableFormat(c judge.Convention) messages.Message {
	format, first := msgClosedFormat, 0
	if c.HalfOpen {
		format = msgHalfOpenFormat
	}
	if c.OneBased {
		first = 1
	}
	return format.With(msgOrders[c.Order], first)
}
