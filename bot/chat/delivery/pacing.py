"""When the next message may go.

A group takes 20 sends and edits in any minute. Spent at once, they would leave the table frozen
for the rest of it. So a message goes only if, after it, the table could still be redrawn every
`pace` seconds without end. A quiet group gets a burst at once; a busy one gets a steady beat.
"""

from typing import NamedTuple

from bot.chat.messages import Priority
from bot.store.send_states import ChatSendState


class Window(NamedTuple):
    calls: int
    seconds: float  # with a margin, as our clock and Telegram's differ


GROUP = Window(20, 60.2)
ANY_CHAT = Window(3, 3.05)
WHOLE_BOT = Window(30, 1.05)

TABLE_PACE = 3.8
# Panels inside the group may spend its budget too. Players need them to play, so they, and
# nothing else, may slow the table to this.
SHARED_PACE = 6.0


def earliest(state: ChatSendState, priority: int, calls: int = 1) -> float:
    """The first moment at which a chat can take `calls` more."""
    sent = state.sent_at
    if state.chat_id > 0:
        return room_for(sent, ANY_CHAT, calls)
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
    must_leave = len(sent_at) - window.calls + calls
    return sent_at[must_leave - 1] + window.seconds if must_leave > 0 else 0


def _keeping(sent_at: list[float], pace: float, calls: int) -> float:
    beats = range(GROUP.calls - calls + 1)
    return max(room_for(sent_at, GROUP, calls + beat) - beat * pace for beat in beats)


def spend(state: ChatSendState, at: float, calls: int) -> None:
    state.sent_at = sorted([*state.sent_at, *[at] * calls])[-2 * WHOLE_BOT.calls :]
    state.sent_at = [t for t in state.sent_at if t > at - 2 * GROUP.seconds]


def refund(state: ChatSendState, at: float, calls: int) -> None:
    for _ in range(min(calls, state.sent_at.count(at))):
        state.sent_at.remove(at)
