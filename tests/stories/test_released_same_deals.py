"""Opening what format 0009 stored: a day, a challenge, a night, practice and a puzzle under way."""

import json
import re
import shutil

from tests.contests import club, easy, play, play_round, sign_up, to_next_day
from tests.evening import with_keys_of
from tests.fixtures.make_evening import FOLDER, export, restore_screens
from tests.fixtures.make_same_deals import PEOPLE

KEPT = FOLDER / "format-0009.sqlite3"
SEEN = json.loads(KEPT.with_suffix(".json").read_text("utf-8"))


async def test_it_opens_whole_and_each_thing_goes_on(unstarted, database_file, database_url):
    shutil.copy(KEPT, database_file)
    ann, bo, cy, dee, eve, *at_night = club(stage := unstarted, PEOPLE)
    stage.clock.time = SEEN["time"]
    restore_screens(stage.sandbox, SEEN)
    await stage.start()
    assert with_keys_of(SEEN["export"], export(database_url)) == SEEN["export"]

    await play(stage, ann, bo)
    assert "The real hand" in stage.last(ann.dm).text and "deal 2" in stage.last(bo.dm).text
    await stage.dm(eve, f"/start {re.search('challenge-[0-9a-f]+', stage.last(cy.dm).text)[0]}")
    assert len(stage.cards(eve)) == 16
    puzzle = stage.last(dee.dm)
    await stage.tap(dee, puzzle, re.search("💡 (.*) wins", puzzle.text)[1])
    assert "still winning" in puzzle.text
    await play_round(stage, at_night[:4], deals=2, choose=easy)
    assert "won the night" in sign_up(stage).text

    await to_next_day(stage)
    assert "Bo" in stage.last().text
    await stage.dm(ann, "/practice")
    assert len(stage.cards(ann)) == 20
