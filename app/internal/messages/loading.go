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
)
