"""A table: who sits where, from the lobby to the end of one hand."""

import unicodedata
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import count
from typing import NamedTuple, Self

from core.fair import Shuffle
from core.game import Game, Hand, Level, Move, Refusal, Setup, Stamp, Why
from core.games import GAMES
from core.house import HouseRules
from core.match import Ladder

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
class Seat:
    player: int  # a person's id; computers are -1, -2, ...
    name: str = ""
    username: str = ""
    auto: bool = False  # 托管
    timeouts: int = 0  # in a row
    level: str = Level.HARD  # at which the computer plays the seat

    @property
    def is_computer(self) -> bool:
        return self.player < 0

    @property
    def plays_itself(self) -> bool:
        return self.is_computer or self.auto


class Played(NamedTuple):
    seat: int
    move: Move


@dataclass(frozen=True, slots=True)
class Table:
    game_key: str
    rules: HouseRules
    shuffle: Shuffle
    seats: tuple[Seat, ...] = ()
    awaited: tuple[int, ...] = ()  # a rematch deals once these people are back
    last_winner: int | None = None  # a player
    moves: tuple[Played, ...] = ()
    hand: Hand | None = None  # None in the lobby
    setup: Setup | None = None  # what the hand started from
    timed_out: tuple[int, ...] = ()  # the places in `moves` of those that the clock made
    auto_played: tuple[int, ...] = ()  # and of those that auto-play made for a person
    queue: tuple[Seat, ...] = ()  # for the next hand
    away: tuple[int, ...] = ()  # people who have done nothing since their time ran out
    leaving: tuple[int, ...] = ()  # people who stand up once the hand is over
    drop_votes: tuple[int, ...] = ()  # people who want it ended with no points moved
    anyone_acted: bool = False  # in this hand, as against the clock and the computer
    places: tuple[int | None, ...] = ()  # in a lobby with partners: for whom each seat is kept
    ladder: Ladder | None = None  # from the match's last hand

    @property
    def game(self) -> Game:
        return GAMES[self.game_key]

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat.player for seat in self.seats if not seat.is_computer)

    @property
    def queued(self) -> tuple[int, ...]:
        return tuple(seat.player for seat in self.queue)

    @property
    def held(self) -> tuple[int, ...]:
        """Those of `awaited` who are not back yet."""
        return () if self.hand else tuple(p for p in self.awaited if p not in self.people)

    @property
    def spoken_for(self) -> int:
        """How many seats are taken or held."""
        return len(self.seats) + len(self.held)

    @property
    def is_all_people(self) -> bool:
        return not any(seat.is_computer for seat in self.seats)

    @property
    def is_full(self) -> bool:
        return len(self.seats) >= self.game.seats[-1]

    @property
    def is_ready(self) -> bool:
        """Whether the lobby should deal itself."""
        all_back = bool(self.awaited) and set(self.awaited) <= set(self.people)
        return self.is_full or (all_back and len(self.seats) in self.game.seats)

    @property
    def is_deserted(self) -> bool:
        return bool(self.away) and self.all_agree(())

    @property
    def line_up(self) -> tuple[int | None, ...]:
        """Who will sit where, as places in `seats`. Empty unless the game has partners."""
        if not self.game.has_partners:
            return ()
        places = self.places or (None,) * self.game.seats[-1]
        kept = [*map(self.seat_of, places)]
        others = [seat for seat in range(len(self.seats)) if seat not in kept]
        free = [place for place, seat in enumerate(kept) if seat is None]
        free.sort(key=lambda place: places[place] in self.held)
        for place, seat in zip(free, others, strict=False):
            kept[place] = seat
        return tuple(kept)

    def seat_of(self, player: int | None) -> int | None:
        return next((i for i, seat in enumerate(self.seats) if seat.player == player), None)

    def join(self, seat: Seat) -> Self | Refusal:
        if self.seat_of(seat.player) is not None:
            return Refusal(Reason.ALREADY_SEATED)
        if self.is_full:
            return Refusal(Reason.TABLE_FULL)
        if self.hand:
            return Refusal(Reason.ALREADY_DEALT)
        return replace(self, seats=(*self.seats, seat))

    def add_computer(self, level: Level | None = None) -> Self | Refusal:
        player = next(n for n in count(-1, -1) if self.seat_of(n) is None)
        return self.join(Seat(player, level=level or self.rules.computers))

    def with_computers_at(self, level: str) -> Self:
        seats = (replace(seat, level=level) if seat.is_computer else seat for seat in self.seats)
        return replace(self, seats=tuple(seats))

    def switch(self, game: Game) -> Self | Refusal:
        if self.hand:
            return Refusal(Reason.ALREADY_DEALT)
        if len(self.seats) > game.seats[-1]:
            return Refusal(Reason.TOO_MANY, str(game.seats[-1]))
        return replace(self, game_key=game.key, awaited=(), places=())

    def cut(self, word: str) -> Self | Refusal:
        if self.hand:
            return Refusal(Reason.ALREADY_DEALT)
        # Single spaces and NFC, so that a record still checks after a copy and paste.
        word = " ".join(unicodedata.normalize("NFC", word).split())
        if not 0 < len(word) <= MAX_CUT_LENGTH or not word.replace("\u200d", "").isprintable():
            return Refusal(Reason.BAD_CUT, str(MAX_CUT_LENGTH))
        if len(self.shuffle.cuts) >= MAX_CUTS:
            return Refusal(Reason.TOO_MANY_CUTS, str(MAX_CUTS))
        return replace(self, shuffle=replace(self.shuffle, cuts=(*self.shuffle.cuts, word)))

    def deal(self) -> Self | Refusal:
        if self.hand:
            return Refusal(Reason.ALREADY_DEALT)
        if len(self.seats) not in self.game.seats:
            return Refusal(Reason.TOO_FEW, str(self.game.seats[0]))
        game, winner = self.game, self.seat_of(self.last_winner)
        seats = tuple(self.seats[n] for n in self.line_up if n is not None) or self.seats
        setup = Setup(
            len(seats), self.rules, self.shuffle, winner, game.ante, game.version, self.ladder
        )
        return replace(self, seats=seats, places=(), hand=game.start(setup), setup=setup)

    def read(self, seat: int, typed: Move) -> Move | Refusal:
        if self.hand is None:
            return Refusal(Reason.NOT_DEALT)
        if typed.verb not in self.game.verbs:
            return Refusal(Why.NO_SUCH_MOVE)
        names = [(other.name, other.username) for other in self.seats]
        return self.game.read(typed, self.hand.view(seat), names)

    def apply(self, seat: int, move: Move) -> Self | Refusal:
        if self.hand is None:
            return Refusal(Reason.NOT_DEALT)
        hand = self.hand.apply(seat, move)
        if isinstance(hand, Refusal):
            return hand
        return replace(self, hand=hand, moves=(*self.moves, Played(seat, move)))

    def why_stale(self, seat: int, stamp: Stamp | None) -> Refusal | None:
        if self.hand is None or stamp is None:
            return None
        if stamp.turn != self.hand.stamp.turn:
            return Refusal(Reason.TURN_OVER)
        if seat not in self.hand.waiting:
            return Refusal(Why.NOT_YOUR_TURN)
        return None if stamp == self.hand.stamp else Refusal(Reason.PRICE_CHANGED)

    def time_out(self, seat: int, move: Move) -> Self | Refusal:
        timeouts = self.seats[seat].timeouts + 1
        auto = timeouts == self.game.timeouts_to_takeover
        away = tuple({*self.away, self.seats[seat].player})
        table = replace(self, timed_out=(*self.timed_out, len(self.moves)), away=away)
        return table._seated(seat, auto=auto, timeouts=timeouts).apply(seat, move)

    def play_for(self, seat: int, move: Move) -> Self | Refusal:
        """A move by the computer, in its own seat or in a person's."""
        place = () if self.seats[seat].is_computer else (len(self.moves),)
        return replace(self, auto_played=(*self.auto_played, *place)).apply(seat, move)

    def leave(self, seat: int) -> Self | Refusal:
        """The seat stays, and keeps the hand's result."""
        if self.hand is None:
            return Refusal(Reason.NOT_DEALT)
        player, move = self.seats[seat].player, self.game.on_leave
        table = replace(self, leaving=tuple({*self.leaving, player}))
        if move is None:
            return table._seated(seat, auto=True, timeouts=0)
        if move in self.hand.legal_moves(seat) or player in self.leaving:
            return table.apply(seat, move)
        return table  # they are out of the hand already

    def set_auto(self, seat: int, auto: bool) -> Self:
        """Its player did this, so they are there, and mean to play on."""

        def others(players: tuple[int, ...]) -> tuple[int, ...]:
            return tuple(player for player in players if player != self.seats[seat].player)

        return replace(
            self._seated(seat, auto=auto, timeouts=0),
            away=others(self.away),
            leaving=others(self.leaving),
            drop_votes=others(self.drop_votes),
            anyone_acted=self.anyone_acted or not auto,
        )

    def all_agree(self, votes: tuple[int, ...]) -> bool:
        """Those who have left or walked away need not."""
        return set(self.people) <= {*votes, *self.away, *self.leaving}

    def _seated(self, seat: int, auto: bool, timeouts: int) -> Self:
        changed = replace(self.seats[seat], auto=auto, timeouts=timeouts)
        return replace(self, seats=(*self.seats[:seat], changed, *self.seats[seat + 1 :]))
