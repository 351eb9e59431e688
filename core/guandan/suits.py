"""Which of a hand's cards a play takes, where only its ranks were named."""

from collections import Counter

from core.cards import BIG_JOKER, SMALL_JOKER, Card, Suit
from core.climbing.words import WILD
from core.deck import Cards
from core.guandan.plays import RANKS, RUNS, Kind, Play, face_of, wild_at

_SPANS = RUNS[Kind.STRAIGHT_FLUSH][1]
_FLUSH_WORTH = (100, 10, 1)  # by the wilds that it needs


def straight_flushes(hand: Cards, level: str) -> list[Play]:
    """In every suit, each with the fewest wilds. Those that need fewest come first."""
    wild, found = wild_at(level), []
    wilds, natural = hand.count(wild), {*hand} - {wild}
    for suit in Suit:
        held = {RANKS[card.rank - 2]: card for card in natural if card.suit is suit}
        for span in _SPANS:
            if len({*span}.difference(held)) <= wilds:
                cards = tuple(held.get(rank, wild) for rank in span)
                found.append(Play(cards, Kind.STRAIGHT_FLUSH, span[-1], level))
    return sorted(found, key=lambda play: (play.cards.count(wild), -play.height))


def cards_for(faces: str, hand: Cards, level: str, picked: Cards = ()) -> Cards:
    """The hand must hold them. They spare straight flushes, and make one only if they must.

    `picked` are among them already.
    """
    by_face: dict[str, list[Card]] = {face: [] for face in faces}
    for card in hand:
        by_face.get(face_of(card, level), []).append(card)
    left, taken, wanted = Counter(hand) - Counter(picked), [*picked], [*faces]
    for card in picked:
        wanted.remove(face_of(card, level))
    flushes: dict[Card, list[Counter[Card]]] = {card: [] for card in hand}
    for play in straight_flushes(hand, level):
        for card in (flush := Counter(play.cards)):
            flushes[card].append(flush)
    wild = wild_at(level)

    def damage(card: Card) -> tuple[int, int]:
        at_risk = flushes[card] if left[card] == 1 else ()
        whole = (flush for flush in at_risk if all(left[c] >= n for c, n in flush.items()))
        return sum(_FLUSH_WORTH[flush[wild]] for flush in whole), card.suit or 0

    # Cards that must go come first, so that a flush which they break is not spared.
    for face in sorted(wanted, key=lambda face: len(by_face[face]) - faces.count(face)):
        free = [card for card in by_face[face] if left[card]]
        taken.append(min(free, key=damage) if len(free) > 1 else free[0])
        left[taken[-1]] -= 1
    if len(by_face) == 5 and WILD not in faces and len({card.suit for card in taken}) == 1:
        others = [c for face in wanted for c in by_face[face] if c.suit is not taken[0].suit]
        if other := min(others, key=damage, default=None):
            taken = [other if card.rank == other.rank else card for card in taken]
    return tuple(taken)


def in_suit(faces: str, suit: Suit, level: str) -> Cards:
    """The very cards, held or not."""
    unsuited = {WILD: wild_at(level), "B": Card(SMALL_JOKER), "R": Card(BIG_JOKER)}
    return tuple(unsuited.get(face) or Card(RANKS.index(face) + 2, suit) for face in faces)
