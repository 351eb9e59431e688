"""How Dou Dizhu looks."""

from markupsafe import Markup

from bot.chat.content import Button
from bot.chat.pictures import Row
from bot.chat.views.scene import Keyboard, Scene, in_rows
from bot.wording.doudizhu import move_label, role, spell, spell_play
from core.doudizhu.game import PASS, PublicView, SeatView, play_move
from core.doudizhu.menu import Folder, menu
from core.doudizhu.plays import Play, legal_plays
from core.game import Move

GameScene = Scene[PublicView]
FEW_CARDS = 2
ROW_CHARACTERS = 28  # what a row of buttons holds at 320 pixels


def status(scene: GameScene) -> list[Markup]:
    table, words = scene.public, scene.words
    if table.landlord is None:
        redealt = [words("ddz-redealt", number=table.deal_number)] if table.deal_number > 1 else []
        return [words("ddz-grabbing" if table.rules.grab else "ddz-bidding"), *redealt]
    kitty = words.cards(table.kitty)
    lines = [words("ddz-status", kitty=kitty, base=table.base, multiplier=table.multiplier)]
    if not table.highest_bid and len(table.turns) < len(scene.seats):
        lines.append(words("ddz-forced-landlord", who=scene.who(table.landlord)))
    return lines


def seat_line(scene: GameScene, seat: int) -> Markup:
    table = scene.public
    left = table.cards_left[seat]
    warning = scene.words("ddz-few-cards") if left <= FEW_CARDS else ""
    part = "bidder" if table.landlord is None else role(table, seat)
    return scene.words(f"ddz-seat-{part}", who=scene.who(seat), cards=left) + warning


def prompt(scene: GameScene) -> list[Markup]:
    table = scene.public
    if table.landlord is None:
        return []
    if (turn := table.to_beat) and turn.play:
        play = spell_play(scene, turn.play)
        return [scene.words("ddz-to-beat", who=scene.who(turn.seat), play=play)]
    return [scene.words("ddz-free-lead")]


def table_buttons(scene: GameScene) -> Keyboard:
    table = scene.public
    bids = table.open_bids if table.landlord is None else ()
    offers = (*bids, PASS) if bids or table.to_beat else ()
    return [tuple(scene.turn_button(move_label(scene, move), move) for move in offers)]


def panel_buttons(scene: GameScene, view: SeatView, path: str) -> Keyboard:
    if view.seat not in scene.waiting:
        return []
    if scene.public.landlord is None:
        return table_buttons(scene)
    page = menu(view.ranks, scene.public.play_to_beat, path)
    plays = [_play_button(scene, play, play == page.likeliest) for play in page.plays]
    folders = [_folder_button(scene, folder) for folder in page.folders]
    back = (scene.turn_button(scene.words.plain("button-back"), Move("menu", page.back or "")),)
    return [
        *_packed(plays),
        *_packed(folders),
        () if page.back is None else back,
        *table_buttons(scene),
    ]


def _play_button(scene: GameScene, play: Play, is_likeliest: bool) -> Button:
    label, move = spell_play(scene, play), play_move(play)
    if is_likeliest and scene.rules.hints:
        return scene.turn_button(f"{label} ★", move, "primary")
    return scene.turn_button(label, move)


def _folder_button(scene: GameScene, folder: Folder) -> Button:
    label = spell(scene, folder.stem) or scene.words.plain(f"kind-{folder.kind}")
    return scene.turn_button(f"{label} …", Move("menu", folder.path))


def _packed(buttons: list[Button]) -> Keyboard:
    """Buttons in a row are equally wide, so the longest label decides how many fit."""
    rows: Keyboard = []
    while buttons:
        fits = (n for n in (4, 3, 2) if n * max(map(_width, buttons[:n])) <= ROW_CHARACTERS)
        rows.append(in_rows(buttons, next(fits, 1))[0])
        buttons = buttons[len(rows[-1]) :]
    return rows


def _width(button: Button) -> float:
    return sum(0.4 if char in " ·" else 1 if char < "\u3000" else 2 for char in button.text)


def command(scene: GameScene, move: Move) -> str:
    return f"/play {move_label(scene, move)}" if move.verb == "play" else f"/{move}"


def shown_cards(scene: GameScene, seat: int) -> tuple[Row | None, str]:
    cards, part = scene.public.leftovers[seat], scene.words.plain(role(scene.public, seat))
    assert scene.result
    row = Row(cards, str(seat + 1), seat in scene.result.winners)
    left = scene.words.cards(cards) or scene.words.plain("ddz-went-out")
    return row, f"{part} · {left}"


def about_cards(scene: GameScene, view: SeatView) -> list[Markup]:
    if view.seat not in scene.waiting:
        return []
    table, unseen = scene.public, spell(scene, sorted(view.unseen.elements(), reverse=True))
    lines = [scene.words("ddz-unseen", ranks=unseen)]
    if (last := table.play_to_beat) and not legal_plays(view.ranks, last.ranks):
        lines.append(scene.words("ddz-cannot-beat"))
    elif table.landlord is not None and len(table.turns) < len(scene.seats) and scene.is_solo:
        lines.append(scene.words("ddz-typing-tip"))
    return lines
