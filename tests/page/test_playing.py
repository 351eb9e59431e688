"""People in the page and people in the chat, at one table."""

import json
import re

import pytest

from bot.store import history
from core.cards import parse_cards
from core.guandan.ladder import Ladder
from tests.deals import at_levels, guandan_seed, seed_where
from tests.page.visitors import link_on
from tests.stage import cards_in, labels


def ranks(cards):
    return [card.rank for card in cards]


async def test_page_and_chat_share_a_hand_and_the_group_hears_the_result(stage, pages):
    await stage.deal("zjh")
    ann, bo = [await pages.open(person) for person in stage.people[:2]]
    watcher = await pages.open(stage.newcomer(), link_on(stage.table()))
    assert [(v.table["seat"], v.table["cards"]) for v in (ann, bo, watcher)] == [
        (0, [None] * 3),
        (1, [None] * 3),
        (None, []),
    ]
    await ann.move("look")
    own = set(parse_cards(" ".join(ann.table["cards"])))
    while not stage.is_over():
        mover = stage.on_turn()
        if mover is stage.cy:
            await stage.dm(mover, "fold")
        else:
            visitor = ann if mover is stage.ann else bo
            await visitor.caught_up()
            assert "refused" not in await visitor.move("fold" if visitor is bo else "call")
    result = (await watcher.caught_up())["result"]
    assert result["winners"] == [0]
    assert result["points"] == stage.points() == [2, -1, -1]
    assert not own & set(cards_in(json.dumps(bo.frames + watcher.frames, ensure_ascii=False)))
    revisions = [table["revision"] for table in watcher.tables]
    assert revisions == sorted(set(revisions))


async def test_the_very_cards_picked_are_played_and_stay_so_after_a_restart(stage, pages, seeds):
    def has_a_trio(deal):
        return deal.drawn_seat == 0 and ranks(deal.hands[0] + deal.rest).count(9) == 3

    seeds.append(seed_where("ddz", 3, has_a_trio))
    await stage.deal("ddz")
    ann = await pages.open(stage.ann)
    await ann.move("bid 3")
    top, middle, bottom = [card for card in ann.table["cards"] if card.endswith("9")]
    [missing] = {"♠9", "♥9", "♣9", "♦9"} - {top, middle, bottom}
    other = next(card for card in ann.table["cards"] if card[1] in "345")
    assert (await ann.ask(do="check", move="play", cards=[top, bottom]))["reads"] == "Pair"
    assert (await ann.ask(do="check", move="play", cards=[top, other]))["refused"] == "Not a play"
    assert missing in (await ann.move("play", cards=[top, missing]))["refused"]
    assert "not 9 9" in (await ann.move("play 99", cards=[top]))["refused"]
    assert "cards" in (await ann.move("play", cards=[top, top]))["refused"]
    await ann.move("play", cards=[top, middle])
    await stage.restart()
    table = (await pages.open(stage.ann)).table
    assert set(table["seats"][0]["cards"]) == {top, middle}
    assert [card for card in table["cards"] if card.endswith("9")] == [bottom]
    assert "played 99" in stage.table().text
    for person in stage.people:
        await stage.dm(person, "/auto")
    await stage.until(stage.is_over)
    [hand] = await stage.runner.service.read(lambda tx: history.page_after(tx.db, 0))
    assert hand.record["moves"][1][:2] == [0, "play 99"]


async def test_a_repeated_id_counts_once_and_a_stale_move_is_refused(stage, pages):
    await stage.deal("zjh", stage.people[:2])
    first = stage.on_turn()
    second = stage.bo if first is stage.ann else stage.ann
    page = await pages.open(first)
    frame = {"id": "m1", "move": "call", "revision": page.table["revision"]}
    await page.ask(**frame)
    await stage.dm(second, "call")
    await stage.restart()
    page = await pages.open(first)
    assert (await page.ask(**frame))["repeated"]
    assert (await page.move("call", id="m1"))["repeated"]
    for _ in range(2):
        assert "has moved on" in (await page.ask(**frame | {"id": "m2"}))["refused"]
    assert "refused" in await page.move("call", revision=999)
    assert page.table["pot"] == 4

    # Looking doubles the price, but what others do out of turn makes nothing stale.
    blind = page.table["revision"]
    await page.move("look")
    assert "refused" in await page.move("call", revision=blind)
    seen = page.table["revision"]
    await stage.dm(second, "look")
    await stage.say(stage.cy, "/join")
    assert "refused" not in await page.move("call", revision=seen)
    assert page.table["pot"] == 6


