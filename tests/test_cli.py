"""The `fapai` command, run as a host would run it."""

import asyncio
import json
import re
import signal
import socket
from importlib.metadata import version

import pytest

from bot.sandbox import Fault, Sandbox, wire
from core.fair import Deal
from core.games import GAMES
from core.record import make_record
from tests.stage import cards_in
from tools.rig.process import until

WRONG_TOKEN = "123456:this-is-not-the-token-of-any-bot"


@pytest.fixture
async def telegram(fapai):
    sandbox = Sandbox(flood=False)
    await sandbox.start()
    fapai.env |= {"FAPAI_API_URL": sandbox.url, "TELEGRAM_BOT_TOKEN": sandbox.token}
    yield sandbox
    await sandbox.stop()


@pytest.fixture
def record():
    game, deal = GAMES["ddz"], Deal("ab" * 32, ("lucky", "好运"))
    return make_record(game, deal, deal.cards(game.deck, 3, game.hand_size))


def test_help_lists_the_commands(quick):
    status, out, _ = quick("--help")
    assert status == 0
    assert re.findall(r"^    (\w+)", out, re.M) == [
        *("run", "demo", "deal", "verify", "export"),
        *("check", "privacy", "stats", "chats", "block", "unblock", "backup", "restore"),
    ]


async def test_the_offline_commands_start_without_the_bots_libraries(fapai):
    status, out, imports = await fapai("--version", PYTHONPROFILEIMPORTTIME="1")
    assert (status, out) == (0, f"fapai {version('fapai')}\n")
    assert " bot.cli.offline\n" in imports
    assert not re.search(r" (aiohttp|alembic|PIL|pydantic|sqlalchemy|telegram)\n", imports)


async def test_deal_prints_dou_dizhu_whatever_the_locale(fapai):
    status, out, _ = await fapai("deal", "ddz", PYTHONIOENCODING="ascii")
    assert status == 0
    assert [len(cards_in(line)) for line in out.splitlines()] == [17, 17, 17, 3]
    assert len(set(cards_in(out))) == 54
    assert out.splitlines()[-1].startswith("底牌")


def test_deal_shows_the_deck_that_the_hands_came_from(quick):
    before, after, *hands = quick(
        "deal", "炸金花", "--players", "5", "--show-deck"
    ).out.splitlines()
    assert cards_in(before) != cards_in(after)
    assert set(cards_in(before)) == set(cards_in(after)) == set(GAMES["zjh"].deck)
    assert [cards_in(hand) for hand in hands] == [cards_in(after)[s:15:5] for s in range(5)]
    assert all(re.search("豹子|同花|顺子|对子|单牌", hand) for hand in hands)


def test_deal_says_what_it_takes(quick):
    assert "2 to 10 players" in quick("deal", "zjh", "--players", "11").complaint
    assert "3 players" in quick("deal", "ddz", "--players", "0").complaint
    status, _, err = quick("deal", "bridge")
    assert status == 2 and "showdown, zjh, ddz" in err


async def test_verify_reads_the_message_that_the_bot_sent(fapai, stage):
    await stage.deal("showdown")
    await stage.wait(45)
    await stage.say(stage.ann, "/verify")
    pasted = f"fapai, [1 May 2026 at 20:15]:\n{stage.last().text}\n\nAnn: see?"
    status, out, _ = await fapai("verify", stdin=pasted.encode())
    assert status == 0
    assert set(cards_in(out)) == stage.public_cards()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_verify_reads_a_file_as_editors_save_it(quick, record, tmp_path, encoding):
    text = json.dumps(record, ensure_ascii=False, indent=2)
    (file := tmp_path / "record.txt").write_text(text, encoding, newline="\r\n")
    assert quick("verify", str(file)) == quick("verify", text)
    assert record["commitment"] in quick("verify", text).out


def test_verify_rejects_a_change_to_any_field(quick, record):
    changes = {
        "game": "zjh",
        "commitment": "0" * 64,
        "seed": "ba" * 32,
        "cuts": record["cuts"][::-1],
        "deal": 2,
        "drawn_seat": record["drawn_seat"] % 3 + 1,
        "hands": record["hands"][::-1],
        "kitty": record["hands"][0][:8],
    }
    assert changes.keys() == record.keys()
    for key, value in changes.items():
        assert "does not check" in quick("verify", json.dumps(record | {key: value})).complaint


