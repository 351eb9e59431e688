"""Seeded noise at each parser that we wrote. `FUZZ_SECONDS=120` runs each for that long.

Nothing may raise but a parser's own refusal, and the bot may log no error.
"""

import json
import os
import time
from contextlib import suppress
from itertools import count
from random import Random

from bot.chat.intake.event_words import read_event
from bot.chat.intake.typed import read_text
from bot.chat.menus import COMMANDS
from bot.locales.translator import LANGUAGES, Translator
from bot.sandbox import Sandbox
from bot.web import reports
from bot.web.commands import BY_NAME
from bot.web.sign_in import NotSigned, sign_in
from core.fair import Deal
from core.game import Move, Refusal
from core.games import GAMES, MOVE_VERBS
from core.lengths import split_length
from core.record import RecordError, check_record, make_record
from tests.test_properties import random_hand

SECONDS = float(os.environ.get("FUZZ_SECONDS", 0))
PIECES = (
    *'23456789TJQKABRWw01x=-~@#:./,&%"\\{}[]<>♠♥♣♦✨★🃏 \n\0\u202e\ufe0f²٣９',
    *"对个张带到当配王炸顺十两局把分号",
    *(
        "10",
        "99",
        "333",
        "8888",
        "王炸",
        "钢板",
        "同花顺",
        "三带二",
        "飞机",
        "红桃",
        "小王",
        "进贡",
    ),
    *("pass", "raise", "compare", "bomb", "null", "true", "1e999", "-1", "9" * 30, "%00", "0x1d"),
)
PLAYS = (
    "33344",
    "对3",
    "5到9",
    "8899W=888",
    "♠3456W=34567",
    "♠3 ♥3",
    "2分",
    "raise 5",
    "比牌2",
    "",
)


def rounds(quick):
    """The same few on every run, unless a long run is asked for."""
    end = time.monotonic() + SECONDS
    for number in count():
        if number >= quick and time.monotonic() > end:
            print(f"{number:,} rounds")
            return
        yield number


def mangled(rng, text):
    for _ in range(rng.randrange(4)):
        start = rng.randint(0, len(text))
        piece = rng.choice((rng.choice(PIECES), text[start : start + 3], ""))
        text = text[:start] + piece + text[start + rng.choice((0, 0, 1, 4)) :]
    return text


def any_value(rng, like):
    return rng.choice((mangled(rng, str(like)), None, -1, 2**70, 1.5, True, [like], {}, [], ""))


