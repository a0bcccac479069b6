"""The page. The only package that touches the browser."""
