"""Zha Jin Hua against fixed strategies and easier levels, from each seat of each deal in turn."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from statistics import fmean

from core.game import Level, Move, Setup
from core.house import STANDARD
from core.zhajinhua.computer import choose
from core.zhajinhua.game import CALL, FOLD, LOOK, RAISES, SeatView, ZhaJinHua, raise_to
from core.zhajinhua.hands import HandType, classify
from tools.arena.figures import Estimate, Figure, progress
from tools.arena.hands import applied, deal_for

Strategy = Callable[[SeatView, Random], Move]

TABLE_SIZES = (2, 5)
SESSION = 20  # hands


def at_random(view: SeatView, rng: Random) -> Move:
    return rng.choice(view.public.legal_moves(view.seat))


def always_call(_view: SeatView, _rng: Random) -> Move:
    """It never looks, since that would only double its price."""
    return CALL


def always_raise(view: SeatView, _rng: Random) -> Move:
    """One step at a time, and blind. At the top stake it calls."""
    return next((raise_to(stake) for stake in RAISES if stake > view.public.stake), CALL)


def pair_or_fold(view: SeatView, _rng: Random) -> Move:
    if view.known is None:
        return CALL if view.public.why_not(view.seat, LOOK) else LOOK
    return CALL if classify(view.known) >= HandType.PAIR else FOLD


RIVALS: dict[str, Strategy] = {
    "random": at_random,
    "always call": always_call,
    "always raise": always_raise,
    "pair or fold": pair_or_fold,
}


def points(hand: ZhaJinHua, strategies: Sequence[Strategy], rng: Random) -> tuple[int, ...]:
    while not (result := hand.result):
        seat = hand.public.turn
        hand = applied(hand, seat, strategies[seat](hand.view(seat), rng))
    return result.points


def match(
    rival: Strategy, seats: int, hands: int, seed: int, label: str, player: Strategy = choose
) -> Estimate:
    rng = Random(seed)
    seatings = [[player if at == ours else rival for at in range(seats)] for ours in range(seats)]
    gains = []
    for deal in progress(hands // seats, label):
        hand = ZhaJinHua.start(Setup(seats, STANDARD, deal_for(seed, deal)))
        gains.append(fmean(points(hand, seatings[ours], rng)[ours] for ours in range(seats)))
    return Estimate.of(gains)


def against_fixed_strategies(hands: int, seed: int) -> Iterator[Figure]:
    for seats in TABLE_SIZES:
        for name, rival in RIVALS.items():
            label = f"{name}, {seats} seats"
            yield (
                f"Points a hand against {label}, {hands:,} hands",
                match(rival, seats, hands, seed, label),
            )


def sessions_won(player: Strategy, sessions: int, seed: int) -> Estimate:
    """Against one hard computer. Each session's deals are played from both seats; a tie is half."""
    rng, shares = Random(seed), []
    for session in progress(sessions // 2, "sessions"):
        deals = range(session * SESSION, (session + 1) * SESSION)
        hands = [ZhaJinHua.start(Setup(2, STANDARD, deal_for(seed, deal))) for deal in deals]
        seatings: list[list[Strategy]] = [[player, choose], [choose, player]]
        totals = [sum(points(hand, seatings[at], rng)[at] for hand in hands) for at in range(2)]
        shares.append(fmean((total > 0) + (total == 0) / 2 for total in totals))
    return Estimate.of(shares)


def levels(hands: int, seed: int) -> Iterator[Figure]:
    for level in (Level.EASY, Level.NORMAL):
        player, sessions = partial(choose, level=level), max(4, 2 * hands // SESSION)
        for seats in (2, 4):
            gain = match(choose, seats, hands, seed, level, player)
            yield f"Points a hand of {level} against hard, {seats} seats, {hands:,} hands", gain
        yield f"  share won of {sessions:,} sessions, 2 seats", sessions_won(player, sessions, seed)
