import asyncio

import pytest
from telegram import BotCommand, BotCommandScopeAllGroupChats
from telegram.error import BadRequest, Conflict


async def ids(api, **options):
    return [update.update_id for update in await api.get_updates(**options)]


async def heard(api):
    return [update.effective_message.text for update in await api.get_updates()]


async def waiting_poll(api, sandbox):
    poll = asyncio.create_task(api.get_updates(timeout=30))
    while sandbox.calls[-1].method != "getUpdates":
        await asyncio.sleep(0.001)
    return poll


async def test_an_update_is_served_until_a_higher_offset_confirms_it(api, sandbox, clock, ann):
    for text in "abcd":
        sandbox.say(ann, ann.dm, text)
    assert await ids(api, limit=3) == [1, 2, 3]
    assert await ids(api, offset=2) == [2, 3, 4]
    assert await ids(api, offset=2) == [2], "a hasty repeat gets one update"
    clock.time += 0.5
    assert await ids(api, offset=2) == [2, 3, 4]
    assert await ids(api, offset=500) == [2, 3, 4], "an offset far ahead is ignored"
    assert await ids(api, offset=-1) == [4]
    assert sandbox.unconfirmed == 1
    assert await ids(api, offset=5) == []
    assert sandbox.unconfirmed == 0


async def test_a_redelivered_update_comes_once_more_even_if_confirmed(api, sandbox, ann):
    sandbox.say(ann, ann.dm, "a")
    assert await ids(api, offset=2) == []
    sandbox.redeliver()
    sandbox.inject({"something_new": {}})
    assert await ids(api, offset=1) == [1, 2]
    assert await ids(api, offset=3) == []


async def test_a_long_poll_ends_with_an_update(api, sandbox, ann):
    poll = await waiting_poll(api, sandbox)
    sandbox.say(ann, ann.dm, "hi")
    assert (await poll)[0].message.text == "hi"


async def test_a_second_poller_ends_the_first(api, sandbox):
    poll = await waiting_poll(api, sandbox)
    await api.get_updates(offset=1)
    with pytest.raises(Conflict, match="terminated by other getUpdates request"):
        await poll


async def test_stopping_does_not_wait_for_a_long_poll(api, sandbox):
    poll = await waiting_poll(api, sandbox)
    async with asyncio.timeout(1):
        await sandbox.stop()
        await asyncio.gather(poll, return_exceptions=True)


async def test_presses_last_150_seconds_and_messages_a_day(api, sandbox, clock, ann):
    sandbox.press(ann, sandbox.say(ann, ann.dm, "hi"), "go")
    clock.time += 150
    assert await ids(api) == [1, 2]
    clock.time += 1
    assert await ids(api) == [1]
    clock.time += 24 * 3600
    assert await ids(api) == []


async def test_allowed_updates_persist_and_discard(api, sandbox, ann):
    await api.get_updates(allowed_updates=["callback_query", "nonsense"])
    await api.get_updates(offset=1)
    message = sandbox.say(ann, ann.dm, "lost")
    assert await ids(api, offset=0, allowed_updates=[]) == []
    sandbox.edit(message, "kept")
    assert (await api.get_updates(offset=1))[0].edited_message.text == "kept"


async def test_privacy_mode_withholds_what_is_not_for_the_bot(api, sandbox, group, ann):
    await api.send_message(group.id, "table")
    for text in ["/bare", "chat", "@fapai_bot hi", "/deal@other_bot", "/发牌", "/play斗地主"]:
        sandbox.say(ann, group, text)
    other = sandbox.other_bot_says(group, "me too")
    sandbox.say(ann, group, "/late")
    sandbox.say(ann, group, "/stolen@fapai_bot", reply_to=other)
    sandbox.say(ann, group, "/named@Fapai_Bot")
    sandbox.say(ann, group, "reply", reply_to=group.messages[0])
    sandbox.privacy_mode = False
    sandbox.say(ann, group, "all")
    assert await heard(api) == ["/bare", "/named@Fapai_Bot", "reply", "all"]


