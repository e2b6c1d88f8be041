package testcode

import (
	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/messages"
)

// Compare tables.
var (
	msgTableShort = T(
		"This table does not reach every edge of this {1}×{2} board, so it may be for another board, or cut short. " +
			"Run your program on the board shown here, and paste all that it prints.")
	// msgOrders names each order of a table's bounds.
	msgOrders = []messages.Message{
		judge.TopLeftBottomRight: T("top, left, bottom, right"),
		judge.TopBottomLeftRight: T("top, bottom, left, right"),
		judge.LeftTopRightBottom: T("left, top, right, bottom"),
		judge.LeftRightTopBottom: T("left, right, top, bottom"),
		judge.TopLeftHeightWidth: T("top, left, height, width"),
	}
)

// sayTableEntry quotes an entry of a table, with its line unless that is 0.
func sayTableEntry(line int, text string) messages.Message {
	if line == 0 {
		return T("“{1}”", text)
	}
	return T("“{1}” on line {2}", text, line)
}

// sayTableFormat returns the name of a convention.
func sayTableFormat(c judge.Convention) messages.Message {
	format, first := T("{1} (from {2})"), 0
	if c.HalfOpen {
		format = T("{1} (from {2}, half-open)")
	}
	if c.OneBased {
		first = 1
	}
	return format.With(msgOrders[c.Order], first)
}
