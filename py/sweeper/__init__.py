"""Sweeper: Minesweeper, Minesweeper Flags and Five in a Row."""
