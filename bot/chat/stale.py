"""Which messages a change to a table puts out of date, and how urgent each is."""

from collections.abc import Iterator
from dataclasses import replace

from bot.chat.messages import ANSWER_SECONDS, OutgoingMessage, Patience, Priority
from bot.chat.subjects import (
    ClosedNotice,
    MadeWayNotice,
    MatchSummary,
    ResultMessage,
    Retraction,
    SeatedNotice,
    StalledNotice,
    Subject,
)
from bot.chat.table_messages import (
    dm_panel,
    group_panel_key,
    hold_for_computers,
    homes,
    in_group,
    place_of,
    reminder_key,
    table_key,
    table_message,
)
from bot.sessions.changes import Change
from bot.sessions.transaction import Transaction
from bot.store import outbox, people
from bot.store.outbox import Posting
from core.series import Closing

ONLOOKERS_SECONDS = 15


def retraction(hand_id: str, chat_id: int, now: float) -> Posting:
    message = OutgoingMessage(chat_id, reminder_key(hand_id), Retraction(), Priority.REPLY)
    return replace(message, final=True, edit_only=True).posting(now)


class StaleMessages:
    def __init__(self, tx: Transaction, change: Change) -> None:
        self._tx, self._now, self._change, self._table = tx, tx.now, change, change.table
        table = change.table
        self._on_turn = {table.seats[seat].player for seat in table.people_on_turn}
        self._out = {table.seats[seat].player for seat in change.knocked_out}
        self._in_page = tx.in_page(table.id)
        # A page may have just lost its signal, and an invited table has no group to be told.
        self._spared = set() if table.is_invited and table.is_dealt else self._in_page
        self._in_chat: dict[str, float | None] = {}  # the hand's messages, and when each is due
        self._no_dm: set[int] = set()
        if table.in_group and table.is_dealt:
            self._in_chat = outbox.due_by_key(tx.db, table.hand_id, table.chat_id)
            self._no_dm = people.with_no_dm(tx.db, set(table.people) - self._in_page)

    def postings(self) -> Iterator[Posting]:
        """Someone in the page gets no DM, and one that they have is deleted when the hand ends."""
        table, change = self._table, self._change
        if table.is_open:
            yield from self._group_table() if table.in_group else self._tables_in_dms()
            yield from self._group_panels() if table.in_group and table.is_dealt else ()
        else:
            yield from self._last_messages()
        if reminder_key(table.hand_id) in self._in_chat and (change.new_turn or not table.is_open):
            yield retraction(table.hand_id, table.chat_id, self._now)
        for player in set(change.from_queue) - self._in_page if table.in_group else ():
            yield self._seat_notice(SeatedNotice(place_of(table), player))
        for player in change.made_way:  # in the page too, which does not say why
            yield self._seat_notice(MadeWayNotice(place_of(table), player, change.follows or ""))
        if table.match_id and not (table.is_dealt or table.is_private):
            yield from self._stalled_notices()
        yield from self._summaries() if change.ends_match else ()

    def _group_table(self) -> Iterator[Posting]:
        table = self._table
        if table.is_dealt and not self._change.just_dealt and self._in_page >= {*table.people}:
            yield from self._table_for_onlookers()
            return
        if not table.is_dealt or self._on_turn & self._no_dm:
            patience = Patience.NONE  # someone plays from it
        else:
            patience = Patience.BRIEF if self._change.just_dealt else Patience.TABLE_EDIT
        anchor = self._anchor(self._change.follows)
        message = replace(table_message(table, table.chat_id), patience=patience, anchor=anchor)
        yield message.posting(self._now, hold=hold_for_computers(table))

    def _table_for_onlookers(self) -> Iterator[Posting]:
        """With every player in the page, the group's message need only keep roughly in step."""
        due = self._in_chat.get(table_key(self._table.hand_id))
        if due is None or due < self._now + ONLOOKERS_SECONDS / 5:  # else it will show this too
            message = table_message(self._table, self._table.chat_id)
            yield replace(message, patience=Patience.TABLE_EDIT).posting(
                self._now, hold=ONLOOKERS_SECONDS
            )

    def _tables_in_dms(self) -> Iterator[Posting]:
        table, change = self._table, self._change
        if table.contest and not table.is_dealt:  # the last result says what comes next
            return
        for player in set(homes(table)) - self._in_page:
            message = table_message(table, player)
            if table.is_dealt and player not in self._on_turn and not change.just_dealt:
                message = replace(message, patience=Patience.TABLE_EDIT)
            # Alone against computers, they are looking at it already.
            calls = self._is_called(player) and not table.is_solitary
            yield message.posting(self._now, resend=calls or change.just_dealt)
        for player in () if table.is_dealt else change.gone:
            notice = replace(table_message(table, player), subject=ClosedNotice("left"))
            yield replace(notice, final=True, edit_only=True).posting(self._now)

    def _group_panels(self) -> Iterator[Posting]:
        table, change = self._table, self._change
        for seat in table.people_seats:
            if (player := table.seats[seat].player) in self._in_page:
                continue
            dm, is_called = dm_panel(table, player), self._is_called(player)
            if not (is_called or player in self._on_turn):
                waits = Patience.BRIEF if change.just_dealt else Patience.WAITING_PANEL
                dm = replace(dm, patience=waits)
            if seat not in change.seats:
                if player not in self._no_dm and table.game.has_choices:
                    yield replace(dm, priority=Priority.LIVE_TABLE).posting(self._now)
                continue
            if player not in self._no_dm:
                yield dm.posting(self._now, resend=is_called)
            if group_panel_key(table.hand_id, player) in self._in_chat:
                # Only a panel that someone can't play without may slow the table.
                needed = seat in table.waiting and player in self._no_dm
                priority = Priority.PANEL if needed else Priority.REPLY
                yield replace(in_group(table, dm), priority=priority).posting(self._now)

    def _last_messages(self) -> Iterator[Posting]:
        table, closed = self._table, self._table.closed

        def last(message: OutgoingMessage, subject: Subject, needed: bool, resend: bool) -> Posting:
            """One that is not `needed` is only edited, if it was ever sent."""
            if message.chat_id in self._spared:
                subject, needed, resend = Retraction(), False, False
            # A result is kept track of, so that a reply to it means its table.
            final = not isinstance(subject, ResultMessage)
            message = replace(message, subject=subject, final=final, edit_only=not needed)
            return message.posting(self._now, resend)

        place = place_of(table) if table.number else None
        ending = ClosedNotice(closed, place) if closed else ResultMessage(table.hand_id)
        priority = Priority.TABLE if closed else Priority.RESULT
        watchers = table.queued if table.is_invited and table.result else ()
        # As a new message, so that it notifies; but a lobby's end, or the day's, isn't worth that.
        is_news = table.is_dealt and closed not in (Closing.TIME_UP, Closing.GIVEN_UP)
        for chat_id in (*homes(table), *watchers):
            message = replace(table_message(table, chat_id), priority=priority)
            yield last(message, ending, needed=is_news, resend=is_news)
        for player in table.people if table.in_group and table.is_dealt else ():
            dm, is_out = dm_panel(table, player), player in self._out
            dm = replace(dm, patience=Patience.NONE if is_out else Patience.TABLE_EDIT)
            notice = ClosedNotice(closed, place_of(table)) if closed else None
            if player not in self._no_dm:
                yield last(dm, notice or ending, needed=not closed, resend=is_out)
            if group_panel_key(table.hand_id, player) in self._in_chat:
                panel = replace(in_group(table, dm), priority=Priority.REPLY)
                yield last(panel, notice or dm.subject, needed=not closed, resend=False)

    def _seat_notice(self, subject: SeatedNotice | MadeWayNotice) -> Posting:
        table, player = self._table, subject.person
        key = f"{subject.kind}:{table.hand_id}:{player}"
        dm = OutgoingMessage(
            player, key, subject, Priority.PANEL, final=True, lifetime=ANSWER_SECONDS
        )
        mention = replace(
            dm, chat_id=table.chat_id, thread=table.thread, priority=Priority.OVERDUE_REPLY
        )
        return replace(dm, fallback=mention if table.in_group else None).posting(self._now, True)

    def _stalled_notices(self) -> Iterator[Posting]:
        """Each player's DM says once that the match waits for a seat, until it no longer does."""
        table, told = self._table, set()
        if table.is_open and not table.is_pausing:
            told = {*table.people} - self._in_page - people.with_no_dm(self._tx.db, table.people)
        elif self._change.follows:  # a new lobby has nothing to take back
            return
        key, subject = f"stalled:{table.hand_id}", StalledNotice(table.hand_id)
        for player in {*table.people, *self._change.gone}:
            # After the last hand's result, which the DM may still be waiting for.
            dm = OutgoingMessage(player, key, subject, Priority.REPLY, patience=Patience.TABLE_EDIT)
            if player not in told:
                dm = replace(dm, subject=Retraction(), final=True, edit_only=True)
            yield dm.posting(self._now)

    def _summaries(self) -> Iterator[Posting]:
        table, why = self._table, self._change.cut_short
        subject = MatchSummary(
            table.series.id, table.game_key, table.series.length, why, table.number
        )
        key = f"match:{table.series.id}"
        last_id = table.hand_id if table.result else table.last_hand_id
        message = OutgoingMessage(
            table.chat_id, key, subject, Priority.TABLE, table.thread, last_id
        )
        # The result may be waiting behind a call for the table's message, and must come first.
        summary = replace(message, anchor=self._anchor(table.hand_id), patience=Patience.BRIEF)
        for chat_id in set(homes(table)) - (self._spared if table.result else set()):
            yield replace(summary, chat_id=chat_id).posting(self._now)
        for player in {*table.people} - self._no_dm - self._in_page if table.in_group else ():
            dm = OutgoingMessage(player, key, subject, Priority.REPLY, hand_id=last_id)
            yield replace(dm, patience=Patience.TABLE_EDIT).posting(self._now)

    def _is_called(self, player: int) -> bool:
        """Whether they need a new message, since an edit does not notify."""
        has_turn = self._change.new_turn and player in self._on_turn and not self._change.will_pass
        return has_turn or player in self._out

    def _anchor(self, hand_id: str | None) -> int | None:
        """The comment thread that an earlier hand's message is in."""
        entry = (
            outbox.get(self._tx.db, self._table.chat_id, table_key(hand_id)) if hand_id else None
        )
        return entry.anchor if entry else None
