"""All that anyone may know of a table: where it is, who is at it and what they play."""

from dataclasses import dataclass, fields
from enum import StrEnum
from operator import attrgetter
from typing import Any

from core.game import Game, Level
from core.games import GAMES
from core.house import HouseRules
from core.series import AnyContest, Series


class Kind(StrEnum):
    """Where a table is shown."""

    GROUP = "group"
    PRIVATE = "private"  # one person against computers, in their DM
    INVITED = "invited"  # in each player's DM
    ARRANGED = "arranged"  # likewise, but a series has seated them, and nobody else can sit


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
        return self.player < 0 or self.auto


@dataclass(frozen=True, slots=True, kw_only=True)
class Company:
    """It has no room for a secret, so a table's view is one too. The fields are a stored format."""

    id: str
    kind: Kind
    chat_id: int  # 0 at one that is shown in its players' DMs
    thread: int = 0
    number: int = 0  # 0 until it has shared its place with another table
    maker: int | None = None  # of an invited table
    token: str | None = None  # an invited table's link
    barred: tuple[int, ...] = ()  # those whom the maker has unseated
    game_key: str
    rules: HouseRules
    turn_seconds: int
    series: Series
    hand_id: str  # the hand in play or, in the lobby, the one to be dealt
    last_hand_id: str | None = None  # the last that it finished
    last_winner: int | None = None
    revision: int = 0  # counts the changes that anyone could see
    is_resting: bool = False  # after its last hand, until someone asks for another
    seats: tuple[Seat, ...] = ()
    queue: tuple[Seat, ...] = ()  # for the next hand
    awaited: tuple[Seat, ...] = ()  # seats are held for those of them who are not back yet
    is_switched: bool = False  # they are awaited to agree to another game, and not for a rematch
    places: tuple[int | None, ...] = ()  # in a lobby with partners: for whom each seat is kept
    away: tuple[int, ...] = ()  # people who have done nothing since their time ran out
    leaving: tuple[int, ...] = ()  # people who stand up once the hand is over
    drop_votes: tuple[int, ...] = ()  # people who want the hand ended with no points moved
    stop_votes: tuple[int, ...] = ()  # people who want the match ended early
    helped: tuple[int, ...] = ()  # people who have had a hint or auto-play in this hand
    newcomers: tuple[int, ...] = ()  # people for whom this is their first hand of the game
    anyone_acted: bool = False  # in this hand, as against the clock and the computer

    def company(self) -> dict[str, Any]:
        """These fields alone, by name."""
        return dict(zip(_FIELDS, _values(self), strict=True))

    @property
    def is_dealt(self) -> bool:
        return False

    @property
    def game(self) -> Game:
        return GAMES[self.game_key]

    @property
    def in_group(self) -> bool:
        return self.kind is Kind.GROUP

    @property
    def is_private(self) -> bool:
        return self.kind is Kind.PRIVATE

    @property
    def is_invited(self) -> bool:
        return self.kind is Kind.INVITED

    @property
    def is_arranged(self) -> bool:
        return self.kind is Kind.ARRANGED

    @property
    def contest(self) -> AnyContest | None:
        return self.series if isinstance(self.series, AnyContest) else None

    @property
    def is_solitary(self) -> bool:
        """Whether it is for one person, who can come and go."""
        return self.is_private or (self.is_arranged and not self.series.is_timed)

    @property
    def match_id(self) -> str | None:
        """From a match's first deal on."""
        return self.series.id if self.series.kind == "match" and self.series.has_begun else None

    @property
    def people(self) -> list[int]:
        return [seat.player for seat in self.seats if seat.player >= 0]

    @property
    def staying(self) -> list[int]:
        return [player for player in self.people if player not in self.leaving]

    @property
    def queued(self) -> list[int]:
        return [seat.player for seat in self.queue]

    @property
    def held(self) -> dict[int, str]:
        """Those for whom seats are kept, with their names."""
        return {s.player: s.name for s in self.awaited if self.seat_of(s.player) is None}

    @property
    def members(self) -> set[int]:
        """Everyone who is seated, queued or awaited."""
        return {s.player for s in (*self.seats, *self.queue, *self.awaited) if s.player >= 0}

    @property
    def free_seats(self) -> int:
        """Those neither taken nor held."""
        return self.game.seats[-1] - len(self.seats) - len(self.held)

    @property
    def has_clock(self) -> bool:
        """Alone against computers, nobody is kept waiting."""
        return bool(self.queue) or len(self.people) > 1 or self.series.is_timed

    @property
    def is_pausing(self) -> bool:
        """Whether it is a lobby that will deal its series' next hand by itself."""
        return self.series.has_begun and not self.is_dealt and len(self.seats) in self.game.seats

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

    def paired_with(self, player: int) -> int | None:
        """For whom the seat opposite theirs is kept."""
        return self.places[self.places.index(player) - 2] if player in self.places else None

    def number_of(self, seat: int) -> int:
        """From 1, as it will be once the cards are out."""
        return 1 + (self.line_up.index(seat) if self.places else seat)

    def has_room(self, player: int) -> bool:
        """A person may take a computer's seat in a lobby, but not one held for someone else."""
        others = {*self.people, *self.held} - {player}
        return not (self.is_dealt or self.contest) and len(others) < self.game.seats[-1]

    def all_agree(self, votes: tuple[int, ...]) -> bool:
        """Those who have left or walked away need not."""
        return set(self.people) <= {*votes, *self.away, *self.leaving}


_FIELDS = [field.name for field in fields(Company)]
_values = attrgetter(*_FIELDS)
