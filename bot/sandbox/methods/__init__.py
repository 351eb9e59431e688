"""The Bot API methods that the sandbox serves, by name: those that the bot calls."""

from collections.abc import Callable

from bot.sandbox.calls import Call
from bot.sandbox.errors import ApiError
from bot.sandbox.methods import editing, menus, queries, receiving, sending
from bot.sandbox.world import Version, World

Method = Callable[[World, Call], object]

_IN_10_0: dict[str, Method] = {
    "getMe": queries.get_me,
    "getChatMember": queries.get_chat_member,
    "getChatAdministrators": queries.get_chat_administrators,
    "leaveChat": queries.leave_chat,
    "answerCallbackQuery": queries.answer_callback_query,
    "getUpdates": receiving.get_updates,
    "setWebhook": receiving.set_webhook,
    "deleteWebhook": receiving.delete_webhook,
    "getWebhookInfo": receiving.get_webhook_info,
    "setMyCommands": menus.set_my_commands,
    "setChatMenuButton": menus.set_chat_menu_button,
    "getChatMenuButton": menus.get_chat_menu_button,
    "sendMessage": sending.send_message,
    "sendPhoto": sending.send_photo,
    "editMessageText": editing.ordinary(editing.new_text),
    "editMessageCaption": editing.ordinary(editing.new_caption),
    "editMessageMedia": editing.ordinary(editing.new_media),
    "editMessageReplyMarkup": editing.ordinary(editing.same_content),
    "deleteMessage": editing.delete_message,
}
_IN_10_3: dict[str, Method] = _IN_10_0 | {
    "editEphemeralMessageText": editing.edit_ephemeral_text,
    "deleteEphemeralMessage": editing.delete_ephemeral_message,
}
_IN_10_5: dict[str, Method] = _IN_10_3 | {"setMySettings": queries.set_my_settings}
_BY_VERSION = {
    version: {name.lower(): method for name, method in methods.items()}
    for version, methods in (("10.0", _IN_10_0), ("10.3", _IN_10_3), ("10.5", _IN_10_5))
}


def find_method(name: str, version: Version) -> Method:
    if (method := _BY_VERSION[version].get(name.lower())) is None:
        raise ApiError(404, "Not Found: method not found")
    return method
