"""How a trick is shown. Each climbing game adds its plays' names, and what comes before them."""

from abc import abstractmethod
from collections.abc import Sequence
from itertools import groupby
from typing import Any, Generic, TypeVar

from markupsafe import Markup

from bot.games.climbing.picker import picker_keys
from bot.games.parts import Action, Dock, Highlight, Keys, Middle, SeatLook, faces
from bot.games.presenter import Presenter
from bot.locales.translator import WILD_MARK, plain_text
from core.cards import BIG_JOKER, SMALL_JOKER
from core.climbing.grammar import RanksError
from core.climbing.picker import Folder, Menu
from core.climbing.tricks import PASS, APlay, Holding, Public, Turn
from core.climbing.words import WILD
from core.deck import Cards
from core.game import Move

FEW_CARDS = 2  # from which a seat is marked
FEWEST_RECENT = 3

Own = TypeVar("Own", bound=Holding[Any])


class Climbing(Presenter[Public, Own], Generic[Public, Own, APlay]):
    @abstractmethod
    def held(self, play: APlay) -> str:
        """Its cards, as they are held."""

    def reading(self, play: APlay) -> str:
        """What it is read as, if a wild is among other cards."""
        return ""

    def kind_name(self, play: APlay) -> str:
        return self.words.plain(f"kind-{play.kind}")

    @abstractmethod
    def plays_named(self, move: Move) -> Sequence[APlay]:
        """With no hand to look at. Raises `RanksError`."""

    @abstractmethod
    def move_for(self, play: APlay) -> Move: ...

    @abstractmethod
    def menu(self, own: Own, path: str) -> Menu[APlay]: ...

    @abstractmethod
    def shared_traits(self, folder: Folder[APlay]) -> str:
        """The label of a folder inside a kind."""

    @abstractmethod
    def unseen(self, own: Own) -> dict[str, int]:
        """The count of every face in the game, the highest first."""

    def standing(self, seat: int) -> str:
        """Its role or its place, if it has one."""
        return ""

    # Words.

    def spell(self, faces: str) -> str:
        """Like ranks stay together: "333 44", "10 J Q K ✨"."""
        jokers = {"B": self.words.joker(SMALL_JOKER), "R": self.words.joker(BIG_JOKER)}
        printed = jokers | {"T": "10", WILD: WILD_MARK}
        groups = ([printed.get(face, face) for _ in alike] for face, alike in groupby(faces))
        return " ".join(("·" if group[0] == "10" else "").join(group) for group in groups)

    def spell_play(self, play: APlay) -> str:
        return " = ".join(filter(None, (self.held(play), self.reading(play))))

    def recent(self) -> list[Markup]:
        turns = self.public.turns[-max(len(self.seats), FEWEST_RECENT) :]
        return self.with_timeouts([*map(self.turn_line, turns)])

    def pass_words(self) -> tuple[str, str]:
        """The names of a pass's line in the log, and of its word at a seat."""
        return "climb-passed", "button-pass"

    def turn_line(self, turn: Turn[APlay]) -> Markup:
        if turn.play is None:
            return self.words(self.pass_words()[0], who=self.who(turn.seat))
        play, kind = self.spell_play(turn.play), self.kind_name(turn.play)
        return self.words("climb-played", who=self.who(turn.seat), play=play, kind=kind)

    def move_label(self, move: Move) -> str:
        if move == PASS:
            return self.words.plain("button-pass")
        return self.spell_play(self.plays_named(move)[0])

    def lead_line(self) -> Markup:
        return self.words("climb-free-lead")

    def duty_lines(self, own: Own) -> list[Markup]:
        """What holds the seat on turn to less than a free choice."""
        return [self.words("climb-cannot-beat")] * own.is_stuck

    # In the chat.

    def warning(self, cards_left: int) -> Markup:
        return self.words("climb-few-cards") * (cards_left <= FEW_CARDS)

    def prompt(self) -> list[Markup]:
        if (turn := self.public.to_beat) and turn.play:
            who, play = self.who(turn.seat), self.spell_play(turn.play)
            return [self.words("climb-to-beat", who=who, play=play)]
        return [self.lead_line()]

    def table_keys(self) -> Keys:
        return [(self.key(PASS),)] if self.public.may_pass else []

    def panel_keys(self, own: Own, path: str) -> Keys:
        if own.seat not in self.waiting:
            return []
        return [*picker_keys(self, self.menu(own, path), path), *self.table_keys()]

    def about_cards(self, own: Own) -> list[Markup]:
        if own.seat not in self.waiting:
            return []
        table = self.public
        is_new = self.is_solo and len(table.turns) < len(self.seats) and table.is_playing
        tip = [self.words(f"{self.game.family}-typing-tip")] * is_new
        unseen = self.words("climb-unseen", ranks=self.spell_unseen(self.unseen(own)))
        return [unseen, *(self.duty_lines(own) or tip)]

    def spell_unseen(self, counts: dict[str, int]) -> str:
        return self.spell("".join(face * count for face, count in counts.items()))

    def shown_cards(self, seat: int) -> tuple[Cards, str]:
        cards = self.public.leftovers[seat]
        left = self.cards(cards) or self.words.plain("climb-went-out")
        return cards, " · ".join(filter(None, (self.standing(seat), left)))

    def command(self, move: Move) -> str:
        is_plain = move.verb == "play" and move.arg.isalnum() and WILD not in move.arg
        return f"/play {self.move_label(move)}" if is_plain else super().command(move)

    # On the page.

    def seat(self, seat: int) -> SeatLook:
        table, turn = self.public, self.public.last_turn_of(seat)
        look: SeatLook = {"count": table.cards_left[seat], "role": self.standing(seat)}
        if table.leftovers and table.leftovers[seat]:
            return look | {"cards": faces(table.leftovers[seat])}
        if turn is None or (seat in self.waiting and (table.to_beat or turn.play is None)):
            return look
        if turn.play is None:
            return look | {"says": self.words.plain(self.pass_words()[1])}
        reading = self.reading(turn.play)
        look |= {"cards": faces(turn.cards), "says": reading and f"= {reading}"}
        return look | {"to_beat": True} if turn == table.to_beat else look

    def score_note(self, seat: int) -> str:
        left = self.public.cards_left[seat]
        cards = self.words.plain("page-cards-left", cards=left) if left else ""
        return " · ".join(filter(None, (self.seat(seat)["role"], cards))) or self.words.plain(
            "climb-went-out"
        )

    def facts(self) -> Middle:
        return {"facts": []}

    def highlight(self) -> Highlight | None:
        for number, turn in reversed([*enumerate(self.public.turns, 1)]):
            if turn.play and turn.play.tier:
                return {"number": number, "kind": "blast", "text": self.kind_name(turn.play)}
        return None

    def middle(self) -> Middle:
        found, highlight = self.facts() | {"long_hands": True}, self.highlight()
        return found | {"highlight": highlight} if highlight else found

    def dock(self, own: Own) -> Dock:
        words, is_mine = self.words, own.seat in self.waiting and self.public.is_playing
        names = {"B": "page-small-joker", "R": "page-big-joker"}
        names[WILD] = f"page-wild-{self.game.family}"
        counter = [
            (words.plain(names[face]) if face in names else self.spell(face), count)
            for face, count in self.unseen(own).items()
        ]
        passing: Action = {"label": self.move_label(PASS)}
        if is_mine and self.public.may_pass:
            passing = self.action(PASS, "main" * own.is_stuck)
        about = plain_text((self.duty_lines(own) or self.prompt())[0]) if is_mine else ""
        return Dock([passing], about, picks=True, counter=counter)

    def name_of_play(self, move: Move) -> str:
        try:
            plays = self.plays_named(move)
        except RanksError:
            return ""
        if len(plays) != 1:
            return ""
        return f"{self.kind_name(plays[0])} {self.reading(plays[0])}".strip()
