"""Dou Dizhu on the page."""

from bot.web.views.parts import (
    Action,
    Dock,
    Emblem,
    Highlight,
    Middle,
    SeatLook,
    faces,
    on_turn,
    rank_name,
)
from bot.wording.doudizhu import GameScene, bid_kind, kind_name, move_label, reading, role
from core.climbing.grammar import RanksError
from core.doudizhu.moves import DOUBLES, PASS, REVEAL, plays_named
from core.doudizhu.plays import Play
from core.doudizhu.ranks import DECK, format_ranks, spell_ranks
from core.doudizhu.tricks import on_the_felt
from core.doudizhu.views import KITTY_SIZE, SEATS, SeatView
from core.game import Move

EMBLEMS = {"ddz": Emblem("♠2 🃏B 🃏R"), "laizi": Emblem("♠2 🃏B 🃏R", wilds=("2",))}
_HIGH_FIRST = sorted(set(DECK), reverse=True)


def seat(scene: GameScene, seat: int) -> SeatLook:
    table, words = scene.public, scene.words
    look: SeatLook = {"count": table.cards_left[seat]}
    if table.landlord is not None:
        doubled = f" ×{table.doubles[seat]}" if table.doubles and table.doubles[seat] > 1 else ""
        look |= {
            "role": words.plain(role(table, seat)) + doubled,
            "crowned": seat == table.landlord,
        }
    turn = next((turn for turn in on_the_felt(table.turns, SEATS) if turn.seat == seat), None)
    if table.leftovers and table.leftovers[seat]:
        look["cards"] = faces(table.leftovers[seat])
    elif turn and turn.play:
        look["cards"] = faces(turn.cards)
        look["says"] = f"= {reading(scene, turn.play)}" if turn.play.stand_ins else ""
    elif turn:
        look["says"] = words.plain("button-pass")
    elif table.undecided:
        look["says"] = "" if seat in table.undecided else words.plain("page-has-chosen")
    elif table.doubles and not table.turns:
        look["says"] = move_label(scene, DOUBLES[table.doubles[seat]])
    elif table.landlord is None and seat not in scene.waiting:
        look["says"] = _last_bid(scene, seat)
    return look


def _last_bid(scene: GameScene, seat: int) -> str:
    says, called = "", False
    for bid in scene.public.bids:
        if bid.seat == seat:
            kind = bid_kind(scene, called)
            says = scene.words.plain(f"button-{'' if bid.value else 'no-'}{kind}", bid=bid.value)
        called |= bool(bid.value)
    return says


def middle(scene: GameScene) -> Middle:
    table, words = scene.public, scene.words
    facts = [
        (words.plain("page-bid"), str(table.base if table.kitty else table.highest_bid or "–")),
        (words.plain("page-multiplier"), f"×{table.multiplier}"),
    ]
    facts += [(words.plain("page-wild"), spell_ranks([table.wild]))] if table.wild else []
    found: Middle = {"facts": facts, "kitty": faces(table.kitty or [None] * KITTY_SIZE)}
    if table.open_hand and not scene.result:
        found["open"] = faces(table.open_hand)
    if highlight := _highlight(scene):
        found["highlight"] = highlight
    return found


def _highlight(scene: GameScene) -> Highlight | None:
    table, words = scene.public, scene.words
    for number, turn in reversed([*enumerate(table.turns, 1)]):
        if turn.play and turn.play.is_bomb:
            return {"number": number, "kind": "blast", "text": kind_name(scene, turn.play)}
    if table.landlord is not None:
        text = words.plain("page-is-landlord", who=scene.who(table.landlord))
        text += (
            " · " + words.plain("ddz-wild", rank=spell_ranks([table.wild])) if table.wild else ""
        )
        return {"number": 0, "kind": "news", "text": text}
    if table.deal_number > 1:
        text = words.plain("ddz-redealt", number=table.deal_number)
        return {"number": -table.deal_number, "kind": "news", "text": text}
    return None


def dock(scene: GameScene, own: SeatView) -> Dock:
    table, words, unseen = scene.public, scene.words, own.unseen
    counter = [(rank_name(words, format_ranks([rank])), unseen[rank]) for rank in _HIGH_FIRST]
    is_mine, last = own.seat in scene.waiting, table.play_to_beat
    passing = on_turn(scene, move_label(scene, PASS), PASS)
    if table.landlord is None:
        bids = [on_turn(scene, move_label(scene, bid), bid, "main") for bid in table.open_bids]
        about = words.plain("ddz-grabbing" if table.rules.grab else "ddz-bidding")
        return Dock([passing, *bids] if is_mine else [], about, counter=counter)
    if table.undecided:
        doubles = [on_turn(scene, move_label(scene, move), move) for move in DOUBLES.values()]
        mine = words.plain("ddz-my-double", times=own.double) if own.double else ""
        return Dock(doubles * is_mine, mine or words.plain("page-doubling"), counter=counter)
    about = ""
    if is_mine and last is None:
        about = words.plain("climb-free-lead")
    elif is_mine and scene.game.is_stuck(own):
        about, passing["style"] = words.plain("climb-cannot-beat"), "main"
    idle: Action = {"label": passing["label"]}
    if is_mine and table.may_reveal:
        idle = on_turn(scene, move_label(scene, REVEAL), REVEAL)
    return Dock([passing if is_mine and last else idle], about, picks=True, counter=counter)


def name_of(scene: GameScene, move: Move) -> str:
    try:
        _, plays = plays_named(move, scene.public.wild)
    except RanksError:
        return ""
    return _name(scene, plays[0]) if len(plays) == 1 else ""


def _name(scene: GameScene, play: Play) -> str:
    return kind_name(scene, play) + f" {reading(scene, play)}" * bool(play.stand_ins)
