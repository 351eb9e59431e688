"""The rule player: it empties its hand in the fewest plays, lowest first, and keeps its bombs."""

from core.climbing.packed import above, at_least, contains, size
from core.climbing.ranks import THREE, Ranks
from core.climbing.splits import Split, groups_in, pack, run_starts, splits_of
from core.paodekuai.computer.features import loose_plays
from core.paodekuai.plays import Play
from core.paodekuai.views import SeatView

# Where a body one rank higher costs 1.
_PLAY_STILL_NEEDED = 14
_BOMB_KEPT = -40
_KICKER_RANK = 0.5


def tidiest_first(view: SeatView) -> list[Play]:
    """All its plays. This is no advice, as it looks only at the shape of the hand."""
    return tidiest(view.ranks, view.plays)


def tidiest(ranks: Ranks, plays: list[Play]) -> list[Play]:
    hand = pack(ranks)
    splits = splits_of(hand, 0, 0, fewest_pairs=2)

    def cost(play: Play) -> float:
        if not (left := hand - pack(play)):
            return float("-inf")
        spent = play.body[0] + _KICKER_RANK * sum(rank - THREE for rank in play.kickers)
        kept = size(at_least(left, 4)) + play.tier / 2  # to play a bomb is better than to break it
        return spent + _PLAY_STILL_NEEDED * _plays_needed(left, splits) + _BOMB_KEPT * kept

    return sorted(plays, key=cost)


def by_rule(view: SeatView) -> Play:
    """For a seat that has a play."""
    plays, hand, left = tidiest_first(view), pack(view.ranks), view.public.cards_left
    splits = splits_of(hand, 0, 0, fewest_pairs=2)
    if len(plays[0]) == len(view.cards):
        return plays[0]
    for play in plays:  # a play that keeps the lead, and then the rest at once
        if _plays_needed(hand - pack(play), splits) == 1 and is_master(play, view):
            return play
    if 1 in left[: view.seat] + left[view.seat + 1 :] and len(plays[0]) == 1:
        longer = [play for play in plays if len(play) > 1]
        return longer[0] if longer else max(plays, key=lambda play: play.body)
    return plays[0]


def is_master(play: Play, view: SeatView) -> bool:
    """Whether the unseen cards hold nothing higher of its kind."""
    width, unseen = play.body.count(play.body[0]), pack(view.unseen.elements())
    return not run_starts(unseen, width, len(play.body) // width) & above(play.body[0] - THREE)


def _plays_needed(hand: int, splits: list[Split]) -> int:
    fewest = 20
    for used, runs, _, run_trios in splits:
        if runs < fewest and contains(hand, used):
            singles, pairs, trios, bombs = groups_in(hand - used)
            loose = loose_plays(size(singles), size(pairs), size(trios) + run_trios)
            fewest = min(fewest, runs + size(trios | bombs) + loose)
    return fewest
