package solver_test

import (
	"context"
	"fmt"
	"log"

	"wallgame/solver"
)

func Example() {
	boards, err := solver.Parse([]byte("2 3\n...\n...\n"))
	if err != nil {
		log.Fatal(err)
	}
	table, err := solver.Solve(context.Background(), boards[0], nil)
	if err != nil {
		log.Fatal(err)
	}
	start := solver.Start(boards[0])
	fmt.Println(table.PositionValue(start))
	fmt.Println(table.WinningMoves(start))
	// Output:
	// 2 <nil>
	// [{0 1} {1 1}] <nil>
}

func ExampleTable_FindWinningMoves() {
	board, err := solver.NewBoard(5, 5, nil)
	if err != nil {
		log.Fatal(err)
	}
	var table solver.Table
	winner := "Second"
	for _, err := range table.FindWinningMoves(context.Background(), board, nil) {
		if err != nil {
			log.Fatal(err)
		}
		winner = "First"
		break // one winning move is enough
	}
	fmt.Println(winner)
	// Output: First
}
