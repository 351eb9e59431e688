"""Sentences about Zha Jin Hua."""

from markupsafe import Markup

from bot.wording import three_cards
from bot.wording.table import TableWording
from core.game import Move
from core.zhajinhua.game import Event, PublicView

GameScene = TableWording[PublicView]
RECENT = 4


def recent(scene: GameScene) -> list[Markup]:
    events = [*enumerate(scene.public.events)][-RECENT:]
    return [event_line(scene, event, place in scene.table.timed_out) for place, event in events]


def event_line(scene: GameScene, event: Event, timed_out: bool) -> Markup:
    who, verb = scene.who(event.seat), "timeout" if timed_out else event.move.verb
    if event.loser is not None:
        outcome = "lost" if event.loser == event.seat else "won"
        return scene.words(f"zjh-compare-{outcome}", who=who, rival=rival_of(scene, event.move))
    blind = "-blind" if event.paid and not event.seen else ""
    return scene.words(f"zjh-{verb}{blind}", who=who, paid=event.paid, stake=event.move.arg)


def rival_of(scene: GameScene, compare: Move) -> str:
    return scene.who(int(compare.arg) - 1)


def move_label(scene: GameScene, move: Move) -> str:
    price = scene.public.price(scene.public.turn, move)
    arg = rival_of(scene, move) if move.verb == "compare" else move.arg
    return scene.words.plain(f"button-{move.verb}", price=price, arg=arg)


def outcome(scene: GameScene) -> list[Markup]:
    table = scene.public
    capped = len(table.active) > 1
    return [
        scene.words("zjh-capped", cap=table.round) if capped else recent(scene)[-1],
        *three_cards.upset(scene, dict(table.shown)),
        scene.words("zjh-pot", pot=table.pot),
        *(scene.words("zjh-bonus", who=scene.who(s), points=n) for s, n in table.bonuses),
    ]
