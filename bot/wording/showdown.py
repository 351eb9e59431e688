"""Sentences about Showdown."""

from markupsafe import Markup

from bot.wording import three_cards
from bot.wording.table import TableWording
from core.game import Move
from core.showdown import PublicView

GameScene = TableWording[PublicView]


def recent(scene: GameScene) -> list[Markup]:
    return []


def move_label(scene: GameScene, move: Move) -> str:
    return scene.words.plain("button-show")


def outcome(scene: GameScene) -> list[Markup]:
    return three_cards.upset(scene, dict(enumerate(scene.public.hands)))
