// Package solver solves the Wall Making Game exactly.
//
// Two players take turns picking an empty cell of a board. Wall grows from
// that cell in four directions until it meets older wall or the edge. A marked
// cell cannot be picked, but wall runs through it. Whoever cannot pick loses.
//
// A move cuts its rectangle into four pieces that never affect each other
// again, so the Sprague-Grundy theorem applies: a rectangle's value is the
// least number that none of its moves leaves, a position's value is the XOR of
// its open rectangles, and the player to move wins exactly when that is not 0.
//
// [Parse] or [NewBoard] makes a [Board], [Solve] computes a [Table] of all its
// rectangles, and the table answers for any [Position] of a game on that
// board. If only the winner matters, [Table.FindWinningMoves] is several times
// as fast. Rows and columns count from 0.
package solver
