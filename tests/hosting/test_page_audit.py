from core.fair import Deal
from core.games import GAMES
from core.record import make_record
from tools.rig.page_audit import audit_frames, sightings

DEAL = Deal("ab" * 32, ())


def exported(key, moves, deal=1):
    game = GAMES[key]
    record = make_record(game, DEAL, DEAL.cards(game.deck, 3, game.hand_size, deal))
    return {
        "id": "h",
        "game": key,
        "record": record,
        "seats": [{"user": user, "cards": cards} for user, cards in enumerate(record["hands"])],
        "moves": [{"seat": seat, "move": move} for seat, move in moves],
    }


def may_see(hand, cards, turn, is_over=False):
    """As the person in seat 0."""
    frame = {"table": {"hand": "h", "turn": f"h:{turn}", "result": is_over, "log": [cards]}}
    return audit_frames(sightings(0, [frame]), [hand]) == []


def test_blind_and_folded_cards_are_secrets():
    hand = exported("zjh", [(0, "call"), (1, "fold"), (2, "call"), (0, "look"), (0, "compare 3")])
    own, folded, rival = hand["record"]["hands"]
    assert [may_see(hand, own, turn) for turn in (2, 3)] == [False, True]
    assert [may_see(hand, rival, 3, is_over) for is_over in (False, True)] == [False, True]
    assert not may_see(hand, folded, 3, is_over=True)


def test_the_kitty_and_unplayed_cards_are_secrets():
    own, rival, _ = exported("ddz", [])["record"]["hands"]
    led, *kept = (card for card in rival.split() if "🃏" not in card)
    hand = exported("ddz", [(1, "bid 3"), (1, f"play {led[1:]}"), (2, "pass")])
    assert may_see(hand, own, 0)
    assert [may_see(hand, hand["record"]["kitty"], turn) for turn in (0, 1)] == [False, True]
    assert [may_see(hand, led, turn) for turn in (1, 2)] == [False, True]
    assert not may_see(hand, kept[-1], 2)


def test_a_redeal_changes_whose_cards_are_whose():
    hand = exported("ddz", [(0, "pass"), (1, "pass"), (2, "pass"), (0, "bid 3")], deal=2)
    first = exported("ddz", [])["record"]["hands"][0]
    assert [may_see(hand, first, turn) for turn in (2, 3)] == [True, False]
