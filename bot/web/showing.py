"""What is read from the database to draw a table for its pages."""

from collections.abc import Iterable
from dataclasses import dataclass
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached

from bot.sessions import clocks, looking, standings
from bot.sessions.standings import Standings
from bot.sessions.transaction import Transaction
from bot.sessions.views import TableView, Views
from bot.store import people


@dataclass(frozen=True, slots=True)
class Showing:
    views: Views
    deadline: float
    standings: Standings | None = None
    held: tuple[str, ...] = ()  # the names of those for whom seats are kept
    match_goes_on: bool = False  # after this finished hand
    games: tuple[str, ...] = ()  # that a lobby may switch to

    @property
    def table(self) -> TableView:
        return self.views.table


class News(NamedTuple):
    now: Showing | None  # None once the table is gone
    ended: dict[str | None, Showing]  # by hand; under None, the last hand of a table that is gone


def read_news(tx: Transaction, table_id: str, hand_ids: Iterable[str | None]) -> News:
    """`hand_ids` are those that pages are showing, with None for a page that has just come."""
    news = News(_open(tx, table_id), {})
    now = news.now.table if news.now else None
    for hand_id in set(hand_ids) - ({None, now.hand_id} if now else set()):
        views = (
            looking.finished_views(tx, hand_id) if hand_id else looking.last_views_on(tx, table_id)
        )
        if views and views.table.id == table_id:  # a page may name any hand
            match_id, ended_id = views.table.match_id, views.table.hand_id
            totals = standings.of_match(tx, match_id, ended_id) if match_id else None
            goes_on = now is not None and match_id is not None and now.match_id == match_id
            news.ended[hand_id] = Showing(views, 0, totals, match_goes_on=goes_on)
    return news


def _open(tx: Transaction, table_id: str) -> Showing | None:
    if (views := looking.open_views(tx, table_id)) is None:
        return None
    table = views.table
    totals = _before_hand(tx, table.match_id, table.hand_id) if table.match_id else None
    held = tuple(people.get(tx.db, player).name for player in table.held)
    return Showing(views, clocks.deadline(tx, table), totals, held, games=tx.options.games)


@cached(LRUCache(4096), key=lambda _, match_id, hand_id: (match_id, hand_id), lock=Lock())
def _before_hand(tx: Transaction, match_id: str, hand_id: str) -> Standings | None:
    """They don't change during a hand, and reading them costs more than a move."""
    return standings.of_match(tx, match_id)
