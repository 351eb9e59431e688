from random import Random

from core.deck import DECK_54
from core.doudizhu import legal_plays, parse_ranks
from core.doudizhu.game import ranks_of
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
