package messages

import (
	"slices"
	"strconv"
	"strings"

	"wallgame/app/internal/game/shape"
)

// This file explains a move by the pieces that it leaves. [Pieces] and [HowToAnswer] say what happens in the game, and
// the page shows them first. [Numbers] gives the arithmetic, which the user can open with one more tap.

// These are the names for the opponent that can be passed to [HowToAnswer].
var (
	TheComputer    = T("the computer // as the subject of a sentence")
	TheOtherPlayer = T("the other player // as the subject of a sentence")
)

// Pieces names the pieces without their values, as in "two matching pieces and one other piece".
// It fills a gap in a sentence such as "Your move left {1}."
func Pieces(r shape.Reading) Message {
	var kinds []Message
	add := func(count int, one, several Message) {
		if count == 1 {
			kinds = append(kinds, one)
		} else if count > 1 {
			kinds = append(kinds, several.With(amount(count)))
		}
	}
	if len(r.Matching) == 2 { // this is common, and Korean has a more natural way to say it
		kinds = append(kinds, T("two pairs of matching pieces"))
	} else {
		add(len(r.Matching), T("two matching pieces"), T("{1} pairs of matching pieces"))
	}
	add(len(r.Straight), T("one straight piece"), T("{1} straight pieces"))
	if len(kinds) > 0 {
		add(len(r.Others), T("one other piece"), T("{1} other pieces"))
	} else {
		add(len(r.Others), T("just one piece"), T("{1} different pieces"))
	}
	return list(kinds)
}

// amount writes a count of two or more. A small one is written as a word, so that nobody takes it for a value.
func amount(n int) Message {
	if n > 4 {
		return T("{1} // a number of pieces", n)
	}
	return []Message{T("two"), T("three"), T("four")}[n-2]
}

// HowToAnswer says how the user goes on to win after leaving these pieces, whose values must add up to 0.
func HowToAnswer(r shape.Reading, opponent Message) Message {
	pairs, straight, others := len(r.Matching), len(r.Straight), len(r.Others)
	switch onlyMatching, onlyStraight := straight+others == 0, pairs+others == 0; {
	case onlyMatching && onlyStraight:
		return T("That was the last move.")
	case onlyMatching && pairs == 1:
		return T("Whatever {1} does in one, you do in the other, so you move last.", opponent)
	case onlyMatching:
		return T("Whatever {1} does in one piece, you do in its partner, so you move last.", opponent)
	case onlyStraight && straight == 2:
		return T("One move clears a straight piece, so {1} clears one, and you clear the last.", opponent)
	case onlyStraight:
		return T("One move clears a straight piece. When {1} clears one, you clear another, so you move last.", opponent)
	}
	var sentences []Message
	if pairs > 0 {
		sentences = append(sentences, T("Whatever {1} does in a matching piece, you do in its partner.", opponent))
	}
	if straight >= 2 {
		sentences = append(sentences, T("When {1} clears a straight piece, you clear another.", opponent))
	}
	switch rest := others + straight%2; {
	case rest == 1:
		sentences = append(sentences, T("In the piece without a partner, you have a reply to every move that {1} makes.", opponent))
	case rest > 1 && len(sentences) > 0:
		sentences = append(sentences,
			T("The {1} pieces without a partner balance out: you have a reply to every move in them.", amount(rest)))
	case rest > 1:
		sentences = append(sentences, T("They look different but balance out: you have a reply to every move that {1} makes.", opponent))
	}
	return Paragraph(append(sentences, T("So you move last."))...)
}

// SumByXOR adds up two or more values in a sentence, as in "1 ⊕ 2 = 3".
func SumByXOR(values []int) Message {
	var terms []string
	total := 0
	for _, value := range values {
		terms, total = append(terms, strconv.Itoa(value)), total^value
	}
	return T("The values add up by XOR, in which equal numbers cancel: {1}.", strings.Join(terms, " ⊕ ")+" = "+strconv.Itoa(total))
}

// Numbers says how the values of the pieces add up, whether or not the total is 0. It says nothing if it needs the
// value of a piece that is too large to look up.
func Numbers(r shape.Reading) Message {
	total, known := r.Value()
	if !known {
		return Message{}
	}
	var sentences []Message
	if len(r.Matching) > 0 {
		sentences = append(sentences, T("Matching pieces have the same value, so they cancel."))
	}
	if len(r.Straight) > 0 {
		sentences = append(sentences, T("A straight piece has the value 1."))
	}
	var values []int
	for _, piece := range slices.Concat(r.Straight, r.Others) {
		value, _ := piece.Shape.Value()
		values = append(values, value)
	}
	sum := T("That leaves the value {1}.", total)
	if len(values) > 1 {
		sum = SumByXOR(values)
	}
	return Paragraph(append(sentences, sum)...)
}
