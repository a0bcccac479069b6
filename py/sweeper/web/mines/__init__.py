"""The Minesweeper screen."""
