"""The rules of the games: no Telegram, disk, clock or global randomness."""
