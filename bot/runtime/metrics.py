"""What `/metrics` reports."""

from prometheus_client import Counter, Gauge, Histogram

UPDATES = Counter("fapai_updates", "Updates, by how they ended", ["outcome"])
UPDATE_SECONDS = Histogram("fapai_update_seconds", "Time from taking an update to its commit")
DELIVERIES = Counter("fapai_deliveries", "Attempts to send or edit, by outcome", ["outcome"])
OPEN_TABLES = Gauge("fapai_open_tables", "Lobbies and hands in progress")
BACKLOG = Gauge("fapai_outbox_pending", "Messages waiting to be sent or edited")
DELAY = Gauge("fapai_outbox_delay_seconds", "How overdue the most pressing message is")
FULL = Gauge("fapai_full", "1 while turns wait over 5 s for the bot's budget of calls")
HEARING = Gauge("fapai_hearing", "1 while Telegram accepts the token and updates get through")
SOCKETS = Gauge("fapai_sockets", "Open table pages")
HANDS = Gauge("fapai_hands", "Hands finished, ever")
PLAYERS = Gauge("fapai_players", "People who have used the bot")
SEATED = Gauge("fapai_seated_players", "People at an open table, or in its queue")
GROUPS = Gauge("fapai_groups", "Groups that the bot is in")
