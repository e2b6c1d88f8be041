package state

// maxUndo bounds the history, so that memory stays flat however long one edits.
const maxUndo = 1000

// A History holds the values before and after the present one.
type History[T any] struct {
	past, future []T
}

// Record notes the value that a new step leaves behind. What was undone can no longer be redone.
func (h *History[T]) Record(left T) {
	h.past, h.future = append(h.past[max(len(h.past)+1-maxUndo, 0):], left), nil
}

// CanUndo reports whether there is an earlier value.
func (h *History[T]) CanUndo() bool { return len(h.past) > 0 }

// CanRedo reports whether there is a later value.
func (h *History[T]) CanRedo() bool { return len(h.future) > 0 }

// Undo exchanges the present value for the earlier one, which must exist.
func (h *History[T]) Undo(present T) T { return travel(&h.past, &h.future, present) }

// Redo exchanges the present value for the later one, which must exist.
func (h *History[T]) Redo(present T) T { return travel(&h.future, &h.past, present) }

func travel[T any](from, to *[]T, present T) T {
	last := len(*from) - 1
	reached := (*from)[last]
	*from, *to = (*from)[:last], append(*to, present)
	return reached
}
