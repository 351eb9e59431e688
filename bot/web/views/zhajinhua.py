"""Zha Jin Hua on the page."""

from bot.locales.translator import plain_text
from bot.web.views.parts import Action, Dock, Emblem, Middle, SeatLook, at_any_time, faces, on_turn
from bot.wording.three_cards import describe, type_name
from bot.wording.zhajinhua import GameScene, event_line, move_label
from core.game import Move
from core.zhajinhua.game import CALL, FOLD, LOOK, Event, SeatView

EMBLEMS = {"zjh": Emblem("♦A ♣A ♥A")}


def seat(scene: GameScene, seat: int) -> SeatLook:
    table, shown = scene.public, dict(scene.public.shown).get(seat)
    state = "out" if seat not in table.active else "seen" if seat in table.seen else "blind"
    own = (event for event in reversed(table.events) if seat in (event.seat, event.loser))
    last = next((event for event in own if event.move != LOOK), None)
    says = _says(scene, seat, last) if last and seat not in scene.waiting else ""
    return {
        "role": scene.words.plain(f"page-{state}"),
        "crowned": seat == table.dealer,
        "paid": table.paid[seat],
        "says": type_name(scene, shown) if shown else says,
        "cards": faces(shown) if shown else [None] * scene.game.hand_size,
        "out": state == "out",
    }


def _says(scene: GameScene, seat: int, event: Event) -> str:
    if event.loser is not None:
        return scene.words.plain("page-lost-compare" if event.loser == seat else "page-won-compare")
    return scene.words.plain(f"page-said-{event.move.verb}", paid=event.paid, stake=event.move.arg)


def middle(scene: GameScene) -> Middle:
    table, words = scene.public, scene.words
    facts = [
        (words.plain("page-stake"), str(table.stake)),
        (words.plain("page-round"), f"{table.round}/{table.rules.round_cap}"),
    ]
    found: Middle = {"facts": facts} if scene.result else {"facts": facts, "pot": table.pot}
    for number, event in enumerate(table.events):
        if event.loser is not None:
            text = plain_text(event_line(scene, event, timed_out=False))
            found["highlight"] = {"number": number, "kind": "duel", "text": text}
    return found


def dock(scene: GameScene, own: SeatView) -> Dock:
    words, moves = scene.words, scene.public.legal_moves(own.seat)

    def among(verb: str) -> Action:
        offered = [on_turn(scene, move_label(scene, m), m) for m in moves if m.verb == verb]
        return {"label": words.plain(f"page-{verb}"), "choices": offered}

    call: Action = {"label": words.plain("page-call"), "style": "main"}
    if CALL in moves:
        call = on_turn(scene, move_label(scene, CALL), CALL, "main")
    fold = at_any_time(move_label(scene, FOLD), FOLD, "risky")
    actions = [fold, among("compare"), among("raise"), call] if FOLD in moves else []
    if own.known:
        return Dock(actions, plain_text(describe(scene, own.known)[0]))
    look = at_any_time(move_label(scene, LOOK), LOOK) if LOOK in moves else None
    if own.seat not in scene.public.active:
        return Dock(actions, words.plain("page-out-of-hand"), turn_over=look)
    if look is None:
        return Dock(actions, words.plain("zjh-forced-blind", rounds=scene.rules.blind_rounds))
    return Dock(actions, words.plain("zjh-blind"), turn_over=look)


def name_of(scene: GameScene, move: Move) -> str:
    return ""
