"""A three-card hand in a result, in Showdown and Zha Jin Hua alike."""

from bot.chat.pictures import Row
from bot.chat.views.scene import AnyScene
from bot.wording.three_cards import type_name
from core.deck import Cards


def shown(scene: AnyScene, seat: int, cards: Cards) -> tuple[Row, str]:
    assert scene.result
    row = Row(cards, str(seat + 1), seat in scene.result.winners)
    return row, f"{scene.words.cards(cards)} · {type_name(scene, cards)}"
