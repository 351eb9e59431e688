import sqlite3

import pytest

from bot.sandbox import Fault
from tests.stage import button, cards_in, labels


async def finish_showdown(stage, players=None, chat=None, **how):
    for user in players or stage.people:
        await stage.say(user, "/show", chat, **how)


async def test_each_topic_has_a_table_and_a_reply_chain_is_no_topic(stage):
    forum = stage.sandbox.add_group("Forum", stage.people, forum=True)
    first, second = stage.sandbox.add_topic(forum), stage.sandbox.add_topic(forum)
    await stage.deal("showdown", chat=forum, thread=first)
    await stage.deal("zjh", chat=forum, thread=second)
    await finish_showdown(stage, chat=forum, thread=first)
    assert stage.is_over(forum, first)
    assert not stage.is_over(forum, second)

    await stage.say(stage.ann, "/deal")
    await stage.say(stage.bo, "/join", reply_to=stage.table())
    assert "2 of 17" in stage.table().text


@pytest.mark.parametrize("announced", [True, False])
async def test_an_upgrade_mid_hand_brings_the_table_scores_and_settings(stage, announced):
    old = stage.group = stage.sandbox.add_group("Old", stage.people, [stage.ann], supergroup=False)
    await stage.choose("hints=off")
    await stage.deal("showdown")
    await finish_showdown(stage)
    await stage.deal("showdown")
    old_table = stage.table()
    stage.group = stage.sandbox.upgrade(old, announced)
    stage.sandbox.delete(old_table)  # only a send, not an edit, reveals an unannounced upgrade
    await stage.tap(stage.ann, old_table, "Show")
    assert "✅ 1·Ann" in stage.table().text
    await finish_showdown(stage, [stage.bo, stage.cy])
    await stage.say(stage.ann, "/top")
    assert stage.last().text.count("of 2") == 3
    await stage.say(stage.ann, "/deal")
    assert "Hints: off" in stage.last().text


@pytest.mark.parametrize("trouble", ["muted", "kicked"])
async def test_a_silenced_bot_stops_the_clock_and_carries_on_when_it_is_back(stage, trouble):
    await stage.deal("zjh")
    user, sandbox = stage.on_turn(), stage.sandbox
    (sandbox.mute_bot if trouble == "muted" else sandbox.kick_bot)(stage.group)
    await stage.wait(200)
    if trouble == "muted":
        sandbox.mute_bot(stage.group, False)
    else:
        sandbox.add_bot(stage.group, by=stage.ann)
    await stage.wait(40)
    assert not any("ran out" in message.text for message in stage.group.history)
    await stage.dm(user, "/call")
    assert any("Pot 4" in message.text for message in stage.said())


async def test_a_table_that_cannot_be_shown_for_ten_minutes_closes(stage):
    await stage.deal("zjh")
    stage.sandbox.mute_bot(stage.group)
    await stage.wait(590)
    assert labels(stage.panel(stage.ann))
    await stage.wait(55)
    assert "No points moved" in stage.panel(stage.ann).text
    await stage.dm(stage.ann, "/score")
    assert "haven't finished a hand" in stage.last(stage.ann.dm).text


async def test_a_chat_that_bars_photos_loses_nothing(stage):
    stage.sandbox.bar_photos(stage.group)
    await stage.deal("showdown")
    await finish_showdown(stage)
    assert stage.last().photo is None
    assert len(cards_in(stage.last().text)) == 9


async def test_a_deleted_table_is_posted_again_and_its_buttons_still_work(stage):
    await stage.deal("showdown")
    stage.sandbox.delete(deleted := stage.table())
    await stage.tap(stage.ann, deleted, "Show")
    assert "✅ 1·Ann" in stage.last().text


async def test_a_buried_table_comes_down(stage):
    await stage.deal("showdown")
    for _ in range(30):
        await stage.say(stage.bo, "chat")
    await stage.say(stage.ann, "/show")
    assert stage.said() == [stage.group.messages[-1]]
    await stage.say(stage.bo, "/table")
    assert stage.said() == [stage.group.messages[-1]]


