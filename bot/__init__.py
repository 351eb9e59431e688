"""The Telegram bot: update -> intent -> rules -> commit -> delivery."""
