"""A table, which lasts through its hands: its company, its deal, its hand and its clocks."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from core.company import Company, Kind, Seat
from core.fair import Deal
from core.game import Move, Refusal, Setup, Stamp, Why
from core.hand import By, Hand
from core.series import Single

MAX_CUT_LENGTH = 32
MAX_CUTS = 20


class Reason(StrEnum):
    ALREADY_SEATED = "already-seated"
    ALREADY_QUEUED = "already-queued"
    QUEUE_FULL = "queue-full"
    ALREADY_DEALT = "already-dealt"
    NOT_DEALT = "not-dealt"
    TABLE_FULL = "table-full"
    TOO_FEW = "too-few-seats"
    TOO_MANY = "too-many-seats"
    TURN_OVER = "turn-over"
    PRICE_CHANGED = "price-changed"
    NO_PARTNERS = "no-partners"
    PARTNER_TAKEN = "partner-taken"
    BAD_CUT = "bad-cut"
    TOO_MANY_CUTS = "too-many-cuts"


@dataclass(frozen=True, slots=True)
class Clocks:
    """When things are due, in Unix seconds. The fields are a stored format."""

    started: float  # the turn, the lobby, or a match's pause
    deadline: float
    computer_at: float | None = None
    remind_at: float | None = None
    pass_at: float | None = None  # when the seat on turn passes, as its player asked
    seen: tuple[tuple[int, float], ...] = ()  # people known to have seen this turn, and since when

    @property
    def wake(self) -> float:
        times = (self.deadline, self.computer_at, self.remind_at, self.pass_at)
        return min(time for time in times if time is not None)


@dataclass(frozen=True, slots=True, kw_only=True)
class Table(Company):
    deal: Deal
    clocks: Clocks
    hand: Hand | None = None  # None in the lobby
    turn_revision: int = 0  # the revision at which the turn, or its price, last changed
    ended_at: float = 0  # its last hand

    @classmethod
    def around(cls, hand: Hand, seats: Iterable[Seat]) -> Self:
        """With no id, place or clock of its own."""
        return cls(
            id="",
            kind=Kind.ARRANGED,
            chat_id=0,
            game_key=hand.game_key,
            rules=hand.setup.rules,
            turn_seconds=0,
            series=Single(""),
            hand_id=hand.id,
            seats=tuple(seats),
            deal=hand.setup.deal,
            clocks=Clocks(0, 0),
            hand=hand,
        )

    @property
    def is_dealt(self) -> bool:
        return self.hand is not None

    def cut(self, word: str) -> Self | Refusal:
        if self.hand:
            return Refusal(Reason.ALREADY_DEALT)
        # Single spaces and NFC, so that a record still checks after a copy and paste.
        word = " ".join(unicodedata.normalize("NFC", word).split())
        if not 0 < len(word) <= MAX_CUT_LENGTH or not word.replace("\u200d", "").isprintable():
            return Refusal(Reason.BAD_CUT, str(MAX_CUT_LENGTH))
        if len(self.deal.cuts) >= MAX_CUTS:
            return Refusal(Reason.TOO_MANY_CUTS, str(MAX_CUTS))
        return replace(self, deal=replace(self.deal, cuts=(*self.deal.cuts, word)))

    def dealt(self) -> Self:
        """For a lobby with enough seats taken."""
        game, winner, carry = self.game, self.seat_of(self.last_winner), self.series.carry
        seats = tuple(self.seats[n] for n in self.line_up if n is not None) or self.seats
        setup = Setup(len(seats), self.rules, self.deal, winner, game.ante, game.version, carry)
        hand = Hand.start(self.hand_id, game.key, setup)
        return replace(
            self, seats=seats, hand=hand, series=self.series.dealt(), places=(), awaited=()
        )

    def read(self, seat: int, typed: Move) -> Move | Refusal:
        if self.hand is None:
            return Refusal(Reason.NOT_DEALT)
        if typed.verb not in self.game.verbs:
            return Refusal(Why.NO_SUCH_MOVE)
        names = [(other.name, other.username) for other in self.seats]
        return self.game.read(typed, self.hand.state.view(seat), names)

    def apply(self, seat: int, move: Move, by: By = By.PLAYER) -> Self | Refusal:
        hand = self.hand.apply(seat, move, by) if self.hand else Refusal(Reason.NOT_DEALT)
        return hand if isinstance(hand, Refusal) else replace(self, hand=hand)

    def why_stale(self, seat: int, stamp: Stamp | None) -> Refusal | None:
        if self.hand is None or stamp is None:
            return None
        state = self.hand.state
        if stamp.turn != state.stamp.turn:
            return Refusal(Reason.TURN_OVER)
        if seat not in state.waiting:
            return Refusal(Why.NOT_YOUR_TURN)
        return None if stamp == state.stamp else Refusal(Reason.PRICE_CHANGED)

    def time_out(self, seat: int, move: Move) -> Self | Refusal:
        timeouts = self.seats[seat].timeouts + 1
        seats = self._seats_with(seat, timeouts == self.game.timeouts_to_takeover, timeouts)
        away = tuple({*self.away, self.seats[seat].player})
        return replace(self, seats=seats, away=away).apply(seat, move, By.CLOCK)

    def play_for(self, seat: int, move: Move) -> Self | Refusal:
        """A move by the bot, in a computer's seat or in a person's."""
        return self.apply(seat, move, By.COMPUTER if self.seats[seat].is_computer else By.AUTO)

    def leave(self, seat: int) -> Self | Refusal:
        """The seat stays, and keeps the hand's result."""
        player, move = self.seats[seat].player, self.game.on_leave
        table = replace(self, leaving=tuple({*self.leaving, player}))
        if move is None or self.hand is None:
            return replace(table, seats=self._seats_with(seat, auto=True, timeouts=0))
        if move in self.hand.state.legal_moves(seat) or player in self.leaving:
            return table.apply(seat, move)
        return table  # they are out of the hand already

    def set_auto(self, seat: int, auto: bool) -> Self:
        """Its player did this, so they are there, and mean to play on."""
        sitter, lists = self.seats[seat], (self.away, self.leaving, self.drop_votes)
        if self.anyone_acted and not (auto or sitter.auto or sitter.timeouts or any(lists)):
            return self
        away, leaving, votes = (tuple(p for p in each if p != sitter.player) for each in lists)
        seats, acted = self._seats_with(seat, auto, timeouts=0), self.anyone_acted or not auto
        return replace(
            self, seats=seats, away=away, leaving=leaving, drop_votes=votes, anyone_acted=acted
        )

    @property
    def played_for(self) -> list[int]:
        """Those on auto-play and, once the hand is over, any who were away all through it."""
        found = [seat.player for seat in self.seats if seat.auto]
        if self.away and self.hand and self.hand.state.result:
            movers = {self.seats[n].player for n, _, by in self.hand.moves if by is By.PLAYER}
            found += [player for player in self.people if player in {*self.away} - movers]
        return found

    def with_help_for(self, players: Iterable[int]) -> Self:
        new = [player for player in dict.fromkeys(players) if player not in self.helped]
        return replace(self, helped=(*self.helped, *new)) if new else self

    def _seats_with(self, seat: int, auto: bool, timeouts: int) -> tuple[Seat, ...]:
        changed = replace(self.seats[seat], auto=auto, timeouts=timeouts)
        return (*self.seats[:seat], changed, *self.seats[seat + 1 :])
