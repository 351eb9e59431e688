"""The computer's Zha Jin Hua: pot odds on the hand's exact strength, with blind play and bluffs.

A hand's *strength* is the share of all hands that it beats, so an unknown hand's is even on 0-1.
"""

from math import prod
from random import Random
from typing import NamedTuple

from core.game import Level, Move
from core.zhajinhua.game import (
    CALL,
    FOLD,
    LOOK,
    RAISES,
    PublicView,
    SeatView,
    compare_with,
    raise_to,
)
from core.zhajinhua.hands import share_beaten


class _Style(NamedTuple):
    # How often each departure from the plain best move is made, so that no bet gives the hand away.
    early_look: float
    blind_raise: float
    slow_play: float
    bluff: float
    # Faults of judgement.
    heed: float = 1  # how much of what a rival's bets say is taken in
    hope: float = 0  # the share of the better hands that it forgets


_STYLES = {
    Level.EASY: _Style(early_look=1, blind_raise=0, slow_play=0, bluff=0, heed=0, hope=0.4),
    Level.NORMAL: _Style(
        early_look=0.6, blind_raise=0.1, slow_play=0.2, bluff=0, heed=0.6, hope=0.08
    ),
    Level.HARD: _Style(early_look=0.3, blind_raise=0.15, slow_play=0.35, bluff=0.12),
}

_CHEAP_STAKE = 2  # blind play and bluffs stop above it
_RIVAL_BLUFFS = 0.2  # the chance that a rival's first bet says nothing about the hand


def choose(view: SeatView, rng: Random, level: Level = Level.HARD) -> Move:
    """A legal move for the seat on turn. A look doesn't end the turn, so ask again after one."""
    style = _STYLES[level]
    if view.known is None:
        return _choose_blind(view.public, view.seat, rng, style)
    strength = share_beaten(view.known, view.public.rules)
    return _choose_seen(view.public, view.seat, strength + style.hope * (1 - strength), rng, style)


def _choose_blind(table: PublicView, seat: int, rng: Random, style: _Style) -> Move:
    """Blind bets cost half, which is worth having until the stake or a rival's bets grow."""
    if table.why_not(seat, LOOK):
        return CALL
    threatened = any(_top_share(table, rival) < 1 for rival in table.active if rival != seat)
    if threatened or table.stake > _CHEAP_STAKE or rng.random() < style.early_look * table.round:
        return LOOK
    if table.stake < _CHEAP_STAKE and rng.random() < style.blind_raise:
        return raise_to(_CHEAP_STAKE)
    return CALL


def _choose_seen(table: PublicView, seat: int, strength: float, rng: Random, style: _Style) -> Move:
    beats = {
        rival: _chance_to_beat(strength, _top_share(table, rival) ** style.heed)
        for rival in table.active
        if rival != seat
    }
    chance = prod(beats.values())
    price = table.price(seat, CALL)
    their_round = sum(table.price(rival, CALL) for rival in beats)
    higher_stakes = [stake for stake in RAISES if stake > table.stake]

    # Rivals who go on paying hold better hands than they have shown so far, hence the powers.
    if chance**1.5 * their_round > (1 - chance**1.5) * price:
        raises = chance**3 * their_round > (1 - chance**3) * price
        if raises and higher_stakes and rng.random() >= style.slow_play:
            return raise_to(rng.choice(higher_stakes[:2]))
        return CALL

    # Another round would lose money, but the pot may be worth comparing for, rival by rival.
    challenge = compare_with(max(beats, key=beats.__getitem__))
    last_round = table.round == table.rules.round_cap
    move = CALL if last_round or table.why_not(seat, challenge) else challenge
    turns = 1 if last_round else (1 + len(beats)) / 2
    winnings = table.pot + (turns - 1) * their_round
    if chance * winnings > (1 - chance) * turns * table.price(seat, move):
        return move

    if table.stake <= _CHEAP_STAKE and len(beats) <= 2 and rng.random() < style.bluff:
        return raise_to(higher_stakes[0])
    return FOLD


def _top_share(table: PublicView, seat: int) -> float:
    """The share of all hands, from the best down, that would have bet as this seat has."""
    share, paid_knowingly = 1.0, 0
    for event in table.events:
        if event.seat == seat and event.seen:
            paid_knowingly += event.paid * (2 if event.move.verb == "raise" else 1)
        if event.loser is not None and seat in (event.seat, int(event.move.arg) - 1):
            share *= 0.7  # it has won a comparison
    # The best 45% of hands pay 2 points after looking, 18% pay 20, and 7% pay 200.
    return share * 0.6 / float(paid_knowingly**0.4) if paid_knowingly else share


def _chance_to_beat(strength: float, top_share: float) -> float:
    """Against a rival who holds one of the `top_share` best hands, or else is bluffing."""
    if_honest = max(0.0, 1 - (1 - strength) / top_share)
    bluffing = _RIVAL_BLUFFS * min(1.0, 2 * top_share)
    return bluffing * strength + (1 - bluffing) * if_honest
