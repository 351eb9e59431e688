"""A table outlasts its hands, an invited one has one maker, and nobody is dealt in unasked."""

import subprocess

import pytest

from tests.deals import seed_where
from tests.evening import PAUSE, deal_showdowns, exported, show_all, starting, totals_in
from tests.lasting import again, invite, is_dealt, results, seated, table_of, title

MINUTE = 60


async def play_invited(stage, *friends):
    await stage.dm(stage.ann, "/deal")
    await show_all(stage, [stage.ann, *friends])


def anns(stage):
    return stage.table(stage.ann.dm)


async def test_whoever_taps_again_first_the_maker_stays_the_maker(stage):
    ann, bo, cy = stage.people
    await invite(stage, "showdown", bo, cy)
    await play_invited(stage, bo, cy)
    await stage.restart()
    await again(stage, bo, ann)
    await stage.dm(bo, "/kick Ann")
    assert seated(anns(stage)) == {"Ann", "Bo"}
    await stage.dm(ann, "/kick Bo")
    assert seated(anns(stage)) == {"Ann"}


async def test_someone_barred_cannot_come_back_by_an_old_again_or_the_link(stage):
    ann, bo, cy = stage.people
    token = await invite(stage, "showdown", bo, cy)
    await play_invited(stage, bo, cy)
    await again(stage, ann, cy)
    await stage.dm(ann, "/kick Cy")
    await again(stage, bo)
    await show_all(stage, [ann, bo])
    await again(stage, cy, ann)
    await stage.dm(cy, f"/start {token}")
    assert seated(anns(stage)) == {"Ann"}
    await stage.dm(stage.newcomer(), f"/start {token}")
    assert seated(anns(stage)) == {"Ann", "Dee"}


async def test_the_makers_rules_last_whoever_sits_first(stage, host):
    ann, bo, cy = stage.people
    await stage.dm(ann, "/settings")
    await stage.press(ann, stage.last(ann.dm), "set:::a23_high=on")
    await invite(stage, "showdown", bo, cy)
    await play_invited(stage, bo, cy)
    await again(stage, bo)
    await stage.dm(ann, "/leave")
    await again(stage, cy)
    await show_all(stage, [bo, cy])
    await again(stage, bo, cy)
    await show_all(stage, [bo, cy])
    assert [hand["rules"] for hand in await exported(host)] == [{"a23_high": True}] * 3


async def test_a_computer_in_the_first_seat_makes_no_group(stage, host):
    ann, bo, _ = stage.people
    token = await invite(stage, "showdown")
    await stage.dm(ann, "/addbot")
    await stage.dm(bo, f"/start {token}")
    await stage.dm(ann, "/leave")
    await stage.dm(ann, f"/start {token}")
    await play_invited(stage, bo)
    await again(stage, bo, ann)
    await show_all(stage, [ann, bo])
    first, second = await exported(host)
    assert first["seats"][0]["user"] is None
    assert {seat["user"] for seat in second["seats"]} == {None, ann.id, bo.id}
    assert "-1" not in (await host("chats")).out.split()


async def test_the_link_seats_nobody_while_the_table_rests_and_works_once_it_is_woken(stage):
    ann, bo, cy = stage.people
    token = await invite(stage, "showdown", bo)
    await play_invited(stage, bo)
    await stage.dm(cy, f"/start {token}")
    assert stage.said(cy.dm) and not starting("🃏", stage, cy.dm)
    await stage.wait(9 * MINUTE)
    await again(stage, ann)
    assert seated(anns(stage)) == {"Ann"}
    await stage.dm(cy, f"/start {token}")
    assert seated(anns(stage)) == {"Ann", "Cy"}


async def test_an_invited_table_rests_for_ten_minutes(stage):
    await invite(stage, "showdown", stage.bo)
    await play_invited(stage, stage.bo)
    await stage.wait(10 * MINUTE + 1)
    assert (await stage.tap(stage.ann, anns(stage), "Again")).text
    assert not starting("🃏", stage, stage.ann.dm)


@pytest.mark.parametrize(("minutes", "is_resting"), [(59, True), (61, False)])
async def test_a_groups_table_keeps_its_seats_and_computers_for_an_hour(stage, minutes, is_resting):
    ann, bo, _ = stage.people
    for person, text in (
        (ann, "/deal showdown 2"),
        (bo, "/join"),
        (ann, "/addbot"),
        (ann, "/deal"),
    ):
        await stage.say(person, text)
    await show_all(stage, [ann, bo])
    await stage.wait(PAUSE)
    await show_all(stage, [ann, bo])
    await stage.restart(down_for=minutes * MINUTE)
    await stage.wait(5)
    await stage.tap(ann, starting("🏁", stage)[0], "Again")
    lobby = stage.table()
    assert "Showdown" in title(lobby) and "A match of 2 hands" in lobby.text
    assert seated(lobby) == ({"Ann", "Mochi"} if is_resting else {"Ann"})
    await stage.tap(bo, lobby, "Join")
    assert is_dealt(stage.table()) == is_resting


