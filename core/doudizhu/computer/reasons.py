"""Why a hint is good, where the rules alone can say."""

from enum import StrEnum

from core.cards import ACE
from core.climbing.ranks import JOKERS, THREE, TWO, Ranks
from core.doudizhu.plays import Play, bodies_of
from core.doudizhu.views import SEATS, SeatView


class Why(StrEnum):
    GOES_OUT = "goes-out"
    CANNOT_BEAT = "cannot-beat"
    PARTNER_IS_WINNING = "partner-is-winning"
    KEEPS_BOMB = "keeps-bomb"
    KEEPS_WILDS = "keeps-wilds"
    ONLY_A_BOMB_BEATS = "only-a-bomb-beats"
    BLOCKS_LAST_CARD = "blocks-last-card"


def reasons_for(view: SeatView, plays: list[Play | None]) -> list[Why | None]:
    """The weightiest reason for each choice of the seat on turn."""
    usable = (
        {rank for play in view.plays for rank in play} if view.public.to_beat else {*view.ranks}
    )
    return [_reason(view, play, usable) for play in plays]


def rivals_of(view: SeatView) -> list[int]:
    landlord = view.public.landlord
    return [seat for seat in range(SEATS) if (seat == landlord) != (view.seat == landlord)]


def _reason(view: SeatView, play: Play | None, usable: set[int]) -> Why | None:
    """`usable` are the ranks in any legal play."""
    table, rivals = view.public, rivals_of(view)
    if play is None:
        if not usable:
            return Why.CANNOT_BEAT
        if table.to_beat and table.to_beat.seat not in rivals:
            return Why.PARTNER_IS_WINNING
    elif len(play) == len(view.cards):
        return Why.GOES_OUT
    elif play.is_bomb:
        return None
    elif not table.to_beat and len(play) > 1 and any(table.cards_left[n] == 1 for n in rivals):
        return Why.BLOCKS_LAST_CARD
    elif not _has_higher_body(view, play):
        return Why.ONLY_A_BOMB_BEATS
    spent, bombs = set(play or ()), ranks_in_bombs(view.ranks) - {table.wild}
    if bombs & usable and not bombs & spent:
        return Why.KEEPS_BOMB
    return Why.KEEPS_WILDS if table.wild in usable - spent else None


def ranks_in_bombs(hand: Ranks) -> set[int]:
    fours = {rank for rank in hand if hand.count(rank) == 4}
    return fours | set(JOKERS) if hand[-2:] == JOKERS else fours


def _has_higher_body(view: SeatView, play: Play) -> bool:
    """Among the unseen cards. Kickers are taken for granted, so a "no" is always sure."""
    unseen, wild = view.unseen, view.public.wild
    if len(play) == 1:
        return max(unseen, default=THREE) > play.body[0]
    wilds = unseen.pop(wild, 0) if wild else 0
    is_run = play.body[0] != play.body[-1]
    for body in bodies_of(play.kind, play.body[0] + 1, ACE if is_run else TWO):
        if len(body) == len(play.body):
            missing = sum(max(0, body.count(rank) - unseen[rank]) for rank in set(body))
            # With no other card, wilds keep their own rank.
            if missing <= wilds and (missing < len(play) or body[0] == wild):
                return True
    return False
