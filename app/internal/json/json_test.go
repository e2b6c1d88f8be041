package json

import (
	standard "encoding/json"
	"math"
	"math/rand"
	"reflect"
	"testing"
	"testing/quick"

	"wallgame/app/internal/engine"
	"wallgame/solver"
)

type Inner struct {
	Row  int16
	Name string `json:"name,omitempty"`
}

type sample struct {
	Inner
	Flag    bool
	Share   float64
	Small   uint8 `json:"small,omitempty"`
	Bytes   []byte
	List    []Inner `json:",omitempty"`
	Pair    [2]int32
	Pointer *Inner
	ByName  map[string]Inner
	ByDay   map[int16][]bool `json:"days,omitempty"`
	Zero    Inner            `json:",omitzero"`
}

// expectAgreement checks that each package reads the other's text of v as encoding/json reads its own.
func expectAgreement[T any](t *testing.T, v T) {
	t.Helper()
	theirs, _ := standard.Marshal(v)
	ours := Marshal(v)
	if again := Marshal(v); again != ours {
		t.Fatalf("%+v is written as %s and as %s", v, ours, again)
	}
	var ourTree, theirTree any
	standard.Unmarshal([]byte(ours), &ourTree)
	standard.Unmarshal(theirs, &theirTree)
	if !reflect.DeepEqual(ourTree, theirTree) {
		t.Fatalf("wrote %s, want %s", ours, theirs)
	}
	spaced, _ := standard.MarshalIndent(v, " ", "\t")
	for _, text := range []string{ours, string(theirs), string(spaced)} {
		var got, want T
		standard.Unmarshal(theirs, &want)
		if err := UnmarshalStrict(text, &got); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%s is read as %+v, %v", text, got, err)
		}
	}
	for end := range min(len(ours), 500) {
		if Unmarshal(ours[:end], new(T)) == nil {
			t.Fatalf("the cut text %s was read", ours[:end])
		}
	}
}

func TestRandomValuesAgree(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for range 40 {
		v, _ := quick.Value(reflect.TypeFor[sample](), rng)
		expectAgreement(t, v.Interface().(sample))
	}
}

func TestEdgeCasesAgree(t *testing.T) {
	expectAgreement(t, sample{})
	expectAgreement(t, sample{Bytes: []byte{}, List: []Inner{}, Pointer: &Inner{}, ByName: map[string]Inner{}, ByDay: map[int16][]bool{}})
	expectAgreement(t, map[string]string{"a": "\"\\\x00\n\u2028<판>😀", "": ""})
	expectAgreement(t, []int64{math.MinInt64, 1<<53 + 1, 0})
	expectAgreement(t, []uint64{math.MaxUint64})
	expectAgreement(t, []string{"[", "{", " a ", "\\"})
	expectAgreement(t, struct {
		Shown   int
		Skipped int `json:"-"`
		private int
	}{1, 2, 3})
}

func TestEscapesAreRead(t *testing.T) {
	var got string
	if err := Unmarshal(`"\ud83d\ude00\uD310 \/\b\f\r\t"`, &got); err != nil || got != "😀판 /\b\f\r\t" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestTheWorkersMessagesComeBack(t *testing.T) {
	plain, _ := solver.NewBoard(2, 3, func(c solver.Cell) bool { return c.Col == 1 })
	want := engine.Reply{ID: 2, Board: &engine.Board{Board: plain}, Analysis: &engine.Analysis{
		Explanation: &engine.Explanation{Regions: []engine.Region{{Rect: plain.Bounds(), Value: 2}}, Pieces: []byte{0, 255}},
	}}
	var got engine.Reply
	if err := UnmarshalStrict(Marshal(want), &got); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%s is read as %+v, %v", Marshal(want), got, err)
	}
}

func TestWhatDoesNotFitIsRefused(t *testing.T) {
	for _, text := range []string{
		``, `{`, `{} {}`, `{}]`, `{}x`, `[]`, `1`, `"a"`, `true`,
		`{"Row":1.5}`, `{"Row":"1"}`, `{"Row":32768}`, `{"Row":1e300}`, `{"Row":true}`, `{"Row":[1]}`, `{"small":-1}`, `{"small":256}`,
		`{"name":1}`, `{"name":{}}`, `{"Flag":0}`, `{"Flag":"true"}`, `{"Share":"1"}`, `{"Bytes":"?"}`, `{"List":{"length":0}}`, `{"List":"a"}`,
		`{"List":[{},]}`, `{"Row":1,}`, `{"Row":1 "Flag":true}`, `{"name":"\x41"}`, `{"name":"\u41"}`, `{"Pair":[1]}`, `{"new":}`,
		`{"List":[1]}`, `{"Pointer":[]}`, `{"ByName":[]}`, `{"ByName":{"a":1}}`, `{"days":{"a":[]}}`,
	} {
		if Unmarshal(text, new(sample)) == nil || UnmarshalStrict(text, new(sample)) == nil {
			t.Errorf("%s was read", text)
		}
	}
	for _, text := range []string{`"X./."`, `{}`} {
		if Unmarshal(text, new(engine.Board)) == nil {
			t.Errorf("%s was read as a board", text)
		}
	}
}

func TestOnlyStrictReadingRefusesAnUnknownField(t *testing.T) {
	for _, text := range []string{`{"new":null}`, `{"new":{"a":["]",1,true]},"Row":1}`, `{"ByName":{"a":{"new":1}}}`, `{"List":[{"new":1}]}`} {
		if loose, strict := Unmarshal(text, new(sample)), UnmarshalStrict(text, new(sample)); loose != nil || strict == nil {
			t.Errorf("%s gives %v and, strictly, %v", text, loose, strict)
		}
	}
}
