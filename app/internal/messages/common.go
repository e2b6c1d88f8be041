package messages

import (
	_ "embed"
	"slices"
)

//go:embed ko.json
var koJSON string

// T and Plural make this package's messages.
var T, Plural = Translate(koJSON)

// The game and its rules.
var (
	Title    = T("Wall Making Game")
	RuleMove = T(
		"Two players take turns picking a white cell. A wall spreads from it along its row and column, until it meets another wall or the edge.")
	RuleEnd      = T("Nobody can pick an ×, but walls pass straight through it. Whoever makes the last move wins.")
	RulesInBrief = T(
		"Two players take turns picking a white cell. A wall spreads from it along its row and column. Whoever moves last wins.")
	PuzzleRules = T(
		"Pick a white cell, and a wall spreads along its row and column. Take turns with the computer. Whoever moves last wins.")
)

// These are the names of screens, and the labels of buttons that several screens have.
var (
	Explain       = T("Explain")
	Daily         = T("Daily puzzle")
	ShapeBook     = T("Shape book")
	Worksheet     = T("Worksheet")
	HowToPlay     = T("How to play")
	FullPage      = T("Open the full page")
	OpenInExplain = T("Open in Explain")
	Hint          = T("Hint")
	Show          = T("Show")
	Copy          = T("Copy")
	CopyOf        = T("Copy: {1}")
	Close         = T("Close")
	Cancel        = T("Cancel")
	Retry         = T("Retry")
	Undo          = T("Undo")
	Redo          = T("Redo")
	AddToSet      = T("Add to set")
	TextCopied    = T("The board is copied as text.")
)

// The board and its pieces.
var (
	BoardName      = T("Board, {1} by {2}")
	CellIs         = T("{1}: {2}")
	MatchingPieces = T("Matching pieces")
	WithValue      = T("{1}, with the value {2}")
)

// The verdict.
var (
	FirstPlayer  = T("First player")
	SecondPlayer = T("Second player")
	Wins         = T("{1} wins")
	NoMoveAtAll  = T("There is no move")
	Solving      = T("Solving…")
)

// Taking turns.
var (
	Checking      = T("Let’s see…")
	OpponentsTurn = T("The computer’s move")
	YouWon        = T("You won!")
	OpponentWon   = T("The computer won")
)

// TooLong is the message for a text that is longer than [solver.MaxText].
var TooLong = T("That text is too long. The limit is 16 MiB.")

// These add no words of their own. Plain makes a message of a number, or of a text that needs no translation.
var (
	Plain  = T("{1}")
	Dotted = T("{1} · {2}")
)

// Paragraph joins whole sentences, and leaves out any that say nothing.
func Paragraph(sentences ...Message) Message {
	return Join(T("{1} {2}"), slices.DeleteFunc(sentences, Message.IsZero)...)
}

// Join combines any number of items, using a message with two gaps, such as [Dotted], to join each item to the next.
// With no items it returns the zero Message.
func Join(joint Message, items ...Message) Message {
	switch len(items) {
	case 0:
		return Message{}
	case 1:
		return items[0]
	}
	return joint.With(items[0], Join(joint, items[1:]...))
}

// noWhiteCell stands in for a list of pieces or cells that is empty.
var noWhiteCell = T("no white cell")

// list joins pieces or cells, as in "a, b and c".
func list(items []Message) Message {
	switch len(items) {
	case 0:
		return noWhiteCell
	case 1:
		return items[0]
	}
	last := len(items) - 1
	return T("{1} and {2}", Join(T("{1}, {2}"), items[:last]...), items[last])
}
