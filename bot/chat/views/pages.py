"""Messages that are about no table: the welcome, scores and the record of a deal."""

import json
from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from bot.chat.content import Button, Content
from bot.chat.intents import Action
from bot.locales.translator import Translator, paragraphs, signed
from bot.store.scores import Score
from core.games import GAMES

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def game_buttons(words: Translator) -> tuple[tuple[Button, ...], ...]:
    labels = {key: words.plain("button-deal-game", game=words(f"game-{key}")) for key in GAMES}
    return tuple((Button(label, Action("open", key).data),) for key, label in labels.items())


def welcome(words: Translator, username: str, is_private: bool) -> Content:
    extras = [Button(words.plain(f"button-{v}"), Action(v).data) for v in ("help", "settings")]
    rows = [*game_buttons(words), tuple(extras)]
    if is_private:
        invitation = f"https://t.me/{username}?startgroup=deal"
        rows.append((Button(words.plain("button-add-to-group"), url=invitation),))
    text = words("welcome-private" if is_private else "welcome-group", bot=username)
    return Content(text, tuple(rows))


def my_scores(words: Translator, sections: Sequence[tuple[str, list[Score]]]) -> Markup:
    blocks = (
        [
            words("score-title", name=heading),
            *(_score_line(words, words(f"game-{score.label}"), score) for score in scores),
        ]
        for heading, scores in sections
    )
    return paragraphs(*blocks) or words("score-none")


def ranking(words: Translator, scores: Sequence[Score]) -> Markup:
    lines = []
    for score in scores:
        place = 1 + sum(other.points > score.points for other in scores)
        label = f"{_MEDALS.get(place, f'{place}.')} {words.name(score.label)}"
        lines.append(_score_line(words, label, score))
    return (
        paragraphs([words("top-title")], lines, [words("top-note")]) if lines else words("top-none")
    )


def _score_line(words: Translator, label: str, score: Score) -> Markup:
    counts = {"hands": score.hands, "wins": score.wins}
    return words("score-line", label=label, points=signed(score.points), **counts)


def proof(words: Translator, record: dict[str, Any]) -> Content:
    return Content(words("verify-record", record=json.dumps(record, ensure_ascii=False)))


def which_table(words: Translator, choices: Sequence[tuple[str, str, str]]) -> Content:
    """Each choice is a place's name, a game's key and the button's data."""
    alone = words.plain("place-private")
    rows = (
        (Button(f"{place or alone} · {words.plain(f'game-{key}')}", data),)
        for place, key, data in choices
    )
    return Content(words("which-table"), tuple(rows))


def whisper(words: Translator, name: str, data: str) -> Content:
    button = Button(words.plain("button-whisper"), data)
    return Content(words("whisper", name=words.name(name)), ((button,),))


def forget_question(words: Translator, person: int) -> Content:
    data = Action("forget", str(person)).data
    confirm = Button(words.plain("button-forget"), data, style="danger")
    return Content(words("forget-confirm"), ((confirm,),))