async def two_tables_at_anns_turn(stage, seeds):
    other = stage.sandbox.add_group("Sunday", stage.people)
    for number, group in enumerate((stage.group, other)):
        seeds.append(seed_where("zjh", 2, lambda deal: deal.drawn_seat == 1, 100 * number))
        await stage.deal("zjh", stage.people[:2], group)
        assert stage.on_turn(chat=group) is stage.ann
    return stage.group, other


@pytest.mark.parametrize("has_revision", [True, False])
async def test_a_frame_sent_again_counts_once_wherever_the_socket_lands(
    stage, pages, seeds, has_revision
):
    groups = await two_tables_at_anns_turn(stage, seeds)
    first = await pages.open(stage.ann)
    frame = {"id": "m1", "move": "raise 2"}
    frame |= {"revision": first.table["revision"]} if has_revision else {}
    await first.ask(**frame)
    await stage.restart()
    second = await pages.open(stage.ann)
    assert second.table["id"] != first.table["id"]
    assert (await second.ask(**frame))["repeated"]
    assert second.table["pot"] == 2
    assert "repeated" not in await second.move("call", id="m1")
    await stage.wait(15)
    assert sorted(stage.table(group).text.count("raised") for group in groups) == [0, 1]


async def test_a_client_that_names_its_tables_may_use_the_same_id_at_each(stage, pages, seeds):
    for group in await two_tables_at_anns_turn(stage, seeds):
        page = await pages.open(stage.ann, link_on(stage.table(group)))
        assert await page.ask(id="m1", move="call") == {"id": "m1", "done": True}


async def test_a_match_runs_from_lobby_to_verdict_in_the_page(stage, pages):
    await stage.say(stage.ann, "/deal zjh")
    ann, bo = await pages.open(stage.ann), await pages.open(stage.bo, link_on(stage.table()))
    await bo.tap("Join")
    await ann.tap("Showdown")
    await bo.caught_up()
    await bo.tap("Join")
    await ann.caught_up()
    await ann.ask(do="choose", arg="2")
    await ann.tap("Deal")
    first_hand = ann.table["hand"]
    assert [seat["total"] for seat in ann.table["seats"]] == [None, None]
    for visitor in (ann, bo):
        await visitor.ask(id="first", move="show")
    *_, ended, pause = bo.tables
    assert (ended["match"], ended["actions"]) == ("Hand 1 of 2", [])
    assert [seat["total"] for seat in pause["seats"]] == ended["result"]["points"]
    assert pause["clock"] == {"left": 10, "length": 10}
    await stage.wait(10)
    assert "refused" in await ann.ask(move="show", hand=first_hand)
    assert (await ann.ask(id="first", move="show"))["repeated"]
    for visitor in (ann, bo):
        await visitor.tap("Show")
    result = (await ann.caught_up())["result"]
    assert result["match"]["title"].startswith("🏁")
    assert stage.last().text.startswith("🏁")
    await bo.tap("Again")
    assert (await ann.caught_up())["lobby"]["advice"].startswith("Waiting for Ann")
    await ann.tap("Join")
    assert len((await bo.caught_up())["cards"]) == 3


async def test_a_page_that_was_away_is_sent_the_result_that_it_missed(stage, pages):
    await stage.deal("showdown 3", stage.people[:2])
    ann = await pages.open(stage.ann)
    link, hand = link_on(stage.table()), ann.table["hand"]
    await ann.leave()
    for person in stage.people[:2]:
        await stage.say(person, "/show")
    back = await pages.open(stage.ann, table=link, hand=hand)
    await back.caught_up()
    assert [(t["hand"] == hand, bool(t["result"])) for t in back.tables] == [
        (True, True),
        (False, False),
    ]
    await stage.say(stage.ann, "/cancel")
    await back.ask(do="ping")
    assert {"closed": "The table was closed. No points moved.", "gone": False} in back.frames
    assert back.table["result"]["match"]


