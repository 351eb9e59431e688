"""A three-card hand, in Showdown and Zha Jin Hua alike."""

from math import floor

from markupsafe import Markup

from bot.games.presenter import Own, Presenter, Public
from core.deck import Cards
from core.zhajinhua.hands import HandType, classify, is_two_three_five, share_beaten


class ThreeCards(Presenter[Public, Own]):
    def type_name(self, cards: Cards) -> str:
        return self.words.plain(f"hand-{classify(cards).name.lower().replace('_', '-')}")

    def describe(self, cards: Cards) -> Markup:
        if not self.rules.hints:
            return self.words("my-type", type=self.type_name(cards))
        percent = floor(share_beaten(cards, self.rules) * 1000) / 10  # down, so never 100
        return self.words("my-type-beats", type=self.type_name(cards), percent=f"{percent:g}")

    def shown(self, cards: Cards) -> tuple[Cards, str]:
        return cards, f"{self.cards(cards)} · {self.type_name(cards)}" if cards else ""

    def upset(self, hands: dict[int, Cards]) -> list[Markup]:
        """Says why, when the worst-looking hand won."""
        assert self.result
        won_with_235 = any(is_two_three_five(hands[s]) for s in self.result.winners if s in hands)
        over_trips = HandType.THREE_OF_A_KIND in map(classify, hands.values())
        return [self.words("upset-235")] if won_with_235 and over_trips else []
