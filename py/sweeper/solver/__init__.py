"""What can be known about a position, and why."""
