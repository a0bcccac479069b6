"""The board widget. It knows no rules: it draws faces and reports intents."""
