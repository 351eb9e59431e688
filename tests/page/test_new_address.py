"""After a restart with another address, no button leads to the old one."""

import pytest

from tests.page.visitors import link_on
from tests.stage import button, labels

DAY = 24 * 3600


def addresses(stage):
    """Of every button that anyone could still tap to open a Mini App."""
    messages = [message for chat in stage.sandbox.chats.values() for message in chat.messages]
    buttons = [b for message in messages for row in message.buttons for b in row]
    buttons += filter(None, stage.sandbox.menu_buttons.values())
    found = [
        b.web_app or ("startapp" in (b.url or "") and stage.sandbox.main_web_app) for b in buttons
    ]
    return {address.partition("/?")[0].rstrip("/") for address in found if address}


def writes(stage):
    return [c for c in stage.sandbox.calls if c.method.startswith(("send", "edit")) and c.chat_id]


@pytest.mark.parametrize("new", ["https://new.example.org", ""])
async def test_tables_panels_offers_and_welcomes_all_follow(stage, new):
    old = stage.options["app_url"]
    await stage.restart(pacing=True, turn_seconds=600)
    dee, eve = stage.newcomer(), stage.newcomer("Eve")
    await stage.dm(dee, "/start")
    await stage.say(stage.ann, "/start")
    await stage.dm(eve, "/invite ddz")
    await stage.deal("zjh")
    await stage.wait(10)
    await stage.deal("zjh", [stage.newcomer("Fay"), stage.newcomer("Gus")])
    for _ in range(2):
        await stage.dm(dee, f"/start {link_on(stage.table())}")
    await stage.wait(30)
    assert addresses(stage) == {old}

    before = len(writes(stage))
    await stage.restart(app_url=new)
    await stage.wait(20)
    assert addresses(stage) == ({new} if new else set())
    assert all(call.method.startswith("edit") for call in writes(stage)[before:])
    assert not stage.refused_calls(429)
    assert ("switched off" in stage.last(dee.dm).text) == (not new)

    await stage.restart(app_url=old)
    await stage.wait(20)
    assert button(stage.panel(stage.bo), "🎴").web_app.startswith(old)
    assert addresses(stage) == {old}


async def test_a_restart_at_the_same_address_edits_nothing(stage):
    await stage.deal("zjh")
    await stage.dm(stage.newcomer(), "/start table-")
    before = writes(stage)
    await stage.restart(down_for=5)
    await stage.wait(5)
    assert writes(stage) == before


async def test_a_main_app_is_not_trusted_at_a_new_address_until_the_host_names_it(stage):
    await stage.deal("zjh")
    for named, way in (("", "start"), ("https://new.example.org/", "startapp"), ("", "startapp")):
        await stage.restart(app_url="https://new.example.org", main_app_url=named)
        assert f"?{way}=table-" in button(stage.table(), "🎴").url


async def test_a_groups_welcome_leads_to_whatever_address_there_is_when_it_is_tapped(stage):
    await stage.say(stage.ann, "/start")
    link = link_on(stage.last())
    await stage.restart(app_url="https://new.example.org")
    await stage.dm(stage.ann, f"/start {link}")
    assert button(stage.last(stage.ann.dm), "🎴").web_app == "https://new.example.org/"
    await stage.restart(app_url="")
    await stage.dm(stage.ann, f"/start {link}")
    assert "switched off" in stage.last(stage.ann.dm).text
    assert not labels(stage.last(stage.ann.dm))


async def test_a_paused_game_and_an_offer_are_still_followed_days_later(stage):
    await stage.dm(stage.ann, "/deal ddz")
    await stage.dm(stage.bo, "/start table-")
    await stage.wait(20)
    await stage.restart(down_for=3 * DAY)
    await stage.wait(2)
    await stage.restart(app_url="https://new.example.org")
    await stage.wait(2)
    assert button(stage.panel(stage.ann), "🎴").web_app.startswith("https://new.example.org/")
    assert addresses(stage) == {"https://new.example.org"}


async def test_someone_whose_page_went_with_the_address_is_still_called_to_their_turn(stage, pages):
    await stage.deal("zjh", stage.people[:2])
    first = stage.on_turn()
    second = stage.bo if first is stage.ann else stage.ann
    await pages.open(second)
    await stage.say(first, "/call")
    panel = stage.panel(second).id
    await stage.restart(app_url="https://new.example.org")
    await stage.wait(20)
    assert stage.panel(second).id != panel
    assert addresses(stage) == {"https://new.example.org"}


async def test_forgetting_someone_leaves_them_no_button_that_we_cannot_follow(stage):
    await stage.dm(stage.ann, "/start table-")
    await stage.dm(stage.ann, "/start")
    await stage.dm(stage.ann, "/forget yes")
    await stage.restart(app_url="")
    assert addresses(stage) == set()
