import json
from dataclasses import replace

import pytest

from core.company import Seat
from core.fair import Deal
from core.game import Move
from core.games import GAMES
from core.house import CHOICES
from core.replay import ReplayError, record_of, replay
from core.zhajinhua.game import PublicView
from tests.deals import lobby

SEATS = (Seat(1), Seat(2), Seat(3))


def dealt(**more):
    return lobby("zjh", SEATS, Deal("ab" * 32), **more).dealt()


@pytest.fixture
def record():
    """Seat 2 won the last hand, so seat 0 speaks first. Three antes and six calls make 9."""
    table = dealt(last_winner=3)
    for seat in (0, 1, 2) * 2:
        table = table.apply(seat, Move("call"))
    return json.loads(json.dumps(record_of(table.hand)))


def test_a_record_holds_the_whole_set_up(record):
    assert record["rules"].keys() == CHOICES.keys()
    assert (record["version"], record["ante"], record["last_winner"]) == (1, 1, 2)


def test_a_new_ante_leaves_a_stored_pot_alone(record, monkeypatch):
    monkeypatch.setitem(GAMES, "zjh", replace(GAMES["zjh"], ante=2))
    assert replay("", record).state.public.pot == 9
    assert dealt().hand.state.public.pot == 6


def test_a_rule_changed_without_a_new_version_is_caught(record, monkeypatch):
    monkeypatch.setattr(PublicView, "price", lambda *_: 2)
    with pytest.raises(ReplayError, match="differs"):
        replay("", record)


@pytest.mark.parametrize(
    ("change", "why"),
    [({"version": 2}, "newer"), ({"last_winner": 0}, "move 1"), ({"cuts": ["x"]}, "differs")],
)
def test_a_record_that_does_not_fit_says_why(record, change, why):
    with pytest.raises(ReplayError, match=why):
        replay("", record | change)
