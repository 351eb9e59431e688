"""How Showdown is shown."""

from typing import ClassVar

from markupsafe import Markup

from bot.games.parts import Dock, Emblem, Keys, Middle, SeatLook, faces
from bot.games.three_cards.presenter import ThreeCards
from bot.locales.translator import plain_text
from core.deck import Cards
from core.game import Move
from core.showdown import SHOW, PublicView, SeatView


class Showdown(ThreeCards[PublicView, SeatView]):
    EMBLEMS: ClassVar = {"showdown": Emblem("♠Q ♠K ♠A")}

    def move_label(self, move: Move) -> str:
        return self.words.plain("button-show")

    def outcome(self) -> list[Markup]:
        return self.upset(dict(enumerate(self.public.hands)))

    def status(self) -> list[Markup]:
        return [self.words("showdown-pot", pot=self.public.pot)]

    def seat_line(self, seat: int) -> Markup:
        line = "showdown-ready" if self.public.ready[seat] else "showdown-deciding"
        return self.words(line, who=self.with_level(seat))

    def prompt(self) -> list[Markup]:
        return [self.words("showdown-prompt")]

    def table_keys(self) -> Keys:
        return [(self.key(SHOW, "primary", is_for_turn=False),)]

    def panel_keys(self, own: SeatView, path: str) -> Keys:
        return self.table_keys() if own.seat in self.waiting else []

    def about_cards(self, own: SeatView) -> list[Markup]:
        return [self.describe(own.cards)]

    def shown_cards(self, seat: int) -> tuple[Cards, str]:
        return self.shown(self.public.hands[seat])

    def seat(self, seat: int) -> SeatLook:
        if hands := self.public.hands:
            return {"cards": faces(hands[seat]), "says": self.type_name(hands[seat])}
        says = self.words.plain("page-ready") if self.public.ready[seat] else ""
        return {"cards": [None] * self.game.hand_size, "says": says}

    def middle(self) -> Middle:
        return {"pot": self.public.pot}

    def dock(self, own: SeatView) -> Dock:
        show = self.action(SHOW, "main", is_for_turn=False)
        return Dock([show] * (own.seat in self.waiting), plain_text(self.describe(own.cards)))
