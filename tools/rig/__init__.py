"""The bot as a real process, and people who play it through the sandbox by reading its messages."""
