from core.zhajinhua import HandType, classify
from tests.deals import seed_where
from tests.stage import button, cards_in, labels


def only_bo_has_better_than_high_card(deal):
    return [classify(hand) for hand in deal.hands] == [0, HandType.PAIR, 0]


async def test_three_friends_deal_look_and_show(stage, seeds):
    seeds.append(seed_where("showdown", 3, only_bo_has_better_than_high_card))
    ann, bo, cy = stage.people
    await stage.say(ann, "/deal")
    await stage.tap(bo, stage.table(), "Join")
    await stage.say(cy, "/deal")
    await stage.tap(ann, stage.table(), "Deal")
    hands = [stage.cards(user) for user in stage.people]
    assert len({card for hand in hands for card in hand}) == 9
    assert stage.panel(ann).photo

    await stage.dm(bo, "/hand")
    assert stage.cards(bo) == hands[1]
    assert "Pair · beats" in stage.panel(bo).text
    await stage.say(cy, "/rules")
    assert "Showdown" in stage.last().text

    await stage.say(ann, "/show")
    await stage.tap(bo, stage.panel(bo), "Show")
    assert stage.public_cards() == set()
    await stage.tap(cy, stage.table(), "Show")
    result = stage.last()
    assert result.text.startswith("🏆 2·Bo wins")
    assert cards_in(result.text) == (*hands[0], *hands[1], *hands[2])
    assert stage.points() == [-1, 2, -1]
    assert result.photo


async def test_the_table_is_one_message_and_the_result_a_second(stage):
    await stage.say(stage.ann, "/deal showdown")
    for user, label in ((stage.bo, "Join"), (stage.cy, "Join"), (stage.ann, "Deal")):
        await stage.tap(user, stage.table(), label)
    for user in stage.people:
        await stage.say(user, "/show")
    assert len({message.id for message in stage.group.history}) == 2
    assert len(stage.said()) == 1


async def test_the_clock_shows_for_whoever_has_not(stage):
    await stage.deal("showdown")
    await stage.wait(30)
    await stage.say(stage.ann, "/show")
    await stage.wait(14)
    assert not stage.is_over()
    await stage.wait(1)
    assert stage.is_over()


async def test_a_lobby_nobody_deals_expires_after_ten_minutes(stage):
    await stage.say(stage.ann, "/deal")
    lobby = stage.table()
    join = button(lobby, "Join").data
    await stage.wait(599)
    assert "Join" in labels(stage.last())
    await stage.wait(1)
    assert "Nobody dealt" in stage.last().text
    assert "That table is over" in (await stage.press(stage.bo, lobby, join)).text


async def test_a_restart_mid_hand_carries_on(stage):
    await stage.deal("showdown")
    hand, table = stage.cards(stage.ann), stage.table()
    await stage.say(stage.ann, "/show")
    await stage.restart()
    await stage.tap(stage.bo, table, "Show")
    assert "✅ 1·Ann\n✅ 2·Bo" in stage.table().text
    await stage.say(stage.cy, "/show")
    assert cards_in(stage.last().text)[:3] == hand


async def test_someone_who_never_started_the_bot_still_gets_their_cards(unstarted):
    stage = unstarted
    stage.sandbox.version = "10.0"
    await stage.start()
    dee = stage.newcomer(started=False)
    await stage.deal("showdown", [stage.ann, dee])
    assert dee.dm.messages == []
    press = await stage.tap(dee, stage.table(), "My cards")
    assert press.alert
    assert len(cards_in(press.text)) == 3

    await stage.say(dee, "/hand")
    assert cards_in((await stage.tap(dee, stage.last(), "Show me")).text) == cards_in(press.text)
    assert stage.public_cards() == set()

    link = button(stage.table(), "Open DM").url
    assert link.startswith(f"https://t.me/{stage.sandbox.username}?start=")
    await stage.dm(dee, f"/start {link.partition('=')[2]}")
    assert stage.cards(dee) == cards_in(press.text)


async def test_joining_a_group_brings_one_welcome_whose_button_deals(stage):
    group = stage.sandbox.add_group("New", stage.people, with_bot=False)
    stage.sandbox.add_bot(group, by=stage.ann)
    await stage.say(stage.ann, f"/start@{stage.sandbox.username} deal", group)
    [welcome] = stage.said(group)
    assert f"/deal@{stage.sandbox.username}" in welcome.text
    await stage.tap(stage.bo, welcome, "🃏 Deal")
    assert "1·Bo" in stage.last(group).text and len(labels(welcome)) == 4


