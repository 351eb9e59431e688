"""How Zha Jin Hua looks."""

from markupsafe import Markup

from bot.chat.content import Button
from bot.chat.pictures import Row
from bot.chat.views import three_cards
from bot.chat.views.scene import Keyboard, Scene, in_rows
from bot.wording.three_cards import describe
from bot.wording.zhajinhua import move_label, rival_of
from core.game import Move
from core.zhajinhua.game import CALL, FOLD, LOOK, PublicView, SeatView

GameScene = Scene[PublicView]


def status(scene: GameScene) -> list[Markup]:
    table = scene.public
    progress = {"round": table.round, "cap": table.rules.round_cap}
    return [scene.words("zjh-status", pot=table.pot, stake=table.stake, **progress)]


def seat_line(scene: GameScene, seat: int) -> Markup:
    table = scene.public
    state = "out" if seat not in table.active else "seen" if seat in table.seen else "blind"
    return scene.words(f"zjh-seat-{state}", who=scene.with_level(seat), paid=table.paid[seat])


def prompt(scene: GameScene) -> list[Markup]:
    table, rounds, lines = scene.public, scene.rules.blind_rounds, []
    if table.round <= rounds:
        lines.append(scene.words("zjh-forced-blind", rounds=rounds))
    compares = [move for move in table.legal_moves(table.turn) if move.verb == "compare"]
    if len(compares) > 1:
        lines.append(scene.words("zjh-rivals", price=table.price(table.turn, compares[0])))
    return lines


def table_buttons(scene: GameScene) -> Keyboard:
    return _buttons(scene, scene.public.turn, has_looked=False)


def panel_buttons(scene: GameScene, view: SeatView, path: str) -> Keyboard:
    if view.known and view.seat not in scene.public.active:
        return []
    return _buttons(scene, view.seat, has_looked=bool(view.known))


def _buttons(scene: GameScene, seat: int, has_looked: bool) -> Keyboard:
    words, moves = scene.words, scene.public.legal_moves(seat)

    def priced(verb: str, style: str | None = None) -> list[Button]:
        chosen = (move for move in moves if move.verb == verb)
        return [scene.turn_button(move_label(scene, move), move, style) for move in chosen]

    # Something harmless takes Look's place, or a doubled tap would land on Call or Fold. Look is
    # there even in a forced blind round: a panel is not redrawn when that ends.
    label, verb = ("button-looked", "hand") if has_looked else ("button-look", LOOK.verb)
    wait = scene.button("⏳", "wait")
    [call] = priced(CALL.verb, "primary") or [wait]
    fold = scene.button(move_label(scene, FOLD), FOLD.verb, style="danger")
    steady = (scene.button(words.plain(label), verb), call, fold if FOLD in moves else wait)
    rivals = priced("compare")
    if len(rivals) > 1:  # half a row holds only the name, so the prompt gives the price
        rivals = [
            scene.turn_button(words.plain("button-rival", who=rival_of(scene, move)), move)
            for move in moves
            if move.verb == "compare"
        ]
    # A chat hangs from its bottom edge, so the rows that come and go are above the steady one.
    return [*in_rows(rivals, 2), *in_rows(priced("raise"), 2), steady]


def command(scene: GameScene, move: Move) -> str:
    return f"/{move}"


def shown_cards(scene: GameScene, seat: int) -> tuple[Row | None, str]:
    cards = dict(scene.public.shown).get(seat)
    return three_cards.shown(scene, seat, cards) if cards else (None, "")


def about_cards(scene: GameScene, view: SeatView) -> list[Markup]:
    lines = describe(scene, view.known) if view.known else []
    if not (view.known or scene.result) and view.seat in scene.public.active:
        lines.append(scene.words("zjh-blind"))
    return [*lines, *_how_it_went_out(scene, view.seat)]


def _how_it_went_out(scene: GameScene, seat: int) -> list[Markup]:
    for place, event in enumerate(scene.public.events):
        if event.loser == seat:
            rival = rival_of(scene, event.move) if event.seat == seat else scene.who(event.seat)
            return [scene.words("zjh-out-compared", rival=rival)]
        if event.seat == seat and event.move == FOLD:
            return [
                scene.words(
                    "zjh-out-timeout" if place in scene.table.timed_out else "zjh-out-folded"
                )
            ]
    return []
