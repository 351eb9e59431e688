"""Moves, by button, command or bare text."""

from bot.chat.handlers import practice
from bot.chat.handlers.finding import candidates, find_table, one_of
from bot.chat.handlers.labels import press_at_table
from bot.chat.handlers.panels import open_panel
from bot.chat.handlers.refusals import ChatReason
from bot.chat.handlers.repeats import refuse_if_sent_twice
from bot.chat.handlers.responder import Responder
from bot.chat.handlers.showing import show
from bot.chat.handlers.sitting_down import deal
from bot.chat.intents import MAX_INPUT, SWITCH, Action
from bot.chat.subjects import Focus, PanelSummary, Phrase
from bot.sessions import queries
from bot.sessions.play import MakeMove, refresh, set_auto
from bot.sessions.refusals import Refused, allowed
from bot.sessions.views import TableView, seat_of
from bot.store import people
from core.climbing.grammar import Fault
from core.game import Move, Refusal
from core.games import find_game
from core.lengths import split_length

Readings = list[tuple[TableView, Move | Refusal]]


def move(responder: Responder) -> None:
    if responder.action.verb in ("play", "pass") and practice.takes_typing(responder):
        is_pass = responder.action.verb == "pass"
        practice.typed(responder, "pass" if is_pass else responder.action.arg)
        return
    action, found = responder.action, candidates(responder)
    typed = Move(action.verb, action.arg)
    found = [table for table in found if typed.verb in table.game.verbs] or found[:1]
    if len(found) == 1:
        _play(responder, found[0], typed)
    else:
        moves = [(t, MakeMove(t.id, responder.sender.id, typed, action.stamp)) for t in found]
        _play_one_of(responder, [(t, command.reading(responder.tx)) for t, command in moves])


def bare_text(responder: Responder) -> None:
    """Words with no command: a move in a DM, or in reply to the bot from the player on turn.

    Those two are always answered, and any other words are chatter.
    """
    intent, sender = responder.intent, responder.intent.sender
    if practice.takes_typing(responder) and not find_game(split_length(intent.action.arg)[0]):
        practice.typed(responder, intent.action.arg)
        return
    in_group = not (intent.is_private or intent.ephemeral_id)  # where others hear it
    readings: Readings = []
    is_for_us, found = not in_group, candidates(responder)
    for table in found:
        if not (sender and table.is_dealt) or (seat := table.seat_of(sender.id)) is None:
            continue
        if in_group and not (seat in table.waiting and intent.reply_to):
            continue
        is_for_us = True
        if len(responder.action.arg) > MAX_INPUT:
            raise Refused(Fault.TOO_LONG)
        own = queries.as_player(responder.tx, table.hand_id, sender.id).own
        reading = table.game.read_bare(responder.action.arg, own, in_group)
        if isinstance(reading, Move):
            reading = MakeMove(table.id, sender.id, reading).reading(responder.tx)
        if reading:
            readings.append((table, reading))
    is_a_move = any(isinstance(reading, Move) for _, reading in readings)
    for table in found if sender and not is_a_move and (is_for_us or intent.reply_to) else ():
        if is_for_us or not table.is_dealt:
            press_at_table(responder, table)
    # Only now, and with a length only away from a hand, as 癞子 and 癞子5 are cards too.
    name = responder.action.arg if readings else split_length(responder.action.arg)[0]
    if intent.is_private and not is_a_move and find_game(name):
        deal(responder)
    elif readings:
        _play_one_of(responder, readings)
    elif is_for_us:
        practice.press_on_drill(responder, intent.action.arg)
        raise Refused(ChatReason.UNKNOWN_COMMAND)


def auto(responder: Responder) -> None:
    wish = SWITCH.get(responder.action.arg.lower())
    table, me = find_table(responder), responder.sender.id
    _note_return(responder, table)
    is_on = (
        show(responder, set_auto(responder.tx, table.id, me, wish)).seats[seat_of(table, me)].auto
    )
    responder.toast(Phrase("auto-on" if is_on else "auto-off"))


def auto_pass(responder: Responder) -> None:
    """A person's own setting, for every table."""
    on = SWITCH.get(responder.action.arg.lower(), not responder.me.auto_pass)
    responder.change_me(auto_pass=on)
    for table in queries.tables_seating(responder.tx, responder.sender.id):
        if table.seat_of(responder.sender.id) in table.waiting:
            refresh(responder.tx, table.id)
    responder.tell(Phrase("auto-pass-on" if on else "auto-pass-off"))


def _play_one_of(responder: Responder, readings: Readings) -> None:
    """Where it reads as a move at several tables, the sender is asked which."""
    by_id = {table.id: reading for table, reading in readings}

    def as_button(table: TableView) -> Action:
        view = queries.as_player(responder.tx, table.hand_id, responder.sender.id)
        move = allowed(by_id[table.id])
        any_time = move in view.off_turn_moves
        # A button carries no cards, so it keeps the typed words if only they say which.
        bare = MakeMove(table.id, responder.sender.id, move._replace(cards=()))
        arg = (
            responder.action.arg if move.cards and bare.reading(responder.tx) != move else move.arg
        )
        return Action(move.verb, arg, table.hand_id, None if any_time else table.stamp)

    readable = [table for table, reading in readings if isinstance(reading, Move)]
    # Otherwise the refusal comes from a table that understood the words, if one did.
    others = [table for table, _ in sorted(readings, key=lambda pair: _is_unreadable(pair[1]))]
    table = one_of(readable or others[:1], as_button)
    _play(responder, table, allowed(by_id[table.id]))


def _is_unreadable(reading: Move | Refusal) -> bool:
    return isinstance(reading, Refusal) and reading.reason.startswith("unreadable")


def _play(responder: Responder, table: TableView, move: Move) -> None:
    intent = responder.intent
    refuse_if_sent_twice(responder, table)
    _note_return(responder, table)
    was_blind = not intent.is_private and _is_blind(responder, table)
    was_secret = len(table.waiting) > 1 and table.game.has_choices
    command = MakeMove(table.id, responder.sender.id, move, intent.action.stamp)
    try:
        table = show(responder, command.run(responder.tx), is_move=True)
    except Refused as refused:  # which has changed nothing yet
        if not refused.refusal.choices:
            raise
        open_panel(responder, table, Focus(table.stamp, choices=refused.refusal.choices))
        return
    if was_blind and not _is_blind(responder, table):  # they looked from the group
        if intent.callback_id:
            responder.toast(PanelSummary(table.hand_id), alert=not intent.ephemeral_id)
        elif responder.me.dm_closed and not table.result:
            open_panel(responder, table)
    elif was_secret and not intent.is_private and table.is_open:  # which the table won't show
        responder.toast(PanelSummary(table.hand_id))


def _note_return(responder: Responder, table: TableView) -> None:
    """Whoever writes in a group is in it, though they were removed before."""
    me, is_here = responder.sender.id, table.chat_id == responder.chat_id
    if me in table.leaving and is_here and not responder.intent.callback_id:
        people.note_presence(responder.tx.db, me, table.chat_id)


def _is_blind(responder: Responder, table: TableView) -> bool:
    return None in queries.as_player(responder.tx, table.hand_id, responder.sender.id).own.cards
