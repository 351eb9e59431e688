"""The rule player: the easy level, and the yardstick for the network.

It splits its hand into the fewest plays and sheds the lowest first. It never beats its partner, and
saves its bombs until someone is near to going out.
"""

from typing import NamedTuple

from core.climbing.packed import above, at_least
from core.guandan.computer.packed import PASS, TRIPLE, WILD, Move, by_height
from core.guandan.computer.position import PARTNER, Position
from core.guandan.computer.shape import BOMB_WORTH, best_split, plays_in
from core.guandan.ladder import HAND_SIZE

NEAR_OUT = 10  # a rival's cards, from which it is stopped even by a bomb
_HIGH = 11  # the height of an ace, under the level


class Option(NamedTuple):
    move: Move
    plays: int  # that the hand then needs, bombs apart
    harm: int  # the burden that it adds, or takes off


def by_rule(position: Position, choices: list[Move]) -> Move:
    if len(choices) == 1:
        return choices[0]
    if position.last_by == PARTNER:
        return PASS
    options = [_option(position, move) for move in choices if move.cards]
    return (_answer if position.last_by else _lead)(position, options)


def _option(position: Position, move: Move) -> Option:
    left = position.hand - move.cards
    burden, split = best_split(left, move.suits, position.splits, position.level)
    return Option(move, plays_in(left, split, position.level), burden - position.burden)


def _lead(position: Position, options: list[Option]) -> Move:
    _, after, partner, before = position.cards_left
    plays = plays_in(position.hand, position.split, position.level)
    plain = [option for option in options if not option.move.tier]
    tidy = [option for option in plain if option.plays < plays and option.harm < BOMB_WORTH // 2]
    if not tidy:
        return min(options, key=lambda option: (option.plays, option.harm, option.move.tier)).move
    if plays == 2 and (sure := [o for o in tidy if _is_unbeaten(position, o.move)]):
        return sure[0].move
    feeding = [o for o in plain if o.move.number == partner <= 2 and o.harm < BOMB_WORTH // 2]
    if feeding and after != partner:
        return min(feeding, key=lambda option: option.move.height).move
    safe = [option for option in tidy if option.move.number not in (after, before)]
    if not safe:  # a rival could go out on any of them
        return max(tidy, key=lambda option: option.move.height).move
    return min(safe, key=lambda o: 2 * o.harm + o.move.height - o.move.number).move


def _answer(position: Position, options: list[Option]) -> Move:
    rival = position.cards_left[position.last_by] or HAND_SIZE
    is_urgent = rival <= NEAR_OUT
    plain = [option for option in options if not option.move.tier]
    if position.last.number == position.cards_left[1] <= 2 and plain:  # the next could go out on it
        return max(plain, key=lambda option: option.move.height - max(option.harm, 0)).move
    if cheap := [option for option in plain if option.harm <= (6 if is_urgent else 2)]:
        return min(cheap, key=lambda option: 2 * max(option.harm, -4) + option.move.height).move
    bombs = [option for option in options if option.move.tier]
    if not bombs:
        return PASS
    bomb = min(bombs, key=lambda option: (option.harm // 4, option.move.tier, option.move.height))
    is_worth_it = (
        is_urgent or bomb.plays <= 2 or (bomb.plays <= 4 and position.last.height >= _HIGH)
    )
    return bomb.move if is_worth_it else PASS


def _is_unbeaten(position: Position, move: Move) -> bool:
    """Short of a bomb or a wild."""
    unseen = by_height(position.unseen, position.level) & WILD - 1
    return move.kind <= TRIPLE and not at_least(unseen, move.number) & above(move.height)
