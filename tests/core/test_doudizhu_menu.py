from random import Random

from core.climbing.ranks import ranks_of
from core.deck import DECK_54
from core.doudizhu import legal_plays, parse_ranks
from core.doudizhu.menu import menu

DENSE = (
    "3334445556789TJQKA2B",
    "3334445556667789TJQK",
    "33334444555566667777",
    "333444555666789TJQBR",
)


def reachable(hand, path="", taps=1):
    page = menu(hand, None, path)
    assert len(page.plays) + len(page.folders) <= 90
    assert taps < 3 or not page.folders
    found = set(page.plays)
    for folder in page.folders:
        assert len(f"menu:{'0' * 12}:999.0:{folder.path}") <= 64
        found |= reachable(hand, folder.path, taps + 1)
    return found


def test_every_legal_play_is_within_three_taps_and_the_keyboards_limits():
    rng = Random(1)
    hands = [*map(parse_ranks, DENSE), *(ranks_of(rng.sample(DECK_54, 20)) for _ in range(30))]
    assert max(len(legal_plays(hand)) for hand in hands) > 400
    for hand in hands:
        assert reachable(hand) == set(legal_plays(hand))


def test_an_unknown_path_gives_the_top():
    hand = parse_ranks(DENSE[0])
    assert menu(hand, None, "nonsense/33") == menu(hand, None)


def test_back_goes_up_one_level():
    hand = parse_ranks(DENSE[1])
    inner = [f for top in menu(hand, None).folders for f in menu(hand, None, top.path).folders]
    assert menu(hand, None).back is None
    assert menu(hand, None, inner[0].path).back == inner[0].first.kind
    assert menu(hand, None, inner[0].first.kind).back == ""


def test_answers_are_in_order_of_rank_with_bombs_last():
    [four] = legal_plays((4,))
    page = menu(parse_ranks("555566778KA2BR"), four)
    assert [str(play) for play in page.plays] == [*"5678KA2BR", "5555", "BR"]
