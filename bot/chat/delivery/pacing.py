"""When the next message may go.

A group takes 20 sends and edits in any minute. Spent at once, they would leave the table frozen
for the rest of it. So a message goes only if, after it, the table could still be redrawn every
`pace` seconds without end. A quiet group gets a burst at once; a busy one gets a steady beat.
"""

from typing import NamedTuple

from bot.chat.messages import Priority
from bot.store.chats import is_group
from bot.store.send_states import WHOLE_BOT, ChatSendState


class Window(NamedTuple):
    calls: int
    seconds: float  # with a margin, as our clock and Telegram's differ


GROUP = Window(20, 60.2)
ANY_CHAT = Window(3, 3.05)
BOT_SECONDS = 1.01  # a call is counted from its answer, which is already a margin

TABLE_PACE = 3.8
# Panels inside the group may spend its budget too. Players need them to play, so they may
# slow the table to this.
SHARED_PACE = 6.0
OVERDUE_PACE = 12.0  # how often an answer may take the place of one of the table's edits


def earliest(state: ChatSendState, priority: int, calls: int = 1) -> float:
    """The first moment at which a chat can take `calls` more."""
    sent = state.sent_at
    if not is_group(state.chat_id):
        # One call stays spare for the turn that is coming.
        return room_for(sent, ANY_CHAT, calls + (priority == Priority.LIVE_TABLE))
    if priority == Priority.OVERDUE_REPLY:
        in_tables_place = max(earliest(state, Priority.TABLE), state.last_overdue + OVERDUE_PACE)
        return min(earliest(state, Priority.REPLY), in_tables_place)
    # The lesser kinds leave one call spare, so that a move still shows at once.
    if priority == Priority.REPLY:
        return max(_keeping(sent, TABLE_PACE, calls + 1), room_for(sent, ANY_CHAT, calls + 1))
    if priority == Priority.PANEL:
        return max(_keeping(sent, SHARED_PACE, calls + 1), room_for(sent, ANY_CHAT, calls))
    after_panels = max(_keeping(sent, SHARED_PACE, calls), state.last_public + TABLE_PACE)
    own_pace = min(_keeping(sent, TABLE_PACE, calls), after_panels)
    return max(own_pace, room_for(sent, ANY_CHAT, calls))


def room_for(sent_at: list[float], window: Window, calls: int) -> float:
    """When enough of `sent_at` will have left the window for `calls` more to fit."""
    if not calls:
        return 0
    must_leave = len(sent_at) - window.calls + min(calls, window.calls)
    return sent_at[must_leave - 1] + window.seconds if must_leave > 0 else 0


def _keeping(sent_at: list[float], pace: float, calls: int) -> float:
    beats = range(GROUP.calls - calls + 1)
    return max(room_for(sent_at, GROUP, calls + beat) - beat * pace for beat in beats)


def spend(state: ChatSendState, at: float, calls: int) -> None:
    seconds = BOT_SECONDS if state.chat_id == WHOLE_BOT else GROUP.seconds
    state.sent_at = _with(state.sent_at, at, calls, keep=seconds + 2)


def note_ephemeral(state: ChatSendState, at: float, calls: int) -> None:
    state.ephemeral_at = _with(state.ephemeral_at, at, calls, keep=GROUP.seconds)


def is_over_with_ephemeral(state: ChatSendState, at: float, calls: int) -> bool:
    """Whether a 429 for these calls is explained by the ephemeral ones having counted."""
    both = sorted(state.sent_at + state.ephemeral_at)
    return any(
        room_for(both, w, calls) > at >= room_for(state.sent_at, w, 1) for w in (GROUP, ANY_CHAT)
    )


def _with(times: list[float], at: float, calls: int, keep: float) -> list[float]:
    return sorted([*(t for t in times if t > at - keep), *[at] * calls])


def refund(state: ChatSendState, at: float, calls: int) -> None:
    for _ in range(min(calls, state.sent_at.count(at))):
        state.sent_at.remove(at)
