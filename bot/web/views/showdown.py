"""Showdown on the page."""

from bot.locales.translator import plain_text
from bot.web.views.parts import Dock, Emblem, Middle, SeatLook, at_any_time, faces
from bot.wording.showdown import GameScene, move_label
from bot.wording.three_cards import describe, type_name
from core.game import Move
from core.showdown import SHOW, SeatView

EMBLEMS = {"showdown": Emblem("♠Q ♠K ♠A")}


def seat(scene: GameScene, seat: int) -> SeatLook:
    if hands := scene.public.hands:
        return {"cards": faces(hands[seat]), "says": type_name(scene, hands[seat])}
    says = scene.words.plain("page-ready") if scene.public.ready[seat] else ""
    return {"cards": [None] * scene.game.hand_size, "says": says}


def middle(scene: GameScene) -> Middle:
    return {"pot": scene.public.pot}


def dock(scene: GameScene, own: SeatView) -> Dock:
    show = at_any_time(move_label(scene, SHOW), SHOW, "main")
    return Dock([show] * (own.seat in scene.waiting), plain_text(describe(scene, own.cards)[0]))


def name_of(scene: GameScene, move: Move) -> str:
    return ""
