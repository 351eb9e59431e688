"""How Dou Dizhu looks."""

from collections import Counter
from collections.abc import Iterable

from markupsafe import Markup

from bot.chat.content import Button
from bot.chat.pictures import Row
from bot.chat.views.scene import Keyboard, Scene, in_rows
from core.cards import SMALL_JOKER
from core.doudizhu.game import PASS, Bid, PublicView, SeatView, Turn, play_move
from core.doudizhu.menu import Folder, menu
from core.doudizhu.plays import Play, legal_plays, recognise
from core.doudizhu.ranks import format_ranks, parse_ranks
from core.game import Move

GameScene = Scene[PublicView]
RECENT = 3
FEW_CARDS = 2
ROW_CHARACTERS = 28  # what a row of buttons holds at 320 pixels


def _spell(scene: GameScene, ranks: Iterable[int]) -> str:
    """Like ranks stay together: "333 44", "10 J Q K A"."""
    groups = []
    for rank, alike in Counter(ranks).items():
        face = scene.words.joker(rank) if rank >= SMALL_JOKER else format_ranks((rank,))
        groups.append("·".join(["10"] * alike) if face == "T" else face * alike)
    return " ".join(groups)


def _spell_play(scene: GameScene, play: Play) -> str:
    return _spell(scene, (*play.body, *play.kickers))


def _played(scene: GameScene, play: Play) -> dict[str, str]:
    return {"play": _spell_play(scene, play), "kind": scene.words.plain(f"kind-{play.kind}")}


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
    role = "bidder" if table.landlord is None else _role(table, seat)
    return scene.words(f"ddz-seat-{role}", who=scene.who(seat), cards=left) + warning


def _role(table: PublicView, seat: int) -> str:
    return "landlord" if seat == table.landlord else "peasant"


def recent(scene: GameScene) -> list[Markup]:
    table = scene.public
    if table.turns:
        lines = [_turn_line(scene, turn) for turn in table.turns[-RECENT:]]
    else:
        lines = [_bid_line(scene, bid, table.bids[:n]) for n, bid in enumerate(table.bids)]
    late = scene.words("out-of-time")
    return [line + late * scene.was_timeout(len(lines) - n) for n, line in enumerate(lines)]


def _turn_line(scene: GameScene, turn: Turn) -> Markup:
    if turn.play is None:
        return scene.words("ddz-passed", who=scene.who(turn.seat))
    return scene.words("ddz-played", who=scene.who(turn.seat), **_played(scene, turn.play))


def _bid_line(scene: GameScene, bid: Bid, earlier: tuple[Bid, ...]) -> Markup:
    kind = _bid_kind(scene, called=any(other.value for other in earlier))
    line = f"ddz-said-{kind}" if bid.value else f"ddz-said-no-{kind}"
    return scene.words(line, who=scene.who(bid.seat), bid=bid.value)


def _bid_kind(scene: GameScene, called: bool) -> str:
    return "bid" if not scene.rules.grab else "grab" if called else "claim"


def prompt(scene: GameScene) -> list[Markup]:
    table = scene.public
    if table.landlord is None:
        return []
    if (turn := table.to_beat) and turn.play:
        play = _spell_play(scene, turn.play)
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
    label, move = _spell_play(scene, play), play_move(play)
    if is_likeliest and scene.rules.hints:
        return scene.turn_button(f"{label} ★", move, "primary")
    return scene.turn_button(label, move)


def _folder_button(scene: GameScene, folder: Folder) -> Button:
    label = _spell(scene, folder.stem) or scene.words.plain(f"kind-{folder.kind}")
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


def move_label(scene: GameScene, move: Move) -> str:
    table = scene.public
    if move.verb == "play" and (play := recognise(parse_ranks(move.arg))):
        return _spell_play(scene, play)
    if table.landlord is not None:
        return scene.words.plain("button-pass")
    kind = _bid_kind(scene, called=bool(table.highest_bid))
    return scene.words.plain(
        f"button-no-{kind}" if move == PASS else f"button-{kind}", bid=move.arg
    )


def command(scene: GameScene, move: Move) -> str:
    return f"/play {move_label(scene, move)}" if move.verb == "play" else f"/{move}"


def outcome(scene: GameScene) -> list[Markup]:
    table, words = scene.public, scene.words
    assert scene.result
    landlord_won = table.landlord in scene.result.winners
    factors = [words("ddz-factor-bid", bid=table.base)]
    if table.grabs:
        factors.append(words("ddz-factor-grabs", count=table.grabs, times=2**table.grabs))
    if table.bombs:
        factors.append(words("ddz-factor-bombs", count=table.bombs, times=2**table.bombs))
    if table.spring:
        factors.append(words("ddz-factor-spring" if landlord_won else "ddz-factor-anti-spring"))
    line, each = "ddz-landlord-won" if landlord_won else "ddz-lost", table.base * table.multiplier
    return [recent(scene)[-1], words(line, factors=Markup(" ").join(factors), each=each)]


def shown_cards(scene: GameScene, seat: int) -> tuple[Row | None, str]:
    cards, role = scene.public.leftovers[seat], scene.words.plain(_role(scene.public, seat))
    assert scene.result
    row = Row(cards, str(seat + 1), seat in scene.result.winners)
    left = scene.words.cards(cards) or scene.words.plain("ddz-went-out")
    return row, f"{role} · {left}"


def about_cards(scene: GameScene, view: SeatView) -> list[Markup]:
    if view.seat not in scene.waiting:
        return []
    table, unseen = scene.public, _spell(scene, sorted(view.unseen.elements(), reverse=True))
    lines = [scene.words("ddz-unseen", ranks=unseen)]
    if (last := table.play_to_beat) and not legal_plays(view.ranks, last.ranks):
        lines.append(scene.words("ddz-cannot-beat"))
    elif table.landlord is not None and len(table.turns) < len(scene.seats) and scene.is_solo:
        lines.append(scene.words("ddz-typing-tip"))
    return lines
