"""How Dou Dizhu looks."""

from markupsafe import Markup

from bot.chat.content import Button
from bot.chat.pictures import Row
from bot.chat.views.scene import Keyboard, Scene, in_rows
from bot.locales.translator import WILD_MARK
from bot.wording.doudizhu import doubles_line, move_label, role, spell, spell_held, spell_play
from core.climbing.picker import Folder
from core.doudizhu.menu import menu
from core.doudizhu.moves import DOUBLES, PASS, REVEAL, play_move
from core.doudizhu.plays import Play
from core.doudizhu.seen import PublicView, SeatView
from core.game import Move

GameScene = Scene[PublicView]
FEW_CARDS = 2
ROW_CHARACTERS = 28  # what a row of buttons holds at 320 pixels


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
    warning = scene.words("ddz-few-cards") if left <= FEW_CARDS else ""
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
        return [scene.words("ddz-to-beat", who=scene.who(turn.seat), play=play)]
    return [scene.words("ddz-free-lead")]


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
    plays = [_play_button(scene, play, play == page.likeliest) for play in page.plays]
    folders = [_folder_button(scene, folder) for folder in page.folders]
    back = (scene.turn_button(scene.words.plain("button-back"), Move("menu", page.back or "")),)
    return [
        *_packed(plays),
        *_packed(folders),
        () if page.back is None else back,
        *table_buttons(scene),
        *([reveal] if reveal else []),
    ]


def _play_button(scene: GameScene, play: Play, is_likeliest: bool) -> Button:
    label, move = spell_play(scene, play), play_move(play, scene.public.wild)
    if is_likeliest and scene.rules.hints:
        return scene.turn_button(f"{label} ★", move, "primary")
    return scene.turn_button(label, move)


def _folder_button(scene: GameScene, folder: Folder[Play]) -> Button:
    """Its label is the traits that its plays share, in the order of `Play.traits`."""
    play, shared, label = (
        folder.first,
        folder.shared,
        scene.words.plain(f"kind-{folder.first.kind}"),
    )
    if shared:
        stand_ins = spell(scene, play.stand_ins[: max(shared - 2, 0)])
        wilds = (
            f"({WILD_MARK * len(play.stand_ins)}{stand_ins})"
            if shared > 1 and play.stand_ins
            else ""
        )
        kickers = spell_held(scene, play.kickers[: max(shared - 2 - len(play.stand_ins), 0)])
        label = " ".join(filter(None, (spell(scene, play.body), wilds, kickers)))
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
    return sum(0.4 if char in " ·" else 1 if char < "\u2700" else 2 for char in button.text)


def command(scene: GameScene, move: Move) -> str:
    is_plain = move.verb == "play" and "=" not in move.arg
    return f"/play {move_label(scene, move)}" if is_plain else f"/{move}"


def shown_cards(scene: GameScene, seat: int) -> tuple[Row | None, str]:
    cards, part = scene.public.leftovers[seat], scene.words.plain(role(scene.public, seat))
    assert scene.result
    row = Row(cards, str(seat + 1), seat in scene.result.winners, scene.wilds)
    left = scene.cards(cards) or scene.words.plain("ddz-went-out")
    return row, f"{part} · {left}"


def about_cards(scene: GameScene, view: SeatView) -> list[Markup]:
    if view.double and scene.public.undecided:
        return [scene.words("ddz-my-double", times=view.double)]
    if view.seat not in scene.waiting:
        return []
    table, unseen = scene.public, spell(scene, sorted(view.unseen.elements(), reverse=True))
    lines = [scene.words("ddz-unseen", ranks=unseen)]
    if scene.game.is_stuck(view):
        lines.append(scene.words("ddz-cannot-beat"))
    elif table.is_playing and len(table.turns) < len(scene.seats) and scene.is_solo:
        lines.append(scene.words("ddz-typing-tip"))
    return lines