@pytest.mark.parametrize(("typed", "comes_down"), [(0, False), (3, True)])
async def test_a_deal_is_in_plain_sight(stage, typed, comes_down):
    await stage.say(stage.ann, "/deal showdown")
    lobby = stage.table()
    await stage.tap(stage.bo, lobby, "Join")
    for _ in range(typed):
        await stage.say(stage.cy, "/join@another_bot")
    await stage.say(stage.ann, "/deal")
    assert stage.said() == [stage.table()] and "Pot 2" in stage.table().text
    assert (stage.group.messages[-1] is stage.table()) == comes_down


async def test_anonymous_admins_and_channels_are_never_seated(stage):
    channel = stage.sandbox.add_channel("News")
    for disguise in (stage.group, channel):
        await stage.say(stage.ann, "/deal", sender_chat=disguise)
        assert "can't tell who" in stage.last().text
    await stage.tap(stage.ann, stage.last(), "🃏 Deal Showdown")
    assert "1·Ann" in stage.last().text
    await stage.say(stage.bo, "/cancel", sender_chat=channel)
    assert "Only an admin" in stage.last().text
    await stage.say(stage.ann, "/cancel", sender_chat=stage.group)
    assert any("was closed" in message.text for message in stage.said())


async def test_edits_and_other_bots_commands_do_nothing(stage):
    stage.sandbox.privacy_mode = False
    stage.sandbox.edit(await stage.say(stage.ann, "hello"), "/deal")
    await stage.say(stage.ann, "/deal@other_bot")
    await stage.say(stage.ann, "/weather")
    assert stage.said() == []


async def test_a_forwarded_command_is_not_the_forwarders(stage):
    await stage.say(stage.ann, "/help")
    forwarded = {
        "text": "/deal",
        "forward_origin": {"type": "hidden_user", "date": 1, "sender_user_name": "X"},
    }
    stage.sandbox.inject({"message": stage.sandbox.updates.last["message"] | forwarded})
    await stage.settle()
    assert len(stage.said()) == 1


async def test_again_forged_in_another_chat_seats_nobody(stage):
    await stage.deal("showdown")
    await finish_showdown(stage)
    again = button(stage.last(), "Again").data
    await stage.dm(eve := stage.sandbox.add_user("Eve"), "/help")
    assert "in that group" in (await stage.press(eve, stage.last(eve.dm), again)).text
    assert len(stage.said()) == 1


async def test_six_taps_for_three_seats(stage):
    await stage.say(stage.ann, "/deal ddz")
    lobby, join = stage.table(), button(stage.table(), "Join").data
    presses = [stage.sandbox.press(stage.newcomer(f"P{n}"), lobby, join) for n in range(6)]
    await stage.settle()
    assert ["in the queue" in press.text for press in presses] == [False] * 2 + [True] * 4
    assert stage.table().text.count("17 cards") == 3


async def test_someone_in_two_groups_has_two_panels_and_is_asked_which(stage):
    ann, other = stage.ann, stage.sandbox.add_group("Sunday", stage.people)
    await stage.deal("zjh")
    await stage.deal("zjh", chat=other)
    friday, sunday = stage.said(ann.dm)
    assert "· Friday" in friday.text
    assert "· Sunday" in sunday.text
    await stage.dm(ann, "/fold")
    await stage.tap(ann, stage.last(ann.dm), "Sunday")
    assert "1·Ann folded" in stage.table(other).text
    await stage.dm(ann, "/look", reply_to=friday)
    assert "1·Ann looked" in stage.table().text
    assert "folded" not in stage.table().text


NAMES = ["\u3164", "Li", "Li", "محمد عبد الله", "🀄" * 64, "<b>x</a>&amp;", "{ $x }", "a\u202eb\nc"]