async def test_reply_chains_have_a_thread_id_but_are_not_topics(api, sandbox, group, ann):
    forum = sandbox.add_group("Forum", [ann], forum=True)
    topic = sandbox.add_topic(forum)
    root = sandbox.say(ann, group, "chat")
    sandbox.say(ann, group, "/a", reply_to=root)
    sandbox.say(ann, forum, "/b", thread=topic)
    sandbox.say(ann, forum, "/c")
    chain, in_topic, general = (update.message for update in await api.get_updates())
    assert (chain.message_thread_id, chain.is_topic_message) == (root.id, None)
    assert (in_topic.message_thread_id, in_topic.is_topic_message) == (topic, True)
    assert in_topic.reply_to_message.forum_topic_created
    assert (general.message_thread_id, general.is_topic_message) == (None, None)


async def test_posts_as_a_chat_come_from_a_dummy(api, sandbox, group, ann):
    channel = sandbox.add_channel("News")
    sandbox.say(ann, group, "/deal", sender_chat=group)
    sandbox.say(ann, group, "/deal", sender_chat=channel)
    messages = [update.message for update in await api.get_updates()]
    assert [(m.from_user.id, m.sender_chat.id) for m in messages] == [
        (1087968824, group.id),
        (136817688, channel.id),
    ]


async def test_a_press_on_a_deleted_message_has_date_zero(api, sandbox, group, ann):
    await api.send_message(group.id, "table")
    sandbox.delete(table := group.messages[0])
    sandbox.press(ann, table, "forged")
    query = (await api.get_updates())[0].callback_query
    assert (query.data, query.message.message_id) == ("forged", table.id)
    assert not query.message.is_accessible


async def test_a_press_takes_one_short_timely_answer(api, sandbox, clock, group, ann):
    await api.send_message(group.id, "table")
    press, slow = (sandbox.press(ann, group.messages[0], "go") for _ in range(2))
    with pytest.raises(BadRequest, match="Message_too_long"):
        await api.answer_callback_query(press.id, "a" * 201)
    with pytest.raises(BadRequest, match="Url_invalid"):
        await api.answer_callback_query(press.id, url="https://t.me/other_bot?start=x")
    link = "https://t.me/fapai_bot?start=x"
    await api.answer_callback_query(press.id, "Hi", show_alert=True, url=link)
    assert (press.answered, press.text, press.alert, press.url) == (True, "Hi", True, link)
    with pytest.raises(BadRequest, match="too old"):
        await api.answer_callback_query(press.id)
    clock.time += 16
    with pytest.raises(BadRequest, match="too old"):
        await api.answer_callback_query(slow.id)


async def test_chat_members_have_statuses(api, sandbox, ann, bo):
    cy, di = sandbox.add_user("Cy"), sandbox.add_user("Di")
    chat = sandbox.add_group("Club", [cy, di], admins=[ann, bo])
    sandbox.leave(di, chat)
    statuses = [(await api.get_chat_member(chat.id, u.id)).status for u in (ann, bo, cy, di)]
    assert statuses == ["creator", "administrator", "member", "left"]
    assert (await api.get_updates())[0].message.left_chat_member.id == di.id


async def test_menus_go_by_scope_then_language(api, sandbox, group, ann, bo):
    groups = BotCommandScopeAllGroupChats()
    await api.set_my_commands([BotCommand("help", "Help")])
    await api.set_my_commands([BotCommand("deal", "Deal")], groups)
    await api.set_my_commands([BotCommand("deal", "发牌")], groups, "zh")
    menus = [sandbox.menu(*where) for where in [(ann, group), (bo, group), (bo, bo.dm)]]
    assert [menu[0].description for menu in menus] == ["Deal", "发牌", "Help"]
    with pytest.raises(BadRequest, match="Bot_command_invalid"):
        await api.set_my_commands([BotCommand("发牌", "Deal")])
    with pytest.raises(BadRequest, match="Invalid language code specified"):
        await api.set_my_commands([BotCommand("deal", "Deal")], language_code="zh-hans")
