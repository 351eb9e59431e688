"""What follows `/event`: a step, or else a game, its rounds and its time, in any order."""

import re
from datetime import time
from typing import NamedTuple

from bot.sessions.contests.sign_up import Step
from core.game import Game
from core.games import find_game
from core.lengths import number_named
from core.spelling import respell

_STEPS = {
    Step.JOIN: "join|enter|[报報]名|加入|[参參]加",
    Step.LEAVE: "leave|withdraw|退[赛賽]|退出",
    Step.PARTNER: "partner|搭[档檔]|[队隊]友",
    Step.START: "start|begin|开始",
    Step.STOP: "stop|cancel|[终終]止|停止|[结結]束|取消",
    Step.REMOVE: "remove|kick|移除|[请請]走",
}
_NUMBER = "[0-9]{1,2}|[零一二两三四五六七八九十]{1,3}"
_TIME = re.compile(
    r"(?:\bat )?(?P<part>今晚|晚上|下午|早上|上午|中午)? ?(?<![0-9])"
    f"(?P<hour>{_NUMBER})"
    f"(?:[:.](?P<minute>[0-9]{{2}})|[点點时時](?:(?P<half>半)|(?P<past>{_NUMBER})分?)?|(?= ?[ap]m))"
    r"(?: ?(?P<suffix>[ap])m)?(?![0-9])"
)
_ROUNDS = re.compile(r"([0-9]{1,9}|[一二两三四五六七八九十]{1,3}(?=[轮輪])) ?(?:rounds?|[轮輪])?")


class EventWish(NamedTuple):
    step: Step | None = None
    name: str = ""  # of whom the step is about
    game: Game | None = None
    rounds: int | None = None
    at: time | None = None


def read_event(typed: str) -> EventWish | None:
    """None if any part of it can't be read.

    >>> read_event("掼蛋 三轮 晚上8点半")[3:]
    (3, datetime.time(20, 30))
    """
    text, at, rounds = respell(typed).text.strip(), None, None
    for step, names in _STEPS.items():
        if found := re.fullmatch(f"(?:{names})(?![a-z])(.*)", text):
            is_about_someone = step in (Step.PARTNER, Step.REMOVE)
            return (
                EventWish(step, found[1].strip(" @")) if is_about_someone or not found[1] else None
            )
    if found := _TIME.search(text):
        if (at := _time_of(found)) is None:
            return None
        text = text.replace(found[0], " ", 1)
    if found := _ROUNDS.search(text):
        rounds, text = number_named(found[1]), text.replace(found[0], " ", 1)
    game = find_game(text)
    return EventWish(None, "", game, rounds, at) if game or not text.strip(" ,") else None


def _time_of(found: re.Match[str]) -> time | None:
    hour = number_named(found["hour"])
    minute = 30 if found["half"] else number_named(found["minute"] or found["past"] or "0")
    if found["suffix"] and not 1 <= hour <= 12:
        return None
    if found["suffix"] or (found["part"] == "晚上" and hour == 12):
        hour = hour % 12 + 12 * (found["suffix"] == "p")
    elif (
        found["part"] not in (None, "早上", "上午")
        and hour < 12
        and (found["part"], hour) != ("中午", 11)
    ):
        hour += 12
    return time(hour, minute) if hour < 24 and minute < 60 else None
