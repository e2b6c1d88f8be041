package state

// maxUndo bounds the history, so that memory stays flat however long one edits.
const maxUndo = 1000

// A History holds the values before and after the present one.
type History[T any] struct {
	Past, Future Stack[T]
}

// Record notes the value that a new step leaves behind. What was undone can no longer be redone.
func (h *History[T]) Record(left T) {
	h.Past.Push(left)
	h.Future = nil
}

// A Stack is one side of a history, with the nearest value last.
type Stack[T any] []T

// Push adds a value, and forgets the furthest if there are too many.
func (s *Stack[T]) Push(v T) { *s = append((*s)[max(len(*s)+1-maxUndo, 0):], v) }

// Pop removes the nearest value, which must exist.
func (s *Stack[T]) Pop() T {
	v := (*s)[len(*s)-1]
	*s = (*s)[:len(*s)-1]
	return v
}
