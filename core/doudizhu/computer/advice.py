"""The play that hints suggest and computer players make."""

from collections import Counter
from collections.abc import Iterable, Sequence

from core.climbing.network import Floats, sigmoid
from core.climbing.ranks import DECK
from core.climbing.splits import pack
from core.doudizhu.computer.network import Network
from core.doudizhu.computer.position import follows_partner, move_of, position_of
from core.doudizhu.plays import Play, legal_plays, recognise

History = Sequence[Iterable[int] | None]

# The network counts wins, not points. With less chance than this, a bomb only doubles the loss.
_HOPELESS = 0.03
_MOST_CARDS = 20
_DECK_COUNTS = Counter(DECK)


def suggest(hand: Iterable[int], kitty: Iterable[int], history: History) -> Play | None:
    """The best play for the seat on turn, or None to pass. The same question gets the same answer.

    `history` lists every turn since the landlord's lead, with None for a pass, and so tells whose
    turn it is. Raises `ValueError` for a hand or a turn that no game could have.
    """
    return best_play(Network.trained(), hand, kitty, history)


def best_play(
    network: Network, hand: Iterable[int], kitty: Iterable[int], history: History
) -> Play | None:
    """What `suggest` would say with these weights."""
    ranks, turns = tuple(hand), _read_history(history)
    if not 0 < len(ranks) <= _MOST_CARDS or not Counter(ranks) <= _DECK_COUNTS:
        raise ValueError(f"the ranks {ranks} are not a hand")
    to_beat = _to_beat(turns)
    plays = legal_plays(ranks, to_beat)
    for play in plays:
        if len(play) == len(ranks):
            return play

    moves = [move_of(turn) for turn in turns]
    position = position_of(pack(ranks), pack(kitty), moves)
    if follows_partner(position):
        plays = [play for play in plays if not play.is_bomb]
    choices: list[Play | None] = [None, *plays] if to_beat else [*plays]
    if len(choices) == 1:
        return choices[0]

    options = [move_of(choice) for choice in choices]
    return choices[preferred(choices, network.rate(position, moves, options))[0]]


def preferred(choices: Sequence[Play | None], log_odds: Floats) -> list[int]:
    """The places of the choices in their list, the best one's first."""
    chances: list[float] = sigmoid(log_odds).tolist()
    for index, choice in enumerate(choices):
        if choice and choice.is_bomb and chances[index] < _HOPELESS:
            chances[index] = -1
    return sorted(range(len(choices)), key=lambda index: -chances[index])


def _read_history(history: History) -> list[Play | None]:
    turns: list[Play | None] = []
    for number, ranks in enumerate(history, start=1):
        play = None if ranks is None else recognise(ranks)
        if play is None and (ranks or _to_beat(turns) is None):
            raise ValueError(f"turn {number} is neither a play nor a pass on one")
        turns.append(play)
    return turns


def _to_beat(turns: list[Play | None]) -> Play | None:
    return (turns[-1] or turns[-2]) if turns else None
