package messages

import "time"

// The daily puzzles, and the record of a player's attempts.
var (
	NewDaily    = say("Daily puzzle {1} is ready", "오늘의 퍼즐 {1}번이 나왔습니다")
	NoSuchDaily = say("There is no daily puzzle {1} yet. Today’s is number {2}.", "{1}번 퍼즐은 아직 없습니다. 오늘의 퍼즐은 {2}번입니다.")
	PastDays    = say("Past days", "지난 퍼즐")
	DayRow      = say("{1} · {2}", "{1}번 · {2}")
	Dotted      = say("{1} · {2}", "{1} · {2}")
	AtFirstMove = say("Your first move", "내 첫 수")
	Begun       = say("Begun", "푸는 중")
	PastDay     = say("A past day’s puzzle does not count for the streak.", "지난 퍼즐은 연속 기록에 들어가지 않습니다.")

	GiveUpAsk      = say("See the solution? This daily puzzle will then not count as solved.", "정답을 볼까요? 그러면 이 퍼즐은 푼 것으로 기록되지 않습니다.")
	StepTells      = say("That would give the answer away. {1}", "그렇게 하면 답이 드러납니다. {1}")
	LinkTells      = say("The rest of the link would give the answer away. {1}", "링크의 나머지 내용을 열면 답이 드러납니다. {1}")
	NoLongerHidden = say("Answers are no longer hidden, in any mode.", "이제 모든 모드에서 답을 숨기지 않습니다.")
	GoAhead        = say("Go ahead", "계속")
	NotNow         = say("Not now", "그만두기")

	MoreActions  = say("Other choices", "다른 선택")
	RandomPuzzle = say("Random puzzle", "무작위 퍼즐")

	SaveProgress   = say("Save to a file", "파일로 저장")
	MergeProgress  = say("Merge a file…", "파일과 합치기…")
	ProgressMerged = count("Merged: {1} puzzle was added or updated.", "Merged: {1} puzzles were added or updated.", "기록을 합쳤습니다. 추가되거나 바뀐 퍼즐은 {1}개입니다.")
	NotProgress    = say("This is not a file of saved progress, or it is damaged. Nothing was changed.", "기록 파일이 아니거나 손상된 파일입니다. 기록은 그대로입니다.")
	ProgressNewer  = say("This progress was saved by a newer version. Reload the page and try again. Nothing was changed.", "더 새로운 버전에서 저장한 기록입니다. 페이지를 새로 고친 뒤 다시 해 보세요. 기록은 그대로입니다.")
)

// Date writes a date in full.
func Date(t time.Time) Message {
	return Message{english: t.Format("2 January 2006"), korean: t.Format("2006년 1월 2일")}
}
