"""The optional server: accounts, a list of games, and a room for each. Never sent to a browser."""
