"""Matches that format 0005 stored, and what its players saw then."""

import json
import re
import shutil

from tests.evening import with_keys_of
from tests.fixtures.make_evening import FOLDER, export, restore_screens
from tests.fixtures.make_matches import first_buttons, gather, panel_in, results_in
from tests.stage import cards_in

SEEN = json.loads((FOLDER / "format-0005.json").read_text("utf-8"))


async def test_each_table_goes_on_from_its_old_buttons(unstarted, database_file, host):
    stage, (people, groups) = unstarted, gather(unstarted)
    shutil.copy(FOLDER / "format-0005.sqlite3", database_file)
    restore_screens(stage.sandbox, SEEN)
    stage.clock.time += 23
    await stage.start()
    assert with_keys_of(SEEN["export"], export(stage.options["database_url"])) == SEEN["export"]
    assert "Also blocked: 4242" in (await host("chats")).out

    def held(chat):
        return cards_in(re.search("Your cards.*", panel_in(stage, chat, stage.ann).text)[0])

    for name in ("tribute", "playing"):
        cards, levels = held(groups[name]), re.search("Levels.*", stage.table(groups[name]).text)[0]
        await stage.say(stage.ann, "/table", groups[name])
        await stage.dm(stage.ann, "/start")
        assert (held(groups[name]), levels in stage.table(groups[name]).text) == (cards, True)
    await first_buttons(stage, groups["tribute"], people[:4], taps=6)
    assert " played " in stage.table(groups["tribute"]).text
    await first_buttons(stage, groups["playing"], people[:4])
    assert "After hand 2 of 3" in results_in(stage, groups["playing"])[-1]
    await first_buttons(stage, groups["laizi"], stage.people)
    assert "Eve" in stage.last(groups["laizi"]).text
    await stage.say(stage.cy, "/join", groups["lobby"])
    assert "🔴 1·Ann\n🔵 2·Cy\n🔴 3·Bo" in stage.table(groups["lobby"]).text
    await stage.wait(11)
    assert "Level " in stage.table(groups["pause"]).text
