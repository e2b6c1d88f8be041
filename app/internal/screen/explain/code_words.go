package explain

// The recurrence as code.
var (
	msgBoundsAre = T("g is the Grundy value of rows t to b − 1 and columns l to r − 1, counted from 0. " +
		"First wins if the whole board’s is not 0.")
	msgCost = T("Rectangles on this board: {1}. Moves in all of them: {2}. " +
		"The memo solves each rectangle at most once, so that is the most that g has to try.")
)
