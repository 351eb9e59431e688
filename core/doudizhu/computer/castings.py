"""What a hand's wilds had best stand for, so that a network that knows no wilds can rate it.

A *casting* gives each wild a rank. Like the hand, it is packed.
"""

from functools import lru_cache

from core.climbing.packed import at_least, count_at, size
from core.climbing.ranks import THREE, Ranks
from core.climbing.splits import Split, pack, plays_needed, runs_in, splits_of, unpack
from core.doudizhu.plays import FORMS, Kind, Play
from core.doudizhu.wilds import WILD_RANKS

_BEAM = 3
_SHORTLIST = 8
_KICKERS = 3  # choices for each body
# Costs, where a wild that stands one rank higher saves 1.
_PLAY_NEEDED = 8
_BOMB = -16


@lru_cache(maxsize=256)
def best_castings(naturals: int, wilds: int, wild: int) -> tuple[int, ...]:
    """A few castings that can be played out, the most promising first."""
    if not wilds:
        return (0,)
    castings = [0]
    for _ in range(wilds):
        longer = dict.fromkeys(
            casting + pack([rank])
            for casting in castings[:_BEAM]
            for rank in WILD_RANKS
            if count_at(naturals + casting, rank - THREE) < 4
        )
        castings = sorted(longer, key=lambda casting: _cost(naturals, casting))
    playable = [casting for casting in castings if is_playable(naturals, casting, wild)]
    return tuple(playable[:_BEAM]) or (pack([wild] * wilds),)


def is_playable(naturals: int, casting: int, wild: int) -> bool:
    """Wilds alone keep their own rank, so any other rank needs a natural card or a run."""
    alone = at_least(casting, 1) & ~at_least(naturals, 1) & ~pack([wild])
    if alone and naturals:
        for cards, *_ in runs_in(naturals + casting):
            alone &= ~at_least(cards, 1)
    return not alone


def shortlist(plays: list[Play], hand: int) -> list[Play]:
    """Bombs, and the few other plays that leave the tidiest hand. Rating them all is too slow."""
    if len(plays) <= _SHORTLIST:
        return plays
    splits = splits_of(hand, 0, 0)
    # Kickers are sifted by how loose and low they are, which needs no search.
    bodies: dict[tuple[Kind, Ranks], list[Play]] = {}
    for play in sorted(plays, key=lambda play: _kicker_cost(play, hand)):
        bodies.setdefault((play.kind, play.body), []).append(play)
    others = [play for alike in bodies.values() for play in alike[:_KICKERS] if not play.is_bomb]
    others.sort(key=lambda play: 2 * _shape_cost(hand - pack(play), splits) + play.body[0])
    return others[:_SHORTLIST] + [play for play in plays if play.is_bomb]


def as_held(play: Play, naturals: int, wild: int) -> Play | None:
    """A play of a cast hand, with wilds for the cards that the real one lacks. None if illegal."""
    missing = _missing(play.body, naturals)
    wild_kickers = _missing(play.kickers, naturals)
    stand_ins = tuple([rank for rank in missing if rank != wild])
    if len(missing) + len(wild_kickers) == len(play) and (stand_ins or play.kickers):
        return None
    kickers = unpack(pack(play.kickers) - pack(wild_kickers)) + (wild,) * len(wild_kickers)
    marked = wild if stand_ins or play.body == (wild,) * 4 else None
    return Play(play.kind, play.body, kickers, marked, stand_ins)


def as_read(play: Play, wild: int) -> Play:
    """The play with the cards that its wilds stand for."""
    kickers = play.kickers
    if play.kind is not Kind.ROCKET and FORMS[play.kind].kicker_width == 2:
        halves = [rank for rank in kickers if rank != wild and kickers.count(rank) == 1]
        kickers = unpack(pack([*kickers, *halves]) - pack([wild] * len(halves)))
    return Play(play.kind, play.body, kickers)


def _missing(ranks: Ranks, naturals: int) -> Ranks:
    places = enumerate(ranks)
    return tuple([r for at, r in places if at - ranks.index(r) >= count_at(naturals, r - THREE)])


def _kicker_cost(play: Play, hand: int) -> int:
    kickers = play.kickers
    return sum([r + _PLAY_NEEDED * (count_at(hand, r - THREE) - kickers.count(r)) for r in kickers])


def _cost(naturals: int, casting: int) -> int:
    hand = naturals + casting
    return _shape_cost(hand, splits_of(hand, 0, 0)) - sum(unpack(casting))


def _shape_cost(hand: int, splits: list[Split]) -> int:
    return _PLAY_NEEDED * plays_needed(hand, splits) + _BOMB * size(at_least(hand, 4))
