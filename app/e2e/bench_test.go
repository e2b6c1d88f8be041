//go:build !js

package e2e

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/proto"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/game/judge/boards"
	"wallgame/app/internal/game/judge/wrong"
	"wallgame/app/internal/game/naive"
	"wallgame/solver"
)

// benchBoards returns the boards in the files named by BOARDS, or else seeded ones, by height.
func benchBoards(b *testing.B) map[int][]solver.Board {
	bySide := map[int][]solver.Board{}
	for _, name := range strings.Fields(os.Getenv("BOARDS")) {
		boards, err := solver.Parse(readFile(b, name))
		if err != nil {
			b.Fatal(err)
		}
		for _, board := range boards {
			bySide[board.Height()] = append(bySide[board.Height()], board)
		}
	}
	if len(bySide) == 0 {
		rng := rand.New(rand.NewPCG(1, 1))
		for _, side := range slices.Concat(slices.Repeat([]int{20}, 20), []int{32, 32, 32, 64}) {
			bySide[side] = append(bySide[side], naive.RandomBoard(rng, side, side, 0.2))
		}
	}
	return bySide
}

// plainSolve returns the plain solver's mean time in milliseconds, and its mean number of moves.
func plainSolve(boards []solver.Board) (took, moves float64) {
	start := time.Now()
	for _, board := range boards {
		s := naive.New(board)
		s.After()
		moves += float64(s.Visits) / float64(len(boards))
	}
	return time.Since(start).Seconds() * 1000 / float64(len(boards)), moves
}

func goOutput(b *testing.B, env []string, input string, args ...string) []byte {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stdin, cmd.Stderr = append(os.Environ(), env...), strings.NewReader(input), os.Stderr
	output, err := cmd.Output()
	if err != nil {
		b.Fatal(err)
	}
	return output
}

// speedInBrowser runs ./speed on the boards. They cannot be its arguments, as
// Go's wasm runtime has only 8 KB for those.
func speedInBrowser(b *testing.B, boards string) []byte {
	dir := b.TempDir()
	// The solver is compiled as in the site. The loop that it is compared with needs inlining.
	inlining := append(strings.Fields(string(readFile(b, root+"/cmd/build/inlining.txt"))), "-gcflags=./speed=")
	env := []string{"GOOS=js", "GOARCH=wasm", "GOFLAGS=" + strings.Join(inlining, " ")}
	goOutput(b, env, "", "build", "-o", filepath.Join(dir, "speed.wasm"), "./speed")
	server := httptest.NewServer(http.FileServer(http.Dir(dir)))
	defer server.Close()
	runtime := filepath.Join(strings.TrimSpace(string(goOutput(b, nil, "", "env", "GOROOT"))), "lib/wasm/wasm_exec.js")
	t := newTab(b, setup{faulty: true, script: string(readFile(b, runtime))}) // a folder listing has no icon
	t.check(t.page.Navigate(server.URL))
	t.waitFor(`$('a')`)
	// This takes as long as there are boards, so only go test limits its time.
	result, err := t.page.Eval(`async boards => {
		let input = new TextEncoder().encode(boards), output = ''
		fs.read = (fd, buffer, offset, length, position, done) => {
			const part = input.subarray(0, length)
			buffer.set(part, offset)
			input = input.subarray(length)
			done(null, part.length)
		}
		console.log = line => output += line + '\n'
		const go = new Go()
		await go.run((await WebAssembly.instantiateStreaming(fetch('speed.wasm'), go.importObject)).instance)
		return output
	}`, boards)
	t.check(err)
	return []byte(result.Value.Str())
}

