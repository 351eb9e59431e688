"""Opening a table, sitting down, dealing, and closing it."""

from dataclasses import replace
from secrets import token_hex

from bot.chat.handlers import showing
from bot.chat.handlers.finding import find_table, my_seat, require_admin
from bot.chat.handlers.progress import advance, close
from bot.chat.handlers.refusals import Reason, Refused, allowed
from bot.chat.handlers.session import Session
from bot.chat.intents import IN_LOBBY
from bot.chat.messages import Priority
from bot.store import history, outbox, tables
from bot.store.history import FORGOTTEN
from bot.store.tables import OpenTable
from core.fair import SEED_BYTES, Shuffle
from core.game import Game, Refusal
from core.games import FIRST_GAME, GAMES, find_game
from core.table import Reason as TableReason
from core.table import Seat, Table

LOBBY_SECONDS = 600
STALE_DEAL_SECONDS = 120
ID_LENGTH = 12


def deal(session: Session) -> None:
    """`/deal`: open a table, sit down at it, switch its game or deal, whichever comes next."""
    if session.now - (session.intent.sent_at or session.now) > STALE_DEAL_SECONDS:
        return
    game, sitting = named_game(session), _lobby_here(session)
    seated = sitting and session.sender.id in sitting.table.people
    if sitting and seated and game in (None, sitting.table.game):
        advance(session, sitting, allowed(sitting.table.deal()))
    else:
        open_table(session)


def open_table(session: Session) -> None:
    """As `/deal`, but it never deals by itself, so a doubled tap is harmless."""
    sitting = find_table(session) if session.action.table else _lobby_here(session)
    game = named_game(session)
    if sitting is None:
        sitting = _new_sitting(session, game or usual_game(session))
    table = sitting.table
    if game and game is not table.game:
        table = allowed(table.switch(game))
        if session.sender.id not in table.people:
            table = allowed(table.join(_seat(session)))
    else:
        table = allowed(table.join(_seat(session)))
    _gather(session, sitting, table)


def again(session: Session) -> None:
    """The next hand with the same company. It deals itself once they are all back."""
    past = history.by_id(session.db, session.action.table)
    if past is None or past.chat_id is None:
        raise Refused(Reason.TABLE_GONE)
    if past.chat_id != session.here.id:
        if not (session.intent.is_private and session.sender.id in past.players):
            raise Refused(Reason.TABLE_GONE)
        # An old panel must not seat its owner in a group that they may have left.
        if session.now - past.ended_at > LOBBY_SECONDS:
            raise Refused(Reason.SAY_IT_THERE)
    if sitting := tables.at(session.db, past.chat_id, past.thread):
        table = allowed(sitting.table.join(_seat(session)))
    else:
        sitting = _new_sitting(session, GAMES[past.proof["game"]], past.chat_id, past.thread)
        people = tuple(player for player in past.players if player > FORGOTTEN)
        table = allowed(replace(sitting.table, awaited=people).join(_seat(session)))
        for _ in range(sum(player < 0 for player in past.players)):
            table = allowed(table.add_computer())
    _gather(session, sitting, table)
    if not sitting.is_private:
        session.toast(session.my_words("seated"))


def join(session: Session) -> None:
    sitting = find_table(session)
    _gather(session, sitting, allowed(sitting.table.join(_seat(session))))
    session.toast(session.my_words("seated"))


def add_computer(session: Session) -> None:
    sitting = find_table(session)
    my_seat(session, sitting)
    _gather(session, sitting, allowed(sitting.table.add_computer()))


def begin(session: Session) -> None:
    sitting = find_table(session)
    my_seat(session, sitting)
    advance(session, sitting, allowed(sitting.table.deal()))


def cut(session: Session) -> None:
    sitting = find_table(session)
    table = allowed(sitting.table.cut(session.action.arg))
    shown = outbox.get(session.db, sitting.chat_id, showing.table_key(sitting.id))
    if not (shown and shown.message_id):
        raise Refused(Reason.CUT_TOO_EARLY)  # it proves nothing before the commitment is out
    advance(session, sitting, table)
    if sitting.chat_id != session.here.id:
        session.answer(session.words("lobby-cuts", cuts=table.shuffle.cuts[-1]))


def leave(session: Session) -> None:
    sitting = _as_last_shown(session)
    stand_up(session, sitting, allowed(sitting.table.leave(my_seat(session, sitting))))


def stand_up(session: Session, sitting: OpenTable, table: Table) -> None:
    if table.people:
        advance(session, sitting, table)
    else:
        close(session, sitting, "empty")


def cancel(session: Session) -> None:
    sitting, sender = _as_last_shown(session), session.intent.sender
    in_lobby = sitting.table.hand is None and sender and sender.id in sitting.table.people
    if not in_lobby:
        if sitting.chat_id != session.here.id:  # being master of one's DM counts for nothing
            raise Refused(Reason.SAY_IT_THERE)
        require_admin(session)
    close(session, sitting, "cancelled")


def repost(session: Session) -> None:
    sitting = find_table(session)
    if sitting.chat_id != session.here.id:
        showing.show_in_dm(session, sitting, my_seat(session, sitting))
        return
    # As a reply, so that asking over and over can't crowd out the moves.
    letter = replace(showing.table_letter(session, sitting), priority=Priority.REPLY)
    session.post(letter, resend=True)


def named_game(session: Session) -> Game | None:
    name = session.action.arg
    if name and (game := find_game(name)) is None:
        raise Refused(Refusal(Reason.UNKNOWN_GAME, name))
    return game if name else None


def usual_game(session: Session) -> Game:
    return GAMES.get(session.here.last_game or "", FIRST_GAME)


def _as_last_shown(session: Session) -> OpenTable:
    """A lobby's Leave and Close stay on screen a moment after the deal, and must not end it."""
    sitting = find_table(session)
    if session.action.arg == IN_LOBBY and sitting.table.hand:
        raise Refused(TableReason.ALREADY_DEALT)
    return sitting


def _lobby_here(session: Session) -> OpenTable | None:
    sitting = tables.at(session.db, session.here.id, session.intent.thread)
    if sitting and sitting.table.hand:
        raise Refused(Reason.MID_HAND if sitting.is_private else TableReason.ALREADY_DEALT)
    return sitting


def _seat(session: Session) -> Seat:
    return Seat(session.sender.id, session.sender.name, session.sender.username)


def _new_sitting(session: Session, game: Game, chat_id: int = 0, thread: int = 0) -> OpenTable:
    chat = session.chat(chat_id) if chat_id else session.here
    thread = thread if chat_id else session.intent.thread
    last = history.last_at(session.db, chat.id, thread)
    shuffle = Shuffle(token_hex(SEED_BYTES))
    return OpenTable(
        shuffle.commitment[:ID_LENGTH],
        chat.id,
        thread,
        Table(game.key, chat.rules, shuffle, last_winner=last.sole_winner if last else None),
        session.turn_seconds(chat),
        clock_started=session.now,
        deadline=session.now + LOBBY_SECONDS,
    )


def _gather(session: Session, sitting: OpenTable, table: Table) -> None:
    """After someone sits down: deal if the company is complete."""
    while sitting.is_private and len(table.seats) < table.game.solo_seats:
        table = allowed(table.add_computer())
    if sitting.chat_id == session.here.id:
        session.update_chat(last_game=table.game_key)
        if not (sitting.is_private or session.here.language):
            session.update_chat(language=session.words.language)
            session.after.menus[session.here.id] = session.words.language
    advance(
        session, sitting, allowed(table.deal()) if table.is_ready or sitting.is_private else table
    )