@pytest.mark.parametrize(("game", "seats"), [("showdown", 17), ("zjh", 10)])
async def test_odd_names_at_a_full_table_stay_text(stage, game, seats):
    players = [stage.newcomer((NAMES + ["🀄" * 64] * 9)[n]) for n in range(seats)]
    await stage.deal(game, players)
    for _ in range(100 if game == "zjh" else 0):
        await stage.say(stage.on_turn(), "/call")
    await stage.wait(45)
    result = stage.table()
    for shown in ("1·Player", "2·Li", "3·Li", "4·\u2068محمد عبد الله\u2069", "6·<b>x</a>&amp;"):
        assert shown in result.text
    assert f"5·{'🀄' * 15}… " in result.text
    assert "8·ab c" in result.text
    assert len(cards_in(result.text)) == 3 * seats
    assert (result.photo is None) == (len(result.text.encode("utf-16-le")) > 2 * 1024)


async def test_stale_and_forged_buttons_change_nothing(stage):
    elsewhere = stage.sandbox.add_group("Elsewhere", [outsider := stage.sandbox.add_user("Eve")])
    await stage.say(outsider, "/help", elsewhere)
    await stage.deal("zjh")
    old_fold = button(stage.table(), "Fold").data
    await stage.say(stage.ann, "/cancel")
    await stage.deal("zjh")
    table, user, shown = stage.table(), stage.on_turn(), len(stage.group.history)
    table_id = button(table, "Fold").data.split(":")[1]
    forged = [
        *("", ":::", "call", "call:::x:", "!clock:::", "!upgraded:::5", "set:::round_cap=1"),
        *(f"{verb}:{table_id}::{arg}" for verb, arg in [("raise", "999"), ("compare", "-1")]),
        *(f"call:{table_id}:{stamp}:" for stamp in ("9.1", "0.9", "x", "1e9.1")),
        *(f"whisper:::{stage.bo.id}", f"forget:::{outsider.id}", f"verify:{table_id}::"),
    ]
    for data in (old_fold, *forged[:3], *forged[4:]):
        assert (await stage.press(user, table, data)).text, data
    for verb in ("hand", "join", "cancel", "hint", "table", "again"):
        press = await stage.press(outsider, stage.last(elsewhere), f"{verb}:{table_id}::")
        assert "table is over" in press.text
    assert len(stage.group.history) == shown


async def test_a_deep_link_shows_a_non_member_nothing(stage):
    await stage.deal("showdown")
    eve = stage.sandbox.add_user("Eve")
    await stage.dm(eve, "/start " + button(stage.table(), "Open DM").url.partition("=")[2])
    await stage.dm(eve, "/hand")
    press = await stage.press(eve, stage.last(eve.dm), button(stage.table(), "My cards").data)
    assert cards_in(" ".join([press.text, *(m.text for m in eve.dm.history)])) == ()


async def test_an_unreadable_update_stops_nothing_and_a_repeated_one_counts_once(stage):
    stage.sandbox.inject({"message": {"nonsense": True}})
    await stage.say(stage.ann, "/deal")
    await stage.say(stage.ann, "/addbot")
    stage.sandbox.redeliver()
    await stage.settle()
    assert "2 of 17" in stage.table().text


@pytest.mark.logs_errors
@pytest.mark.parametrize("found_by", ["a command", "the clock"])
async def test_a_corrupt_table_closes_and_the_others_play_on(stage, database_file, found_by):
    other = stage.sandbox.add_group("Sunday", stage.people)
    await stage.deal("showdown")
    await stage.deal("showdown", chat=other)
    with sqlite3.connect(database_file) as db:
        db.execute("UPDATE tables SET state = '{]' WHERE chat_id = ?", [stage.group.id])
    await stage.restart()  # until then it is played from memory
    if found_by == "a command":
        await stage.dm(stage.ann, "/show")
        assert "✅ 1·Ann" in stage.table(other).text
    await stage.wait(45)
    assert "Something went wrong" in stage.last().text
    assert stage.is_over(other)


