"""Words for a three-card hand, in Showdown and Zha Jin Hua alike."""

from math import floor

from markupsafe import Markup

from bot.wording.table import AnyWording
from core.deck import Cards
from core.zhajinhua.hands import HandType, classify, is_two_three_five, share_beaten


def type_name(scene: AnyWording, cards: Cards) -> str:
    return scene.words.plain(f"hand-{classify(cards).name.lower().replace('_', '-')}")


def describe(scene: AnyWording, cards: Cards) -> list[Markup]:
    kind = type_name(scene, cards)
    if not scene.rules.hints:
        return [scene.words("my-type", type=kind)]
    percent = floor(share_beaten(cards, scene.rules) * 1000) / 10  # down, so never 100
    return [scene.words("my-type-beats", type=kind, percent=f"{percent:g}")]


def upset(scene: AnyWording, hands: dict[int, Cards]) -> list[Markup]:
    """Says why, when the worst-looking hand won."""
    assert scene.result
    won_with_235 = any(is_two_three_five(hands[s]) for s in scene.result.winners if s in hands)
    over_trips = HandType.THREE_OF_A_KIND in map(classify, hands.values())
    return [scene.words("upset-235")] if won_with_235 and over_trips else []
