"""Looking at games and positions without playing them: replay, review and analysis."""
