package scene

import (
	"encoding/xml"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/naive"
	"wallgame/solver"
)

func find(n Node, layer string) (found Node) {
	if i := slices.Index(n.Attributes, "data-layer"); i >= 0 && n.Attributes[i+1] == layer {
		return n
	}
	for _, child := range n.Children {
		found = find(child, layer)
		if found.Tag != "" {
			break
		}
	}
	return found
}

func attribute(n Node, name string) string { return n.Attributes[slices.Index(n.Attributes, name)+1] }

func texts(n Node) (all []string) {
	for _, child := range n.Children {
		all = append(all, child.Text)
	}
	return all
}

func game() Scene {
	g, _ := doc.Replay(grid.MustParse("...../X..../...../....X"),
		[]solver.Cell{{Row: 1, Col: 2}, {Row: 2, Col: 0}, {Row: 0, Col: 4}})
	return Of(g)
}

func TestAGameCanBeReadFromItsDrawing(t *testing.T) {
	drawn := game().Draw(ReadableCell)
	walls := slices.DeleteFunc(slices.Clone(drawn.Children), func(n Node) bool { return len(texts(find(n, "moves"))) == 0 })
	for i, want := range []struct{ side, arms, hub, number string }{
		{"0", "M50 30 v-25 M50 30 v45 M50 30 h-45 M50 30 h45 ", roundHub, "1"},
		{"1", "M10 50 v0 M10 50 v25 M10 50 h0 M10 50 h25 ", squareHub, "2"},
		{"0", "M90 10 v0 M90 10 v0 M90 10 h-25 M90 10 h0 ", roundHub, "3"},
	} {
		wall := walls[i]
		if attribute(wall, "data-side") != want.side || attribute(find(wall, "bar"), "d") != want.arms ||
			!strings.HasSuffix(attribute(find(wall, "hub"), "d"), want.hub) ||
			texts(find(wall, "moves"))[0] != want.number {
			t.Errorf("move %d is drawn as %s", i+1, wall)
		}
	}
	if !strings.Contains(find(drawn, "buried").String(), "M0 20 ") ||
		!strings.Contains(find(drawn, "mark").String(), "M80 60 ") {
		t.Error("a mark is on the wrong layer")
	}
	if tiles := strings.Count(find(drawn, "tile").String(), tileShape); tiles != 6 {
		t.Errorf("%d tiles are drawn, and 6 cells can be played", tiles)
	}
	if small := game().Draw(ReadableCell - 1); len(find(small, "moves").Children) > 0 {
		t.Error("cells too small to read are numbered")
	}
}

func TestABadgeStaysInItsPieceAndCoversNoStar(t *testing.T) {
	const starRadius = 7
	rng := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		board := naive.RandomBoard(rng, 2+rng.IntN(7), 2+rng.IntN(7), rng.Float64())
		s := Scene{Board: board}
		for c := range board.Unmarked(board.Bounds()) {
			if rng.IntN(3) == 0 {
				s.Stars = append(s.Stars, c)
			}
		}
		for _, piece := range board.Bounds().Split(solver.Cell{Row: rng.IntN(board.Height()), Col: rng.IntN(board.Width())}) {
			if !piece.Empty() {
				s.PieceBadges = append(s.PieceBadges, Badge{piece, rng.IntN(10)})
			}
		}
		badges, crowded := s.badges(36 + rng.IntN(60))
		for i, badge := range badges.Children {
			get := func(name string) float64 {
				value, _ := strconv.ParseFloat(attribute(badge.Children[0], name), 64)
				return value
			}
			left, top, piece := get("x"), get("y"), s.PieceBadges[i]
			right, bottom := left+get("width"), top+get("height")
			at := func(line int) float64 { return float64(line * unit) }
			const rounding = 0.001
			if max(at(piece.Left)-left, right-at(piece.Right), at(piece.Top)-top, bottom-at(piece.Bottom)) > rounding {
				t.Fatalf("%vthe badge %v leaves %v", board, badge, piece)
			}
			for _, star := range s.Stars {
				x, y, radius := at(star.Col)+unit/2, at(star.Row)+unit/2, float64(starRadius)
				if slices.Contains(crowded, star) { // it is small, and in its cell's corner
					x, y, radius = at(star.Col)+15.4, at(star.Row)+4.6, 1.5
				}
				if math.Abs(x-min(max(x, left), right)) < radius-rounding &&
					math.Abs(y-min(max(y, top), bottom)) < radius-rounding {
					t.Fatalf("%vthe badge %v covers the star at %v", board, badge, star)
				}
			}
		}
	}
}

func TestAPictureHasATextForEachNumber(t *testing.T) {
	s := game()
	s.Numbers = []Number{{solver.Cell{}, 12}, {solver.Cell{Col: 1}, 3}}
	s.Cursor = doc.Some(solver.Cell{})
	picture, width, _ := s.Picture()
	if got := texts(find(picture, "numbers")); !slices.Equal(got, []string{"12", "3"}) ||
		!slices.Equal(texts(find(s.Draw(40), "numbers")), []string{"123"}) {
		t.Errorf("the picture's numbers are %v", got)
	}
	if width < 1200 || strings.Contains(find(picture, "cursor").String(), ` d=`) {
		t.Errorf("it is %d wide, or shows the cursor", width)
	}
	for _, n := range []Node{picture, Rules()} {
		if err := xml.Unmarshal([]byte(n.String()), new(struct{})); err != nil {
			t.Error(err)
		}
	}
}

func TestADrawerGivesWhatAFreshDrawingDoes(t *testing.T) {
	rng, drawer := rand.New(rand.NewPCG(1, 1)), new(Drawer)
	for range 60 {
		s := Scene{Board: naive.RandomBoard(rng, 1+rng.IntN(64), []int{3, 64}[rng.IntN(2)], rng.Float64())}
		for range 3 {
			marks := s.Board.Height()*s.Board.Width() - len(solver.Start(s.Board).Moves())
			drawn := drawer.Draw(s, 10)
			if crosses := strings.Count(drawn.String(), crossShape); drawn.String() != s.Draw(10).String() ||
				crosses != marks {
				t.Fatalf("%vhas %d crosses", s.Board, crosses)
			}
			s.Board = s.Board.WithMark(solver.Cell{Row: rng.IntN(64)}, true)
			s.Walls = []doc.Wall{{Cell: solver.Cell{Col: rng.IntN(3)}, Piece: s.Board.Bounds()}}
		}
	}
}

func TestOnlyMatchingPiecesShareAColour(t *testing.T) {
	pictures := []string{"...X", "..../XXXX", ".X../X.XX", "X.XX/.XXX", "..XX/..XX", "..XX/.XXX", "...X/...X", "..../...."}
	var rows []string
	var pieces []solver.Rect
	for i, picture := range pictures {
		rows = append(rows, append(strings.Split(picture, "/"), "XXXX")[:2]...)
		pieces = append(pieces, solver.Rect{Top: 2 * i, Bottom: 2*i + 2, Right: 4})
	}
	pieces[2].Right = 2 // so that it is the next one, flipped
	s := Scene{Board: grid.MustParse(strings.Join(rows, "/"))}
	s.Tint(pieces...)
	for i, want := range []int{0, 0, 1, 1, 2, 3, 4, 5} {
		if got := s.TintOf(pieces[i]); got != doc.Some(want) {
			t.Errorf("%s has the colour %v, want %d", pictures[i], got, want)
		}
	}
}
