"""Effects and music, synthesised as samples and scores."""
