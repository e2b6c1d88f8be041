"""Plays the game out cell by cell, which is far too slow for large boards.
The argument names a misreading of how wall grows."""
import sys

bug = sys.argv[1]
height, width = map(int, input().split())
rows = [input() for _ in range(height)]
cells = {(r, c) for r in range(height) for c in range(width)}
marks = {(r, c) for r, c in cells if rows[r][c] == "X"}
steps = [(0, 1), (1, 0), (0, -1), (-1, 0)]
if bug == "never-up":
    steps.pop()


def play(walls, row, col):
    grown = {(row, col)}
    for dr, dc in steps:
        cell = (row + dr, col + dc)
        while cell in cells:
            if cell in walls and bug != "whole-lines":
                break
            if cell in marks and bug == "stops-at-marks":
                break
            grown.add(cell)
            cell = (cell[0] + dr, cell[1] + dc)
    return walls | grown


def wins(walls):
    return any(not wins(play(walls, *cell)) for cell in sorted(cells - walls - marks))


print("First" if wins(frozenset()) else "Second")
