"""What any sentence about a table may be made from. It has no room for a secret."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from markupsafe import Markup

from bot.locales.translator import Translator
from bot.sessions.standings import Standings
from bot.sessions.views import TableView
from core.cards import BIG_JOKER, SMALL_JOKER, Card
from core.company import Seat
from core.deck import Cards
from core.game import BasePublicView, Game, Move, Result
from core.house import HouseRules

Public = TypeVar("Public", bound=BasePublicView | None, covariant=True)  # None in the lobby
AWording = TypeVar("AWording", contravariant=True)


@dataclass(frozen=True, slots=True)
class TableWording(Generic[Public]):
    words: Translator
    table: TableView
    public: Public  # the table's, with its type known

    @property
    def game(self) -> Game:
        return self.table.game

    @property
    def rules(self) -> HouseRules:
        return self.table.rules

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.table.seats

    @property
    def waiting(self) -> tuple[int, ...]:
        return self.table.waiting

    @property
    def result(self) -> Result | None:
        return self.table.result

    @property
    def match_line(self) -> list[Markup]:
        match = self.table.series
        if match.length == 1:
            return []
        if self.table.match_id is None:
            return [self.words("match-of", length=match.length)]
        number = match.played + (self.result is None)
        return [self.words("match-hand", number=number, length=match.length)]

    def with_timeouts(self, lines: Sequence[Markup]) -> list[Markup]:
        """Given a line for each of the latest moves, mark those that the clock made."""
        late, first = self.words("out-of-time"), len(self.table.movers) - len(lines)
        return [line + late * (n in self.table.timed_out) for n, line in enumerate(lines, first)]

    def who(self, seat: int) -> str:
        """With the seat's number, if another has the same name."""
        sitter = self.seats[seat]
        name = player_name(self.words, sitter.player, sitter.name)
        is_shared = sitter.name and sum(other.name == sitter.name for other in self.seats) > 1
        return f"{self.table.number_of(seat)}·{name}" if is_shared else name

    def name_of(self, player: int) -> str:
        """Whether they are seated, queued or awaited."""
        if (seat := self.table.seat_of(player)) is not None:
            return self.who(seat)
        waiting = (*self.table.queue, *self.table.awaited)
        return self.words.name(next(each.name for each in waiting if each.player == player))

    def level(self, seat: int) -> str:
        """Empty for a person."""
        sitter = self.seats[seat]
        return self.words.plain(f"level-{sitter.level}") if sitter.is_computer else ""

    @property
    def wilds(self) -> Cards:
        return self.table.public.wilds if self.table.public else ()

    def cards(self, cards: Iterable[Card | None]) -> str:
        return self.words.cards(cards, self.wilds)

    @property
    def winners(self) -> str:
        assert self.result
        return self.words.plain("name-separator").join(map(self.who, self.result.winners))


AnyWording = TableWording[BasePublicView | None]


def player_name(words: Translator, player: int, name: str) -> str:
    if player >= 0:
        return words.name(name)
    return "🤖" + words.plain("computer-names").split()[-player - 1]


def as_typed(words: Translator, move: Move) -> str:
    """The command that makes a move, with its jokers named and not lettered."""
    jokers = {"B": words.joker(SMALL_JOKER), "R": words.joker(BIG_JOKER)}
    return re.sub(" ?🃏?([BR])", lambda letter: f" {jokers[letter[1]]}", f"/{move}")


def waiting_lines(scene: AnyWording) -> list[Markup]:
    """Who is in the queue, and who has asked to end early."""
    words, table = scene.words, scene.table
    lines = (
        [words("queue", names=words.names(seat.name for seat in table.queue))]
        if table.queue
        else []
    )
    for line, votes in (("drop-votes", table.drop_votes), ("stop-votes", table.stop_votes)):
        if names := [seat.name for seat in table.seats if seat.player in votes]:
            lines.append(words(line, names=words.names(names)))
    return lines


def lobby_advice(scene: AnyWording) -> Markup:
    words, seated = scene.words, len(scene.seats)
    if held := scene.table.held:
        why = "lobby-switched" if scene.table.is_switched else "lobby-rematch"
        return words(why, names=words.names(held.values()))
    if scene.table.token:
        return words("lobby-invited")
    if seated in scene.game.seats:
        return words("lobby-ready")
    return words("lobby-alone" if seated == 1 else "lobby-short")


def match_verdict(words: Translator, standings: Standings) -> Markup:
    leaders = standings.winners or standings.leaders_first
    names = (player_name(words, line.player, line.name) for line in leaders)
    who = words.plain("name-separator").join(names)
    return words("match-won" if standings.winners else "match-drawn", who=who)


class GameWording(Protocol[AWording]):
    """A game's module in this package."""

    def recent(self, scene: AWording) -> list[Markup]:
        """The last few moves, oldest first."""

    def move_label(self, scene: AWording, move: Move) -> str: ...

    def outcome(self, scene: AWording) -> list[Markup]:
        """How the hand ended, and how the score came about."""
