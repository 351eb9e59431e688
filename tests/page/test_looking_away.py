"""Someone who is looking at the page gets no DM for each turn, and gets one when they stop."""

import pytest

from bot.runtime.errors import StorageDown
from bot.sandbox import Fault
from bot.store import viewers


def dms_to(stage, user):
    return len({message.id for message in user.dm.history})


async def two_at_the_table(stage, pages):
    """The page of whoever plays second, opened before the deal, and the other person."""
    await stage.say(stage.ann, "/deal zjh")
    await stage.say(stage.bo, "/join")
    both = [await pages.open(person) for person in stage.people[:2]]
    await stage.say(stage.ann, "/deal")
    first, second = sorted(both, key=lambda visitor: visitor.user is not stage.on_turn())
    await first.leave()
    return second, first.user


async def test_no_dm_while_looking_and_one_for_each_turn_after(stage, pages):
    page, other = await two_at_the_table(stage, pages)
    assert "Your turn" in stage.panel(other).text
    await stage.dm(other, "call")
    await stage.wait(30)
    assert dms_to(stage, page.user) == 0
    assert not any("it's your turn" in message.text for message in stage.group.history)
    await page.ask(do="look", arg="away")
    assert "Your turn" in stage.panel(page.user).text
    await page.ask(do="look", arg="here")
    await page.ask(do="look", arg="away")
    assert dms_to(stage, page.user) == 1
    await page.move("call")
    await stage.dm(other, "call")
    assert dms_to(stage, page.user) == 2
    await page.ask(do="look", arg="here")
    await page.move("fold")
    assert dms_to(stage, page.user) == 2
    assert stage.said(page.user.dm) == []


async def test_the_clock_runs_in_the_page_and_a_second_page_does_not_restart_it(stage, pages):
    page, other = await two_at_the_table(stage, pages)
    await stage.dm(other, "call")
    assert (await page.caught_up())["clock"] == {"left": 45, "length": 45}
    await stage.wait(40)
    again = await pages.open(page.user)
    await page.leave()
    assert again.table["clock"]["left"] == 5
    await stage.wait(4)
    assert not stage.is_over()
    await stage.wait(2)
    assert "ran out of time" in (await again.caught_up())["result"]["lines"][0]
    assert dms_to(stage, page.user) == 0


async def test_looking_away_late_in_a_turn_wins_no_time(stage, pages):
    page, other = await two_at_the_table(stage, pages)
    await stage.dm(other, "call")
    await stage.wait(40)
    await page.leave()
    assert "Your turn" in stage.panel(page.user).text
    await stage.wait(6)
    assert stage.is_over()


@pytest.mark.parametrize("game", ["zjh", "showdown"])
@pytest.mark.parametrize("way", ["hiding", "reconnecting"])
async def test_coming_and_going_wins_no_time(stage, pages, game, way):
    """Their DM never has time to fail for good, as when they come and go five times a second."""
    people = [stage.newcomer(name, started=False) for name in ("Dee", "Eve")]
    stage.sandbox.fault = lambda call: Fault(status=502) if (call.chat_id or 0) > 0 else None
    await stage.deal(game, people)
    restless = people[0] if game == "showdown" else stage.on_turn()
    for person in people:
        if person is not restless:
            await pages.open(person)
    page = await pages.open(restless)
    for _ in range(11):
        await (page.ask(do="look", arg="away") if way == "hiding" else page.leave())
        await stage.wait(2)
        if way == "hiding":
            await page.ask(do="look", arg="here")
        else:
            page = await pages.open(restless)
        await stage.wait(2)
    assert not stage.is_over()
    await stage.wait(2)
    assert stage.is_over()


async def test_a_look_that_could_not_be_stored_is_put_right(stage, pages, monkeypatch):
    page, other = await two_at_the_table(stage, pages)

    def fail(*_):
        raise StorageDown("the disk is full")

    with monkeypatch.context() as broken:
        broken.setattr(viewers, "remove", fail)
        await page.ask(do="computers", arg="ddz")
    await stage.dm(other, "call")
    await stage.wait(5)
    assert "Your turn" in stage.panel(page.user).text


async def test_an_invited_tables_result_comes_by_dm_as_there_is_no_group(stage, pages):
    ann = await pages.open(stage.ann)
    await ann.ask(do="invite", arg="showdown")
    for label in ("Add computer", "Deal"):
        await ann.tap(label)
    assert dms_to(stage, stage.ann) == 0
    await ann.tap("Show")
    assert stage.is_over(stage.ann.dm)


async def test_a_page_that_does_not_come_back_after_a_restart_costs_no_time(stage, pages):
    page, other = await two_at_the_table(stage, pages)
    await stage.restart()
    await stage.until(lambda: page.closed_with == 1012)
    await stage.dm(other, "call")
    assert dms_to(stage, page.user) == 0
    await stage.wait(viewers.LEASE_SECONDS + 5)
    assert "Your turn" in stage.panel(page.user).text
    await stage.wait(stage.panel(page.user).sent_at + 44 - stage.clock.time)
    assert not stage.is_over()
    await stage.wait(2)
    assert stage.is_over()


async def test_leave_to_write_opens_the_dm_of_someone_who_never_started_the_bot(stage, pages):
    dee = stage.newcomer(started=False)
    await stage.deal("showdown", [stage.ann, dee])
    page = await pages.open(dee)
    stage.sandbox.allow_writing(dee)
    await stage.settle()
    await page.leave()
    assert [str(card) for card in stage.cards(dee)] == page.table["cards"]


async def test_with_everyone_in_the_page_the_group_follows_slowly_until_one_looks_away(
    stage, pages
):
    await stage.deal("zjh", stage.people[:2])
    by_user = {person: await pages.open(person) for person in stage.people[:2]}
    first = by_user.pop(stage.on_turn())
    [second] = by_user.values()
    for page in (first, second):
        await page.caught_up()
        await page.move("call")
    assert "Pot 2" in stage.table().text
    await stage.wait(15)
    assert "Pot 4" in stage.table().text
    await first.move("call")
    await second.leave()
    assert "Pot 5" in stage.table().text
