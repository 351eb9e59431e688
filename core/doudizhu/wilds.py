"""癞子: the plays that a hand can make when one rank is wild.

Two readings are the same play if their cards, kind and body are. A kicker's rank never counts, so
a wild kicker stays as it is held.
"""

import gc
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from itertools import combinations

from core.cards import ACE
from core.climbing.ranks import JOKERS, THREE, TWO, Ranks, format_ranks
from core.doudizhu import plays as plain
from core.doudizhu.plays import FORMS, Kind, Play, bodies_of, single_kickers

WILD_RANKS = range(THREE, TWO + 1)


def legal_plays(
    hand: Iterable[int], last: Iterable[int] | None = None, wild: int | None = None
) -> list[Play]:
    """The plays of `hand` that beat `last`, or all of them to lead. Passing is not listed.

    Their order is fixed but means nothing. `wild` is a rank; `last` should then be a play, as bare
    ranks are taken at their highest reading. Raises `ValueError` if `last` is no play.

    >>> sorted(str(play) for play in legal_plays((3, 7, 9), last=(5, 5), wild=7))
    ['79']
    """
    if wild is None:
        return plain.legal_plays(hand, last)
    if wild not in WILD_RANKS:
        raise ValueError(f"rank {wild} can't be wild")
    if not isinstance(last, Play):
        ranks = tuple(last or ())
        last = max(readings(ranks, wild), key=lambda play: (play.tier, play.body), default=None)
        if ranks and last is None:
            raise ValueError(f"the ranks {ranks} are not a play")
    held = Counter(sorted(hand))
    if last is None:
        return _plays(held, wild, FORMS)
    plays = _plays(held, wild, dict.fromkeys((last.kind, Kind.BOMB)), len(last))
    return [play for play in plays if play.beats(last)]


def readings(ranks: Iterable[int], wild: int | None) -> list[Play]:
    """Every play that exactly these cards can be."""
    held = Counter(sorted(ranks))
    if wild is None or wild not in held:
        return [play] if (play := plain.recognise(held.elements())) else []
    size, wilds = held.total(), held.pop(wild)
    plays = []
    for kind, (width, _, each, kicker_width) in FORMS.items():
        for body, span in _bodies(kind):
            if len(span) * (width + each * kicker_width) != size:
                continue
            # Every card is used, so each of the body's ranks is all in the body.
            inside = [held[rank] for rank in span]
            if max(inside) <= width and len(body) - sum(inside) <= wilds:
                plays += _with_body(kind, body, span, held, wild, wilds, may_keep=False)
    return plays


def spell_reading(play: Play, spell: Callable[[Ranks], str] = format_ranks) -> str:
    """Its body, by its ends: `888`, `3-7` or `333-555`."""
    width = play.body.count(play.body[0])
    ends = dict.fromkeys((play.body[0], play.body[-1]))
    return "-".join(spell((rank,) * width) for rank in ends)


def _plays(held: Counter[int], wild: int, kinds: Iterable[Kind], size: int = 0) -> list[Play]:
    """With a `size`, other sizes are left out, but for bombs."""
    counts = {rank: count for rank, count in held.items() if rank != wild}
    plays = [Play(Kind.ROCKET, JOKERS)] if all(joker in counts for joker in JOKERS) else []
    # Thousands of new plays would set off a full collection, which takes ten times as long.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        for kind in filter(FORMS.__contains__, kinds):
            width, _, each, kicker_width = FORMS[kind]
            for body, ranks in _bodies(kind):
                cards = len(ranks) * (width + each * kicker_width)
                if size in (0, cards) or kind is Kind.BOMB:
                    plays += _with_body(kind, body, ranks, counts, wild, held[wild])
        return plays
    finally:
        if was_collecting:
            gc.enable()


def _with_body(
    kind: Kind,
    body: Ranks,
    ranks: Ranks,
    counts: dict[int, int],
    wild: int,
    wilds: int,
    may_keep: bool = True,
) -> list[Play]:
    """If a player `may_keep` cards of the body, wilds to spare can also replace those."""
    width, _, each, kicker_width = FORMS[kind]
    missing: Ranks = ()
    for rank in ranks:
        missing += (rank,) * (width - counts.get(rank, 0))
        if len(missing) > wilds:
            return []
    if body[0] in JOKERS:  # which a wild never is
        return [] if missing else [Play(kind, body)]
    spare, natural = wilds - len(missing), list(body)
    for rank in missing:
        natural.remove(rank)
    needed = tuple([rank for rank in missing if rank != wild]) if wild in missing else missing
    choices = _kickers(counts, body, len(ranks) * each, kicker_width, wild, spare)
    plays: list[Play] = []
    for number in range(min(spare, len(natural)) + 1 if may_keep else 1):
        picks = choices[spare - number]
        if number == len(natural) and (each or ranks != (wild,)):
            # With no other card, wilds keep their own rank.
            picks = [pick for pick in picks if pick and pick[0] != wild]
        fillings = [*dict.fromkeys(combinations(natural, number))] if number else [needed]
        if needed and number:
            fillings = [tuple(sorted(needed + kept)) for kept in fillings]
        marked = wild if needed or number or body == (wild,) * 4 else None
        plays += [Play(kind, body, pick, marked, ins) for ins in fillings for pick in picks]
    return plays


@cache
def _bodies(kind: Kind) -> list[tuple[Ranks, Ranks]]:
    """Each body of the kind, and its ranks once each."""
    highest = JOKERS[-1] if kind is Kind.SINGLE else TWO if 1 in FORMS[kind].lengths else ACE
    return [(body, tuple(sorted(set(body)))) for body in bodies_of(kind, THREE, highest)]


def _kickers(
    counts: dict[int, int], body: Ranks, number: int, width: int, wild: int, spare: int
) -> list[list[Ranks]]:
    """The choices of kickers that take at most no wild, at most one, and so on up to `spare`."""
    if not number:
        return [[()]] * (spare + 1)
    choices: list[list[Ranks]] = []
    for wilds in range(spare + 1):
        if width == 1:
            picks = single_kickers(counts, body, number - wilds) if wilds <= number else []
        else:
            picks = _pair_kickers(counts, body, number, wilds)
        added = (wild,) * wilds
        with_wilds = [pick + added for pick in picks]
        choices.append(choices[-1] + with_wilds if choices else with_wilds)
    return choices


def _pair_kickers(counts: dict[int, int], body: Ranks, number: int, wilds: int) -> list[Ranks]:
    """The natural cards of `number` pairs that take exactly this many wilds."""
    free = [rank for rank in counts if rank not in body and rank <= TWO]
    whole = [rank for rank in free if counts[rank] >= 2]
    picks: list[Ranks] = []
    for halves in range(wilds % 2, wilds + 1, 2):
        if (naturals := number - halves - (wilds - halves) // 2) >= 0:
            for pairs in combinations(whole, naturals):
                both = tuple(sorted(pairs * 2))
                others = [rank for rank in free if rank not in pairs] if halves else ()
                picks += map(both.__add__, combinations(others, halves))
    return picks
