"""What a player keeps: settings, unfinished games, statistics and history."""
