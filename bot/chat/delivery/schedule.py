"""One round of the outbox, in one transaction: record what came back, choose what goes next."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from sqlalchemy import Connection

from bot.chat.delivery import pacing
from bot.chat.delivery.outcomes import Failed, Flooded, Outcome, Sent, Undeliverable, Upgraded
from bot.chat.messages import LETTER, OutgoingMessage, Priority
from bot.store import chats, outbox, people, send_states
from bot.store.outbox import Entry, Posting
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
class Round:
    db: Connection
    now: float
    paced: bool
    _lanes: dict[int, ChatSendState] = field(default_factory=dict)

    def run(
        self, reports: Sequence[Report], busy: Collection[int], renew: bool
    ) -> tuple[list[Job], float]:
        """The jobs to start, and when to look again. `busy` chats have a call of ours out."""
        self.settle(reports, busy if renew else ())
        jobs, blocked_until = self._claim(busy)
        send_states.save(self.db, self._lanes.values())
        return jobs, blocked_until or outbox.next_due(self.db, self.now) or float("inf")

    def settle(self, reports: Sequence[Report], busy: Collection[int] = ()) -> None:
        self._load([*busy, *(report.job.entry.chat_id for report in reports)])
        for chat_id in busy:
            self._lanes[chat_id].leased_until = self.now + LEASE_SECONDS
        sent = [(r.job.entry, r.outcome) for r in reports if isinstance(r.outcome, Sent)]
        outbox.mark_sent(self.db, [(entry, how.shown) for entry, how in sent], self.now)
        outbox.drop(self.db, [entry for entry, how in sent if how.final])
        for report in reports:
            self._release(report)
            self._follow_up(report)
        send_states.save(self.db, self._lanes.values())
        self._lanes.clear()

    def _release(self, report: Report) -> None:
        entry, calls, booked_at = report.job
        lane = self._lanes[entry.chat_id]
        lane.leased_until = 0
        if entry.priority != Priority.PANEL or entry.chat_id > 0:
            lane.last_public = report.ended_at
        # A panel with no way into the group is given up before any call is made.
        unsent = isinstance(report.outcome, Undeliverable) and entry.chat_id < 0 and calls == 1
        for counted in self._counting(lane):
            pacing.refund(counted, booked_at, calls)
            pacing.spend(counted, report.ended_at, 0 if unsent else calls)

    def _follow_up(self, report: Report) -> None:
        entry = report.job.entry
        match report.outcome:
            case Flooded(seconds):
                self._lanes[entry.chat_id].blocked_until = self.now + seconds
            case Failed():
                outbox.mark_failed(self.db, entry, self.now + _backoff(entry.failures))
            case Upgraded(chat_id):
                chats.move(self.db, entry.chat_id, chat_id, self.now)
                outbox.drop(self.db, [entry])
            case Undeliverable(fallback, dm_closed):
                outbox.drop(self.db, [entry])
                # A newer letter may mean that they started the bot while this one was out.
                if dm_closed and not outbox.get(self.db, entry.chat_id, entry.key):
                    people.close_dm(self.db, entry.chat_id)
                self._post_fallback(fallback)

    def _claim(self, busy: Collection[int]) -> tuple[list[Job], float | None]:
        entries = [e for e in outbox.due(self.db, self.now, BATCH) if e.chat_id not in busy]
        stale = [entry for entry in entries if entry.expires < self.now]
        self._give_up(stale)
        self._load({entry.chat_id for entry in entries})
        jobs: dict[int, Job] = {}
        waiting: list[tuple[Entry, float]] = []
        again_at = self.now if stale else None
        for entry in entries:
            if entry.expires < self.now or entry.chat_id in jobs:
                continue
            lane, calls = self._lanes[entry.chat_id], _calls(entry)
            paced_at = pacing.earliest(lane, entry.priority, calls) if self.paced else 0
            if (ready_at := max(paced_at, lane.blocked_until)) > self.now:
                waiting.append((entry, min(ready_at, entry.expires + 0.1)))
            elif (room_at := self._room_overall(calls)) > self.now:
                again_at = room_at
                break
            else:
                jobs[entry.chat_id] = self._book(entry, calls)
        outbox.postpone(self.db, waiting)
        if again_at is None and len(waiting) == BATCH:
            again_at = self.now
        return list(jobs.values()), again_at

    def _give_up(self, stale: list[Entry]) -> None:
        outbox.drop(self.db, stale)
        for entry in stale:
            with suppress(ValueError):  # an unreadable letter must not stop the round
                self._post_fallback(LETTER.validate_json(entry.letter).fallback)

    def _post_fallback(self, letter: OutgoingMessage | None) -> None:
        if letter:
            outbox.post(self.db, [Posting(letter, resend=True)], self.now)

    def _book(self, entry: Entry, calls: int) -> Job:
        lane, booked_at = self._lanes[entry.chat_id], self.now + ARRIVAL_SECONDS
        lane.leased_until = self.now + LEASE_SECONDS
        for counted in self._counting(lane):
            pacing.spend(counted, booked_at, calls)
        return Job(entry, calls, booked_at)

    def _room_overall(self, calls: int) -> float:
        if not self.paced:
            return 0
        return pacing.room_for(self._lanes[WHOLE_BOT].sent_at, pacing.WHOLE_BOT, calls)

    def _counting(self, lane: ChatSendState) -> tuple[ChatSendState, ...]:
        return (lane, self._lanes[WHOLE_BOT]) if self.paced else ()

    def _load(self, chat_ids: Collection[int]) -> None:
        overall = [WHOLE_BOT] if self.paced and chat_ids else []
        self._lanes = send_states.get(self.db, [*chat_ids, *overall])


def _backoff(failures: int) -> float:
    return (
        HOPELESS_BACKOFF if failures > HOPELESS_AFTER else min(2.0**failures / 2, LONGEST_BACKOFF)
    )


def _calls(entry: Entry) -> int:
    """A new ephemeral message is a placeholder and then an edit."""
    return 2 if entry.reply_trigger and entry.needs_new_message else 1
