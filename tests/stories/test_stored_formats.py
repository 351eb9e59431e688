import json
import shutil

import pytest

from bot.cli.export import export
from core.record import check_record
from tests.fixtures.make import FOLDER, gather
from tests.stage import cards_in


@pytest.mark.parametrize("kept", sorted(FOLDER.glob("*.sqlite3")), ids=lambda path: path.stem)
async def test_a_released_database_opens_whole_and_plays_on(unstarted, database_url, kept, capsys):
    shutil.copy(kept, database_url.removeprefix("sqlite:///"))
    seen = json.loads(kept.with_suffix(".json").read_text("utf-8"))
    stage, ann, groups = unstarted, unstarted.ann, gather(unstarted)
    # This sandbox is new, so move it past the update and message ids that the database knows.
    for _ in range(99):
        stage.sandbox.inject({})
    for chat in (stage.group, *groups.values(), *(user.dm for user in stage.people)):
        chat.last_message_id = 99
    await stage.start()
    await stage.wait(2)
    assert stage.is_over(groups["muted"])
    await stage.say(ann, "/top")
    assert stage.last().text.startswith(seen["top"])
    await stage.say(ann, "/rules ddz")
    assert "Grabbing" in stage.last().text
    await stage.say(stage.bo, "/join", groups["lobby"])
    assert "好运" in stage.table(groups["lobby"]).text

    for game, cards in seen["cards"].items():
        await stage.say(ann, "/hand", groups[game])
        held = stage.ephemeral(ann, groups[game]).text.partition("Your cards")[2].partition("\n")[0]
        assert sorted(map(str, cards_in(held))) == sorted(cards)
        for user in stage.people:
            await stage.say(user, "/auto", groups[game])
        assert stage.is_over(groups[game])

    await export(database_url)
    hands = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    games = ["showdown", "zjh", "ddz"]
    assert [hand["game"] for hand in hands] == [*games, "showdown", *games]
    assert all(check_record(json.dumps(hand["record"])) for hand in hands)
    assert [move["move"] for move in hands[5]["moves"][:3]] == ["raise 2", "call", "look"]
