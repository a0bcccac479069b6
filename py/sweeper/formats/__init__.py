"""The files and links that players exchange, one module a format."""
