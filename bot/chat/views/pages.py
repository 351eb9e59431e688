"""Messages that are about no table: the welcome, scores and the record of a deal."""

import json
from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from bot.chat.content import Button, Content, for_an_alert
from bot.chat.intents import Action
from bot.games.parts import in_rows
from bot.games.report import medal
from bot.locales.translator import Translator, paragraphs, signed
from bot.sessions.offers import Act
from bot.sessions.refusals import Reason
from bot.store.scores import Period, Score
from core.games import FAMILIES, GAMES


def game_buttons(words: Translator, games: Sequence[str]) -> tuple[tuple[Button, ...], ...]:
    labels = {key: words.plain("button-deal-game", game=words(f"game-{key}")) for key in games}
    return tuple((Button(label, Action("open", key).data),) for key, label in labels.items())


def welcome(words: Translator, username: str, is_private: bool, games: Sequence[str]) -> Content:
    def button(name: str, verb: str = "", arg: str = "", style: str | None = None) -> Button:
        return Button(words.plain(f"button-{name}"), Action(verb or name, arg).data, style=style)

    if is_private:  # The day's page comes first, as dealing would spend a try.
        first = button("computers", "report", "games", "primary")
        shared = button("daily", "report", "day"), button("learn")
        last = button("friends", "report", "friends")
    else:
        first, last = button("deal", "open", style="primary"), button("help")
        shared = button("daily"), button("event")
    shared_row = [shared] * any(GAMES[key].same_deals for key in games)
    names = words("list-separator").join(words(f"game-{key}") for key in games)
    text = words("welcome-private" if is_private else "welcome-group", bot=username, games=names)
    return Content(text, ((first,), *shared_row, (last,)))


def my_scores(words: Translator, sections: Sequence[tuple[str, list[Score]]]) -> Markup:
    blocks = (
        [
            words("score-title", name=heading),
            *(line for score in scores for line in _game_lines(words, score)),
        ]
        for heading, scores in sections
    )
    return paragraphs(*blocks) or words("score-none")


def score_alert(words: Translator, name: str, scores: Sequence[Score]) -> Markup:
    """Every game's points, with as much else as there is room for."""
    games = [(words(f"game-{score.label}"), score) for score in scores]
    lines, more = [_score_line(words, *game) for game in games], [words("score-more")]
    points = [Markup("{}  {}").format(game, signed(score.points)) for game, score in games]
    return for_an_alert(
        my_scores(words, [(name, [*scores])]), paragraphs(lines, more), paragraphs(points, more)
    )


def _game_lines(words: Translator, score: Score) -> list[Markup]:
    lines = [_score_line(words, words(f"game-{score.label}"), score)]
    if score.best_streak:
        best, longest = signed(score.best_points), score.best_streak
        lines.append(words("score-bests", streak=score.streak, best=best, longest=longest))
    return lines


def ranking(words: Translator, scores: Sequence[Score], period: Period, game_key: str) -> Content:
    lines = []
    for score in scores:
        place = 1 + sum(other.points > score.points for other in scores)
        label = f"{medal(place)} {words.name(score.label)}"
        lines.append(_score_line(words, label, score))
    if not (lines or game_key) and period is Period.ALL:
        return Content(words("top-none"))

    def tab(label: str, its_period: Period, its_game: str) -> Button:
        chosen = (its_period, its_game) == (period, game_key)
        data = Action("tab", f"{its_period} {its_game}").data
        return Button(f"✓ {label}" if chosen else label, data, style="primary" if chosen else None)

    periods = tuple(tab(words.plain(f"period-{each}"), each, game_key) for each in Period)
    games = [
        tab(words.plain(f"game-{key}" if key else "every-game"), period, key)
        for key in ("", *FAMILIES)
    ]
    scope = [words(f"period-{period}")] * (period is not Period.ALL)
    scope += [words(f"game-{game_key}")] if game_key else []
    heading = Markup(" · ").join([words("top-title"), *scope])
    text = paragraphs([heading], lines or [words("top-empty")], [words("top-note")])
    return Content(text, tuple(in_rows([*periods, *games], 2)))


def _score_line(words: Translator, label: str, score: Score) -> Markup:
    counts = {"hands": score.hands, "wins": score.wins}
    return words("score-line", label=label, points=signed(score.points), **counts)


def proof(words: Translator, record: dict[str, Any]) -> Content:
    return Content(words("verify-record", record=json.dumps(record, ensure_ascii=False)))


def which_table(words: Translator, choices: Sequence[tuple[str, str]]) -> Content:
    """Each choice is a table's name and its button's data."""
    rows = ((Button(name, data),) for name, data in choices)
    return Content(words("which-table"), tuple(rows))


def whisper(words: Translator, name: str, data: str) -> Content:
    button = Button(words.plain("button-whisper"), data)
    return Content(words("whisper", name=words.name(name)), ((button,),))


def forget_question(words: Translator, person: int) -> Content:
    data = Action("forget", str(person)).data
    confirm = Button(words.plain("button-forget"), data, style="danger")
    return Content(words("forget-confirm"), ((confirm,),))


def give_up_question(words: Translator, hand_id: str) -> Content:
    data = Action(Act.GIVE_UP, hand=hand_id).data
    confirm = Button(words.plain("button-giveup-yes"), data, style="danger")
    return Content(words.refusal(Reason.ONE_TRY), ((confirm,),))
