from io import BytesIO

import pytest
from PIL import Image
from telegram import InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto
from telegram.error import BadRequest, ChatMigrated, Forbidden

from bot.sandbox import Button, photos, world


def png(width=40, height=20):
    Image.new("RGB", (width, height)).save(file := BytesIO(), "PNG")
    return file.getvalue()


def keyboard(data="go", **extra):
    return InlineKeyboardMarkup([[InlineKeyboardButton("Go", callback_data=data, **extra)]])


def refused(reason, error=BadRequest):
    return pytest.raises(error, match=f"(?i){reason}")


async def test_html_becomes_text_and_entities_in_utf16_units(api, group, ann):
    html = (
        f'🃏 <b>&lt;A&amp;<i>B</i>&#62;</b> <a href="tg://user?id={ann.id}">Ann</a> &nbsp; '
        '<tg-time unix="1800000045" format="r">45 s</tg-time>'
        "<blockquote expandable>q</blockquote><pre><code>c</code></pre>\n"
    )
    sent = await api.send_message(group.id, html, parse_mode="HTML")
    assert sent.text == "🃏 <A&B> Ann &nbsp; 45 sqc"
    assert [(e.type, e.offset, e.length) for e in sent.entities] == [
        ("bold", 3, 5),
        ("italic", 6, 1),
        ("text_mention", 9, 3),
        ("date_time", 20, 4),
        ("expandable_blockquote", 24, 1),
        ("pre", 25, 1),
        ("code", 25, 1),
    ]
    assert sent.entities[2].user.id == ann.id
    assert (group.messages[0].html, group.messages[0].text) == (html, sent.text)


async def test_bad_text_is_refused_in_telegrams_words(api, sandbox, group):
    entities = "can't parse entities: "
    for html, reason in {
        "牌<x>": entities + 'Unsupported start tag "x" at byte offset 3',
        "1 < 2": entities + 'Unsupported start tag "" at byte offset 2',
        "a</b>": entities + "Unexpected end tag at byte offset 1",
        "<b>a": entities + 'Can\'t find end tag corresponding to start tag "b"',
        "<b>a</i>": entities + 'Unmatched end tag at byte offset 4, expected "</b>", found "</i>"',
        "a<b": entities + "Unclosed start tag at byte offset 1",
        "": "message text is empty",
        "<b> </b>": "text must be non-empty",
        "a" * 4097: "message is too long",
        "<b></b>" * 4700: "text is too long",
    }.items():
        with pytest.raises(BadRequest):
            await api.send_message(group.id, html, parse_mode="HTML")
        assert sandbox.calls[-1].description == f"Bad Request: {reason}"
    assert group.messages == []


async def test_lengths_count_code_points_after_markup(api, group):
    await api.send_message(group.id, f"<b>{'🃏' * 4096}</b>", parse_mode="HTML")
    await api.send_photo(group.id, png(), f"<b>{'a' * 1024}</b>", parse_mode="HTML")
    with refused("message caption is too long"):
        await api.send_photo(group.id, png(), "a" * 1025)
    many = await api.send_message(group.id, "<b>a</b> " * 101, parse_mode="HTML")
    assert len(many.entities) == 100


async def test_keyboards_are_checked_and_silently_cut(api, group):
    await api.send_message(group.id, "x", reply_markup=keyboard("d" * 64, style="danger"))
    assert group.messages[0].buttons == ((Button("Go", "d" * 64, style="danger"),),)
    with refused("BUTTON_DATA_INVALID"):
        await api.send_message(group.id, "x", reply_markup=keyboard("牌" * 22))
    with refused("style"):
        await api.send_message(group.id, "x", reply_markup=keyboard(style="pink"))
    row = [InlineKeyboardButton(text, callback_data="d") for text in ["", *"abcdefghijklm"]]
    await api.send_message(group.id, "x", reply_markup=InlineKeyboardMarkup([row] * 26))
    assert ["".join(b.text for b in r) for r in group.messages[1].buttons] == ["abcdefghijkl"] * 25
    heavy = InlineKeyboardMarkup([[InlineKeyboardButton("a", callback_data="d" * 64)] * 8] * 30)
    with refused("reply markup is too long"):
        await api.send_message(group.id, "x", reply_markup=heavy)


async def test_edits_keep_a_history_and_must_change_something(api, sandbox, clock, group, ann):
    sent = await api.send_message(group.id, "one", reply_markup=keyboard())
    with refused("message is not modified"):
        await sent.edit_text("one", reply_markup=keyboard())
    clock.time += 5
    await sent.edit_text("two")
    assert [(m.text, len(m.buttons), clock.time - m.at) for m in group.history] == [
        ("one", 1, 5),
        ("two", 0, 0),
    ]
    await sent.edit_reply_markup(keyboard())
    assert [(m.text, len(m.buttons)) for m in group.messages] == [("two", 1)]
    with refused("message can't be edited"):
        await api.edit_message_text("mine", group.id, sandbox.say(ann, group, "hi").id)
    sandbox.delete(group.messages[0])
    with refused("message to edit not found"):
        await sent.edit_text("three")


