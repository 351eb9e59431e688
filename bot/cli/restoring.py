"""`fapai restore`: what it tells the host."""

from collections.abc import Iterator
from pathlib import Path

from bot.store import formats
from bot.store.connection import database_url
from bot.store.restore import Restored, restore


def restore_and_tell(url_text: str, file: Path) -> None:
    done = restore(database_url(url_text), file)
    print(f"Restored {file}.", *_lines(done), sep="\n")


def _lines(done: Restored) -> Iterator[str]:
    carried = done.carried
    yield f"Open tables closed, with no points moved: {carried.closed}."
    if done.present.facts is None:
        yield (
            f"No later block or /forget was carried over from the database: {done.present.trouble}."
            " Block again, and tell players that a /forget since the backup must be sent again."
        )
    else:
        yield f"People erased again, after a later /forget: {carried.erased}."
        yield f"Later blocks carried over: {_ids(carried.blocked) or 'none'}."
        if not carried.is_whole:
            yield (
                "The replaced database was new, older or another bot's, so it may not have known"
                " of every block and /forget since the backup. Those must be done again."
            )
    if carried.blocked and carried.blocks_are_held:
        yield "The backup's release has no blocks; they apply once this one runs."
    if carried.blocked_again:
        yield f"Blocked as in the backup, though lifted since: {_ids(carried.blocked_again)}."
    if done.format != formats.known()[0]:
        yield f"It keeps its older format, {done.format}, until this version's `fapai run`."
    if done.kept:
        yield f"What it replaced is in {done.kept}, names and all. Delete it when you are sure."


def _ids(ids: set[int]) -> str:
    return ", ".join(map(str, sorted(ids)))
