"""How Zha Jin Hua looks."""

from markupsafe import Markup

from bot.letters import Button
from bot.pictures import Row
from bot.views import three_cards
from bot.views.scene import Keyboard, Scene, in_rows
from core.game import Move
from core.zhajinhua.game import CALL, FOLD, LOOK, Event, PublicView, SeatView

Table = Scene[PublicView]
RECENT = 4


def status(scene: Table) -> list[Markup]:
    table = scene.public
    progress = {"round": table.round, "cap": table.rules.round_cap}
    return [scene.words("zjh-status", pot=table.pot, stake=table.stake, **progress)]


def seat_line(scene: Table, seat: int) -> Markup:
    table = scene.public
    state = "out" if seat not in table.active else "seen" if seat in table.seen else "blind"
    return scene.words(f"zjh-seat-{state}", who=scene.who(seat), paid=table.paid[seat])


def recent(scene: Table) -> list[Markup]:
    return [_event_line(scene, event) for event in scene.public.events[-RECENT:]]


def _event_line(scene: Table, event: Event) -> Markup:
    who, verb = scene.who(event.seat), event.move.verb
    if event.loser is not None:
        rival = scene.who(int(event.move.arg) - 1)
        outcome = "lost" if event.loser == event.seat else "won"
        return scene.words(f"zjh-compare-{outcome}", who=who, rival=rival)
    blind = "-blind" if event.paid and not event.seen else ""
    return scene.words(f"zjh-{verb}{blind}", who=who, paid=event.paid, stake=event.move.arg)


def prompt(scene: Table) -> list[Markup]:
    rounds = scene.rules.blind_rounds
    return [scene.words("zjh-forced-blind", rounds=rounds)] if scene.public.round <= rounds else []


def table_buttons(scene: Table) -> Keyboard:
    return _buttons(scene, (*scene.public.legal_moves(scene.public.turn), LOOK))


def panel_buttons(scene: Table, view: SeatView, path: str) -> Keyboard:
    # Look is there even in a forced blind round: a panel is not redrawn when that ends.
    look = () if view.known else (LOOK,)
    return _buttons(scene, (*scene.public.legal_moves(view.seat), *look))


def _buttons(scene: Table, moves: tuple[Move, ...]) -> Keyboard:
    def priced(verb: str, style: str | None = None) -> list[Button]:
        chosen = (move for move in moves if move.verb == verb)
        return [scene.turn_button(move_label(scene, move), move, style) for move in chosen]

    def free(move: Move, style: str | None = None) -> list[Button]:
        label = move_label(scene, move)
        return [scene.button(label, move.verb, style=style)] if move in moves else []

    return [
        (*free(LOOK), *priced(CALL.verb, "primary"), *free(FOLD, "danger")),
        *in_rows(priced("raise"), 2),
        *in_rows(priced("compare"), 2),
    ]


def move_label(scene: Table, move: Move) -> str:
    price = scene.public.price(scene.public.turn, move)
    arg = scene.who(int(move.arg) - 1) if move.verb == "compare" else move.arg
    return scene.words.plain(f"button-{move.verb}", price=price, arg=arg)


def outcome(scene: Table) -> list[Markup]:
    table = scene.public
    capped = len(table.active) > 1
    return [
        scene.words("zjh-capped", cap=table.round) if capped else recent(scene)[-1],
        *three_cards.upset(scene, dict(table.shown)),
        scene.words("zjh-pot", pot=table.pot),
        *(scene.words("zjh-bonus", who=scene.who(s), points=n) for s, n in table.bonuses),
    ]


def shown_cards(scene: Table, seat: int) -> tuple[Row | None, str]:
    cards = dict(scene.public.shown).get(seat)
    return three_cards.shown(scene, seat, cards) if cards else (None, "")


def about_cards(scene: Table, view: SeatView) -> list[Markup]:
    lines = three_cards.describe(scene, view.known) if view.known else [scene.words("zjh-blind")]
    is_out = view.seat not in scene.public.active and not scene.result
    return [*lines, scene.words("zjh-you-are-out")] if is_out else lines
