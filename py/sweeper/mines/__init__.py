"""Minesweeper: rules, layouts, bot and review."""