async def test_home_starts_a_game_lists_it_and_keeps_the_record(stage, pages):
    stage.ann.language = "zh-hans"
    ann = await pages.open(stage.ann)
    assert (ann.home["tables"], ann.home["record"]) == ([], [])
    await ann.ask(do="computers", arg="showdown")
    assert stage.said(stage.ann.dm) == []
    await ann.ask(do="open")
    [table] = ann.home["tables"]
    assert (table["label"], table["place"], table["state"]) == ("比大小", "人机对局", "轮到你了")
    assert "还有一局" in (await ann.ask(do="computers", arg="ddz"))["refused"]
    await ann.ask(**table["send"])
    await ann.tap("亮牌")
    points = ann.table["result"]["points"][0]
    await ann.ask(do="open")
    [record] = ann.home["record"]
    assert int(record["points"].replace("−", "-")) == points


async def test_hints_come_best_first_only_on_turn_and_not_where_they_are_off(stage, pages):
    await stage.deal("ddz")
    landlord = stage.on_turn()
    page = await pages.open(landlord)
    other = await pages.open(next(p for p in stage.people if p is not landlord))
    await page.move("bid 3")
    ideas = (await page.ask(do="hint"))["ideas"]
    assert len({idea["move"] for idea in ideas}) == 8
    assert all(set(idea["cards"]) <= set(page.table["cards"]) for idea in ideas)
    await stage.dm(landlord, "/hint")
    assert all(part in stage.panel(landlord).text for part in ideas[0]["text"].split(" · "))
    assert (await other.ask(do="hint"))["refused"] == "Not your turn"
    await stage.say(stage.ann, "/cancel")
    await stage.choose("hints=off")
    await stage.deal("ddz")
    page = await pages.open(stage.on_turn())
    assert not page.table["hints"]
    assert (await page.ask(do="hint"))["refused"] == "Hints are off at this table."


async def test_any_recent_hand_opens_but_only_for_its_players_and_a_sealed_one_stays_so(
    stage, pages
):
    await stage.deal("zjh", stage.people[:2])
    await stage.dm(stage.bo, "fold")
    await stage.deal("ddz")
    ann = await pages.open(stage.ann)
    assert "no such finished" in (await ann.ask(do="review", arg=ann.table["hand"]))["refused"]
    for person in stage.people:
        await stage.dm(person, "/auto")
    await stage.until(stage.is_over)
    await ann.ask(do="open")
    for hand in ann.home["recent"]:
        await ann.ask(**hand["send"])
    climbed, sealed = (frame["review"]["steps"] for frame in ann.frames if "review" in frame)
    assert [len(seat["hand"]) for seat in climbed[0]["seats"]] == [17, 17, 17]
    assert [] in [seat["hand"] for seat in climbed[-1]["seats"]]
    [[mine, theirs]] = [step["seats"] for step in sealed]
    assert (all(mine["hand"]), theirs["hand"]) == (True, [None] * 3)
    stranger = await pages.open(stage.newcomer())
    for hand in ann.home["recent"]:
        assert "Only those who" in (await stranger.ask(**hand["send"]))["refused"]


async def test_guandan_hides_long_counts_and_only_a_member_may_sit_by_picking_a_partner(
    stage, pages
):
    await stage.say(stage.ann, "/deal guandan")
    stranger = await pages.open(stage.sandbox.add_user("Zed"), link_on(stage.table()))
    assert stranger.table["options"] == []
    assert "Only members" in (await stranger.ask(do="partner", arg=str(stage.ann.id)))["refused"]
    bo = await pages.open(stage.bo, link_on(stage.table()))
    await bo.tap("With Ann")
    await bo.tap("Fill")
    assert (bo.table["seat"], [seat.get("count") for seat in bo.table["seats"]]) == (2, [None] * 4)


