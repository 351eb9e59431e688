"""Whether a table's message has been buried under its group's chatter."""

from cachetools import LRUCache

from bot.runtime.clock import Clock

BURIED_UNDER = 8  # messages
BURIED_AT_DEAL = 2  # an edit makes no sound, so a deal must be in plain sight
FIRST_LOOK, LAST_LOOK = 45, 360  # seconds
REMEMBERED = 50_000

Place = tuple[int, int]  # a chat and a topic


class BuriedMessages:
    """Privacy mode keeps chatter from the bot, but a message's id shows how much there has been.

    So a table that has stood for a while is posted again, and less often while nobody talks.
    """

    def __init__(self, clock: Clock, hears_chatter: bool) -> None:
        self._clock, self._hears_chatter = clock, hears_chatter
        self._newest: LRUCache[Place, int] = LRUCache(REMEMBERED)
        # For each table's message: when to look next, and how long we waited for that.
        self._looks: LRUCache[tuple[int, int], tuple[float, float]] = LRUCache(REMEMBERED)

    def saw(self, place: Place, message_id: int) -> None:
        self._newest[place] = max(message_id, self._newest.get(place, 0))

    def posted(self, place: Place, message_id: int, in_place_of: int | None) -> None:
        _, waited = self._looks.pop((place[0], in_place_of or 0), (0, 0))
        was_quiet = in_place_of is not None and message_id <= in_place_of + BURIED_UNDER
        wait = min(max(2 * waited * was_quiet, FIRST_LOOK), LAST_LOOK)
        self._looks[place[0], message_id] = (self._clock.now() + wait, wait)

    def is_buried(self, place: Place, message_id: int, is_deal: bool) -> bool:
        if self._newest.get(place, 0) > message_id + (BURIED_AT_DEAL if is_deal else BURIED_UNDER):
            return True
        now = self._clock.now()
        look_at, _ = self._looks.setdefault((place[0], message_id), (now + FIRST_LOOK, FIRST_LOOK))
        return not self._hears_chatter and now > look_at
