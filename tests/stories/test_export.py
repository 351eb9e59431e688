"""What `fapai export` says of a hand's deal, series and moves."""

from tests.busy_evening import KEPT
from tests.evening import exported, show_all
from tests.fixtures.make_evening import upgrade


async def test_the_export_names_each_hands_deal_and_series(stage, seeds, host):
    for seed, wish in (("a", "showdown"), ("a", "showdown"), ("b", "showdown 2")):
        seeds[:] = [seed * 64]
        chat = stage.sandbox.add_group("Another", stage.people)
        await stage.deal(wish, chat=chat)
        await show_all(stage, stage.people)
    first, twin, other = hands = await exported(host)
    assert [hand["series"] for hand in hands] == ["single", "single", "match"]
    assert first["deal"] == twin["deal"] != other["deal"]
    assert len({hand["id"] for hand in hands}) == 3


async def test_the_export_says_who_made_each_move_and_a_computers_level(stage, host):
    ann, bo, cy = stage.people
    await stage.say(ann, "/deal showdown")
    for person, text in ((bo, "/join"), (cy, "/join"), (ann, "/addbot hard"), (ann, "/deal")):
        await stage.say(person, text)
    await stage.dm(ann, "/show")
    await stage.dm(bo, "/auto")
    await stage.restart()
    await stage.wait(50)
    [hand] = await exported(host)
    assert [seat["level"] for seat in hand["seats"]] == [None, None, None, "hard"]
    by = {move["seat"]: move["by"] for move in hand["moves"]}
    assert by == {0: "player", 1: "auto", 2: "clock", 3: "computer"}


async def test_an_old_hand_exports_the_new_keys_with_null_for_what_was_not_stored(
    unstarted, database_file, host
):
    database_file.write_bytes(KEPT.read_bytes())
    await upgrade(unstarted.options["database_url"])
    hands = await exported(host)
    assert len({hand["deal"] for hand in hands} - {None}) == len(hands)
    for hand in hands:
        assert hand["series"] == ("match" if hand["match"] else "single")
        for seat in hand["seats"]:
            assert seat["level"] in ((None, "normal") if seat["user"] is None else (None,))
        for move in hand["moves"]:  # people made all of these, or else a computer in its own seat
            is_computer = hand["seats"][move["seat"]]["user"] is None
            assert move["by"] in (None, "computer" if is_computer else "player")
