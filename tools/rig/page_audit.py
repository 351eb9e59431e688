"""Checks each card in a page's frames against what its reader could know at that moment."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from core.cards import Card, format_cards, parse_cards
from core.climbing.ranks import ranks_of
from core.doudizhu.moves import parse_ranks
from core.fair import Deal
from core.games import GAMES
from core.guandan.notation import read_play
from core.guandan.plays import face_of
from tools.rig.audit import Hand, cards_in
from tools.rig.page import Json

_PASSES_TO_REDEAL = 3


class Sighting(NamedTuple):
    """All the cards in one frame, wherever in it they were."""

    reader: int
    hand: str
    turn: int | None  # None before the deal
    is_over: bool
    cards: frozenset[Card]


def sightings(reader: int, frames: Iterable[Json]) -> Iterator[Sighting]:
    """A frame with no table, such as a hint, is judged by the table before it."""
    table: Json = {}
    for frame in frames:
        table = frame.get("table", table)
        if cards := cards_in(json.dumps(frame, ensure_ascii=False)):
            turn = int(table["turn"].rpartition(":")[2]) if "turn" in table else None
            yield Sighting(reader, table.get("hand", ""), turn, bool(table.get("result")), cards)


def audit_frames(seen: Iterable[Sighting], exported: Sequence[Hand]) -> list[str]:
    hands = {hand["id"]: hand for hand in exported}
    return [
        f"hand {sighting.hand}: at turn {sighting.turn} the page of {sighting.reader} held"
        f" {format_cards(tuple(secrets))}"
        for sighting in seen
        if (secrets := _secrets(sighting, hands.get(sighting.hand)))
    ]


def _secrets(sighting: Sighting, hand: Hand | None) -> frozenset[Card]:
    if hand is None or sighting.turn is None:
        return sighting.cards
    if hand["game"] == "pdk" and (undealt := sighting.cards & cards_in(hand["record"]["kitty"])):
        return undealt
    if GAMES[hand["game"]].family in ("ddz", "pdk"):
        return frozenset() if sighting.is_over else _unplayed(sighting, hand, sighting.turn)
    if hand["game"] == "guandan":
        return (
            frozenset()
            if sighting.is_over
            else _unplayed_of_two_packs(sighting, hand, sighting.turn)
        )
    made = hand["moves"] if sighting.is_over else _made_by(hand, sighting.turn)
    secrets = sighting.cards
    for index, seat in enumerate(hand["seats"]):
        own_moves = {move["move"] for move in made if move["seat"] == index}
        if seat["user"] == sighting.reader:
            may_see = sighting.is_over or hand["game"] == "showdown" or "look" in own_moves
        else:
            may_see = sighting.is_over and "fold" not in own_moves
        if may_see:
            secrets -= {*parse_cards(seat["cards"])}
    return secrets


def _made_by(hand: Hand, turn: int) -> list[Json]:
    """The moves before a turn ended. A look uses up no turn."""
    ends = [place for place, move in enumerate(hand["moves"]) if move["move"] != "look"]
    return list(hand["moves"][: ends[turn] if turn < len(ends) else None])


def _unplayed(sighting: Sighting, hand: Hand, turn: int) -> frozenset[Card]:
    """The export gives a play's ranks alone, so a seat may show any cards of those ranks."""
    record, game, moves = hand["record"], GAMES[hand["game"]], hand["moves"]
    number = min(record["deal"], turn // _PASSES_TO_REDEAL + 1)
    deal = Deal(record["seed"], tuple(record["cuts"]))
    dealt = deal.cards(game.deck, len(hand["seats"]), game.hand_size, number)
    is_bidding = not any(move["move"].startswith("play") for move in moves[: turn + 1])
    secrets = sighting.cards if is_bidding else sighting.cards - {*dealt.rest}
    for index, seat in enumerate(hand["seats"]):
        shown = sighting.cards.intersection(dealt.hands[index])
        plays = (m["move"].partition("play ")[2] for m in moves[:turn] if m["seat"] == index)
        played = Counter(
            rank for play in plays if play for rank in parse_ranks(play.partition("=")[0])
        )
        if seat["user"] == sighting.reader or Counter(ranks_of(tuple(shown))) <= played:
            secrets -= shown
    return secrets


def _unplayed_of_two_packs(sighting: Sighting, hand: Hand, turn: int) -> frozenset[Card]:
    """For a single hand, at level 2. A seat may show its cards of any rank that it has played."""
    secrets = sighting.cards
    for index, seat in enumerate(hand["seats"]):
        plays = (
            m["move"].partition("play ")[2] for m in hand["moves"][:turn] if m["seat"] == index
        )
        played = "".join(read_play(play, "2").faces for play in plays if play)
        is_own = seat["user"] == sighting.reader
        secrets -= {c for c in parse_cards(seat["cards"], 2) if is_own or face_of(c, "2") in played}
    return secrets
