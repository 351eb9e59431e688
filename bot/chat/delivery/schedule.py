"""One round of the outbox, in one transaction: record what came back, choose what goes next."""

import logging
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from bot.chat.delivery import pacing
from bot.chat.delivery.outcomes import Flooded, Job, Report, Skipped, Undeliverable
from bot.chat.delivery.recording import post_fallback, record
from bot.chat.messages import MESSAGE, OutgoingMessage, Priority
from bot.chat.subjects import Retraction
from bot.sessions.transaction import Transaction
from bot.store import outbox, send_states, uptime
from bot.store.chats import is_group
from bot.store.outbox import Entry
from bot.store.send_states import WHOLE_BOT, ChatSendState

log = logging.getLogger(__name__)

LEASE_SECONDS = 3.0  # renewed while a call is out, so it runs out only when a replica dies
ARRIVAL_SECONDS = 1.0  # a call is booked this late until we know when it really ended
RETRY_SECONDS = 0.2
BATCH = 50


class Plan(NamedTuple):
    jobs: list[Job]
    again_at: float
    overdue: float | None = None  # if the bot ran out of calls: how late the next in line is
    unrecorded: Sequence[Report] = ()


@dataclass
class OutboxRound:
    tx: Transaction
    calls_per_second: int | None  # None: no pacing
    replica: str
    _states: dict[int, ChatSendState] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.db, self.now = self.tx.db, self.tx.now

    def run(
        self, reports: Sequence[Report], busy: Collection[int], renew: bool, limit: int
    ) -> Plan:
        """`busy` chats have a call of ours out."""
        # A report whose row is locked waits, with its chat, so that the other chats need not.
        held = outbox.held_by_others(self.db, [report.job.entry for report in reports])
        later = [r for r in reports if (r.job.entry.chat_id, r.job.entry.key) in held]
        reports = [report for report in reports if report not in later]
        busy = {*busy, *(chat_id for chat_id, _ in held)}
        record(self.tx, reports)
        entries = outbox.claim(self.db, self.now, self.replica, busy, limit)
        chat_ids = {*(r.job.entry.chat_id for r in reports), *(e.chat_id for e in entries)}
        chat_ids |= set(busy if renew else ())
        overall = {WHOLE_BOT} if self.calls_per_second and chat_ids else set()
        self._states = send_states.lock(self.db, chat_ids | overall)
        for chat_id in busy if renew else ():
            self._states[chat_id].leased_until = self.now + LEASE_SECONDS
        for report in reports:
            self._release(report)
        plan = self._choose(entries)
        send_states.save(self.db, self._states.values())
        next_due = outbox.next_due(self.db, self.now) or float("inf")
        again_at = min(plan.again_at, next_due, self.now + RETRY_SECONDS if later else next_due)
        return plan._replace(again_at=again_at, unrecorded=later)

    @cached_property
    def _ephemeral_counts(self) -> bool:
        return uptime.ephemeral_counts(self.db, self.now)

    def _release(self, report: Report) -> None:
        job, outcome, ended_at = report
        state = self._states[job.entry.chat_id]
        state.leased_until = 0
        # A panel with no way into the group is given up before any call is made.
        gave_up = isinstance(outcome, Undeliverable) and job.is_ephemeral and job.calls == 1
        made = 0 if gave_up or isinstance(outcome, Skipped) else job.calls
        for counted in self._counting(job):
            pacing.refund(counted, job.booked_at, job.calls)
        if isinstance(outcome, Flooded):
            state.blocked_until = self.now + outcome.seconds
            self._learn_from_flood(state, job, ended_at)
        for counted in self._counting(job):
            pacing.spend(counted, ended_at, made)
        if made and job.entry.priority == Priority.OVERDUE_REPLY:
            state.last_overdue = ended_at
        if job.is_free:
            pacing.note_ephemeral(state, ended_at, made)
        elif made and (job.entry.priority != Priority.PANEL or not is_group(state.chat_id)):
            state.last_public = ended_at

    def _learn_from_flood(self, state: ChatSendState, job: Job, at: float) -> None:
        """Telegram does not say whether ephemeral messages spend a group's budget. A 429 does."""
        if pacing.is_over_with_ephemeral(state, at, job.calls):
            if not self._ephemeral_counts:
                log.warning("ephemeral messages spend a group's budget; pacing them from now on")
            uptime.learn_that_ephemeral_counts(self.db, self.now)
            self._ephemeral_counts = True

    def _choose(self, entries: list[Entry]) -> Plan:
        plan, waiting, moot = Plan([], float("inf")), [], []
        for entry in entries:
            state, message = self._states[entry.chat_id], _read(entry)
            if state.leased_until > self.now:
                continue
            if message and entry.expires < self.now:
                post_fallback(self.db, message.fallback, self.now)
            if (
                not message
                or entry.expires < self.now
                or (message.edit_only and not entry.message_id)
            ):
                moot.append(entry)
                continue
            job = self._job(entry, message)
            if (ready_at := self._ready_at(state, job)) > self.now:
                waiting.append((entry, min(ready_at, entry.expires + 0.1)))
            elif (room_at := self._room_overall(job.calls)) > self.now:
                plan = Plan(plan.jobs, room_at, self.now - (entry.wanted_by or self.now))
                break
            else:
                state.leased_until, state.leased_by = self.now + LEASE_SECONDS, self.replica
                for counted in self._counting(job):
                    pacing.spend(counted, job.booked_at, job.calls)
                plan.jobs.append(job)
        outbox.drop(self.db, moot)
        outbox.postpone(self.db, waiting)
        more = moot or (len(entries) == BATCH and (plan.jobs or waiting))
        return plan._replace(again_at=self.now) if more and plan.overdue is None else plan

    def _job(self, entry: Entry, message: OutgoingMessage) -> Job:
        # A new ephemeral message is a placeholder and then an edit.
        calls = 2 if entry.reply_trigger and entry.needs_new_message else 1
        calls = 0 if isinstance(message.subject, Retraction) else calls  # deleting is free
        ephemeral = message.receiver is not None
        is_free = ephemeral and not self._ephemeral_counts
        return Job(entry, message, calls, self.now + ARRIVAL_SECONDS, is_free)

    def _ready_at(self, state: ChatSendState, job: Job) -> float:
        if state.ephemeral_at and self._ephemeral_counts:  # they were not free after all
            state.sent_at, state.ephemeral_at = sorted(state.sent_at + state.ephemeral_at), []
        if job.is_free or not (job.calls and self.calls_per_second):
            return state.blocked_until
        return max(state.blocked_until, pacing.earliest(state, job.entry.priority, job.calls))

    def _room_overall(self, calls: int) -> float:
        if not self.calls_per_second:
            return 0
        window = pacing.Window(self.calls_per_second, pacing.BOT_SECONDS)
        return pacing.room_for(self._states[WHOLE_BOT].sent_at, window, calls)

    def _counting(self, job: Job) -> list[ChatSendState]:
        chat_ids = (WHOLE_BOT,) if job.is_free else (WHOLE_BOT, job.entry.chat_id)
        return [self._states[chat_id] for chat_id in chat_ids if self.calls_per_second]


def _read(entry: Entry) -> OutgoingMessage | None:
    try:
        return MESSAGE.validate_json(entry.message)
    except ValueError:
        log.error("message %s can't be read, and is dropped", entry.key)
        return None