func BenchmarkSolver(b *testing.B) {
	bySide := benchBoards(b)
	for _, side := range slices.Sorted(maps.Keys(bySide)) {
		var boards strings.Builder
		for _, board := range bySide[side] {
			boards.WriteString(board.String())
		}
		plain, moves := plainSolve(bySide[side])
		for _, platform := range []string{"native", "wasm"} {
			b.Run(fmt.Sprintf("%d/%s", side, platform), func(b *testing.B) {
				var output []byte
				if platform == "wasm" {
					output = speedInBrowser(b, boards.String())
				} else {
					output = goOutput(b, nil, boards.String(), "run", "./speed")
				}
				var took struct{ Solve, Update, Store, Memory float64 }
				if err := json.Unmarshal(output, &took); err != nil {
					b.Fatalf("%v: %s", err, output)
				}
				report(b, map[string]float64{
					"plain-ms": plain, "solve-ms": took.Solve, "plain/solve": plain / took.Solve,
					"solve/update": took.Solve / took.Update,
					"solve/stores": took.Solve * 1e6 / (moves * took.Store), "table-MB": took.Memory,
				})
			})
		}
	}
}

func report(b *testing.B, metrics map[string]float64) {
	b.ReportMetric(0, "ns/op")
	for unit, value := range metrics {
		b.ReportMetric(value, unit)
	}
}

// BenchmarkClick times real clicks, from the event to the new verdict in the page.
func BenchmarkClick(b *testing.B) {
	bySide := benchBoards(b)
	boards := bySide[slices.Min(slices.Collect(maps.Keys(bySide)))]
	plain, _ := plainSolve(boards)
	t := visit(b, linkTo(doc.Doc{Board: boards[0]}), setup{})
	t.waitUntilInstalled()
	t.eval(`addEventListener('pointerdown', e => window.answered = new Promise(done =>
		new MutationObserver((_, watcher) => {
			if (!$('#verdict').dataset.grundy) return
			watcher.disconnect()
			done(performance.now() - e.timeStamp)
		}).observe($('#verdict'), {attributeFilter: ['data-grundy']})), true)`)
	rng := rand.New(rand.NewPCG(2, 2))
	var times []float64
	for range 100 {
		t.check(t.page.Mouse.MoveTo(t.cellPoint(randomCell(rng, boards[0]))))
		t.waitForFrames()
		t.check(t.page.Mouse.Down(proto.InputMouseButtonLeft, 1))
		times = append(times, t.eval(`await answered`).Num())
		t.check(t.page.Mouse.Up(proto.InputMouseButtonLeft, 1))
	}
	slices.Sort(times)
	report(b, map[string]float64{
		"plain-ms": plain, "median-ms": times[50], "p90-ms": times[90], "click/plain": times[50] / plain,
	})
}

// BenchmarkDeal times the dealing of puzzles, from the click on a level to the new board in the page.
func BenchmarkDeal(b *testing.B) {
	const puzzles = 200
	t := visit(b, site+welcomePuzzle, setup{})
	t.waitUntilInstalled()
	metrics := map[string]float64{}
	for difficulty, name := range []string{"easy", "medium", "hard"} {
		var times []float64
		for range puzzles {
			times = append(times, t.eval(`new Promise(done => {
				const tiles = () => $('#board [data-layer=tile]').innerHTML, before = tiles(), start = performance.now()
				new MutationObserver((_, watcher) => {
					if (tiles() == before) return
					watcher.disconnect()
					done(performance.now() - start)
				}).observe($('#board'), {subtree: true, attributes: true})
				$('#level-' + args[0]).click()
			})`, difficulty).Num())
			t.waitForFrames()
		}
		slices.Sort(times)
		metrics[name+"-median-ms"], metrics[name+"-p95-ms"] = times[puzzles/2], times[puzzles*95/100]
	}
	report(b, metrics)
}

