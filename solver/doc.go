// Package solver solves the Wall Making Game exactly.
//
// Two players take turns picking an empty cell of a board. A wall spreads from that cell along its row and column,
// until it meets another wall or the edge. A marked cell cannot be picked, but walls pass through it. A player who
// has no cell to pick loses.
//
// A move cuts its rectangle into up to four pieces that never affect each other again, so the Sprague-Grundy theorem
// applies. A position's value is the XOR of the values of its pieces. A rectangle's value is the mex of the values that
// its moves lead to, which is the smallest number missing from them. The player to move wins exactly when the
// position's value is not 0.
//
// [Parse] or [NewBoard] makes a [Board], and [Solve] computes a [Table] of the values of all its rectangles. The table
// then gives the value and the winning moves of any [Position] on that board. If only the winner matters,
// [Table.FindWinningMoves] is several times as fast. Rows and columns count from 0.
package solver
