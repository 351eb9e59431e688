"""A line that limits the bot or names its database takes effect, or stops the start."""

import os

import pytest

from bot.runtime.errors import StartupError
from bot.settings import load_settings
from bot.store.connection import database_url

SECRET = "123456:s3cr3t"
CHATS = "FAPAI_ALLOWED_CHATS"


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith(("FAPAI", "TELEGRAM"))]:
        monkeypatch.delenv(name)

    def load(text="", **env):
        (tmp_path / ".env").write_bytes(text.encode())
        for name, value in env.items():
            monkeypatch.setenv(name, value)
        return load_settings()

    return load


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (f"{CHATS}: -100123", "line 3 of .env can't be read"),
        (f"{CHATS}:-100123", "line 3 "),
        (f"{CHATS} -100123", "line 3 "),
        (f"{CHATS}＝-100123", "line 3 "),
        (f"{CHATS}\u200b=-100123", "line 3 "),
        (f"set {CHATS}=-100123", "line 3 "),
        (f"$env:{CHATS}=-100123", "line 3 "),
        (f"{CHATS}=\n-100123", "line 4 "),
        (f'{CHATS}="-100123', "line 3 "),
        (SECRET, "line 3 "),
        (f"TELEGRAM_BOT_TOKEN:{SECRET}=", "line 3 "),
        (f'NOTE="a\n{CHATS}=-100123\nMORE=b"', "line 3 of .env runs into another"),
        (f"TELEGRAM_BOT_TOKEN={SECRET}{CHATS}=-100123", "line 3 of .env runs into another"),
        (f"{CHATS}=-100123\n{CHATS.lower()}=", f"line 4 of .env sets {CHATS} a second time"),
        (f"{CHATS}=${{FRIENDS}}", "line 3 .* not set"),
        ("FAPAI_DATABASE_URL=sqlite:///cards #2/fapai.db", "line 3 .* cut off"),
        (f"{CHATS}=,", "lists nothing"),
        ("FAPAI_GAMES=[]", "lists nothing"),
        ("FAPAI_ALLOWED_CHAT=-100123", f"did you mean {CHATS}"),
        ("FAPI_ALLOWED_CHATS=-100123", f"did you mean {CHATS}"),
        ("ALLOWED_CHAT=-100123", f"did you mean {CHATS}"),
        ("FAPAI_WHITELIST=-100123", "'FAPAI_WHITELIST' is not a setting"),
        ("DATABASE_URL=sqlite:///a.db", "did you mean FAPAI_DATABASE_URL"),
        ("GAMES=ddz", "did you mean FAPAI_GAMES"),
        (f"fapai_token={SECRET}", "did you mean TELEGRAM_BOT_TOKEN"),
        (f"FAPAI_GAMES=ddz,{SECRET}", "name 2 is not a game"),
        (f"FAPAI_API_URL=https://{SECRET}", "FAPAI_API_URL: has a host or a port"),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_line_that_would_be_lost_stops_the_start(load, capsys, caplog, lines, said, newline):
    with pytest.raises(StartupError, match=said) as stop:
        load(f"# ours\n\n{lines}\n".replace("\n", newline))
    assert "s3cr3t" not in f"{stop.value}{capsys.readouterr()}{caplog.text}".lower()


@pytest.mark.parametrize(
    "env", [{"FAPAI_ALLOWED_CHAT": "-1"}, {"ALLOWED_CHATS": "-1"}, {CHATS: '""'}, {CHATS: " "}]
)
def test_so_does_such_a_variable(load, env):
    with pytest.raises(StartupError, match=CHATS):
        load(f"{CHATS}=-1" if CHATS in env else "", **env)


@pytest.mark.parametrize(
    "text",
    [
        f"\ufeffexport {CHATS} = '-100123' # friends\r\n",
        f"{CHATS}=\n{CHATS.lower()}=-100123",
        f"FRIENDS=-100123\n{CHATS}=${{FRIENDS}}",
        f"{CHATS}=-100123\nFAPAI_DOMAIN=x\nEDITOR=x\nFAPAI_DATABASE_URL=sqlite:///a.db # ours",
    ],
)
def test_ordinary_lines_are_read_beside_other_programs_variables(load, capsys, text):
    others = {"FAPAI_DB_SERVICE_HOST": "db", "FAPAI_DB_PORT": "tcp://db:5432", "HOST": "x"}
    assert load(text, **others).allowed_chats == {-100123}
    assert capsys.readouterr().err == ""


def test_what_loses_no_limit_gets_a_warning(load, capsys):
    assert load(f"TELEGRAM_TOKEN=x\n{CHATS}=-1", **{CHATS: "-2"}).allowed_chats == {-2}
    overridden, mistyped = capsys.readouterr().err.splitlines()
    assert "wins over .env" in overridden
    assert "did you mean TELEGRAM_BOT_TOKEN" in mistyped


def test_a_file_that_is_not_found_as_env_stops_the_start(load, tmp_path):
    (tmp_path / ".env.txt").write_text(f"{CHATS}=-1")
    with pytest.raises(StartupError, match=r"rename \.env\.txt"):
        load_settings()
    (tmp_path / ".env").symlink_to("gone")
    with pytest.raises(StartupError, match=r"can't read \.env"):
        load_settings()


@pytest.mark.parametrize("name", ["a.db # ours", "a.db#ours", "a.db ; ours"])
def test_a_comment_makes_no_new_database_but_one_so_named_opens(tmp_path, name):
    with pytest.raises(StartupError, match="comment"):
        database_url(f"sqlite:///{tmp_path / name}")
    (tmp_path / name).touch()
    assert database_url(f"sqlite:///{tmp_path / name}").database == str(tmp_path / name)