async def test_partners_stay_partners_in_whatever_order_they_tap_again(stage, host):
    ann, bo, _ = stage.people
    for person, text in ((ann, "/deal guandan 1"), (bo, "/partner 1"), (ann, "/fill")):
        await stage.say(person, text)
    for people in ((), (bo, ann)):
        await again(stage, *people)
        for person in (ann, bo):
            await stage.dm(person, "/auto")
        await stage.until(stage.is_over)
        await stage.wait(5)
    first, second = await exported(host)
    for hand in (first, second):
        users = [seat["user"] for seat in hand["seats"]]
        assert abs(users.index(ann.id) - users.index(bo.id)) == 2


async def test_the_maker_never_makes_way_for_the_queue(stage, seeds):
    seeds.append(seed_where("ddz", 3, lambda deal: deal.drawn_seat == 0))
    ann, bo, cy = stage.people
    token = await invite(stage, "ddz", bo, cy)
    await stage.dm(stage.newcomer(), f"/start {token}")
    await stage.dm(ann, "/bid 3")
    for peasant in (bo, cy):
        await stage.dm(peasant, "/auto")
    while not results(stage, ann.dm):  # she plays only when she must, and so loses
        await stage.tap(ann, anns(stage), "Pass" if "To beat" in anns(stage).text else "")
    points = totals_in(results(stage, ann.dm)[0])
    assert min(points, key=points.get) == "Ann"
    await again(stage, ann, bo, cy)
    assert (seated(anns(stage)), is_dealt(anns(stage))) == ({"Ann", "Bo", "Cy"}, True)


@pytest.mark.parametrize("wish", ["zjh", "showdown 5"])
async def test_only_the_maker_changes_the_game_or_its_length(stage, wish):
    await invite(stage, "showdown", stage.bo)
    before = anns(stage).text
    await stage.dm(stage.bo, f"/deal {wish}", reply_to=stage.table(stage.bo.dm))
    assert anns(stage).text == before
    await stage.dm(stage.ann, f"/deal {wish}", reply_to=anns(stage))
    assert ("Zha Jin Hua" if wish == "zjh" else "A match of 5 hands") in anns(stage).text


async def test_the_maker_removes_someone_from_the_queue(stage):
    ann, bo, cy = stage.people
    token = await invite(stage, "showdown", bo)
    await stage.dm(ann, "/deal")
    await stage.dm(cy, f"/start {token}")
    await stage.dm(ann, "/kick Cy")
    await stage.dm(cy, f"/start {token}")
    await show_all(stage, [ann, bo])
    await again(stage, ann, bo)
    assert seated(anns(stage)) == {"Ann", "Bo"}
    assert is_dealt(anns(stage))


async def test_the_maker_removes_someone_between_the_hands_of_a_match(stage):
    ann, bo, cy = stage.people
    token = await invite(stage, "showdown 3", bo, cy)
    await play_invited(stage, bo, cy)
    await stage.dm(ann, "/kick cy")
    await stage.dm(cy, f"/start {token}")
    await stage.wait(PAUSE)
    assert seated(anns(stage)) == {"Ann", "Bo"}
    assert is_dealt(anns(stage))


async def test_the_maker_calls_off_a_hand_that_a_strangers_arrival_dealt(stage, host):
    ann, bo, cy = stage.people
    token = await invite(stage, "ddz", bo, cy)
    await stage.dm(bo, "/kick Cy")
    assert is_dealt(anns(stage))
    await stage.dm(ann, "/kick Cy")
    await stage.dm(cy, f"/start {token}")
    for friend in (ann, bo):
        lobby = stage.table(friend.dm)
        assert (seated(lobby), is_dealt(lobby)) == ({"Ann", "Bo"}, False)
    assert await exported(host) == []
    await stage.dm(stage.newcomer(), f"/start {token}")
    assert len(stage.cards(ann)) == 17


@pytest.mark.parametrize("agreement", ["tap", "/join", "/deal"])
async def test_a_switch_holds_the_others_seats_until_they_agree(stage, agreement):
    ann, bo, cy = stage.people
    for person, text in ((ann, "/deal zjh"), (bo, "/join"), (cy, "/join"), (bo, "/deal ddz")):
        await stage.say(person, text)
    assert "Dou Dizhu" in title(stage.table())
    assert seated(stage.table()) == {"Bo"}
    for person in (ann, cy):
        if agreement == "tap":
            await stage.tap(person, stage.table(), "Join")
        else:
            await stage.say(person, agreement)
    assert (seated(stage.table()), is_dealt(stage.table())) == ({"Ann", "Bo", "Cy"}, True)
    assert len(stage.cards(cy)) == 17


