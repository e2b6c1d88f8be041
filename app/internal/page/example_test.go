package page_test

import (
	"strings"
	"testing"

	. "wallgame/app/internal/page/pagetest"
)

// drawnIn returns the paths of a layer in a picture.
func drawnIn(picture *Element, layer string) (paths string) {
	for e := range picture.All() {
		if e.Attrs["data-layer"] == layer {
			for part := range e.All() {
				paths += part.Attrs["d"]
			}
		}
	}
	return paths
}

func TestTheExampleShowsEachRuleAndIsNoHint(t *testing.T) {
	r := Open(t, Challenge(Welcome))
	link := r.Fragment()
	r.Do(Press("how-to-play"))
	beats := r.Find("example").Children
	r.Expect(len(beats) == 4, "there are four beats")
	for i, want := range []struct{ caption, layer string }{
		{"A wall spreads", "swept"}, {"walls pass straight through", "buried"}, {"stops where it meets", "wall"}, {"moved last", "swept"},
	} {
		r.Expect(strings.Contains(beats[i].Text(), want.caption) && drawnIn(beats[i], want.layer) != "", "a beat shows: "+want.caption)
	}
	r.Expect(strings.Count(drawnIn(beats[3], "tile"), "M") == 3, "only the last move's three cells are white before it")

	before := r.Find("sheet").Matching("stack")[0].Children[0].Children[0].Tag
	r.Do(Press("replay-example"))
	after := r.Find("sheet").Matching("stack")[0].Children[0].Children[0].Tag
	r.Expect(r.Shows("example") && before != after, "a replay draws the example as a new element")

	r.Do(Press("got-it"))
	r.Expect(!r.Shows("example") && r.Stored == "" && r.Fragment() == link, "the puzzle is untouched")
}
