"""The Telegram front end: it turns updates into commands, and draws tables as messages."""
