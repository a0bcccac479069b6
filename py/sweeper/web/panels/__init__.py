"""The dialogs that all games share. Each is imported when it is first opened."""
