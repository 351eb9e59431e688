"""How Showdown looks."""

from markupsafe import Markup

from bot.chat.pictures import Row
from bot.chat.views import three_cards
from bot.chat.views.scene import Keyboard, Scene
from bot.wording.showdown import move_label
from bot.wording.three_cards import describe
from core.game import Move
from core.showdown import SHOW, PublicView, SeatView

GameScene = Scene[PublicView]


def status(scene: GameScene) -> list[Markup]:
    return [scene.words("showdown-pot", pot=scene.public.pot)]


def seat_line(scene: GameScene, seat: int) -> Markup:
    line = "showdown-ready" if scene.public.ready[seat] else "showdown-deciding"
    return scene.words(line, who=scene.with_level(seat))


def prompt(scene: GameScene) -> list[Markup]:
    return [scene.words("showdown-prompt")]


def table_buttons(scene: GameScene) -> Keyboard:
    return [(scene.button(move_label(scene, SHOW), SHOW.verb, style="primary"),)]


def command(scene: GameScene, move: Move) -> str:
    return f"/{move}"


def shown_cards(scene: GameScene, seat: int) -> tuple[Row | None, str]:
    return three_cards.shown(scene, seat, scene.public.hands[seat])


def about_cards(scene: GameScene, view: SeatView) -> list[Markup]:
    return describe(scene, view.cards)


def panel_buttons(scene: GameScene, view: SeatView, path: str) -> Keyboard:
    return table_buttons(scene) if view.seat in scene.waiting else []
