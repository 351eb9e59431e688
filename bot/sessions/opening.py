"""Opens a table, wakes one that rests, and gives one the lobby for its next hand."""

from collections.abc import Sequence
from dataclasses import replace
from secrets import token_hex, token_urlsafe
from uuid import uuid4

from bot.sessions.deadlines import turn_seconds
from bot.sessions.refusals import Reason, Refused
from bot.sessions.revisions import revise
from bot.sessions.transaction import Transaction
from bot.store import blocks, chats, history, people
from bot.store.chats import Chat
from core import seating
from core.company import Kind, Seat
from core.fair import ID_LENGTH, Deal
from core.game import Game, Refusal
from core.games import GAMES
from core.lengths import MAX_HANDS
from core.series import Match, Series, Single
from core.table import Clocks, Table

MAX_TABLES = 4  # in one group or topic


def new_table(
    tx: Transaction,
    kind: Kind,
    chat: Chat,
    thread: int,
    game: Game,
    series: Series,
    seats: Sequence[Seat] = (),
    deal: Deal | None = None,
) -> Table:
    """Its lobby, not yet saved. `chat` is locked; at an invited table it is the maker's own."""
    is_invited = kind is Kind.INVITED
    number = 0 if is_invited else _number(tx, chat.id, thread)
    last = None if is_invited else history.last_at(tx.db, chat.id, thread)
    return Table(
        id=uuid4().hex,
        kind=kind,
        chat_id=0 if is_invited else chat.id,
        thread=thread,
        number=number,
        maker=chat.id if is_invited else None,
        token=token_urlsafe(16) if is_invited else None,
        game_key=offered(tx, game).key,
        rules=chat.rules,
        turn_seconds=turn_seconds(tx, chat),
        series=series,
        hand_id=new_id(),
        last_winner=last.sole_winner if last else None,
        seats=tuple(seats),
        deal=deal or Deal(tx.options.seeds(f"{chat.id} {number} {last and last.deal_id}")),
        clocks=Clocks(tx.now, tx.now),
    )


def wake(tx: Transaction, table: Table, hands: int | None) -> Table:
    """With seats held for those of its players who are free to come back. Not yet saved."""
    offered(tx, table.game)
    gone = blocks.among(tx.db, *table.held)
    if table.in_group:
        gone |= {p for other in tx.tables.at(table.chat_id, table.thread) for p in other.staying}
        gone |= {p for p in table.held if people.has_left(tx.db, p, table.chat_id)}
    number = 0 if table.is_invited else _number(tx, table.chat_id, table.thread, table.number)
    series = series_of(table.series.length if hands is None else hands)
    table = replace(seating.without(table, gone), is_resting=False, number=number, series=series)
    table = next_lobby(tx, table)
    # A private table has no lobby to choose a level in.
    return seating.with_computers_at(table, table.rules.computers) if table.is_private else table


def next_lobby(tx: Transaction, table: Table) -> Table:
    """With a new deal and, unless it has rules of its own, its chat's latest."""
    if not table.is_invited:
        chat = chats.get(tx.db, table.chat_id)
        table = replace(table, rules=chat.rules, turn_seconds=turn_seconds(tx, chat))
    deal = Deal(tx.options.seeds(table.deal.id))
    return replace(table, deal=deal, hand_id=new_id(), clocks=Clocks(tx.now, tx.now))


def series_of(hands: int | None) -> Series:
    if hands is not None and not 1 <= hands <= MAX_HANDS:
        raise Refused(Refusal(Reason.BAD_LENGTH, str(MAX_HANDS)))
    return Match(new_id(), hands) if hands and hands > 1 else Single(new_id())


def usual_game(tx: Transaction, chat: Chat) -> Game:
    games = tx.options.games
    return GAMES[chat.last_game if chat.last_game in games else games[0]]


def offered(tx: Transaction, game: Game) -> Game:
    if game.key not in tx.options.games:
        raise Refused(Reason.GAME_NOT_OFFERED)
    return game


def new_id() -> str:
    return token_hex(ID_LENGTH // 2)


def _number(tx: Transaction, chat_id: int, thread: int, had: int = 0) -> int:
    """For a table that is opening. Tables have numbers from when they first share a place."""
    here = tx.tables.at(chat_id, thread)
    if len(here) >= MAX_TABLES:
        raise Refused(Refusal(Reason.TOO_MANY_TABLES, str(MAX_TABLES)))
    if not here:
        return had
    taken = {table.number for table in here}
    resting = {table.number for table in tx.tables.at(chat_id, thread, resting=True)}
    free = [n for n in range(1, MAX_TABLES + 1) if n not in taken]
    free.sort(key=lambda n: (n != had, n in resting))
    if 0 in taken and (first := tx.tables.lock(here[0].id)) and not first.is_resting:
        revise(tx, first, replace(first, number=free.pop(1 if free[0] == had else 0)))
    return free[0]
