import pytest

from bot.sandbox import Fault, wire
from tests.stage import button, labels


async def test_a_topic_flag_outside_a_forum_is_no_topic(stage):
    await stage.deal("showdown")
    await stage.say(stage.ann, "/hand", reply_to=stage.table())
    assert stage.sandbox.updates.last["message"]["is_topic_message"]
    assert "Your cards" in stage.ephemeral(stage.ann).text


async def test_a_table_in_a_channels_comments_stays_in_the_thread(stage):
    post = stage.sandbox.channel_posts(stage.sandbox.add_channel("News"), stage.group, "Cards?")
    await stage.say(stage.ann, "/deal", reply_to=post)
    await stage.tap(stage.bo, stage.table(), "Join")
    await stage.say(stage.bo, "/rules", reply_to=post)
    await stage.tap(stage.ann, stage.table(), "Deal")
    await stage.wait(45)
    await stage.tap(stage.ann, stage.table(), "Again")
    assert len(stage.said()) == 3
    assert {message.reply_chain for message in stage.group.history} == {post.id}


async def test_a_private_game_keeps_to_its_topic_or_does_without_if_that_goes(stage):
    dm = stage.ann.dm
    dm.forum = True
    topic = stage.sandbox.add_topic(dm)
    await stage.dm(stage.ann, "/deal showdown", thread=topic)
    panel = stage.table(dm, topic)
    del dm.topics[topic]
    stage.sandbox.delete(panel)
    await stage.tap(stage.ann, panel, "Show")
    assert stage.is_over(dm)


async def test_where_members_are_hidden_the_list_of_admins_decides(stage):
    stage.group.hides_members = True
    await stage.say(stage.bo, "/settings")
    assert "Only an admin" in stage.last().text
    await stage.choose("hints=off")
    assert "Hints: off" in labels(stage.last())


@pytest.mark.parametrize("hidden", [False, True])
async def test_an_anonymous_admin_taps_or_is_told_what_to_send(stage, hidden):
    stage.group.hides_members, stage.group.anonymous_admins = hidden, (stage.ann,)
    await stage.say(stage.ann, "/settings", sender_chat=stage.group)
    press = await stage.tap(stage.ann, stage.last(), "Hints")
    if hidden:
        command = press.text[press.text.index("/settings") :]
        await stage.say(stage.bo, command)
        assert "Only an admin" in stage.last().text
        await stage.say(stage.ann, command, sender_chat=stage.group)
    assert "Hints: off" in labels(stage.last())


async def test_the_bots_name_follows_the_whole_first_word(stage):
    stage.sandbox.privacy_mode = False
    await stage.say(stage.ann, "/top10@otherbot")
    await stage.say(stage.ann, "/deal斗地主@otherbot")
    assert stage.said() == []
    await stage.deal("ddz")
    await stage.say(user := stage.on_turn(), f"/bid3@{stage.sandbox.username}")
    assert f"{user.name} · landlord" in stage.table().text


async def test_an_upgrade_brings_no_second_welcome(stage):
    old = stage.sandbox.add_group("Old", stage.people, supergroup=False, with_bot=False)
    stage.sandbox.add_bot(old, by=stage.ann)
    await stage.settle()
    await stage.wait(60)
    new = stage.sandbox.upgrade(old)
    await stage.settle()
    await stage.wait(10)
    assert (len(stage.said(old)), len(stage.said(new))) == (1, 0)


async def test_message_id_invalid_means_gone(stage):
    await stage.deal("showdown")
    stage.sandbox.delete(stage.table(), cached=True)
    await stage.say(stage.ann, "/show")
    assert "✅ 1·Ann" in stage.last().text


async def test_a_press_with_no_message_is_answered(stage):
    await stage.say(stage.ann, "/deal")
    join = button(stage.table(), "Join").data
    press = stage.sandbox.press(stage.bo, stage.table(), join, with_message=False)
    await stage.settle()
    assert "no longer works" in press.text


@pytest.mark.parametrize("odd", [2**70, -(2**70), 1.5, "7", True, [1]])
async def test_no_update_stops_the_bot(stage, caplog, odd):
    def deal():
        return wire.envelope_json(50, stage.group, stage.ann, stage.clock.now()) | {"text": "/deal"}

    for place in ("chat", "from"):
        stage.sandbox.inject({"message": deal() | {place: deal()[place] | {"id": odd}}})
    for field in ("message_id", "message_thread_id", "migrate_to_chat_id", "ephemeral_message_id"):
        stage.sandbox.inject({"message": deal() | {field: odd}})
    await stage.settle()
    await stage.restart()
    assert stage.said() == []
    assert "an id is not a whole number" in caplog.text
    await stage.say(stage.ann, "/deal")
    assert "1·Ann" in stage.table().text


async def test_a_502_at_start_is_waited_out(unstarted, caplog):
    faults = {"getMe": Fault(status=502), "deleteWebhook": Fault(drop=True)}
    unstarted.sandbox.fault = lambda call: faults.pop(call.method, None)
    await unstarted.start()
    assert caplog.text.count("can't reach a Bot API server") == 2
    await unstarted.say(unstarted.ann, "/deal")
    assert "1·Ann" in unstarted.table().text


async def test_a_server_that_never_waits_is_asked_twice_a_second(stage, monkeypatch, caplog):
    monkeypatch.setattr("bot.sandbox.updates.MAX_WAIT", 0)
    monkeypatch.setattr("bot.chat.intake.polling.SHORTEST_IDLE_POLL", 600)
    before = len(stage.sandbox.calls)
    stage.sandbox.inject({})
    await stage.until(lambda: "answers polls without waiting" in caplog.text)
    await stage.wait(20)
    assert len(stage.sandbox.calls) == before + 1
