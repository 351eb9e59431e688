"""Runs the work that falls due at a time and is no table's. Each job is safe to run twice."""

from collections.abc import Callable

from bot.sessions.contests import boards, dealing, rounds
from bot.sessions.transaction import Transaction
from bot.store import agenda
from bot.store.agenda import Item, Job

# Each is given what it is about, and says when to run it again, if ever.
_JOBS: dict[str, Callable[[Transaction, str], float | None]] = {
    Job.CHOOSE_DEALS: dealing.choose_spare,
    Job.CLOSE_BOARD: boards.close,
    Job.RUN_NIGHT: rounds.run,
}


def run(tx: Transaction, item: Item) -> None:
    # Locked first, so that a call for it which comes meanwhile is not lost.
    if not agenda.has(tx.db, item, lock=True):
        return
    if (again_at := _JOBS[item.job](tx, item.about)) is None:
        agenda.remove(tx.db, item)
    else:
        agenda.put_off(tx.db, item, again_at)
