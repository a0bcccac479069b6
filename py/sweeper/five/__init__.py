"""Five in a Row: rules and bots."""
