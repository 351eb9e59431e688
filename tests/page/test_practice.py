"""Practice, puzzles and guided hands in the page."""

import pytest
from playwright.async_api import expect

from tests.chromium import needs_chromium
from tests.contests import play, table_of, to_next_day
from tests.page.test_same_deals import seen_by
from tests.stories.test_practice import throw_a_hand_away


async def test_a_pages_review_offers_each_lesson_again_and_nobody_else_can_watch(stage, pages):
    await throw_a_hand_away(stage)
    page = await pages.open(stage.ann)
    await page.ask(**page.home["recent"][0]["send"])
    [lesson] = next(f for f in page.frames if "review" in f)["review"]["lessons"]
    await page.ask(**lesson["retry"]["send"])
    assert page.table["match"] == "🔁 Practice, for no score" and len(page.table["cards"]) == 20

    dee, table = stage.newcomer(), await table_of(stage, stage.ann)
    spy = await pages.open(dee, f"table-{table.id}")
    await stage.dm(stage.ann, "/help")
    await play(stage, stage.ann)
    await spy.ask(do="open", arg=table.id)
    assert "refused" in await spy.ask(do="report", arg=page.table["report"])
    assert seen_by(stage, dee, spy) - stage.public_cards() == set() and not spy.tables

    compared = (await page.ask(do="refresh", arg=page.table["report"]))["report"]
    assert [row["name"].split(":")[0] for row in compared["sections"][0]["rows"]] == [
        "The real hand",
        "This time",
    ]
    await to_next_day(stage)
    assert (await pages.open(stage.ann)).home["practice"][2]["about"] == "One lesson is due"


@needs_chromium
@pytest.mark.parametrize("size", [(320, 480), (740, 340)])
async def test_a_newcomer_learns_plays_and_solves_by_touch(stage, phone, size):
    page = await phone(stage.ann, size=size)
    choices = page.page.locator("#home :is(summary, button)").filter(visible=True)
    await expect(choices).to_have_count(4)
    await page.unfold("#practice")
    await page.tap("🎓 Learn")
    await page.tap(page.page.locator("#report .report-row", has_text="Dou Dizhu"))
    await page.reads("#report-title", "1 of 3")
    for label, says in (("2", "allowed, but"), ("4", "Beat the K"), ("2", "pair"), ("99", "won")):
        await page.tap(f"^{label}$")
        await page.reads("#report-body", says)
    for label in ("Close", "Close", "🧩 Puzzles", "Hint"):
        await page.tap(label)
    await page.reads("#report-body", "wins.")
    assert await page.off_screen() == []
    await page.tap("Close")
    await page.unfold("#games")
    await page.tap("^Dou Dizhu One")
    await page.tap("Be first out of cards")
    await page.reads("#report-body", "three spare cards")
