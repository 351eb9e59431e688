"""Makes the chats match the outbox, within Telegram's flood limits."""