@pytest.mark.logs_errors
async def test_a_corrupt_chat_gets_an_apology_and_the_others_play_on(stage, database_file):
    other = stage.sandbox.add_group("Sunday", stage.people)
    await stage.deal("showdown")
    with sqlite3.connect(database_file) as db:
        db.execute("UPDATE chats SET rules = '{]' WHERE id = ?", [stage.group.id])
    await stage.say(stage.ann, "/show")
    assert "nothing changed" in stage.last().text
    await stage.deal("showdown", chat=other)
    await stage.wait(45)
    assert stage.is_over(other)


async def test_a_hung_send_holds_up_its_own_chat_only(stage):
    stage.sandbox.fault = lambda c: Fault(hang=True) if c.chat_id == stage.cy.id else None
    stage.hung_calls = 1
    stage.sandbox.say(stage.cy, stage.cy.dm, "/help")
    await stage.until(lambda: any(c.chat_id == stage.cy.id for c in stage.sandbox.calls))
    await stage.deal("showdown")
    await finish_showdown(stage)
    await stage.until(lambda: stage.said() and stage.is_over())
    stage.sandbox.fault, stage.hung_calls = None, 0
    stage.sandbox.release()
    await stage.settle()
    assert "The hand is over" in stage.panel(stage.cy).text


async def test_a_slow_admin_check_holds_up_no_move(stage, monkeypatch):
    monkeypatch.setattr("bot.chat.intake.members.ADMIN_CHECK_SECONDS", 600)
    other = stage.sandbox.add_group("Sunday", stage.people, admins=[stage.ann])
    await stage.deal("showdown")
    stage.sandbox.fault = lambda c: Fault(hang=True) if c.method == "getChatMember" else None
    stage.hung_calls = 1
    await stage.say(stage.ann, "/settings", other)
    await finish_showdown(stage)
    assert stage.is_over()
    assert stage.said(other) == []
    stage.hung_calls = 0
    stage.sandbox.release()
    await stage.settle()
    assert "Settings" in stage.last(other).text


async def test_a_failed_result_is_sent_again(stage):
    await stage.deal("showdown")
    faults = [Fault(status=502), Fault(drop=True)]
    stage.sandbox.fault = lambda c: faults.pop() if faults and c.method == "sendPhoto" else None
    await finish_showdown(stage)
    assert not stage.is_over()
    await stage.wait(2)
    assert stage.is_over()


async def test_after_downtime_the_player_gets_a_fresh_clock(stage):
    await stage.deal("zjh")
    user = stage.on_turn()
    await stage.restart(down_for=7200)
    await stage.wait(44)
    assert stage.on_turn() is user
    await stage.wait(1)
    assert f"{user.name} ran out of time" in stage.table().text


async def test_bookkeeping_is_pruned(stage, database_file):
    await stage.deal("showdown")
    await finish_showdown(stage)
    await stage.restart(down_for=3 * 24 * 3600)
    with sqlite3.connect(database_file) as db:
        names = ("seen_commands", "outbox", "send_states", "tables", "seats", "hands")
        counts = [db.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in names]
    assert counts == [0, 0, 0, 0, 0, 1]


async def test_a_slow_command_that_was_confirmed_early_outlives_the_process(stage, monkeypatch):
    monkeypatch.setattr("bot.chat.intake.members.ADMIN_CHECK_SECONDS", 600)
    monkeypatch.setattr("bot.app.GRACE_SECONDS", 0.01)
    await stage.deal("showdown")
    stage.sandbox.fault = lambda c: Fault(hang=True) if c.method == "getChatMember" else None
    stage.hung_calls = 1
    await stage.say(stage.ann, "/cancel")
    stage.sandbox.fault, stage.hung_calls = None, 0
    await stage.restart()
    assert "was closed" in stage.last().text
