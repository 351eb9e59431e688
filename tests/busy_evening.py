"""Opening the busy evening that format 0005 stored, with what its players saw then."""

import json

from tests.fixtures.make_busy_evening import FOLDER, gather, start_with_page
from tests.fixtures.make_evening import restore_screens

KEPT = FOLDER / "format-0005-busy.sqlite3"
SEEN = json.loads(KEPT.with_suffix(".json").read_text("utf-8"))


async def reopen(stage):
    stage.casts, stage.groups = gather(stage)
    stage.clock.time = SEEN["time"]
    restore_screens(stage.sandbox, SEEN)
    await start_with_page(stage)
