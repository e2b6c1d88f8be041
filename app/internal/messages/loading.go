package messages

// The loading screen, which app/prerender.go writes into index.html.
var (
	Loading        = say("Loading…", "불러오는 중…")
	NeedsScript    = say("This page needs JavaScript and WebAssembly.", "이 페이지에는 JavaScript와 WebAssembly가 필요합니다.")
	Stalled        = say("The download has stalled. You can wait, or retry.", "다운로드가 멈췄습니다. 기다리거나 다시 시도하세요.")
	NoLoader       = say("If nothing happens, reload the page.", "아무 변화가 없으면 페이지를 새로 고치세요.")
	Unsupported    = say("This browser is too old for the game, or has WebAssembly turned off. Open this link in another browser.", "브라우저가 오래되었거나 WebAssembly가 꺼져 있습니다. 다른 브라우저에서 이 링크를 여세요.")
	DownloadFailed = say("The game could not be loaded. Check your connection and retry.", "게임을 불러오지 못했습니다. 연결을 확인하고 다시 시도하세요.")
	Crashed        = say("The page stopped because of an error. Your board is kept in the address.", "오류로 페이지가 멈추었습니다. 판은 주소에 남아 있습니다.")
	Sandboxed      = say("The game could not start in this frame.", "이 프레임에서는 게임을 시작하지 못했습니다.")
	CopyAddress    = say("This frame may not open the page. Copy its address into a new tab.", "이 프레임에서는 페이지를 열 수 없습니다. 주소를 복사해 새 탭에 붙여 넣으세요.")

	// The loading screen has no solver, so its question must be right for any position.
	PreviewName   = say("The link’s board", "링크에 담긴 판")
	PreviewFirst  = say("First player to move. Is there a winning move?", "선공 차례입니다. 이기는 수가 있을까요?")
	PreviewSecond = say("Second player to move. Is there a winning move?", "후공 차례입니다. 이기는 수가 있을까요?")
)

// The game in one line: at the bare address, and in a frame, which has no room for the rules.
var (
	Tagline      = say("A game for two: the last to grow a wall wins.", "둘이 번갈아 벽을 만들고, 마지막에 둔 쪽이 이깁니다.")
	RulesInBrief = say("Take turns picking an empty cell. Walls grow from it four ways, through any ×. The last move wins.", "번갈아 빈칸을 고르면 벽이 ×를 지나 네 방향으로 자랍니다. 마지막에 둔 쪽이 이깁니다.")
)
