"""Minesweeper Flags: rules and bots."""
