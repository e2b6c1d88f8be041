package messages

// The loading screen, which app/prerender.go writes into index.html.
var (
	Loading        = say("Loading…", "불러오는 중…")
	NeedsScript    = say("This page needs JavaScript and WebAssembly.", "이 페이지에는 JavaScript와 WebAssembly가 필요합니다.")
	DownloadFailed = say("The game could not be loaded. Check your connection, or try a newer browser.", "게임을 불러오지 못했습니다. 연결을 확인하거나 최신 브라우저를 사용해 보세요.")
	Crashed        = say("The page stopped because of an error. Your board is kept in the address.", "오류로 페이지가 멈추었습니다. 판은 주소에 남아 있습니다.")
)