async def test_a_newcomers_first_screen_offers_four_things(stage):
    await stage.dm(stage.ann, "/start")
    welcome = stage.last(stage.ann.dm)
    assert len(labels(welcome)) == 4
    await stage.tap(stage.ann, welcome, "👥")
    assert "startgroup" in button(stage.last(stage.ann.dm), "Add me to a group").url
    await stage.tap(stage.ann, welcome, "🃏 Play computers")
    await stage.tap(stage.ann, stage.last(stage.ann.dm), "🃏 Deal Guandan")
    assert len(stage.cards(stage.ann)) == 27


async def test_the_command_menu_is_registered_in_both_languages(stage):
    li = stage.newcomer("Li", language="zh-hans")
    menu = {c.name: c for c in stage.sandbox.menu(stage.ann, stage.group)}
    assert {"deal", "daily", "hand", "rules", "help"} <= menu.keys()
    assert len(menu) <= len(stage.sandbox.menu(stage.ann, stage.ann.dm)) <= 11
    assert {name for name, c in menu.items() if c.ephemeral} == {"hand", "hint", "play"}
    assert "今日牌局：人人同一副牌" in [c.description for c in stage.sandbox.menu(li, stage.group)]


async def test_deal_opens_seats_switches_and_remembers_the_game(stage):
    await stage.say(stage.ann, "/deal")
    await stage.say(stage.ann, "/deal")
    assert "needs 2 players" in stage.last().text
    await stage.say(stage.ann, "/deal 炸金花")
    await stage.say(stage.bo, "/deal")
    assert "Zha Jin Hua · 2 of 10" in stage.table().text
    await stage.say(stage.bo, "/cancel")
    await stage.say(stage.cy, "/deal")
    assert "Zha Jin Hua · 1 of 10" in stage.table().text
    await stage.say(stage.cy, "/deal poker")
    assert "“poker”" in stage.last().text
    await stage.say(stage.cy, "/leave")
    assert any("Everyone left" in message.text for message in stage.said())


async def test_commands_typed_other_ways_mean_the_same(stage):
    name, stage.sandbox.privacy_mode = stage.sandbox.username, False
    for text in ("/DEAL Dou Dizhu", "/deal斗地主", f"/deal@{name}  ＤＤＺ ", "/deal　鬥地主"):
        await stage.say(stage.ann, text)
        assert "Dou Dizhu · 1 of 3" in stage.last().text
        await stage.say(stage.ann, "/cancel")


async def test_a_deal_over_two_minutes_old_is_ignored(stage):
    await stage.stop()
    stage.sandbox.say(stage.ann, stage.group, "/deal")
    await stage.restart(down_for=121)
    assert stage.said() == []


async def test_once_dealt_only_an_admin_cancels_alone_and_no_points_move(stage):
    await stage.deal("showdown", [stage.bo, stage.cy])
    await stage.say(stage.bo, "/cancel")
    assert "if every player agrees" in stage.last().text
    await stage.say(stage.newcomer(), "/cancel")
    assert "Only an admin" in stage.last().text
    await stage.say(stage.ann, "/cancel")
    assert "No points moved" in stage.last().text
    assert labels(stage.panel(stage.cy)) == []
    await stage.say(stage.ann, "/top")
    assert "No ranking yet" in stage.last().text


async def test_a_bystander_cannot_deal_or_close_a_lobby(stage):
    await stage.say(stage.ann, "/deal")
    await stage.say(stage.bo, "/join")
    for label in ("Deal", "Close", "Add computer"):
        await stage.tap(stage.cy, stage.table(), label)
    assert "2 of 17 seats" in stage.table().text


async def test_again_deals_once_the_same_people_are_back(stage):
    await stage.deal("showdown")
    await stage.wait(45)
    result, panel = stage.last(), stage.panel(stage.cy)
    await stage.tap(stage.cy, panel, "Again")
    await stage.tap(stage.ann, result, "Again")
    assert "2 of 17 seats" in stage.last().text
    await stage.tap(stage.bo, stage.last(), "Join")
    assert "Show" in labels(stage.last())


async def test_an_old_panel_seats_nobody_who_has_left_the_group(stage):
    await stage.deal("showdown")
    await stage.wait(45)
    await stage.restart(down_for=3600)
    await stage.say(stage.ann, "/deal")
    del stage.group.members[stage.cy.id]
    assert "in that group" in (await stage.tap(stage.cy, stage.panel(stage.cy), "Again")).text
