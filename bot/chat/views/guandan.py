"""How Guandan looks."""

from markupsafe import Markup

from bot.chat.pictures import Row
from bot.chat.views.picker import picker_rows
from bot.chat.views.scene import FEW_CARDS, Keyboard, Scene, in_rows
from bot.wording import guandan as wording
from bot.wording.guandan import levels_line, move_label, place_name, spell, spell_play
from bot.wording.table import as_typed
from core.climbing.words import WILD
from core.game import Move
from core.guandan.ladder import SEATS, partner_of
from core.guandan.menu import menu
from core.guandan.moves import PASS, give_move, play_move
from core.guandan.plays import order_at
from core.guandan.suits import straight_flushes
from core.guandan.views import PublicView, SeatView

GameScene = Scene[PublicView]
MOST_FLUSHES = 3


def status(scene: GameScene) -> list[Markup]:
    table = scene.public
    levels = [levels_line(scene.words, table.ladder)] if scene.table.match_id else []
    return [scene.words("guandan-level", level=wording.level_name(table)), *levels]


def seat_line(scene: GameScene, seat: int) -> Markup:
    words, left = scene.words, scene.public.count_shown(seat)
    line = words(f"team-line-{seat % 2}", who=scene.with_level(seat))
    if place := place_name(scene, seat):
        return line + f" · {place}"
    if left is None:
        return line
    return line + words("guandan-left", cards=left) + words("climb-few-cards") * (left <= FEW_CARDS)


def prompt(scene: GameScene) -> list[Markup]:
    table, words = scene.public, scene.words
    if table.givers:
        return [wording.tribute_prompt(scene)]
    if (turn := table.to_beat) and turn.play:
        return [words("climb-to-beat", who=scene.who(turn.seat), play=spell_play(scene, turn.play))]
    return [words("guandan-inherits" if table.inherits_lead else "climb-free-lead")]


def table_buttons(scene: GameScene) -> Keyboard:
    return [(scene.turn_button(move_label(scene, PASS), PASS),)] if scene.public.to_beat else []


def panel_buttons(scene: GameScene, view: SeatView, path: str) -> Keyboard:
    if view.seat not in scene.waiting:
        return []
    table = scene.public
    if table.givers:
        if len(view.givable) <= 4:
            gifts = [give_move(card) for card in view.givable]
            return in_rows([scene.turn_button(move_label(scene, m), m) for m in gifts], 2)
        return in_rows([scene.turn_button(scene.cards([c]), give_move(c)) for c in view.givable], 5)
    rows = picker_rows(
        scene,
        menu(view.cards, table.level, table.play_to_beat, path),
        lambda play: (spell_play(scene, play), play_move(play)),
        lambda folder: spell(scene, folder.first.body),
    )
    return [*rows, *table_buttons(scene)]


def command(scene: GameScene, move: Move) -> str:
    return as_typed(scene.words, move)


def shown_cards(scene: GameScene, seat: int) -> tuple[Row | None, str]:
    cards = scene.public.leftovers[seat]
    assert scene.result
    row = Row(cards, str(seat + 1), seat in scene.result.winners, scene.wilds)
    return row, " · ".join(filter(None, (place_name(scene, seat), scene.cards(cards))))


def about_cards(scene: GameScene, view: SeatView) -> list[Markup]:
    table, words = scene.public, scene.words
    if scene.result:
        return []
    lines = [words("guandan-partner", who=scene.who(partner_of(view.seat)))]
    if view.gift:
        return [words("guandan-my-gift", card=scene.cards([view.gift])), *lines]
    if flushes := straight_flushes(view.cards, table.level):
        plays = " / ".join(wording.flush_name(scene, play) for play in flushes[:MOST_FLUSHES])
        plays += " …" * (len(flushes) > MOST_FLUSHES)
        lines.append(words("guandan-flushes", plays=plays))
    if view.seat not in scene.waiting:
        return lines
    if table.givers:
        return [wording.giving_advice(scene, view.seat), *lines]
    unseen, faces = view.unseen, (WILD, *reversed(order_at(table.level)))
    counts = (
        words("guandan-count", rank=spell(scene, f), count=unseen[f]) for f in faces if unseen[f]
    )
    lines.append(words("climb-unseen", ranks=Markup("  ").join(counts)))
    if scene.game.is_stuck(view):
        lines.append(words("climb-cannot-beat"))
    elif len(table.turns) < SEATS and scene.is_solo:
        lines.append(words("guandan-typing-tip"))
    return lines
