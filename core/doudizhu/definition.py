"""Dou Dizhu as the table knows it: who decides for an absent player, and typed commands."""

from core.deck import DECK_54
from core.doudizhu.advice import best_first, suggest
from core.doudizhu.bidding import choose_bid, wants_landlord
from core.doudizhu.game import (
    GRAB,
    HAND_SIZE,
    PASS,
    SEATS,
    DouDizhu,
    SeatView,
    cards_for,
    play_move,
    ranks_of,
)
from core.doudizhu.network import trained_network
from core.doudizhu.plays import Kind
from core.doudizhu.typed import read, read_bare
from core.game import GameDefinition, Move

MOST_IDEAS = 8


def _choose(view: SeatView) -> Move:
    table = view.public
    if table.landlord is not None:
        return play_move(suggest(view.ranks, ranks_of(table.kitty), table.history))
    if table.rules.grab:
        grabs = table.grabs if table.highest_bid else -1
        return GRAB if wants_landlord(view.ranks, grabs) else PASS
    bid = choose_bid(view.ranks, table.highest_bid)
    return Move("bid", str(bid)) if bid else PASS


def _ideas(view: SeatView) -> list[Move]:
    table = view.public
    if table.landlord is None:
        return [_choose(view)]
    plays = best_first(trained_network(), view.ranks, ranks_of(table.kitty), table.history)
    return [
        Move("play", str(play), cards_for(play, view.cards)) if play else PASS
        for play in plays[:MOST_IDEAS]
    ]


def _on_timeout(view: SeatView) -> Move:
    must_lead = view.public.landlord is not None and view.public.to_beat is None
    return _choose(view) if must_lead else PASS


def _faces_the_rocket(view: SeatView) -> bool:
    last = view.public.play_to_beat
    return last is not None and last.kind is Kind.ROCKET


GAME = GameDefinition[SeatView](
    key="ddz",
    names=("doudizhu", "斗地主", "鬥地主", "地主", "landlord", "fightthelandlord"),
    seats=range(SEATS, SEATS + 1),
    solo_seats=SEATS,
    deck=DECK_54,
    hand_size=HAND_SIZE,
    verbs=("bid", "play", "pass"),
    house_rules=("grab",),
    start=DouDizhu.start,
    choose=lambda view, _: _choose(view),
    ideas=_ideas,
    on_timeout=_on_timeout,
    on_leave=None,
    timeouts_to_takeover=2,
    kitty_size=3,
    empty_move=PASS,
    is_plainly_empty=_faces_the_rocket,
    read=lambda move, view, _: read(move, view),
    read_bare=read_bare,
)
