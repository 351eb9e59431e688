"""What each game says to show a table. A presenter has no room for a secret."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Generic, TypeVar

from markupsafe import Markup

from bot.games.parts import Action, Dock, Emblem, Key, Keys, Middle, SeatLook
from bot.locales.translator import Translator
from bot.sessions.views import TableView
from core.cards import BIG_JOKER, SMALL_JOKER, Card, Suit
from core.company import Seat
from core.deck import Cards
from core.game import AnySeatView, BasePublicView, Carry, Game, Move, Result
from core.house import HouseRules
from core.series import Contest, Round

FIRST_TURNS = 2

Public = TypeVar("Public", bound=BasePublicView | None, covariant=True)  # None in the lobby
Own = TypeVar("Own")


@dataclass(frozen=True)
class Presenter(ABC, Generic[Public, Own]):
    """Only the methods that take a seat's `own` view see private cards."""

    EMBLEMS: ClassVar[dict[str, Emblem]]  # for the game, and each of its variants

    words: Translator
    table: TableView
    public: Public  # the table's, with its type known
    in_chat: bool = False
    deadline: Markup = field(default_factory=Markup)  # in the chat; the page has a clock

    # Each game's words.

    def recent(self) -> list[Markup]:
        """The last few moves, oldest first."""
        return []

    @abstractmethod
    def move_label(self, move: Move) -> str: ...

    @abstractmethod
    def outcome(self) -> list[Markup]:
        """How the hand ended, and how the score came about."""

    @staticmethod
    def carry_lines(words: Translator, carry: Carry) -> list[Markup]:
        """What a match's last hand has left to its next."""
        return []

    # Its part of the chat.

    @abstractmethod
    def status(self) -> list[Markup]:
        """The lines under the title."""

    @abstractmethod
    def seat_line(self, seat: int) -> Markup: ...

    @abstractmethod
    def prompt(self) -> list[Markup]:
        """What the seat on turn faces."""

    @abstractmethod
    def table_keys(self) -> Keys: ...

    @abstractmethod
    def panel_keys(self, own: Own, path: str) -> Keys:
        """`path` is a page of the picker."""

    @abstractmethod
    def about_cards(self, own: Own) -> list[Markup]:
        """The lines under a player's cards."""

    @abstractmethod
    def shown_cards(self, seat: int) -> tuple[Cards, str]:
        """What the result shows of a seat: its cards, and its text, which is empty if hidden."""

    def command(self, move: Move) -> str:
        """What to type for the move, with its jokers named and not lettered."""
        jokers = {"B": self.words.joker(SMALL_JOKER), "R": self.words.joker(BIG_JOKER)}
        return re.sub(" ?🃏?([BR])", lambda letter: f" {jokers[letter[1]]}", f"/{move}")

    # Its part of the page.

    @abstractmethod
    def seat(self, seat: int) -> SeatLook: ...

    @abstractmethod
    def middle(self) -> Middle: ...

    @abstractmethod
    def dock(self, own: Own) -> Dock: ...

    def score_note(self, seat: int) -> str:
        """What stands beside a seat's points."""
        return self.seat(seat).get("says", "")

    def name_of_play(self, move: Move) -> str:
        """What the move's cards make; empty if nothing."""
        return ""

    def laid_out(self, move: Move) -> Cards:
        """Picked cards, with each wild in the place of what it stands for; none if no play."""
        return ()

    def arranged(self, own: Own) -> Sequence[Cards]:
        """The groups of the hand's best split, in a game whose hands are stacked."""
        return ()

    # What all that is made from.

    def key(self, move: Move, style: str | None = None, is_for_turn: bool = True) -> Key:
        return Key(self.move_label(move), move, style, is_for_turn)

    def action(self, move: Move, style: str = "", is_for_turn: bool = True) -> Action:
        turn = {"revision": self.table.revision} if is_for_turn else {}
        return {"label": self.move_label(move), "style": style, "send": {"move": str(move), **turn}}

    @property
    def is_solo(self) -> bool:
        return len(self.table.people_seats) == 1

    @property
    def game(self) -> Game:
        return self.table.game

    @property
    def game_name(self) -> Markup:
        return game_name(self.words, self.game.key, self.table.number)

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
        if isinstance(match, Contest):
            values = {"number": match.number, "deals": match.deals}
            if isinstance(match, Round):
                values |= {"round": match.round, "rounds": match.rounds}
            return [self.words(f"deal-of-{match.kind}", **values)]
        if match.kind == "practice":
            return [self.words("practice-line")]
        if match.length == 1:
            return []
        if self.table.match_id is None:
            return [self.words("match-of", length=match.length)]
        number = match.played + (self.result is None)
        return [self.words("match-hand", number=number, length=match.length)]

    def is_new_to(self, seat: int) -> bool:
        """In the first few turns of its player's first hand of the game."""
        is_first = self.seats[seat].player in self.table.newcomers
        return is_first and self.table.movers.count(seat) < FIRST_TURNS and not self.result

    def with_timeouts(self, lines: Sequence[Markup]) -> list[Markup]:
        """Given a line for each of the latest moves, mark those that the clock made."""
        late, first = self.words("out-of-time"), len(self.table.movers) - len(lines)
        return [line + late * (n in self.table.timed_out) for n, line in enumerate(lines, first)]

    def who(self, seat: int) -> str:
        """With the seat's number in the chat, whose commands take it, or if the name is shared."""
        sitter = self.seats[seat]
        name = player_name(self.words, sitter.player, sitter.name)
        is_shared = sitter.name and sum(other.name == sitter.name for other in self.seats) > 1
        return f"{self.table.number_of(seat)}·{name}" if self.in_chat or is_shared else name

    def names(self, seats: Iterable[int]) -> str:
        return self.words.plain("name-separator").join(map(self.who, seats))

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

    def with_level(self, seat: int) -> str:
        who, level = self.who(seat), self.level(seat)
        return self.words.plain("with-level", who=who, level=level) if level else who

    @property
    def wilds(self) -> Cards:
        return self.table.public.wilds if self.table.public else ()

    def cards(self, cards: Iterable[Card | None]) -> str:
        return self.words.cards(cards, self.wilds)

    @property
    def winners(self) -> str:
        assert self.result
        return self.names(self.result.winners)


Scene = Presenter[BasePublicView | None, AnySeatView]
"""A table of any game."""


def player_name(words: Translator, player: int, name: str) -> str:
    if player >= 0:
        return words.name(name)
    return "🤖" + words.plain("computer-names").split()[-player - 1]


def game_name(words: Translator, game_key: str, number: int) -> Markup:
    game = words(f"game-{game_key}")
    return words("game-at-table", game=game, number=number) if number else game


def wilds_of(scene: Scene) -> dict[str, str]:
    """As "7", or "hearts 7" for one suit's, so that a frame names no card that is not in sight."""
    names = [f"{Suit(card.suit or 0).name.lower()} {card.face}" for card in scene.wilds]
    in_every_suit = len(names) == len(Suit)
    return marked(scene.words, scene.game, [scene.wilds[0].face] if in_every_suit else names)


def marked(words: Translator, game: Game, wilds: Iterable[str]) -> dict[str, str]:
    """Each with the letter that is printed on its cards."""
    return {wild: words.plain(f"page-wild-{game.family}") for wild in wilds}
