package messages

import (
	"slices"
	"strconv"
	"strings"

	"wallgame/app/internal/game/shape"
)

// This file explains a move by the pieces that it leaves. [Pieces] and [HowToAnswer] say what
// happens in the game, and come first on the page. [Numbers] gives the values, one tap deeper.

// The opponent, for [HowToAnswer].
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
	return List(kinds, Comma, Both, NoPiece)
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
		sentences = append(sentences, T("The rest look different but balance out: you have a reply to every move in them."))
	case rest > 1:
		sentences = append(sentences, T("They look different but balance out: you have a reply to every move that {1} makes.", opponent))
	}
	return Paragraph(append(sentences, T("So you move last."))...)
}

// SumByXOR introduces a sum such as "1 ⊕ 2 = 3".
var SumByXOR = T("The values add up by XOR, in which equal numbers cancel: {1}.")

// Numbers says how the values of the pieces add up, whatever their total. It says nothing if one is too large to look up.
func Numbers(r shape.Reading) Message {
	total, known := r.Value()
	if !known {
		return Message{}
	}
	var sentences []Message
	var values []string // of the pieces that do not cancel at sight
	if len(r.Matching) > 0 {
		sentences = append(sentences, T("Matching pieces have the same value, so they cancel."))
	}
	if len(r.Straight) > 0 {
		sentences = append(sentences, T("A straight piece has the value 1."))
	}
	for range r.Straight {
		values = append(values, "1")
	}
	for _, piece := range r.Others {
		value, _ := piece.Shape.Value()
		values = append(values, strconv.Itoa(value))
	}
	sum := T("That leaves the value {1}.", total)
	if len(values) > 1 {
		sum = SumByXOR.With(strings.Join(values, " ⊕ ") + " = " + strconv.Itoa(total))
	}
	return Paragraph(append(sentences, sum)...)
}

// Paragraph joins whole sentences, and leaves out any that say nothing.
func Paragraph(sentences ...Message) Message {
	return List(slices.DeleteFunc(sentences, Message.IsZero), Sentences, Sentences, Message{})
}