async def test_text_can_become_a_photo_but_not_go_back(api, group):
    sent = await api.send_message(group.id, "text")
    await sent.edit_media(InputMediaPhoto(png(), "<b>牌</b>", parse_mode="HTML"))
    assert (group.messages[0].photo, group.messages[0].text) == (png(), "牌")
    with refused("there is no text in the message to edit"):
        await sent.edit_text("text")
    assert (await sent.edit_caption("new")).caption == "new"


async def test_photos_are_checked_and_can_be_resent_by_file_id(api, group, ann):
    sent = await api.send_photo(group.id, png())
    await api.send_photo(ann.id, sent.photo[-1].file_id)
    assert ann.dm.messages[0].photo == png()
    for photo, reason in [
        ("unknown", "wrong file identifier/HTTP URL specified"),
        (b"not a picture", "IMAGE_PROCESS_FAILED"),
        (png(210, 10), "PHOTO_INVALID_DIMENSIONS"),
    ]:
        with refused(reason):
            await api.send_photo(group.id, photo)


async def test_deleting_needs_rights_and_a_recent_message(api, sandbox, clock, group, ann):
    first, old = [await api.send_message(group.id, text) for text in "ab"]
    await first.delete()
    with refused("message to delete not found"):
        await first.delete()
    with refused("message can't be deleted$"):
        await api.delete_message(group.id, sandbox.say(ann, group, "hi").id)
    clock.time += 48 * 3600 + 1
    with refused("message can't be deleted for everyone"):
        await old.delete()
    assert [m.text for m in group.messages] == ["b", "hi"]


async def test_a_dm_needs_a_start_and_no_block(api, sandbox, group, bo):
    with refused("chat not found"):
        await api.send_message(bo.id, "hi")
    sandbox.say(bo, group, "/deal")
    with refused("bot can't initiate conversation with a user", Forbidden):
        await api.send_message(bo.id, "hi")
    sandbox.say(bo, bo.dm, "/start")
    await api.send_message(bo.id, "hi")
    sandbox.block(bo)
    with refused("bot was blocked by the user", Forbidden):
        await api.send_message(bo.id, "hi")
    sandbox.unblock(bo)
    await api.send_message(bo.id, "hi")
    changes = [u.my_chat_member for u in await api.get_updates() if u.my_chat_member]
    assert [change.new_chat_member.status for change in changes] == ["kicked", "member"]


async def test_a_group_can_bar_photos_mute_and_kick(api, sandbox, group, ann):
    sandbox.bar_photos(group)
    sent = await api.send_message(group.id, "hi")
    with refused("not enough rights to send photos to the chat"):
        await api.send_photo(group.id, png())
    with refused("not enough rights to send photos to the chat"):
        await sent.edit_media(InputMediaPhoto(png()))
    sandbox.mute_bot(group)
    with refused("not enough rights to send text messages to the chat"):
        await api.send_message(group.id, "hi")
    sandbox.kick_bot(group)
    with refused("bot was kicked from the supergroup chat", Forbidden):
        await api.send_message(group.id, "hi")
    sandbox.add_bot(group, by=ann)
    await api.send_message(group.id, "hi")
    *changes, welcome = await api.get_updates()
    statuses = [update.my_chat_member.new_chat_member.status for update in changes]
    assert statuses == ["restricted", "kicked", "member"]
    assert welcome.message.new_chat_members[0].id == api.id
    elsewhere = sandbox.add_group("Other", [ann], supergroup=False, with_bot=False)
    with refused("bot is not a member of the group chat", Forbidden):
        await api.send_message(elsewhere.id, "hi")


async def test_an_upgrade_moves_the_chat_but_old_messages_stay_editable(api, sandbox, ann):
    old = sandbox.add_group("Small", [ann], supergroup=False)
    sent = await api.send_message(old.id, "table")
    new = sandbox.upgrade(old)
    arrival, *announcements = await api.get_updates()
    assert arrival.my_chat_member.old_chat_member.status == "left"
    there, here = (update.message for update in announcements)
    assert (there.chat.id, there.migrate_to_chat_id) == (old.id, new.id)
    assert (here.chat.id, here.migrate_from_chat_id) == (new.id, old.id)
    with pytest.raises(ChatMigrated) as moved:
        await api.send_message(old.id, "hi")
    assert moved.value.new_chat_id == new.id
    with pytest.raises(ChatMigrated):
        await sent.delete()
    await sent.edit_text("moved")


async def test_topics_must_exist_and_be_open(api, sandbox, ann):
    forum = sandbox.add_group("Forum", [ann], forum=True)
    topic = sandbox.add_topic(forum)
    await api.send_message(forum.id, "hi", message_thread_id=topic)
    assert forum.messages[0].thread == topic
    with refused("message thread not found"):
        await api.send_message(forum.id, "hi", message_thread_id=1)
    sandbox.close_topic(forum, topic)
    with refused("TOPIC_CLOSED"):
        await api.send_message(forum.id, "hi", message_thread_id=topic)


async def test_old_photos_and_history_are_forgotten_but_file_ids_last(api, group, monkeypatch):
    monkeypatch.setattr(photos, "KEPT_BYTES", len(png()))
    monkeypatch.setattr(world, "KEPT_VERSIONS", 2)
    first = await api.send_photo(group.id, png(), "1")
    await api.send_photo(group.id, png(), "2")
    await api.send_photo(group.id, first.photo[-1].file_id, "3")
    assert [(m.text, m.photo) for m in group.history] == [("2", png()), ("3", b"")]