def test_typed_plays():
    rng, states = Random(0), []
    for number in rounds(3000):
        if number % 600 == 0:
            states = [*random_hand([*GAMES][number // 600 % len(GAMES)], "hints", True, number)]
        table = rng.choice(states[:4] + states)
        seat = rng.choice((*table.hand.state.waiting * 3, 0))
        own, text = table.hand.state.view(seat), mangled(rng, rng.choice(PLAYS))
        picked = tuple(filter(None, own.cards[: rng.choice((0, 0, 0, 1, 5))]))
        bare = table.game.read_bare(text, own, rng.random() < 0.5)
        for move in (bare, Move(rng.choice(table.game.verbs), text, picked)):
            outcome = table.read(seat, move) if isinstance(move, Move) else move
            outcome = table.apply(seat, outcome) if isinstance(outcome, Move) else outcome
            if isinstance(outcome, Refusal):
                assert Translator(rng.choice(LANGUAGES)).refusal(outcome.reason, outcome.detail)
                assert all(len(str(choice).encode()) <= 40 for choice in outcome.choices)


def test_records():
    rng, deal = Random(0), Deal("ab" * 32, ("好运",))
    for _ in rounds(1000):
        game = rng.choice([*GAMES.values()])
        true = make_record(game, deal, deal.cards(game.deck, game.seats[0], game.hand_size))
        key = rng.choice([*true])
        changed = json.dumps(true | {key: any_value(rng, true[key])}, ensure_ascii=False)
        with suppress(RecordError):
            text = rng.choice((changed, mangled(rng, json.dumps(true, ensure_ascii=False))))
            assert check_record(text) == true


def test_event_words_and_lengths():
    rng, texts = (
        Random(0),
        ("掼蛋 三轮 晚上8点半", "ddz 6 at 8:30pm", "remove @ann", "斗地主 十局", "x10"),
    )
    for _ in rounds(3000):
        text = mangled(rng, rng.choice(texts))
        wish, (_, hands) = read_event(text), split_length(text)
        assert wish is None or wish.rounds is None or wish.rounds >= 0
        assert hands is None or hands >= 0


async def test_reports_and_drills(stage, pages):
    rng, page = Random(0), None
    await stage.say(stage.ann, "/daily")
    seen = [("puzzle", "7"), ("learn", "guandan 3"), ("learn", ""), ("practice", "0123456789ab 4")]
    seen += [("report", f"group {stage.group.id}"), ("report", "day ddz"), ("report", "games")]
    for number in rounds(150):
        if number % 20 == 0:
            await stage.wait(60)  # for the sender's share
            await pages.close()
            page = await pages.open(stage.ann)
        do, arg = rng.choice(seen[:7] + seen[-12:])
        answer = await page.ask(do=do, arg=rng.choice((arg, mangled(rng, arg))))
        assert "went wrong" not in answer.get("refused", "")
        if report := page.frames[-2].get("report") if len(page.frames) > 1 else None:
            asks = [each["send"] for row in report["buttons"] for each in row if "send" in each]
            seen += [(ask["do"], ask["arg"]) for ask in asks if ask["do"] in reports.BY_NAME]
        await stage.dm(stage.ann, mangled(rng, rng.choice(PLAYS)).replace("\0", "").strip() or "3")


def test_init_data():
    rng, sandbox = Random(0), Sandbox()
    signed = sandbox.init_data(sandbox.add_user("安 & Bo"), "table-1")
    true = sign_in(signed, sandbox.token, sandbox.now())
    for _ in rounds(3000):
        with suppress(NotSigned):
            assert sign_in(mangled(rng, signed), sandbox.token, sandbox.now()) == true


async def a_table(stage, rng):
    """Another game, in its lobby or dealt."""
    await stage.say(stage.ann, "/cancel")
    await stage.say(stage.ann, f"/deal {rng.choice([*GAMES])} {rng.choice(('', 2))}")
    for text in ("/join", "/fill", "/deal")[: rng.choice((1, 3, 3))]:
        await stage.say(stage.bo, text)


async def test_commands(stage):
    rng = Random(0)
    for number in rounds(150):
        if number % 30 == 0:
            await a_table(stage, rng)
        words = rng.choice((*PLAYS, *GAMES, "hints=off", "week ddz", "3", "十局", "table-1"))
        text = mangled(rng, f"/{rng.choice(COMMANDS + MOVE_VERBS)} {words}").replace("\0", "")
        for _ in range(20):
            action = read_text(mangled(rng, text), "fapai_bot", *rng.choices((True, False), k=2))
            assert action is None or len(action.arg) <= 400
        if text.strip():
            await rng.choice((stage.say, stage.dm))(rng.choice(stage.people), text)


async def test_button_data(stage):
    rng = Random(0)
    for number in rounds(150):
        if number % 30 == 0:
            await a_table(stage, rng)
        person = rng.choice(stage.people)
        shown = [m for chat in (stage.group, person.dm) for m in stage.said(chat)[-4:] if m.buttons]
        message = rng.choice(shown)
        data = rng.choice([b.data or "set:::hints=off" for row in message.buttons for b in row])
        verb, rest = data.split(":", 1)
        verb = rng.choice((verb, verb, rng.choice((*COMMANDS, "menu", "tab", "set", "level"))))
        assert (await stage.press(person, message, f"{verb}:{mangled(rng, rest)}")).answered


async def test_socket_frames(stage, pages):
    rng, page = Random(0), None
    for number in rounds(200):
        if number % 40 == 0:
            await stage.wait(5)  # for the sender's share
            await a_table(stage, rng)
            await pages.close()
            page = await pages.open(stage.ann)
        tables = page.tables or [{"cards": [], "revision": 0, "hand": ""}]
        frame = {
            "do": rng.choice((*BY_NAME, *["move", "check"] * 9, "hint", "review", "rules", "look")),
            "arg": mangled(rng, rng.choice(("", "3", "easy", "ddz", tables[-1]["hand"]))),
            "move": mangled(rng, f"{rng.choice(MOVE_VERBS)} {rng.choice(PLAYS)}"),
            "cards": [card for card in tables[-1]["cards"] if card and rng.random() < 0.1],
            "revision": tables[-1]["revision"],
        }
        if rng.random() < 0.3:
            key = rng.choice([*frame, "hand"])
            frame[key] = any_value(rng, frame.get(key))
        if rng.random() < 0.1:
            await page.socket.send_str(mangled(rng, json.dumps(frame)))
        assert "went wrong" not in (await page.ask(**frame)).get("refused", "")
