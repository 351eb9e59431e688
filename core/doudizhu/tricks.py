"""Which turns make up the trick in play."""

from collections.abc import Sequence

from core.climbing.tricks import APlay, Turn


def to_beat(turns: Sequence[Turn[APlay]], seats: int) -> Turn[APlay] | None:
    """None on a lead: at the start, or once all the others have passed."""
    return next((turn for turn in reversed(turns[1 - seats :]) if turn.play), None)


def on_the_felt(turns: Sequence[Turn[APlay]], seats: int) -> Sequence[Turn[APlay]]:
    """The latest turns of this trick. A trick that is won stays until the next lead."""
    if to_beat(turns, seats) is None:
        return turns[-seats:]
    shown = 1
    while shown < seats - 1 and to_beat(turns[:-shown], seats):
        shown += 1
    return turns[-shown:]
