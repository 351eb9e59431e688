"""Guandan on the page."""

from contextlib import suppress

from bot.locales.translator import plain_text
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
from bot.wording import guandan as wording
from bot.wording.guandan import GameScene, kind_name, move_label, place_name, reading
from core.cards import BIG_JOKER, Card, CardError, face_name, parse_cards
from core.climbing.grammar import RanksError
from core.climbing.words import WILD
from core.game import Move
from core.guandan.moves import PASS, play_move, plays_named
from core.guandan.plays import order_at
from core.guandan.suits import straight_flushes
from core.guandan.views import SeatView

EMBLEMS = {"guandan": Emblem("♠A ♠A ♥2", wilds=("hearts 2",))}


def seat(scene: GameScene, seat: int) -> SeatLook:
    table = scene.public
    look: SeatLook = {"team": seat % 2, "role": place_name(scene, seat)}
    look["crowned"] = table.finishers[:1] == (seat,)
    if left := table.count_shown(seat):
        look["count"] = left
    if table.leftovers and table.leftovers[seat]:
        return look | {"cards": faces(table.leftovers[seat])}
    return look | (_last_turn(scene, seat) if table.turns else _tribute(scene, seat))


def _last_turn(scene: GameScene, seat: int) -> SeatLook:
    """In this trick. One that is won stays until the next lead."""
    table = scene.public
    turn = next((t for t in reversed(table.turns[table.trick_start :]) if t.seat == seat), None)
    if turn is None or (seat in scene.waiting and (table.to_beat or turn.play is None)):
        return {}
    if turn.play is None:
        return {"says": move_label(scene, PASS)}
    says = f"= {reading(scene, turn.play)}" if turn.play.has_stand_in else ""
    return {"cards": faces(turn.cards), "says": says}


def _tribute(scene: GameScene, seat: int) -> SeatLook:
    table, words = scene.public, scene.words
    if jokers := table.refusers.count(seat):
        return {"cards": faces([Card(BIG_JOKER)] * jokers), "says": words.plain("page-refuses")}
    for says, gifts in (("page-pays", table.tributes), ("page-returns", table.returns)):
        for giver, taker, card in gifts:
            if giver == seat:
                return {"cards": faces([card]), "says": words.plain(says, who=scene.who(taker))}
    return {}


def middle(scene: GameScene) -> Middle:
    table, words, level = scene.public, scene.words, wording.level_name(scene.public)
    facts = [(words.plain("page-level"), level)]
    for team, rank in enumerate((table.next_ladder or table.ladder).levels):
        facts += [(words.plain(f"team-{team}"), face_name(rank))]
    found: Middle = {
        "facts": facts if scene.table.match_id else facts[:1],
        "level": level,
        "stacked": True,
    }
    if highlight := _highlight(scene):
        found["highlight"] = highlight
    return found


def _highlight(scene: GameScene) -> Highlight | None:
    table, words, number = scene.public, scene.words, len(scene.public.turns)
    if table.inherits_lead:
        text = words.plain("page-inherits", who=scene.who(table.turn))
        return {"number": number, "kind": "news", "text": text}
    for seat, play, _ in table.turns[-1:]:
        if play and play.tier:
            return {"number": number, "kind": "blast", "text": kind_name(scene, play)}
        if seat in table.finishers and not table.is_over:
            text = f"{scene.who(seat)} · {place_name(scene, seat)}"
            return {"number": number, "kind": "news", "text": text}
    return None


def dock(scene: GameScene, own: SeatView) -> Dock:
    table, words, unseen = scene.public, scene.words, own.unseen
    if not own.cards:
        return Dock([], words.plain("page-you-are-out"))
    counter = [(rank_name(words, rank), unseen[rank]) for rank in order_at(table.level)[::-1]]
    flushes = straight_flushes(own.cards, table.level)
    usual = Dock(
        [],
        picks=True,
        counter=[(words.plain("page-wild-guandan"), unseen[WILD]), *counter],
        sets=[
            {
                "text": wording.flush_name(scene, play),
                "cards": faces(play.cards),
                "move": str(play_move(play)),
            }
            for play in flushes
        ],
    )
    if own.givable:
        about, verb = plain_text(wording.giving_advice(scene, own.seat)), wording.giving_verb(scene)
        return usual._replace(about=about, play_label=verb, pickable=faces(own.givable))
    if own.gift:
        chosen = words.plain("guandan-my-gift", card=scene.cards([own.gift]))
        about = f"{chosen} {plain_text(wording.tribute_prompt(scene))}"
        return Dock([], about, counter=usual.counter)
    is_mine, about = own.seat in scene.waiting, ""
    passing: Action = {"label": move_label(scene, PASS)}
    if table.givers:
        about = plain_text(wording.tribute_prompt(scene))
    elif is_mine and table.to_beat:
        is_stuck = scene.game.is_stuck(own)
        passing = on_turn(scene, passing["label"], PASS, "main" * is_stuck)
        about = words.plain("climb-cannot-beat") * is_stuck
    elif is_mine:
        about = words.plain("guandan-inherits" if table.inherits_lead else "climb-free-lead")
    return usual._replace(actions=[passing], about=about)


def name_of(scene: GameScene, move: Move) -> str:
    if scene.public.givers:
        with suppress(CardError):
            return scene.cards(parse_cards(move.arg))
        return ""
    try:
        plays = plays_named(move, scene.public.level)
    except RanksError:
        return ""
    if len(plays) != 1:
        return ""
    return kind_name(scene, plays[0]) + f" {reading(scene, plays[0])}" * plays[0].has_stand_in
