"""One round of the outbox, in one transaction: record what came back, choose what goes next."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from sqlalchemy import Connection

from bot.chat.delivery import pacing
from bot.chat.delivery.outcomes import (
    Failed,
    Flooded,
    Outcome,
    Sent,
    Skipped,
    Undeliverable,
    Upgraded,
)
from bot.chat.messages import MESSAGE, OutgoingMessage, Priority
from bot.store import chats, outbox, people, send_states
from bot.store.outbox import Entry
from bot.store.send_states import WHOLE_BOT, ChatSendState

LEASE_SECONDS = 3.0  # renewed while a call is out, so it runs out only when a replica dies
ARRIVAL_SECONDS = 1.0  # a call is booked this late until we know when it really ended
LONGEST_BACKOFF = 30.0
HOPELESS_AFTER = 30  # failures; by then its table has closed, and being let back in wakes it
HOPELESS_BACKOFF = 1800.0
BATCH = 100


class Job(NamedTuple):
    entry: Entry
    calls: int
    booked_at: float


class Report(NamedTuple):
    job: Job
    outcome: Outcome
    ended_at: float


@dataclass
class OutboxRound:
    db: Connection
    now: float
    paced: bool
    replica: str
    _states: dict[int, ChatSendState] = field(default_factory=dict)

    def run(
        self, reports: Sequence[Report], busy: Collection[int], renew: bool, limit: int = BATCH
    ) -> tuple[list[Job], float]:
        """The jobs to start, and when to look again. `busy` chats have a call of ours out."""
        self._record(reports)
        entries = outbox.claim(self.db, self.now, self.replica, busy, limit)
        chat_ids = {*(r.job.entry.chat_id for r in reports), *(e.chat_id for e in entries)}
        chat_ids |= set(busy if renew else ())
        overall = {WHOLE_BOT} if self.paced and chat_ids else set()
        self._states = send_states.lock(self.db, chat_ids | overall)
        for chat_id in busy if renew else ():
            self._states[chat_id].leased_until = self.now + LEASE_SECONDS
        for report in reports:
            self._release(report)
        jobs, again_at = self._choose(entries)
        send_states.save(self.db, self._states.values())
        return jobs, again_at or outbox.next_due(self.db, self.now) or float("inf")

    def _record(self, reports: Sequence[Report]) -> None:
        sent = [(r.job.entry, r.outcome) for r in reports if isinstance(r.outcome, Sent)]
        outbox.mark_sent(self.db, [(entry, how.shown) for entry, how in sent], self.now)
        outbox.drop(self.db, [entry for entry, how in sent if how.final])
        for (entry, _, _), outcome, _ in reports:
            match outcome:
                case Failed():
                    outbox.mark_failed(self.db, entry, self.now + _backoff(entry.failures))
                case Upgraded(chat_id):
                    chats.move(self.db, entry.chat_id, chat_id, self.now)
                    outbox.drop(self.db, [entry])
                case Undeliverable(fallback, dm_closed):
                    outbox.drop(self.db, [entry])
                    # A later change may mean that they started the bot while this one was out.
                    if dm_closed and not outbox.get(self.db, entry.chat_id, entry.key):
                        people.close_dm(self.db, entry.chat_id)
                    self._post_fallback(fallback)

    def _release(self, report: Report) -> None:
        (entry, calls, booked_at), outcome, ended_at = report
        state = self._states[entry.chat_id]
        state.leased_until = 0
        if isinstance(outcome, Flooded):
            state.blocked_until = self.now + outcome.seconds
        # A panel with no way into the group is given up before any call is made.
        gave_up = isinstance(outcome, Undeliverable) and entry.chat_id < 0 and calls == 1
        made = 0 if gave_up or isinstance(outcome, Skipped) else calls
        if made and (entry.priority != Priority.PANEL or entry.chat_id > 0):
            state.last_public = ended_at
        for counted in self._counting(state):
            pacing.refund(counted, booked_at, calls)
            pacing.spend(counted, ended_at, made)

    def _choose(self, entries: list[Entry]) -> tuple[list[Job], float | None]:
        stale = [entry for entry in entries if entry.expires < self.now]
        self._give_up(stale)
        jobs: list[Job] = []
        waiting: list[tuple[Entry, float]] = []
        again_at = self.now if stale else None
        for entry in entries:
            state, calls = self._states[entry.chat_id], _calls(entry)
            if entry.expires < self.now or state.leased_until > self.now:
                continue
            paced_at = pacing.earliest(state, entry.priority, calls) if self.paced else 0
            if (ready_at := max(paced_at, state.blocked_until)) > self.now:
                waiting.append((entry, min(ready_at, entry.expires + 0.1)))
            elif (room_at := self._room_overall(calls)) > self.now:
                again_at = room_at
                break
            else:
                jobs.append(self._book(entry, calls))
        outbox.postpone(self.db, waiting)
        if again_at is None and len(waiting) == BATCH:
            again_at = self.now
        return jobs, again_at

    def _give_up(self, stale: list[Entry]) -> None:
        outbox.drop(self.db, stale)
        for entry in stale:
            with suppress(ValueError):  # an unreadable message must not stop the round
                self._post_fallback(MESSAGE.validate_json(entry.message).fallback)

    def _post_fallback(self, message: OutgoingMessage | None) -> None:
        if message:
            outbox.post(self.db, [message.posting(self.now, resend=True)], self.now)

    def _book(self, entry: Entry, calls: int) -> Job:
        state, booked_at = self._states[entry.chat_id], self.now + ARRIVAL_SECONDS
        state.leased_until, state.leased_by = self.now + LEASE_SECONDS, self.replica
        for counted in self._counting(state):
            pacing.spend(counted, booked_at, calls)
        return Job(entry, calls, booked_at)

    def _room_overall(self, calls: int) -> float:
        if not self.paced:
            return 0
        return pacing.room_for(self._states[WHOLE_BOT].sent_at, pacing.WHOLE_BOT, calls)

    def _counting(self, state: ChatSendState) -> tuple[ChatSendState, ...]:
        return (state, self._states[WHOLE_BOT]) if self.paced else ()


def _backoff(failures: int) -> float:
    return (
        HOPELESS_BACKOFF if failures > HOPELESS_AFTER else min(2.0**failures / 2, LONGEST_BACKOFF)
    )


def _calls(entry: Entry) -> int:
    """A new ephemeral message is a placeholder and then an edit."""
    return 2 if entry.reply_trigger and entry.needs_new_message else 1