async def test_whoever_has_chosen_a_tribute_is_told_so_and_alone_sees_it(stage, pages, seeds):
    def bo_alone_has_a_big_joker(deal):
        return [deal.hands[seat].count(*parse_cards("🃏R")) for seat in (1, 3)] == [1, 0]

    seeds.append(seed_where("guandan", 4, bo_alone_has_a_big_joker))
    await stage.say(stage.ann, "/deal guandan 2")
    await at_levels(stage, Ladder((5, 2), finishers=(0, 2)))
    for person in (stage.bo, stage.cy, dee := stage.newcomer()):
        await stage.say(person, "/join")
    bo, partner = await pages.open(stage.bo), await pages.open(dee)
    await bo.move("give 🃏R")
    assert bo.table["about"] == "You chose 🃏big. Tribute: waiting for Dee to pay."
    assert (bo.labels, bo.table["picks"]) == ([], False)
    assert not re.search("🃏(R|big)", json.dumps(partner.table, ensure_ascii=False))


async def test_whoever_inherits_the_lead_is_no_longer_shown_as_passing(stage, pages, seeds):
    seeds.append(guandan_seed(""))
    await stage.deal("guandan", [*stage.people, stage.newcomer()])
    while "partner leads" not in stage.table().text:
        if (person := stage.on_turn()) is stage.ann:
            await stage.tap(person, stage.panel(person), labels(stage.panel(person))[0])
        else:
            await stage.say(person, "/pass")
    table = (await pages.open(stage.cy)).table
    assert [seat.get("says") for seat in table["seats"][1:]] == ["Pass", None, "Pass"]
    assert table["highlight"]["text"] == "Cy leads for their partner"


async def test_someone_blocked_can_neither_move_nor_watch_in_the_page(stage, pages, host):
    await stage.deal("ddz")
    bo = await pages.open(stage.bo)
    await host("block", stage.bo.id)
    assert "blocked you" in (await bo.ask(do="auto", arg="off"))["refused"]
    await stage.wait(3)
    await bo.reading
    again = await pages.open(stage.bo, link_on(stage.table()))
    assert (bo.closed_with, again.closed_with, again.frames) == (4005, 4005, [])


async def test_the_page_opens_no_rematch_in_a_group_that_is_no_longer_listed(stage, pages):
    await stage.deal("zjh", stage.people[:2])
    link = link_on(stage.table())
    await stage.say(stage.ann, "/fold")
    await stage.restart(allowed_chats="-5")
    bo = await pages.open(stage.bo, link)
    assert "only in groups that its host has listed" in (await bo.tap("Again"))["refused"]


async def test_reactions_are_a_fixed_few_from_those_seated_and_not_too_many(stage, pages):
    await stage.deal("zjh")
    ann, watcher = (
        await pages.open(stage.ann),
        await pages.open(stage.newcomer(), link_on(stage.table())),
    )
    assert "refused" in await ann.ask(do="react", arg="<b>")
    assert "not at this table" in (await watcher.ask(do="react", arg="👍"))["refused"]
    answers = [await ann.ask(do="react", arg="👍") for _ in range(4)]
    assert ["done" in answer for answer in answers] == [True, True, True, False]
    await watcher.caught_up()
    assert [f["reaction"] for f in watcher.frames if "reaction" in f] == [
        {"seat": 0, "sign": "👍"}
    ] * 3
    await stage.wait(5)
    assert "done" in await ann.ask(do="react", arg="🍵")


@pytest.mark.parametrize("is_vouched_for", [True, False])
async def test_join_is_offered_only_to_those_whom_it_would_seat(stage, pages, is_vouched_for):
    stage.group.hides_members = not is_vouched_for
    await stage.say(stage.ann, "/deal zjh")
    await stage.say(stage.bo, "/join")
    link = link_on(stage.table())
    bo, cy, stranger = [
        await pages.open(p, link) for p in (stage.bo, stage.cy, stage.sandbox.add_user("Zed"))
    ]
    assert (cy.labels, stranger.labels) == (["Join"] * is_vouched_for, [])
    assert is_vouched_for or (cy.table["joins_in_chat"] and "in the group" in cy.table["about"])
    await bo.tap("Leave")
    assert "done" in await bo.tap("Join")
    assert "done" in await bo.tap("3 hands") and "3 hands" in bo.table["match"]
