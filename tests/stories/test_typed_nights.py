"""A club night run by typing, in the group and by DM, and each step that is refused."""

from tests.contests import GAP, club, play_round, sign_up, start_night, table_of
from tests.stage import labels


async def answer(stage, person, typed, chat=None):
    await stage.say(person, typed, chat)
    return stage.last(chat).text


async def test_a_bare_event_offers_a_night_then_shows_it_then_shows_how_it_ended(stage):
    ann, bo, *_ = people = club(stage, 4)
    assert "No club night" in await answer(stage, ann, "/event", ann.dm)
    await stage.say(ann, "/event")
    assert "Open a Pao De Kuai night" in " ".join(labels(stage.last()))
    await start_night(stage, people, "pdk 1")
    asked = await stage.say(bo, "/event")
    assert sign_up(stage).id > asked.id
    assert "club night" in await answer(stage, bo, "/event", bo.dm)
    await play_round(stage, people)
    for chat in (stage.group, bo.dm):
        assert "won the night" in await answer(stage, bo, "/event", chat)


async def test_each_step_that_cannot_be_taken_says_why(stage):
    ann, bo, *_, late = people = club(stage, 5)
    await stage.say(ann, "/event pdk 1")
    assert "not in this club night" in await answer(stage, bo, "/event leave")
    assert "Nobody picks a partner" in await answer(stage, bo, "/event partner Ann")
    assert "Name one other person" in await answer(stage, ann, "/event remove Zed")
    for person in people[1:4]:
        await stage.say(person, "/event join")
    await stage.dm(ann, "/event start")
    await stage.wait(2)
    assert "already begun" in await answer(stage, ann, "/event start")
    assert "last round" in await answer(stage, late, "/event join")
    await stage.dm(ann, "/event stop")
    assert not any([await table_of(stage, person) for person in people])


async def test_a_partner_may_be_changed_until_the_night_begins(stage):
    ann, bo, cy, *others = club(stage, 5)
    await stage.say(ann, "/event guandan 2")
    for person in (bo, cy, *others):
        await stage.say(person, "/event join")
    assert "Name one other person" in await answer(stage, ann, "/event partner Ann")
    for name in ("Bo", "Cy"):
        await stage.say(ann, f"/event partner {name}")
    assert "Ann & Cy" in sign_up(stage).text and sign_up(stage).text.count("&") == 1
    await stage.say(ann, "/event start")
    await stage.wait(2)
    assert "already begun" in await answer(stage, ann, "/event partner P4")


async def test_the_sixty_fifth_person_waits_for_a_place(stage):
    ann, bo, *others, late = club(stage, 65)
    await stage.say(ann, "/event pdk")
    for person in (bo, *others):
        stage.sandbox.say(person, stage.group, "/event join")
    await stage.settle()
    assert "holds 64 people" in (await stage.tap(late, sign_up(stage), "Enter")).text
    await stage.dm(bo, "/event leave")
    assert "withdrawn" in stage.last(bo.dm).text
    assert "You're in" in (await stage.tap(late, sign_up(stage), "Enter")).text


async def test_a_night_whose_time_has_come_waits_for_a_fourth(stage):
    ann, bo, cy, late = club(stage, 4)
    await stage.say(ann, "/event pdk 1 8:05")  # it is 8:00
    for person in (bo, cy):
        await stage.say(person, "/event join")
    await stage.skip(300)
    await stage.wait(GAP)
    assert "as soon as 4 are in, or is off at 08:35" in sign_up(stage).text
    await stage.say(late, "/event join")
    await stage.wait(2)
    assert "Round 1/1" in stage.panel(late).text


async def test_notify_off_by_dm_stops_every_group(stage):
    ann, bo, cy = stage.people
    other = stage.sandbox.add_group("Sunday", stage.people)
    for chat in (stage.group, other):
        await stage.say(bo, "/notify on", chat)
    assert "Say on or off" in await answer(stage, bo, "/notify maybe", bo.dm)
    assert "group" in await answer(stage, cy, "/notify", cy.dm)
    assert "won't tell you" in await answer(stage, bo, "/notify off", bo.dm)
    for chat in (stage.group, other):
        await stage.say(ann, "/deal ddz", chat)
    assert "won't tell you" in stage.last(bo.dm).text
