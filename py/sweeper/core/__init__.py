"""What every game shares: the grid, seeded randomness, and the match with its record."""
