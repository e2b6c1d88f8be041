//go:build engines && unix

package engines

import (
	"bufio"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"wallgame/app/internal/game/naive"
	"wallgame/solver"
)

// serve builds and serves the site as make run does, until the test ends.
func serve(t *testing.T) (address string) {
	const root = "../../.."
	builder := filepath.Join(t.TempDir(), "build")
	if output, err := exec.Command("go", "build", "-o", builder, root+"/cmd/build").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	server := exec.Command(builder, "-out", t.TempDir(), "-serve", "127.0.0.1:0")
	server.Dir, server.Stderr = root, os.Stderr
	output, err := server.StdoutPipe()
	check(t, err)
	check(t, server.Start())
	t.Cleanup(func() {
		server.Process.Kill()
		server.Wait()
	})
	line, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatalf("the site was not built: %v", err)
	}
	return strings.Fields(line)[1]
}

// watchDownloads puts a proxy in front of the site. programs returns the extension of each copy of the
// program that has been downloaded through it.
func watchDownloads(t *testing.T, site string) (proxy *httptest.Server, programs func() []string) {
	target, err := url.Parse(site)
	check(t, err)
	var mu sync.Mutex
	var extensions []string
	proxy = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, extension, found := strings.Cut(r.URL.Path, ".wasm."); found {
			mu.Lock()
			extensions = append(extensions, extension)
			mu.Unlock()
		}
		httputil.NewSingleHostReverseProxy(target).ServeHTTP(w, r)
	}))
	t.Cleanup(proxy.Close)
	return proxy, func() []string {
		mu.Lock()
		defer mu.Unlock()
		return slices.Clone(extensions)
	}
}

func (b tab) parse(text string) solver.Board {
	b.Helper()
	boards, err := solver.Parse([]byte(text))
	check(b.T, err)
	return boards[0]
}

// expectAnswer waits until the page shows the board with the naive solver's value and winning moves.
func (b tab) expectAnswer(board solver.Board) {
	b.Helper()
	reference := naive.New(board)
	var winning []string
	for _, c := range reference.Winning() {
		winning = append(winning, fmt.Sprintf("%d,%d", c.Row+1, c.Col+1))
	}
	b.waitFor(`$('#board-text').value.trim() == args[0].trim() && $('#verdict').dataset.grundy == String(args[1]) &&
		$$('#winning-moves [data-cell]').map(e => e.dataset.cell).join(' ') == args[2]`,
		board.String(), reference.After(), strings.Join(winning, " "))
}

// toggle clicks a cell in Edit, and returns the board that the page then answers for.
func (b tab) toggle(board solver.Board, c solver.Cell) solver.Board {
	b.Helper()
	b.pick(board, c)
	board = board.WithMark(c, !board.Marked(c))
	b.expectAnswer(board)
	return board
}

// win plays winning moves until the puzzle is solved.
func (b tab) win(board solver.Board) {
	b.Helper()
	const solved = `$('#puzzle').dataset.state == 'solved'`
	for reference := naive.New(board); ; {
		moves := b.cells("#moves") // first, as the ending of a solved puzzle plays itself
		if eval[bool](b, solved) {
			return
		}
		winning := reference.Winning(moves...)
		if len(winning) == 0 {
			b.Fatalf("no move wins after %v", moves)
		}
		b.pick(board, winning[0])
		b.waitFor(solved+` || $$('#moves [data-cell]').length == args[0]`, len(moves)+2)
	}
}

func TestTheMainPath(t *testing.T) {
	t.Run("WebKit", func(t *testing.T) { walkMainPath(tab{t, startWebKit(t)}) })
	t.Run("Firefox", func(t *testing.T) { walkMainPath(tab{t, startFirefox(t)}) })
}

func walkMainPath(b tab) {
	host, programs := watchDownloads(b.T, serve(b.T))
	site := host.URL + "/"
	b.do(resize, object{"width": 1280, "height": 900})
	b.open(site)
	b.waitFor(`$('#board-text').value`)
	welcome := b.parse(eval[string](b, `$('#board-text').value`))
	b.expectAnswer(welcome)
	b.toggle(welcome, solver.Cell{})
	b.photograph("edit")

	const text = "5 6\n..XX.X\nX.X.X.\n...X.X\n.XX.XX\nX.X.XX\n"
	pasted := b.parse(text)
	b.paste(text)
	b.expectAnswer(pasted)
	b.photograph("paste")

	b.click("#puzzle-tools")
	b.click("#make-puzzle")
	b.waitFor(`$('#grade').dataset.level == 'medium'`)
	made := b.parse(eval[string](b, `$('#board-text').value`))
	b.expectAnswer(made)
	b.photograph("made")

	b.click("#share")
	b.waitFor(`$('#challenge-link').value`)
	challenge := eval[string](b, `$('#challenge-link').value`)
	b.photograph("share")
	b.click("#close-sheet")
	b.waitFor(`!$('#close-sheet')?.getClientRects().length`)

	b.open(challenge)
	b.waitFor(`$('#puzzle').dataset.state == 'open' && !$('[data-grundy]')`)
	b.win(made)
	b.photograph("puzzle")

	b.waitFor(`navigator.serviceWorker.controller?.state == 'activated'`)
	want := eval[string](b, `(() => {
		try { return new DecompressionStream('brotli') && 'br' } catch { return 'gz' }
	})()`)
	b.Logf("the copies of the program that it downloaded: %v", programs())
	// WebKitGTK under its driver downloads its copy twice, for the page and again for the service worker.
	if !slices.Equal(slices.Compact(programs()), []string{want}) {
		b.Errorf("it should have downloaded only the .%s copy", want)
	}
	host.Close()
	b.open(site + "?offline")
	b.expectAnswer(made) // the bare address opens the board that was last worked on
	b.toggle(made, solver.Cell{Row: 1, Col: 1})
	b.photograph("offline")
}
