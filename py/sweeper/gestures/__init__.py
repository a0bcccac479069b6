"""State machines that turn buttons and fingers into intents."""