async def test_nobody_is_dealt_into_a_game_that_they_did_not_choose(stage):
    ann, bo, _ = stage.people
    for person, text in ((ann, "/deal ddz"), (bo, "/join"), (bo, "/deal zjh"), (bo, "/deal")):
        await stage.say(person, text)
    assert not is_dealt(stage.table())
    assert not starting("🃏", stage, ann.dm)


async def test_a_switch_is_refused_while_there_is_a_queue(stage):
    dee = stage.newcomer()
    await stage.deal("ddz")
    for person in (dee, stage.newcomer("Eve")):
        await stage.say(person, "/join")
    for person in stage.people:
        await stage.dm(person, "/auto")
    await stage.until(lambda: results(stage))
    await stage.settle()
    await stage.say(stage.newcomer("Fay"), "/join")
    assert "Next up" in stage.table().text and not is_dealt(stage.table())
    await stage.say(dee, "/deal zjh")
    assert stage.last() is not stage.table()
    assert ["Dou Dizhu" in title(table) for table in starting("🃏", stage)] == [True]


@pytest.mark.parametrize("wish", ["zjh", "ddz 5"])
async def test_someone_not_seated_who_wants_something_else_gets_their_own_table(stage, wish):
    ann, bo, cy = stage.people
    for person, text in ((ann, "/deal ddz"), (bo, "/join"), (cy, f"/deal {wish}")):
        await stage.say(person, text)
    theirs, own = table_of(stage, ann), table_of(stage, cy)
    assert (seated(theirs), seated(own)) == ({"Ann", "Bo"}, {"Cy"})
    assert "Dou Dizhu" in title(theirs) and "A match of" not in theirs.text
    assert ("Zha Jin Hua" if wish == "zjh" else "A match of 5 hands") in own.text


@pytest.mark.parametrize("attempt", ["auto off", "/auto off", "/auto"])
async def test_someone_removed_from_the_group_cannot_take_their_seat_back(stage, attempt):
    ann, bo, cy = stage.people
    await stage.deal("ddz 3")
    stage.sandbox.leave(cy, stage.group)
    await stage.settle()
    await stage.dm(cy, attempt)
    for person in (ann, bo):
        await stage.dm(person, "/auto")
    assert results(stage), "the table waits for Cy"
    await stage.wait(PAUSE)
    assert not any("Cy" in seated(table) for table in starting("🃏", stage))


async def test_someone_who_has_left_a_hand_may_sit_at_another_table(stage):
    _, bo, cy = stage.people
    await stage.deal("zjh")
    await stage.say(cy, "/leave")
    await stage.say(dee := stage.newcomer(), "/deal showdown")
    await stage.tap(cy, table_of(stage, dee), "Join")
    assert seated(table_of(stage, dee)) == {"Cy", "Dee"}
    await stage.say(cy, "/deal")
    await show_all(stage, [cy, dee])
    await stage.say(bo, "/fold")
    assert [{*totals_in(m)} for m in results(stage)] == [{"Cy", "Dee"}, {"Ann", "Bo", "Cy"}]


async def test_someone_queued_at_an_invited_table_gets_the_result(stage, seeds):
    deal_showdowns(seeds, 2, 1)
    ann, bo, cy = stage.people
    token = await invite(stage, "showdown", bo)
    await stage.dm(ann, "/deal")
    await stage.dm(cy, f"/start {token}")
    await show_all(stage, [ann, bo])
    assert [totals_in(m) for m in results(stage, cy.dm)] == [{"Ann": -1, "Bo": 1}]


@pytest.mark.parametrize("place", ["group", "guest", "maker", "solo"])
async def test_someone_whose_table_only_rests_can_be_forgotten(stage, database_file, place):
    ann, zed = stage.ann, stage.newcomer("Zebedee")
    if place == "group":
        await stage.deal("showdown", [zed, ann])
    elif place == "solo":
        await stage.dm(zed, "/deal showdown")
    else:
        stage.ann, guest = (zed, ann) if place == "maker" else (ann, zed)
        await invite(stage, "showdown", guest)
        await stage.dm(stage.ann, "/deal")
    await show_all(stage, [zed] if place == "solo" else [zed, ann])
    await stage.wait(5)
    await stage.dm(zed, "/forget yes")
    assert "erased" in stage.last(zed.dm).text
    # In another process: closing the file in this one would drop the bot's locks on it.
    grep = ["grep", "-il", "zebedee", *database_file.parent.glob("fapai.db*")]
    assert subprocess.run(grep, capture_output=True).stdout == b""
