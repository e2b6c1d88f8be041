package boardtext

import (
	"slices"
	"strings"
	"unicode"

	"wallgame/app/internal/link"
)

// IsWhole reports whether a paste is a text in itself, even if damaged: a link, or one that starts with a size.
func IsWhole(paste string) bool { return isLink(paste) || startsWithSize(paste) }

// Paste returns the text after a paste between before and after. A link or a board with its size
// replaces the text. A board is added instead on the empty last line of entered, the user's own text.
func Paste(entered, before, paste, after string) string {
	onEmptyLastLine := strings.TrimSpace(before[strings.LastIndex(before, "\n")+1:]+after) == ""
	if !IsWhole(paste) || onEmptyLastLine && before+after == entered && !isLink(paste) {
		return before + paste + after
	}
	return paste
}

func isLink(text string) bool {
	address, fragment, _ := strings.Cut(text, "#")
	return !strings.ContainsAny(strings.TrimSpace(text), " \n") && (strings.Contains(address, "://") || link.Is(fragment))
}

// sizeWords may stand before or between the numbers of a size.
var sizeWords = []string{"input", "size", "int", "h", "w", "n", "m", "height", "width", "rows", "cols", "columns", "by", "입력", "행"}

// startsWithSize reports whether two numbers come before any cell, and before any word that is no part of a size.
func startsWithSize(text string) bool {
	for numbers := 0; numbers < 2; {
		text = strings.TrimLeftFunc(text, func(r rune) bool { return !unicode.IsDigit(r) && !unicode.IsLetter(r) && !isCell(r) })
		if rest := strings.TrimLeftFunc(text, unicode.IsDigit); rest != text {
			text = rest
			numbers++
			continue
		}
		rest := strings.TrimLeftFunc(text, unicode.IsLetter)
		word := strings.ToLower(text[:len(text)-len(rest)])
		if !slices.Contains(sizeWords, word) && (word != "x" || numbers == 0) {
			return false
		}
		text = rest
	}
	return true
}
