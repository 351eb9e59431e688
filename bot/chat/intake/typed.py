"""A message's text, as an action."""

import re
import unicodedata
from functools import cache

from bot.chat.intents import IN_LOBBY, MAX_INPUT, Action, Signal
from bot.chat.menus import COMMANDS
from bot.locales.translator import LANGUAGES, Translator, tidy
from bot.store.scores import Period
from core.games import GAMES, find_game
from core.lengths import split_length

# Telegram marks no command in "/play斗地主" or "／deal", so we find it ourselves.
_COMMAND = re.compile(r"/(play(?=[AJQKTBRW])|[A-Za-z_]+|发牌|發牌|[\u4e00-\u9fff]+)(.*)")
# The name follows the whole first word, as in "/bid3@ourbot".
_ADDRESSED = re.compile(r"(/[^\s@]+)@([A-Za-z0-9_]+)(.*)")
# As its title has it, which is how friends name one to each other.
_PUZZLE = re.compile(r"(?:puzzles?|残局|殘局) ?(\D{0,4}\d+\D?|)", re.IGNORECASE)
_LONGEST_COMMAND = 64
# The buttons whose words never change, by the name of their words in the catalogues.
_BUTTONS = {
    **{verb: Action(verb) for verb in ("join", "addbot", "hand", "hint", "show", "again")},
    **{verb: Action(verb) for verb in ("rules", "score", "top", "verify", "help", "settings")},
    **{verb: Action(verb, IN_LOBBY) for verb in ("leave", "cancel")},
    **{"deal": Action("deal"), "begin": Action("deal"), "back": Action("menu")},
    **{"auto-on": Action("auto", "on"), "auto-off": Action("auto", "off")},
    **{
        verb: Action(verb)
        for verb in ("invite", "drop", "stop", "review", "fill", "give", "choices")
    },
    **{"give-back": Action("give"), "again-match": Action("again")},
    **{"queue": Action("join"), "auto-pass": Action("autopass", "on")},
    **{"auto-pass-off": Action("autopass", "off")},
    **{f"double{times}": Action("double", str(times)) for times in (1, 2, 4)},
    **{"reveal": Action("reveal")},
    **{verb: Action(verb) for verb in ("daily", "challenge", "event", "puzzle", "learn")},
    **{"computers": Action("report", "games"), "friends": Action("report", "friends")},
    **{"practice": Action("practice"), "next-lesson": Action("practice")},
    **{"next-deal": Action("again"), "night-join": Action("event", "join")},
    **{"looked": Action("hand"), "forget": Action("forget", "yes")},
}


def read_text(text: str, username: str, is_private: bool, is_reply: bool) -> Action | None:
    """None for whatever is not meant for us. `is_reply`: to one of our messages."""
    head = text[: MAX_INPUT + _LONGEST_COMMAND]
    line, addressee = tidy(unicodedata.normalize("NFKC", head)), ""
    if addressed := _ADDRESSED.fullmatch(line):
        line, addressee = f"{addressed[1]} {addressed[3]}", addressed[2]
        if addressee.lower() != username.lower():
            return None
    command = _COMMAND.fullmatch(line)
    if command is None:
        if len(text) > MAX_INPUT:
            if is_private:
                return Action(Signal.TOO_LONG)
            # Still too long, which only the player on turn is told.
            return Action(Signal.TEXT, line[:MAX_INPUT].ljust(MAX_INPUT + 1)) if is_reply else None
        if is_private and (puzzle := _PUZZLE.fullmatch(line)):
            return Action("puzzle", puzzle[1])
        if is_private or is_reply:
            return _buttons_by_words().get(_letters(line)) or Action(Signal.TEXT, line)
        return None
    name, arg = command[1].lower(), " ".join(command[2].split())
    action = Action(name) if name in COMMANDS else _by_its_words(name, arg)
    if action is None:
        return Action(Signal.UNKNOWN) if is_private or addressee else None
    if len(arg) > MAX_INPUT or head != text:
        return Action(Signal.TOO_LONG)
    return action._replace(arg=action.arg or arg)


def _by_its_words(name: str, arg: str) -> Action | None:
    """The button that says this in any language, or else a game, as in "/ddz" or "/ddz 10"."""
    if action := _buttons_by_words().get(_letters(name)):
        return action
    games = (text for text in (f"{name} {arg}".strip(), name) if find_game(split_length(text)[0]))
    return next((Action("deal", text) for text in games), None)


@cache
def _buttons_by_words() -> dict[str, Action]:
    found: dict[str, Action] = {}
    for words in map(Translator, LANGUAGES):
        found |= {words.plain(f"button-{name}"): action for name, action in _BUTTONS.items()}
        found |= {words.plain(f"period-{each}"): Action("top", each.value) for each in Period}
        for key in GAMES:
            found[words.plain("button-deal-game", game=words(f"game-{key}"))] = Action("deal", key)
    return {_letters(label): action for label, action in found.items()}


def _letters(text: str) -> str:
    """A question mark stays, since "again?" asks for nothing."""
    return "".join(char for char in text.casefold() if char.isalnum() or char == "?")
