"""Tables that last, in the page: its maker, its seats, a reload, and how a match ends."""

import pytest
from playwright.async_api import expect

from tests.chromium import needs_chromium
from tests.deals import seed_where
from tests.evening import PAUSE, deal_showdowns, exported, show_all, starting, totals_in
from tests.lasting import invite, is_dealt, results, seated, table_of, title
from tests.page.visitors import link_on


def names(table):
    return {seat["name"] for seat in table["seats"]}


async def test_again_wakes_the_same_table_under_the_same_maker_and_link(stage, pages):
    token = await invite(stage, "showdown", stage.bo, stage.cy)
    ann, bo, _ = three = [await pages.open(person) for person in stage.people]
    table_id = ann.table["id"]
    await ann.tap("Deal")
    for page in three:
        await page.tap("Show")
    early = await pages.open(dee := stage.newcomer(), token)
    assert "refused" in await early.ask(do="join")
    await bo.caught_up()
    await bo.tap("Again")
    await ann.caught_up()
    await ann.tap("Join" if ann.table["result"] is None else "Again")
    assert bo.table["id"] == ann.table["id"] == table_id
    assert "refused" in await bo.ask(do="kick", arg=str(stage.ann.id))
    assert "done" in await ann.ask(do="kick", arg=str(stage.bo.id))
    await (await pages.open(dee, token)).tap("Join")
    assert "refused" in await (await pages.open(stage.bo, token)).ask(do="join")
    assert names(await ann.caught_up()) == {"Ann", "Dee"}


@pytest.mark.parametrize("arg", ["zjh", "5"])
async def test_only_the_maker_changes_the_game_or_its_length(stage, pages, arg):
    await invite(stage, "showdown", stage.bo)
    ann, bo = await pages.open(stage.ann), await pages.open(stage.bo)
    assert "refused" in await bo.ask(do="choose", arg=arg)
    assert "done" in await ann.ask(do="choose", arg=arg)


async def test_the_maker_removes_someone_queued_and_then_someone_dealt_in(stage, pages, host):
    dee = stage.newcomer()
    token = await invite(stage, "ddz", stage.bo, stage.cy, dee)
    ann, bo = await pages.open(stage.ann), await pages.open(stage.bo)
    assert "refused" in await bo.ask(do="kick", arg=str(dee.id))
    assert "done" in await ann.ask(do="kick", arg=str(dee.id))
    assert len(ann.table["cards"]) == 17
    assert "done" in await ann.ask(do="kick", arg=str(stage.cy.id))
    for person in (stage.cy, dee):
        assert "refused" in await (await pages.open(person, token)).ask(do="join")
    for page in (ann, bo):
        table = await page.caught_up()
        assert (names(table), table.get("cards") or []) == ({"Ann", "Bo"}, [])
    assert await exported(host) == []


async def test_a_switch_holds_the_others_seats_until_they_tap_join(stage, pages):
    await stage.say(stage.ann, "/deal ddz")
    await stage.say(stage.bo, "/join")
    ann, bo = await pages.open(stage.ann), await pages.open(stage.bo)
    assert "done" in await bo.ask(do="choose", arg="zjh")
    assert "refused" in await bo.ask(do="deal")
    await ann.tap("Join")
    assert (seated(stage.table()), is_dealt(stage.table())) == ({"Ann", "Bo"}, False)
    await bo.tap("Deal")
    assert is_dealt(stage.table()) and "Zha Jin Hua" in title(stage.table())


async def test_someone_removed_from_the_group_cannot_take_their_seat_back(stage, pages):
    await stage.deal("ddz 3")
    cy = await pages.open(stage.cy)
    stage.sandbox.leave(stage.cy, stage.group)
    await stage.settle()
    assert "refused" in await cy.ask(do="auto", arg="off")
    for person in (stage.ann, stage.bo):
        await stage.dm(person, "/auto")
    assert results(stage)
    await stage.wait(PAUSE)
    assert not any("Cy" in seated(table) for table in starting("🃏", stage))


@pytest.mark.parametrize("way", ["page", "DM"])
async def test_nor_by_a_move_before_the_computer_has_made_it(stage, pages, seeds, way):
    seeds.append(seed_where("ddz", 3, lambda deal: deal.drawn_seat == 2))
    await stage.deal("ddz 3")
    await stage.restart(pacing=True)
    ann, cy = await pages.open(stage.ann), await pages.open(stage.cy)
    stage.sandbox.leave(stage.cy, stage.group)
    await stage.settle()
    assert (await ann.caught_up())["waiting"] == [2]
    await (cy.ask(move="bid 1") if way == "page" else stage.dm(stage.cy, "/bid 1"))
    assert (await ann.caught_up())["waiting"] == [2]


async def test_someone_who_has_left_a_hand_may_sit_at_another_table(stage, pages):
    await stage.deal("zjh")
    await (await pages.open(stage.cy)).ask(do="leave")
    await stage.say(dee := stage.newcomer(), "/deal showdown")
    cy = await pages.open(stage.cy, link_on(table_of(stage, dee)))
    assert "done" in await cy.ask(do="join")
    assert names(cy.table) == {"Cy", "Dee"}


async def test_a_reload_goes_to_the_hand_in_play_unless_it_names_the_old_one(stage, pages):
    await stage.deal("showdown")
    link, old = link_on(stage.table()), await pages.open(stage.ann)
    hand = old.table["hand"]
    await old.leave()
    await show_all(stage, stage.people)
    assert (await pages.open(stage.ann, link)).table["result"]
    await stage.deal("ddz", chat=stage.sandbox.add_group("Sunday", stage.people))
    table = (await pages.open(stage.ann, link)).table
    assert (table["result"], len(table["cards"])) == (None, 17)
    table = (await pages.open(stage.ann, link, hand=hand)).table
    assert table["hand"] == hand and table["result"]


@pytest.mark.parametrize("place", ["solo", "invited", "group"])
async def test_a_match_ended_between_hands_gives_its_verdict(stage, pages, place):
    people = stage.people[: 1 if place == "solo" else 2]
    if place == "group":
        await stage.deal("showdown 5", people)
    elif place == "invited":
        await invite(stage, "showdown 5", stage.bo)
        await stage.dm(stage.ann, "/deal")
    else:
        await stage.dm(stage.ann, "/deal showdown 5")
    opened = [await pages.open(person) for person in people]
    hand = opened[0].table["hand"]
    for page in opened:
        await page.tap("Show")
    for page in opened:
        assert "done" in await page.ask(do="stop")
    await stage.wait(5)
    for person, page in zip(people, opened, strict=True):
        await page.caught_up()
        first, *_, last = [table for table in page.tables if table["result"]] * 2
        assert last["hand"] == hand and "the match" in last["result"]["match"]["title"]
        assert last["result"]["points"] == first["result"]["points"]
        [summary] = starting("🏁", stage, stage.group if place == "group" else person.dm)
        assert "Ann" in totals_in(summary)


@needs_chromium
async def test_the_result_stays_before_someone_queued_who_is_given_a_seat(stage, phone, seeds):
    deal_showdowns(seeds, 2, 1)
    await stage.deal("showdown", stage.people[:2])
    await stage.say(stage.cy, "/join")
    cy = await phone(stage.cy, link_on(stage.table()))
    await show_all(stage, stage.people[:2])
    assert "Cy" in seated(stage.table())
    await cy.tap("^Menu")
    await cy.tap("^Rules")  # its answer comes after every frame that the hand's end sent
    await expect(cy.page.locator("#outcome")).to_contain_text("Bo")
