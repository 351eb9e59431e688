"""Contests in the page, and that no way in shows a card to someone who could still play it."""

import json
from dataclasses import replace

from tests.chromium import needs_chromium
from tests.contests import (
    PAUSE,
    club,
    easy,
    hard,
    last_hand,
    leading_seed,
    play,
    play_daily,
    sign_up,
    start_night,
    table_of,
    to_next_day,
)
from tools.rig.audit import cards_in


def seen_by(stage, user, *pages):
    """Every card in all that they were ever sent. A picture comes only with its cards' names."""
    messages = [
        *user.dm.history,
        *(m for m in stage.group.history if m.receiver in (None, user.id)),
    ]
    texts = [m.text for m in messages if m.from_bot]
    texts += [press.text or "" for press in stage.sandbox.presses.values()]
    frames = [frame for page in pages for frame in page.frames if "home" not in frame]
    return cards_in(" ".join(texts) + json.dumps(frames, ensure_ascii=False))


async def try_every_way_in(stage, pages, spy, player, table):
    """At a hand that `player` has finished. The spy knows every id."""
    past, contest = await last_hand(stage, player), table.series.id
    await stage.say(spy, "/help")
    await stage.dm(spy, "/start")
    steps = [f"{contest} 1 {key}" for key in (past.id, "hard", "normal")]
    paths = [f"deal {contest} 1", *(f"steps {each}" for each in steps)]
    for chat in (spy.dm, stage.group):
        for typed in (
            f"/verify {past.id}",
            f"/verify {past.deal_id}",
            "/review",
            "/hand",
            "/challenge",
        ):
            await stage.say(spy, typed, chat)
        taps = [
            f"{verb}:{past.id}::" for verb in ("verify", "review", "hand", "challenge", "again")
        ]
        for data in (*taps, *(f"{verb}:::{path}" for verb in ("report", "turn") for path in paths)):
            if not data.startswith("again") or table.series.kind != "daily":
                await stage.press(spy, stage.last(chat), data)
    page = await pages.open(spy, f"table-{table.id}", hand=past.id)
    asked = [("open", table.id), ("review", past.id), ("challenge", past.id)]
    asked += [("steps", each) for each in steps]
    for do, arg in (*asked, *((do, path) for do in ("report", "refresh") for path in paths)):
        await page.ask(do=do, arg=arg, hand=past.id)
    return page


async def test_a_days_deal_is_shown_to_nobody_who_could_still_play_it(stage, pages):
    ann, bo, cy = stage.people
    for person in (ann, bo):
        await stage.say(person, "/daily pdk")
    await stage.dm(ann, "/daily pdk")
    table = await table_of(stage, ann)
    watching = await pages.open(bo, f"table-{table.id}")
    await play(stage, ann)
    assert "Its record opens" in (await stage.tap(ann, stage.last(ann.dm), "Verify")).text
    await stage.press(ann, stage.last(), f"turn:::steps {table.series.id} 1 hard")
    page = await try_every_way_in(stage, pages, bo, ann, table)
    assert seen_by(stage, bo, watching, page) == set()

    await stage.dm(cy, "/daily pdk")  # and one who is in the middle of it
    own = cards_in(" ".join(map(str, table.hand.state.dealt.hands[0])))
    before = seen_by(stage, cy)
    assert seen_by(
        stage, cy, await try_every_way_in(stage, pages, cy, ann, table)
    ) - before <= own | cards_in(
        " ".join(
            str(c) for t in (await table_of(stage, cy)).hand.state.public.turns for c in t.cards
        )
    )

    await to_next_day(stage)
    await stage.dm(bo, f"/verify {table.deal.id}")
    assert table.deal.seed in stage.last(bo.dm).text
    assert "done" in await page.ask(do="steps", arg=f"{table.series.id} 1 hard")


async def test_a_challenges_first_hand_is_shown_to_nobody_who_could_take_it_up(stage, pages):
    ann, bo, _ = stage.people
    stage.seeds.chosen.append(leading_seed())
    await stage.dm(ann, "/deal pdk")
    table = await table_of(stage, ann)
    await play(stage, ann)
    await stage.dm(ann, "/challenge")
    challenge = stage.last(ann.dm).text.partition("challenge-")[2].split()[0]
    table = replace(table, series=replace(table.series, id=challenge))
    assert seen_by(stage, bo, await try_every_way_in(stage, pages, bo, ann, table)) == set()


