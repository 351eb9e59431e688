"""Turns updates into intents. Nothing here reads the database or sends a message."""
