import hashlib
import hmac
import json
from urllib.parse import parse_qsl, urlsplit

import pytest
from telegram import (
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    MenuButtonCommands,
    MenuButtonDefault,
    MenuButtonWebApp,
    WebAppInfo,
)
from telegram.error import BadRequest

from bot.sandbox import Button

APP = "https://app.invalid/play?table=7"


def keyboard(url=APP):
    return InlineKeyboardMarkup([[InlineKeyboardButton("Play", web_app=WebAppInfo(url))]])


def refused(reason):
    return pytest.raises(BadRequest, match=f"(?i){reason}")


def checked(init_data, token):
    """The fields of init data, once they have passed the check that Telegram documents."""
    fields = dict(parse_qsl(init_data, strict_parsing=True))
    given = fields.pop("hash")
    text = "\n".join(f"{key}={fields[key]}" for key in sorted(fields))
    secret = hmac.new(key=b"WebAppData", msg=token.encode(), digestmod=hashlib.sha256).digest()
    assert given == hmac.new(key=secret, msg=text.encode(), digestmod=hashlib.sha256).hexdigest()
    return fields


async def test_a_web_app_button_works_in_private_chats_only(api, sandbox, group, ann):
    sent = await api.send_message(ann.id, "Hi", reply_markup=keyboard())
    assert sent.reply_markup == keyboard()
    assert ann.dm.messages[0].buttons == ((Button("Play", web_app=APP),),)

    public = await api.send_message(group.id, "Hi")
    press = sandbox.press(ann, group.messages[0], "go")
    ephemeral = {"receiver_user_id": ann.id, "callback_query_id": press.id}
    for extra in ({}, ephemeral):
        with refused("BUTTON_TYPE_INVALID"):
            await api.send_message(group.id, "Hi", reply_markup=keyboard(), api_kwargs=extra)
    with refused("BUTTON_TYPE_INVALID"):
        await public.edit_reply_markup(keyboard())
    assert [message.buttons for message in group.messages] == [()]


async def test_a_mini_app_is_on_https_or_loopback(api, ann):
    for url in ("http://127.0.0.1:8001/", "http://localhost/app"):
        await api.send_message(ann.id, "Hi", reply_markup=keyboard(url))
    for url in ("http://app.invalid/", "tg://resolve", "https://", "https://[", "/app", ""):
        with refused("only https"):
            await api.send_message(ann.id, "Hi", reply_markup=keyboard(url))
        with refused("only https"):
            await api.set_chat_menu_button(menu_button=MenuButtonWebApp("Play", WebAppInfo(url)))


async def test_a_chats_own_menu_button_overrides_the_default(api, sandbox, group, ann, bo):
    play = MenuButtonWebApp("Play", WebAppInfo(APP))
    assert sandbox.menu_button(ann) is None
    await api.set_chat_menu_button(menu_button=play)
    await api.set_chat_menu_button(ann.id, MenuButtonCommands())
    assert await api.get_chat_menu_button() == play
    assert await api.get_chat_menu_button(ann.id) == MenuButtonCommands()
    assert sandbox.menu_button(ann) is None
    assert sandbox.menu_button(bo) == Button("Play", web_app=APP)

    await api.set_chat_menu_button(ann.id, MenuButtonDefault())
    assert sandbox.menu_button(ann) == Button("Play", web_app=APP)
    await api.set_chat_menu_button()
    assert sandbox.menu_button(ann) is None
    with refused("invalid chat_id"):
        await api.set_chat_menu_button(group.id, play)


async def test_get_me_reveals_a_main_mini_app(api, sandbox):
    assert (await api.get_me()).has_main_web_app is False
    sandbox.main_web_app = APP
    assert (await api.get_me()).has_main_web_app is True


async def test_init_data_from_a_button(sandbox):
    user = sandbox.add_user("小安 & Bo+", "zh-hans", username="an")
    fields = checked(sandbox.init_data(user), sandbox.token)
    assert fields.keys() == {"user", "auth_date", "signature", "query_id"}
    assert fields["auth_date"] == "1800000000"
    assert json.loads(fields["user"]) == {
        "id": user.id,
        "first_name": "小安 & Bo+",
        "username": "an",
        "language_code": "zh-hans",
        "allows_write_to_pm": True,
    }
    assert checked(sandbox.init_data(user, at=0), sandbox.token)["auth_date"] == "0"


async def test_init_data_from_a_link(sandbox, group, bo):
    common = {"user", "auth_date", "signature", "chat_type", "chat_instance"}
    fields = checked(sandbox.init_data(bo, "t_7"), sandbox.token)
    assert fields.keys() == common | {"start_param"}
    assert (fields["start_param"], fields["chat_type"]) == ("t_7", "supergroup")
    assert "allows_write_to_pm" not in json.loads(fields["user"])
    bare = checked(sandbox.init_data(bo, "", chat=bo.dm), sandbox.token)
    assert (bare.keys(), bare["chat_type"]) == (common, "sender")


async def test_the_launch_data_travels_in_the_hash(sandbox, ann):
    assert sandbox.launch_url(ann, APP).startswith(f"{APP}#")
    url = urlsplit(sandbox.launch_url(ann, APP, "t_7"))
    launch = dict(parse_qsl(url.fragment))
    assert url.query == "table=7&tgWebAppStartParam=t_7"
    assert checked(launch["tgWebAppData"], sandbox.token)["start_param"] == "t_7"
    assert launch["tgWebAppVersion"] == "8.0" and launch["tgWebAppPlatform"]
    dark = dict(parse_qsl(urlsplit(sandbox.launch_url(ann, APP, dark=True)).fragment))
    by_day, by_night = (json.loads(each["tgWebAppThemeParams"]) for each in (launch, dark))
    assert by_night["bg_color"] < "#808080" < by_day["bg_color"]


async def test_write_access_opens_the_private_chat(api, sandbox, bo):
    sandbox.allow_writing(bo)
    [update] = await api.get_updates()
    assert update.message.write_access_allowed.from_request
    assert (update.message.chat.id, update.message.text) == (bo.id, None)
    await api.send_message(bo.id, "Hi")
