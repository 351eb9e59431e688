"""Our check of init data, beside init-data-py, which was written apart from it."""

import json
import time
from random import Random
from urllib.parse import parse_qsl, urlencode

import pytest
from init_data_py import is_valid_by_hash, sign

from bot.sandbox import Sandbox
from bot.web.sign_in import Expired, NotSigned, sign_in

TOKEN = "123456:ABC-def"
NOW = 1_800_000_000
NAMES = ("Ann", "小安 🀄", "a&b=c+d%20", 'O\'Neil / "x"', "<b>")


def signed(at=NOW, **user):
    fields = {"user": json.dumps({"id": 42, "first_name": "Ann"} | user), "signature": "c2ln"}
    return sign(fields | {"start_param": "table-1", "new_field": "é"}, TOKEN, auth_date=at)


def we_accept(init_data):
    try:
        return bool(sign_in(init_data, TOKEN, NOW))
    except NotSigned:
        return False


@pytest.mark.parametrize("name", NAMES)
def test_what_the_other_signs_we_accept_and_what_the_sandbox_signs_it_accepts(name):
    who, language, link = sign_in(signed(first_name=name, language_code="zh-hans"), TOKEN, NOW)
    assert (who.player, who.name, language, link) == (42, name, "zh-hans", "table-1")
    sandbox = Sandbox(now=time.time)
    assert is_valid_by_hash(sandbox.init_data(sandbox.add_user(name), "x"), sandbox.token)


def test_we_both_refuse_any_field_that_is_changed_added_or_left_out():
    rng, pairs = Random(0), parse_qsl(signed())
    forgeries = [[*pairs, ("extra", "1")], [*pairs, ("user", '{"id":7,"first_name":"Bo"}')]]
    for place, (name, value) in enumerate(pairs):
        at = rng.randrange(len(value))
        changed = value[:at] + chr(ord(value[at]) ^ 1) + value[at + 1 :]
        forgeries += [
            [*pairs[:place], *new, *pairs[place + 1 :]] for new in ([], [(name, changed)])
        ]
    assert we_accept(urlencode(pairs[::-1]))
    for forgery in map(urlencode, forgeries):
        assert not we_accept(forgery)
        assert not is_valid_by_hash(forgery, TOKEN, expires_in=0)


def test_a_field_cannot_come_twice_or_hide_inside_another():
    fields = dict(parse_qsl(signed()))
    assert not we_accept(urlencode([("user", '{"id":7}'), *fields.items()]))
    fields["signature"] += "\nstart_param=" + fields.pop("start_param")
    assert not we_accept(urlencode(fields))


@pytest.mark.parametrize(
    "text", ["", "hash=", "a", "hash=é", "user=%ff&hash=00", "\ud800=1&hash=1"]
)
def test_rubbish_is_refused(text):
    assert not we_accept(text)


def test_another_bots_data_and_ids_that_are_nobodys_are_refused():
    with pytest.raises(NotSigned):
        sign_in(signed(), "654321:ABC-def", NOW)
    assert not any(we_accept(signed(id=id_)) for id_ in (0, -1, 2**63, "42", True))


def test_it_lasts_a_day():
    assert we_accept(signed(at=NOW - 24 * 3600))
    for at in (NOW - 24 * 3600 - 1, NOW + 3600):
        with pytest.raises(Expired):
            sign_in(signed(at=at), TOKEN, NOW)
