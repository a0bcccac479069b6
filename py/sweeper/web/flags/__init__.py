"""The Minesweeper Flags screen."""
