"""Days, in the host's time zone. A day is known by its ordinal."""

from datetime import date, datetime, time, timedelta

from bot.sessions.transaction import Transaction
from core.games import GAMES


def today(tx: Transaction) -> int:
    return datetime.fromtimestamp(tx.now, tx.options.zone).toordinal()


def end_of(tx: Transaction, day: int) -> float:
    return datetime.combine(date.fromordinal(day + 1), time(), tx.options.zone).timestamp()


def next_time(tx: Transaction, of_day: time) -> float:
    """Today's or, if that has passed, tomorrow's."""
    moment = datetime.combine(date.fromordinal(today(tx)), of_day, tx.options.zone)
    return (moment if moment.timestamp() > tx.now else moment + timedelta(days=1)).timestamp()


def contest_id(game_key: str, day: int) -> str:
    return f"{game_key}-{day}"


def day_of(contest_id: str) -> int | None:
    """None for any other kind of contest."""
    game_key, _, day = contest_id.partition("-")
    return int(day) if game_key in GAMES and day.isdecimal() else None
