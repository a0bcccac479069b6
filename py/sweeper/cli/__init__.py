"""The commands. Never sent to the browser."""
