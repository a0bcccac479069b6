"""The Five in a Row screen."""
