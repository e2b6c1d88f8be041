package messages

import (
	_ "embed"

	"wallgame/app/internal/game/maker"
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

// Names of screens, and buttons that several have.
var (
	Explain       = T("Explain")
	Daily         = T("Daily puzzle")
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
	TextCopied    = T("The board is copied as text.")
)

// The board.
var (
	BoardName = T("Board, {1} by {2}")
	CellIs    = T("{1}: {2}")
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
	MoveName      = T("Move {1}, {2}")
)

// Puzzles and sets.
var (
	notAPuzzle = map[maker.Flaw]Message{
		maker.NoWin:      T("No move wins"),
		maker.ManyWins:   T("Several moves win"),
		maker.TooPlain:   T("Very easy"),
		maker.Unreadable: T("Very hard"),
	}
	HasTitle = T("Its title is “{1}”.")
	AddToSet = T("Add to set")
)

// Joining other messages.
var (
	Plain     = T("{1}")
	Dotted    = T("{1} · {2}")
	Sentences = T("{1} {2}")
	Both      = T("{1} and {2}")
)

// Things that go wrong.
var (
	InFile  = T("{1}: {2}")
	TooLong = T("That text is too long. The limit is 16 MiB.")
)

// Levels names the levels of puzzles.
var Difficulties = []Message{T("Easy"), T("Medium"), T("Hard")}

// GradeName names a puzzle's level, or says why it has none.
func GradeName(g maker.Grade) Message {
	if g.Flaw == maker.NoFlaw {
		return Difficulties[g.Difficulty]
	}
	return notAPuzzle[g.Flaw]
}