// BenchmarkTable times the naming of a mistake from a whole table of a 20×20 board, from the click
// that chooses the table's format. The mistake is the slowest to name, as only large values show it.
func BenchmarkTable(b *testing.B) {
	board := naive.RandomBoard(rand.New(rand.NewPCG(1, 1)), 20, 20, 0.2)
	suspects := wrong.Suspects(board)
	mask := suspects[slices.IndexFunc(suspects, func(s judge.Suspect) bool { return s.Mistake == judge.Mask32 })]
	var table strings.Builder
	for r := range boards.Rects(board) {
		fmt.Fprintln(&table, r.Top+1, r.Left+1, r.Bottom, r.Right, mask.Value(r))
	}
	var times []float64
	for range 5 {
		t := visit(b, site+"#check", setup{})
		t.waitUntilInstalled()
		t.pasteText(board.String())
		t.waitFor(`$('#compare-tables-details').open`)
		t.pasteText(table.String())
		t.waitFor(`$('#table-result').dataset.state == 'ambiguous'`)
		times = append(times, t.eval(`new Promise(done => {
			const start = performance.now()
			new MutationObserver(() => {
				if ($('#table-result').dataset.mistake == 'mask-32') done(performance.now() - start)
			}).observe(document.body, {subtree: true, attributes: true, childList: true})
			$('.formats [data-text="top, left, bottom, right (counted from 1)"]').click()
		})`).Num())
	}
	slices.Sort(times)
	report(b, map[string]float64{"median-ms": times[len(times)/2]})
}

// BenchmarkFreeze finds the longest that an urgent task waits while a 64×64 board is pasted, solved and edited.
func BenchmarkFreeze(b *testing.B) {
	t, board := visit(b, site, setup{}), largeBoard()
	t.waitUntilInstalled()
	t.allowClipboard()
	t.eval(`navigator.clipboard.writeText(args[0])`, board.String())
	t.eval(`window.task = 0, new PerformanceObserver(list =>
		task = Math.max(task, ...list.getEntries().map(e => e.duration))).observe({type: 'longtask'})`)
	// An ordinary timer would also wait while the browser prefers input and frames.
	t.eval(`window.longest = 0, void (async () => {
		for (;;) {
			const last = performance.now()
			await scheduler.postTask(() => {}, {priority: 'user-blocking', delay: 2})
			longest = Math.max(longest, performance.now() - last)
		}
	})()`)
	t.editLargeBoard(board)
	report(b, map[string]float64{"longest-wait-ms": t.eval(`longest`).Num(), "task-over-50-ms": t.eval(`task`).Num()})
}

func (b *tab) editLargeBoard(board solver.Board) {
	b.paste()
	rng := rand.New(rand.NewPCG(3, 3))
	for i := range 60 {
		b.pick(randomCell(rng, board))
		if i%6 == 5 {
			b.waitFor(`$('#verdict').dataset.grundy`)
		}
	}
}

// BenchmarkTask does the same under the browser's tracing, to find the longest task
// without the time that its thread spent waiting for a core.
func BenchmarkTask(b *testing.B) {
	t, board := visit(b, site, setup{}), largeBoard()
	t.waitUntilInstalled()
	t.allowClipboard()
	t.eval(`navigator.clipboard.writeText(args[0])`, board.String())
	longest, pageThread := map[int]float64{}, 0
	collected := t.page.EachEvent(func(e *proto.TracingDataCollected) {
		for _, event := range e.Value {
			switch thread := event["tid"].Int(); event["name"].Str() {
			case "RunTask":
				longest[thread] = max(longest[thread], event["tdur"].Num()/1000)
			case "Layout":
				pageThread = thread
			}
		}
	}, func(*proto.TracingTracingComplete) bool { return true })
	categories := []string{"devtools.timeline", "disabled-by-default-devtools.timeline"}
	t.call(proto.TracingStart{TraceConfig: &proto.TracingTraceConfig{IncludedCategories: categories}})
	t.editLargeBoard(board)
	t.call(proto.TracingEnd{})
	collected()
	report(b, map[string]float64{"longest-task-cpu-ms": longest[pageThread]})
}

