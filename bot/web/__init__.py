"""The HTTP port, and the table page: a Telegram Mini App that is a second front end."""
