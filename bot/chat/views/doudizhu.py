"""How Dou Dizhu looks."""

from markupsafe import Markup

from bot.chat.pictures import Row
from bot.chat.views.picker import picker_rows
from bot.chat.views.scene import FEW_CARDS, Keyboard, Scene
from bot.locales.translator import WILD_MARK
from bot.wording.doudizhu import doubles_line, move_label, role, spell, spell_held, spell_play
from bot.wording.table import as_typed
from core.climbing.picker import Folder
from core.doudizhu.menu import menu
from core.doudizhu.moves import DOUBLES, PASS, REVEAL, play_move
from core.doudizhu.plays import Play
from core.doudizhu.views import PublicView, SeatView
from core.game import Move

GameScene = Scene[PublicView]


def status(scene: GameScene) -> list[Markup]:
    table, words = scene.public, scene.words
    if table.landlord is None:
        redealt = [words("ddz-redealt", number=table.deal_number)] if table.deal_number > 1 else []
        return [words("ddz-grabbing" if table.rules.grab else "ddz-bidding"), *redealt]
    kitty = scene.cards(table.kitty)
    lines = [words("ddz-status", kitty=kitty, base=table.base, multiplier=table.multiplier)]
    if table.wild:
        lines.append(words("ddz-wild", rank=spell(scene, [table.wild])))
    lines += doubles_line(scene) if table.turns else []
    if table.open_hand:
        lines.append(words("ddz-open-hand", cards=scene.cards(table.open_hand)))
    if not table.highest_bid and len(table.turns) < len(scene.seats):
        lines.append(words("ddz-forced-landlord", who=scene.who(table.landlord)))
    return lines


def seat_line(scene: GameScene, seat: int) -> Markup:
    table = scene.public
    left = table.cards_left[seat]
    warning = scene.words("climb-few-cards") if left <= FEW_CARDS else ""
    part = "bidder" if table.landlord is None else role(table, seat)
    return scene.words(f"ddz-seat-{part}", who=scene.with_level(seat), cards=left) + warning


def prompt(scene: GameScene) -> list[Markup]:
    table = scene.public
    if table.landlord is None:
        return []
    if table.undecided:
        return [
            scene.words(
                "ddz-doubling",
                who=scene.words.plain("name-separator").join(map(scene.who, table.undecided)),
            )
        ]
    if (turn := table.to_beat) and turn.play:
        play = spell_play(scene, turn.play)
        return [scene.words("climb-to-beat", who=scene.who(turn.seat), play=play)]
    return [scene.words("climb-free-lead")]


def table_buttons(scene: GameScene) -> Keyboard:
    table = scene.public
    bids = table.open_bids if table.landlord is None else ()
    offers = (*bids, PASS) if bids or table.to_beat else ()
    rows = [(DOUBLES[2], DOUBLES[4]), (DOUBLES[1],)] if table.undecided else [offers]
    return [tuple(scene.turn_button(move_label(scene, move), move) for move in row) for row in rows]


def panel_buttons(scene: GameScene, view: SeatView, path: str) -> Keyboard:
    if view.seat not in scene.waiting:
        return []
    table = scene.public
    if not table.is_playing:
        return table_buttons(scene)
    reveal = (scene.turn_button(move_label(scene, REVEAL), REVEAL),) if table.may_reveal else ()
    page = menu(view.ranks, table.play_to_beat, path, table.wild)
    rows = picker_rows(
        scene,
        page,
        lambda play: (spell_play(scene, play), play_move(play, table.wild)),
        lambda folder: _shared_traits(scene, folder),
    )
    return [*rows, *table_buttons(scene), *([reveal] if reveal else [])]


def _shared_traits(scene: GameScene, folder: Folder[Play]) -> str:
    """In the order of `Play.traits`."""
    play, shared = folder.first, folder.shared
    stand_ins = spell(scene, play.stand_ins[: max(shared - 2, 0)])
    wilds = (
        f"({WILD_MARK * len(play.stand_ins)}{stand_ins})" if shared > 1 and play.stand_ins else ""
    )
    kickers = spell_held(scene, play.kickers[: max(shared - 2 - len(play.stand_ins), 0)])
    return " ".join(filter(None, (spell(scene, play.body), wilds, kickers)))


def command(scene: GameScene, move: Move) -> str:
    is_plain = move.verb == "play" and "=" not in move.arg
    return f"/play {move_label(scene, move)}" if is_plain else as_typed(scene.words, move)


def shown_cards(scene: GameScene, seat: int) -> tuple[Row | None, str]:
    cards, part = scene.public.leftovers[seat], scene.words.plain(role(scene.public, seat))
    assert scene.result
    row = Row(cards, str(seat + 1), seat in scene.result.winners, scene.wilds)
    left = scene.cards(cards) or scene.words.plain("climb-went-out")
    return row, f"{part} · {left}"


def about_cards(scene: GameScene, view: SeatView) -> list[Markup]:
    if view.double and scene.public.undecided:
        return [scene.words("ddz-my-double", times=view.double)]
    if view.seat not in scene.waiting:
        return []
    table, unseen = scene.public, spell(scene, sorted(view.unseen.elements(), reverse=True))
    lines = [scene.words("climb-unseen", ranks=unseen)]
    if scene.game.is_stuck(view):
        lines.append(scene.words("climb-cannot-beat"))
    elif table.is_playing and len(table.turns) < len(scene.seats) and scene.is_solo:
        lines.append(scene.words("ddz-typing-tip"))
    return lines