def test_verify_says_why_it_cannot_read(quick, record, tmp_path):
    assert "not whole" in quick("verify", json.dumps(record)[:-9]).complaint
    assert "No such file" in quick("verify", str(tmp_path / "missing")).complaint
    (file := tmp_path / "notes.txt").write_text("nothing here")
    assert "no record" in quick("verify", str(file)).complaint


async def test_a_hand_is_played_and_exported_and_sigterm_stops_the_bot(fapai, telegram):
    ann = telegram.add_user("Ann")
    group = telegram.add_group("Friday", [ann])
    bot = await fapai.start("run", FAPAI_PACING="off")
    for command in ("/deal showdown", "/addbot", "/deal", "/show"):
        telegram.say(ann, group, command)
    await until(lambda: any(message.text.startswith("🏆") for message in group.messages))

    status, out, err = await fapai("export")
    assert (status, err) == (0, "")
    [hand] = map(json.loads, out.splitlines())
    assert (hand["chat"], hand["game"]) == (group.id, "showdown")
    assert [seat["user"] for seat in hand["seats"]] == [ann.id, None]
    assert set(cards_in(hand["seats"][0]["cards"])) == set(cards_in(ann.dm.messages[-1].text)[:3])
    assert sum(seat["points"] for seat in hand["seats"]) == 0
    assert {"seat": 0, "move": "show", "by": "player"} in hand["moves"]

    bot.send_signal(signal.SIGTERM)
    status, out, err = await fapai.finish(bot)
    assert (status, out) == (0, "")
    assert re.fullmatch(r"(.* INFO .*\n)+", err) and telegram.token not in err
    assert (fapai.folder / "fapai.db").stat().st_mode & 0o077 == 0


async def test_a_signal_stops_a_start_that_hangs(fapai, telegram):
    telegram.fault = lambda _: Fault(hang=True)
    bot = await fapai.start("run")
    await until(lambda: telegram.calls)
    bot.send_signal(signal.SIGINT)
    assert await fapai.finish(bot) == (0, "", "")


@pytest.mark.parametrize(
    ("env", "cause"),
    [
        ({"TELEGRAM_BOT_TOKEN": ""}, "TELEGRAM_BOT_TOKEN is not set"),
        ({"TELEGRAM_BOT_TOKEN": WRONG_TOKEN}, "refused the token"),
        ({"FAPAI_DATABASE_URL": "sqlite:///no/such/folder.db"}, "can't use the database"),
        ({"FAPAI_TURN_SECONDS": "soon"}, "FAPAI_TURN_SECONDS"),
    ],
)
async def test_a_failed_start_is_one_line(fapai, telegram, env, cause):
    line = (await fapai("run", **env)).complaint
    assert cause in line
    assert WRONG_TOKEN not in line and telegram.token not in line


async def test_an_unreachable_server_is_waited_for_and_the_token_from_dot_env_is_not_named(fapai):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        (fapai.folder / ".env").write_text(f'TELEGRAM_BOT_TOKEN = "{WRONG_TOKEN}"\r\n', "utf-8-sig")
        bot = await fapai.start("run", FAPAI_API_URL=url)
        line = (await asyncio.wait_for(bot.stderr.readline(), 60)).decode()
        bot.terminate()
        assert (await fapai.finish(bot)).status == 0
    assert f"can't reach a Bot API server at {url}; waiting" in line and WRONG_TOKEN not in line


@pytest.mark.parametrize("field", ["first_name", "username"])
async def test_a_get_me_that_lacks_a_field_is_one_line(fapai, telegram, monkeypatch, field):
    whole = wire.user_json(telegram.bot)
    monkeypatch.setattr(wire, "user_json", lambda _: {k: whole[k] for k in whole.keys() - {field}})
    assert "did not answer getMe as Telegram does" in (await fapai("run")).complaint


def test_verify_names_the_game_and_blames_a_changed_cut_on_the_cards(quick):
    game, deal = GAMES["showdown"], Deal("ab" * 32, ("lucky",))
    record = make_record(game, deal, deal.cards(game.deck, 10, 3))
    out = quick("verify", json.dumps(record | {"game": "zjh"})).out
    assert "Game, as the record names it: zjh" in out
    assert "Not checked: which of showdown and zjh was played" in out
    complaint = quick("verify", json.dumps(record | {"cuts": ["unlucky"]})).complaint
    assert "'cuts'" in complaint and "drawn_seat" not in complaint
