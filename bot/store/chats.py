"""Chats and their settings."""

import json
from dataclasses import asdict, dataclass

from sqlalchemy import Connection

from bot.store.sql import Sql
from core.house import CHOICES, STANDARD, HouseRules


@dataclass(frozen=True, slots=True)
class Chat:
    id: int
    title: str = ""
    language: str | None = None  # a group's; a private chat has its person's
    turn_seconds: int | None = None
    rules: HouseRules = STANDARD
    last_game: str | None = None
    welcomed_at: float | None = None


_GET = Sql("""SELECT title, language, turn_seconds, rules, last_game, welcomed_at, moved_to
    FROM chats WHERE id = :id""")
_SAVE = Sql("""
    INSERT INTO chats (id, title, language, turn_seconds, rules, last_game, welcomed_at)
    VALUES (:id, :title, :language, :turn_seconds, :rules, :last_game, :welcomed_at)
    ON CONFLICT (id) DO UPDATE SET title = :title, language = :language, rules = :rules,
        turn_seconds = :turn_seconds, last_game = :last_game, welcomed_at = :welcomed_at""")

# Something may have happened in the new chat before we heard of the upgrade. Scores are added
# up; a table there is seconds old, and gives way to the one in progress.
_CLASHING_TABLE = """SELECT id FROM tables WHERE chat_id = :new
    AND thread IN (SELECT thread FROM tables WHERE chat_id = :old)"""
_MOVE = (
    f"DELETE FROM seats WHERE table_id IN ({_CLASHING_TABLE})",
    f"DELETE FROM tables WHERE id IN ({_CLASHING_TABLE})",
    "UPDATE tables SET chat_id = :new WHERE chat_id = :old",
    "UPDATE hands SET chat_id = :new WHERE chat_id = :old",
    """INSERT INTO scores SELECT :new, person_id, game, ranked, points, hands, wins
        FROM scores WHERE chat_id = :old
        ON CONFLICT (chat_id, person_id, game, ranked) DO UPDATE
        SET points = scores.points + excluded.points, hands = scores.hands + excluded.hands,
            wins = scores.wins + excluded.wins""",
    "DELETE FROM scores WHERE chat_id = :old",
    "DELETE FROM chats WHERE id = :new",
    "UPDATE chats SET id = :new WHERE id = :old",
    "INSERT INTO chats (id, title, rules, moved_to) VALUES (:old, '', '{}', :new)",
    # Message ids stay behind in the old chat, so whatever is live is posted resend.
    """DELETE FROM outbox WHERE chat_id = :old
        AND key IN (SELECT key FROM outbox WHERE chat_id = :new)""",
    """UPDATE outbox SET chat_id = :new, message_id = NULL, shown_picture = NULL, due = :now,
        pending_since = :now WHERE chat_id = :old""",
)


def get(db: Connection, chat_id: int) -> Chat:
    """The chat, or the supergroup that it became."""
    row = _GET.first(db, id=chat_id)
    if row is None:
        return Chat(chat_id)
    title, language, turn_seconds, changes, last_game, welcomed_at, moved_to = row
    if moved_to:
        return get(db, moved_to)
    rules = HouseRules(**json.loads(changes))
    return Chat(chat_id, title, language, turn_seconds, rules, last_game, welcomed_at)


def save(db: Connection, chat: Chat) -> None:
    _SAVE.run(db, **asdict(chat) | {"rules": json.dumps(changed_rules(chat.rules))})


def changed_rules(rules: HouseRules) -> dict[str, object]:
    """The stored form: only what differs from the standard games."""
    values = ((name, getattr(rules, name)) for name in CHOICES)
    return {name: value for name, value in values if value != getattr(STANDARD, name)}


def move(db: Connection, old: int, new: int, now: float) -> None:
    """Follow a group's upgrade to a supergroup. Telegram tells us up to three times."""
    if get(db, old).id == old != get(db, new).id:
        for statement in _MOVE:
            Sql(statement).run(db, old=old, new=new, now=now)
