"""What the two games for two share on the page."""
