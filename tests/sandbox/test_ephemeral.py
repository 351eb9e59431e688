import pytest
from telegram import BotCommand
from telegram.error import BadRequest, EndPointNotFound


@pytest.fixture
async def press(api, sandbox, group, ann):
    await api.send_message(group.id, "table")
    return sandbox.press(ann, group.messages[0], "cards")


def only_for(press, **changes):
    parameters = {"receiver_user_id": press.user.id, "callback_query_id": press.id} | changes
    return {"ephemeral_message_parameters": parameters}


def screen(chat, user):
    return [message.text for message in chat.seen_by(user)]


def refused(reason):
    return pytest.raises(BadRequest, match=f"(?i){reason}")


async def test_a_press_allows_messages_that_only_the_presser_sees(api, group, ann, bo, press):
    sent = await api.send_message(group.id, "secret", api_kwargs=only_for(press))
    assert sent.message_id == 0
    assert sent.api_kwargs["ephemeral_message_id"] == group.messages[1].id
    assert sent.api_kwargs["receiver_user"]["id"] == ann.id
    older_form = only_for(press)["ephemeral_message_parameters"]
    await api.send_message(group.id, "again", api_kwargs=older_form)
    assert screen(group, ann) == ["table", "secret", "again"]
    assert screen(group, bo) == ["table"]
    assert not press.answered


async def test_a_send_needs_a_fresh_trigger_or_admin_rights(api, sandbox, clock, group, bo, press):
    stranger = sandbox.add_user("Cy")
    for chat, changes, reason in [
        (group, {"callback_query_id": ""}, "BOT_NOT_ADMIN"),
        (press.user.dm, {}, "BOT_NOT_ADMIN"),
        (group, {"receiver_user_id": bo.id}, "RECEIVER_ID_INVALID"),
        (group, {"receiver_user_id": api.id}, "RECEIVER_ID_INVALID"),
        (group, {"receiver_user_id": stranger.id}, "USER_NOT_PARTICIPANT"),
    ]:
        with refused(reason):
            await api.send_message(chat.id, "secret", api_kwargs=only_for(press, **changes))
    clock.time += 16
    with refused("query is too old"):
        await api.send_message(group.id, "secret", api_kwargs=only_for(press))
    group.bot_status = "administrator"
    await api.send_message(group.id, "secret", api_kwargs=only_for(press, callback_query_id=""))
    assert screen(group, bo) == ["table"]


async def test_every_way_of_going_public_succeeds(api, sandbox, group, ann, bo, press):
    mistakes = [
        {"ephemeral_message_parameters": ""},
        {"ephemeral_message_parameters": {}, "receiver_user_id": ann.id},
        only_for(press, receiver_user_id=0),
        {"ephemeral_parameters": only_for(press)["ephemeral_message_parameters"]},
        {"callback_query_id": press.id},
        {"reply_parameters": {"ephemeral_message_id": 7}},
        {"reply_parameters": {"message_id": 0}},
    ]
    for mistake in mistakes:
        assert (await api.send_message(group.id, "leak", api_kwargs=mistake)).message_id
    sandbox.version = "10.0"
    await api.send_message(group.id, "leak", api_kwargs=only_for(press))
    assert screen(group, bo).count("leak") == len(mistakes) + 1


async def test_the_versions_can_be_told_apart_without_posting(api, sandbox):
    probe = {"ephemeral_message_parameters": "not json"}
    with refused("can't parse EphemeralMessageParameters JSON object"):
        await api.send_message("", "x", api_kwargs=probe)
    with refused("invalid receiver_user_id specified"):
        await api.do_api_request("deleteEphemeralMessage")
    sandbox.version = "10.0"
    with refused("chat_id is empty"):
        await api.send_message("", "x", api_kwargs=probe)
    with pytest.raises(EndPointNotFound):
        await api.do_api_request("deleteEphemeralMessage")
    assert sandbox.calls[-1].description == "Not Found: method not found"


async def test_edits_have_no_window_and_may_repeat(api, clock, group, ann, bo, press):
    await api.send_message(group.id, "…", api_kwargs=only_for(press))
    target = {"chat_id": group.id, "receiver_user_id": ann.id}
    target["ephemeral_message_id"] = group.messages[1].id
    edit = target | {"text": "cards"}
    clock.time += 600
    for _ in range(2):
        assert await api.do_api_request("editEphemeralMessageText", edit) is True
    assert screen(group, ann) == ["table", "cards"]
    with refused("MESSAGE_NOT_FOUND"):
        await api.do_api_request("editEphemeralMessageText", edit | {"receiver_user_id": bo.id})
    with refused("message to edit not found"):
        await api.edit_message_text("cards", group.id, 0)
    for _ in range(2):
        assert await api.do_api_request("deleteEphemeralMessage", target) is True
    with refused("MESSAGE_NOT_FOUND"):
        await api.do_api_request("editEphemeralMessageText", edit)


async def test_a_press_on_an_ephemeral_message_names_no_message(api, sandbox, group, ann, press):
    await api.send_message(group.id, "panel", api_kwargs=only_for(press))
    sandbox.press(ann, group.messages[1], "call")
    query = (await api.get_updates())[1].callback_query
    assert (query.message.message_id, query.chat_instance) == (0, "0")


async def test_an_ephemeral_command_is_hidden_and_triggers(api, sandbox, clock, group, ann, bo):
    await api.set_my_commands([BotCommand("hand", "Cards", api_kwargs={"is_ephemeral": True})])
    sandbox.other_bot_says(group, "noise")
    sandbox.say(ann, group, "/hand")
    command = (await api.get_updates())[0].message
    assert (command.message_id, command.api_kwargs["receiver_user"]["id"]) == (0, api.id)
    reply = {
        "ephemeral_message_parameters": {"receiver_user_id": ann.id},
        "reply_parameters": {"ephemeral_message_id": command.api_kwargs["ephemeral_message_id"]},
    }
    await api.send_message(group.id, "cards", api_kwargs=reply)
    sandbox.say(ann, group, "thanks", reply_to=group.messages[-1])
    assert screen(group, ann) == ["noise", "/hand", "cards", "thanks"]
    assert screen(group, bo) == ["noise"]
    clock.time += 16
    with refused("REPLY_TO_INVALID"):
        await api.send_message(group.id, "cards", api_kwargs=reply)
    sandbox.version = "10.0"
    assert sandbox.say(ann, group, "/hand").receiver is None
