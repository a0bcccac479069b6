"""Flags and Five in a Row between two devices: by link, or in a lobby."""
