package messages

import (
	"strings"
	"testing"
)

func TestAMoveIsExplainedInTheGameAndThenInNumbers(t *testing.T) {
	for _, tt := range []struct{ pieces, names, answer, numbers string }{
		{"X", "no white cell", "That was the last move.", "That leaves the value 0."},
		{". ./.", "two straight pieces", "the computer clears one, and you clear the last.", "1 ⊕ 1 = 0."},
		{". . . . . .", "6 straight pieces", "you clear another, so you move last.", "1 ⊕ 1 ⊕ 1 ⊕ 1 ⊕ 1 ⊕ 1 = 0."},
		{".../... .../...", "two matching pieces", "does in one, you do in the other", "so they cancel. That leaves the value 0."},
		{".X/X. X./.X ../.. ../..", "two pairs of matching pieces", "you do in its partner", "That leaves the value 0."},
		{". .. .X/X.", "two straight pieces and one other piece", "you clear another. In the piece without a partner", "1 ⊕ 1 ⊕ 0 = 0."},
		{"../.X .X./X.X", "two different pieces", "They look different but balance out", "2 ⊕ 2 = 0."},
		{". . . .XX/X.X/XX.", "three straight pieces and one other piece", "The two pieces without a partner", "1 ⊕ 1 ⊕ 1 ⊕ 1 = 0."},
		{". ../.X", "one straight piece and one other piece", "", "1 ⊕ 2 = 3."},
	} {
		r := reading(tt.pieces)
		names, answer, numbers := Pieces(r).In(English), HowToAnswer(r, TheComputer).In(English), Numbers(r).In(English)
		if names != tt.names || !strings.Contains(answer, tt.answer) || !strings.HasSuffix(numbers, tt.numbers) {
			t.Errorf("%s: %q, %q, %q", tt.pieces, names, answer, numbers)
		}
	}
	if numbers := Numbers(reading(". .../...")); !numbers.IsZero() {
		t.Errorf("a piece too large to look up gives %q", numbers.In(English))
	}
}
