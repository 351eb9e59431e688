"""Seeded random hands of every game, under every house rule, with legal and illegal moves."""

from dataclasses import replace
from random import Random

import pytest

from bot.chat.content import utf16_length
from bot.chat.intents import MAX_BUTTON_BYTES
from bot.chat.views import table as table_view
from bot.chat.views.panel import panel
from bot.chat.views.result import result
from bot.games.registry import in_chat
from bot.locales.translator import LANGUAGES, Translator, plain_text
from bot.sessions import views
from bot.sessions.admission import Newcomer
from bot.sessions.snapshots import Snapshot
from bot.store.table_codec import decode, encode, encode_moves
from bot.web.views.table import TableFrames
from core.company import Seat
from core.fair import Deal
from core.game import Move, Refusal
from core.games import GAMES, MOVE_VERBS
from core.guandan.ladder import Ladder
from core.house import CHOICES, HouseRules
from core.series import Match, Single
from tests.deals import lobby

CASES = [
    (key, name, value)
    for key, game in GAMES.items()
    for name in ("hints", *game.house_rules)
    for value in CHOICES[name]
]
ARGS = ("", "", "", "0", "1", "2", "3", "5", "10", "11", "33", "BR", "34567", "x")


def hands_for(key):
    """A hand of many cards has ten times the moves."""
    return 3 if GAMES[key].hand_size == 3 else 1


def random_ladder(rng):
    finishers = rng.choice([(0, 2), (3, 1), (1, 2, 3), (2, 3, 1)])
    return Ladder((rng.randint(2, 14), rng.choice((7, 14))), (0, rng.randrange(3)), finishers)


def random_hand(key, name, value, number):
    """Each state of one hand. The named rule is fixed, and the others are drawn."""
    rng, game = Random(f"{key} {name} {value} {number}"), GAMES[key]
    rules = HouseRules(**{n: rng.choice(values) for n, values in CHOICES.items()} | {name: value})
    seats = tuple(Seat(n + 1, f"P{n}") for n in range(rng.choice(game.seats)))
    series = Match("m", 9, carry=random_ladder(rng).carry) if game.has_partners else Single("s")
    table = lobby(key, seats, Deal(rng.randbytes(32).hex()), rules, series=series).dealt()
    for _ in range(2000):
        yield table
        hand = table.hand.state
        if hand.result:
            return
        seat = rng.choice([*hand.waiting * 3, rng.randrange(len(seats))])
        legal, wild = hand.legal_moves(seat), Move(rng.choice(MOVE_VERBS), rng.choice(ARGS))
        refusal = hand.apply(seat, wild)
        if isinstance(refusal, Refusal):
            assert wild not in legal
            assert Translator(rng.choice(LANGUAGES)).refusal(refusal.reason, refusal.detail)
        else:
            assert table.read(seat, wild) in legal
        if legal:
            table = table.apply(seat, rng.choice(legal))
    pytest.fail("the hand never ended")


def drawn_for(table, viewer, words):
    scene = in_chat(words, views.table_view(table), 1045.0, 1000.0)
    if viewer is not None:
        return panel(scene, table.hand.state.view(viewer), "Friday", live=True)
    return result(scene, None) if scene.result else table_view.in_play(scene, "bot")


def frame_for(table, viewer, words):
    """Seat `n` is player `n + 1`."""
    own = {seat + 1: table.hand.state.view(seat) for seat in range(len(table.seats))}
    snapshot = Snapshot(views.table_view(table), own, 1045.0, None, False)
    return TableFrames("bot", 1000.0, ()).frame(
        snapshot, words, Newcomer(Seat(99 if viewer is None else viewer + 1), in_group=True)
    )


def with_hidden_cards_swapped(table, viewer, rng):
    """Whatever the rules say that the viewer may not see is dealt again."""
    hand, ended = table.hand.state, table.hand.state.result
    held = list(getattr(hand, "hands", hand.dealt.hands))
    known = {viewer}
    if table.game_key == "zjh":
        has_looked = (viewer, Move("look")) in (made[:2] for made in table.hand.moves)
        known = {viewer} if has_looked or ended else set()
        known |= {seat for seat, _ in hand.public.shown}
    elif ended:
        return table
    elif hand.public.wilds == () and table.game_key == "laizi":
        hand = replace(hand, dealt=replace(hand.dealt, drawn_rank=rng.randrange(2, 15)))
    if getattr(hand.public, "open_hand", None):
        known.add(hand.public.landlord)
    if getattr(hand.public, "undecided", ()):
        others = (
            n if s == viewer or not n else rng.choice((1, 2, 4)) for s, n in enumerate(hand.doubles)
        )
        hand = replace(hand, doubles=tuple(others))
    if any(getattr(hand, "gifts", ())):
        others = (
            c if s == viewer or not c else rng.choice(held[s]) for s, c in enumerate(hand.gifts)
        )
        hand = replace(hand, gifts=tuple(others))
    kitty_is_out = table.game.family == "ddz" and hand.public.landlord is not None
    hidden = [seat for seat in range(len(held)) if seat not in known]
    rest = () if kitty_is_out else hand.dealt.rest
    pool = [card for cards in (*(held[seat] for seat in hidden), rest) for card in cards]
    rng.shuffle(pool)
    for seat in hidden:
        held[seat] = tuple(pool.pop() for _ in held[seat])
    deal = replace(hand.dealt, hands=tuple(held), rest=tuple(pool))
    changes = {"hands": tuple(held)} if hasattr(hand, "hands") else {}
    return replace(table, hand=replace(table.hand, state=replace(hand, dealt=deal, **changes)))


@pytest.mark.parametrize(("key", "name", "value"), CASES)
def test_each_hand_ends_with_points_that_sum_to_zero_and_reloads_equal(key, name, value):
    for number in range(2 * hands_for(key)):
        states = list(random_hand(key, name, value, number))
        assert sum(states[-1].hand.state.result.points) == 0
        for table in (*states[::9], states[-1]):
            assert decode(encode(table), encode_moves(table.hand.moves)) == table


@pytest.mark.parametrize(("key", "name", "value"), CASES)
def test_swapping_cards_that_a_viewer_may_not_see_changes_nothing_they_see(key, name, value):
    rng = Random(f"{key} {name} {value}")
    for number in range(hands_for(key)):
        words = Translator(rng.choice(LANGUAGES))
        states = list(random_hand(key, name, value, number))
        for table in (*states[:6], *states[6 : -1 : 1 + len(states) // 100 * 2], *states[6:][-1:]):
            for viewer in (None, rng.randrange(len(table.seats)), *table.hand.state.waiting[:1]):
                content = drawn_for(table, viewer, words)
                swapped = with_hidden_cards_swapped(table, viewer, rng)
                assert drawn_for(swapped, viewer, words) == content
                assert frame_for(swapped, viewer, words) == frame_for(table, viewer, words)
                buttons = [button for row in content.buttons for button in row]
                assert all(len(b.callback_data or "") <= MAX_BUTTON_BYTES for b in buttons)
                is_lead = getattr(table.hand.state.public, "to_beat", True) is None
                assert not is_lead or len(content.buttons) <= 7
                assert viewer is None or utf16_length(plain_text(content.html)) <= 1024