async def test_a_night_calls_a_page_to_its_table_which_watches_only_what_it_has_finished(
    stage, pages
):
    *people, late = club(stage, 7)
    page = await pages.open(stage.ann)
    await start_night(stage, people, "pdk 1")
    own = await table_of(stage, stage.ann)
    assert page.table["id"] == own.id and page.table["match"] == "Round 1/1 · deal 1/3"
    mine = [person for person in people if person.id in own.people]
    slow = await table_of(stage, next(person for person in people if person not in mine))
    assert "done" in await page.ask(do="open", arg=slow.id) and page.table["id"] == own.id
    await page.ask(do="open", arg=own.id)
    for _ in range(3):
        await play(stage, *mine, choose=easy)
        await stage.wait(PAUSE)
    assert seen_by(stage, late, await try_every_way_in(stage, pages, late, stage.ann, own)) == set()
    await page.tap("Standings")
    [playing] = next(f for f in reversed(page.frames) if "report" in f)["report"]["sections"]
    await page.ask(**playing["rows"][0]["do"]["send"])
    assert (page.table["id"], page.table["seat"], page.table["cards"]) == (slow.id, None, [])


async def test_two_devices_have_one_try_and_a_groups_pages_are_for_its_members(stage, pages):
    phone, tablet = [await pages.open(stage.ann) for _ in range(2)]
    assert next(iter(phone.home)) == "daily"
    for page in (phone, tablet):
        await page.socket.send_json(page.home["daily"][2]["send"])
    await stage.until(lambda: phone.tables and tablet.tables)
    assert phone.table["hand"] == tablet.table["hand"] and not phone.table["hints"]
    assert "one try" in (await phone.ask(do="drop"))["refused"] and stage.said(stage.ann.dm) == []
    stranger = await pages.open(stage.sandbox.add_user("Eve"))
    group = stage.group.id
    for do, arg in (
        ("report", f"group {group}"),
        ("night", f"open {group} pdk"),
        ("notify", f"on {group}"),
        ("board", f"{group} pdk"),
    ):
        assert "members" in (await stranger.ask(do=do, arg=arg))["refused"]


async def test_a_groups_page_leads_to_its_board_its_deals_and_its_notices(stage, pages):
    ann, bo, _ = stage.people
    await stage.say(ann, "/daily pdk")
    page = await pages.open(ann)

    async def tap(label):
        report = next(frame["report"] for frame in reversed(page.frames) if "report" in frame)
        [found] = (each for row in report["buttons"] for each in row if label in each["label"])
        await page.ask(**found["send"])

    await page.ask(do="report", arg=f"group {stage.group.id}")
    await tap("Notify me")
    await tap("board")
    await tap("Play Pao De Kuai")
    assert page.table["game"] == "pdk" and "deal 1 of 3" in page.table["match"]
    await page.leave()
    await stage.say(bo, "/deal zjh")
    assert any("has opened in Friday" in message.text for message in stage.said(ann.dm))


@needs_chromium
async def test_the_days_deals_and_a_night_by_touch(stage, phone):
    ann, *others = club(stage, 4)
    await stage.say(ann, "/daily")
    await play_daily(stage, others[0], "pdk", hard)
    page = await phone(ann)
    assert await page.off_screen() == []
    await page.unfold("#daily")
    await page.tap("^Pao De Kuai")
    await page.reads("#match", "deal 1 of 3")
    await stage.settle()
    await stage.dm(ann, "/help")
    await play(stage, ann, choose=easy)
    await page.reads("#comparison", "Best player")
    assert await page.off_screen() == []
    await page.tap("Hard")
    await page.reads("#review-title", "Hard")
    for label in ("Close", "Home", "Friday", "Open a Pao De Kuai night"):
        await page.tap(label)
    for person in others:
        await stage.tap(person, sign_up(stage), "Enter")
    await page.reads("#report-body", "Entered (4)")
    assert await page.off_screen() == []
    await page.tap("Start")
    await page.reads("#match", "Round 1/4")
    assert await page.off_screen() == []