// BenchmarkMemory reads the size of both programs' memories as a 64×64 board is edited.
func BenchmarkMemory(b *testing.B) {
	const spy = `{
		const instantiate = WebAssembly.instantiate, channel = new BroadcastChannel('memory')
		WebAssembly.instantiate = async (...args) => self.spied = await instantiate(...args)
		self.ownMB = () => spied.exports.mem.buffer.byteLength / 1e6
		self.workerMB = () => new Promise(done => { channel.onmessage = e => done(e.data); channel.postMessage(0) })
		channel.onmessage = () => channel.postMessage(ownMB())
	}
	`
	h := newHost(b)
	h.overrideFor("/worker-", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/javascript")
		fmt.Fprint(w, spy, string(asset(r)))
	})
	t := visit(b, h.URL+subPath+fragmentOf(doc.Doc{Board: largeBoard()}), setup{script: spy})
	rng, metrics := rand.New(rand.NewPCG(4, 4)), map[string]float64{}
	for edits := 100; edits <= 2000; edits += 100 {
		t.clickQuickly(rng.Perm(64 * 64)[:100])
		t.waitFor(`$('#verdict').dataset.grundy`)
		if edits == 100 || edits%1000 == 0 {
			metrics[fmt.Sprintf("page-MB@%d", edits)] = t.eval(`ownMB()`).Num()
			metrics[fmt.Sprintf("worker-MB@%d", edits)] = t.eval(`await workerMB()`).Num()
		}
	}
	report(b, metrics)
}

// BenchmarkStart times a first visit, by a link, on a slow phone: the Slow 4G of Chrome's
// tools, and a quarter of the CPU. It gives the median of five visits.
func BenchmarkStart(b *testing.B) {
	// The preview is drawn just before a paint, so it is on screen by the next frame.
	const noteTimes = `new MutationObserver(() => {
			if (document.querySelector('#preview[data-rows]')) {
				requestAnimationFrame(() => window.previewed ??= performance.now())
			}
			if (document.querySelector('#verdict[data-grundy]')) window.usable ??= performance.now()
		}).observe(document, {subtree: true, childList: true, attributeFilter: ['data-rows', 'data-grundy']})`
	times := map[string][]float64{}
	for range 5 {
		t := newTab(b, setup{phone: true, script: noteTimes})
		t.call(proto.NetworkEmulateNetworkConditions{
			Latency: 562.5, DownloadThroughput: 180_000, UploadThroughput: 84_375,
		})
		t.call(proto.EmulationSetCPUThrottlingRate{Rate: 4})
		t.startLoading(newHost(b).URL + subPath + fragmentOf(doc.Doc{Board: welcome}))
		t.waitFor(`$('h1')`)
		// Quick polling would take the CPU.
		t.eval(`await new Promise(done => setInterval(() => window.usable && done(), 500))`)
		for unit, value := range t.eval(`(downloaded => ({
			'first-paint-s': performance.getEntriesByName('first-contentful-paint')[0].startTime,
			'preview-s': previewed, 'download-s': downloaded, 'start-up-s': usable - downloaded, 'usable-s': usable,
		}))(performance.getEntriesByType('resource').find(e => e.name.endsWith('.wasm.gz')).responseEnd)`).Map() {
			times[unit] = append(times[unit], value.Num()/1000)
		}
		t.call(proto.EmulationSetCPUThrottlingRate{Rate: 1}) // a slowed tab keeps a core busy
	}
	medians := map[string]float64{}
	for unit, values := range times {
		medians[unit] = slices.Sorted(slices.Values(values))[len(values)/2]
	}
	report(b, medians)
}

// BenchmarkFirstVisit counts what a host that compresses nothing sends, up to being ready for use offline.
func BenchmarkFirstVisit(b *testing.B) {
	h := newHost(b)
	visit(b, h.URL+subPath, setup{}).waitUntilInstalled()
	report(b, map[string]float64{"MB": float64(h.sent.Load()) / 1e6})
}
