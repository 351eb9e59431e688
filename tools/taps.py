"""Taps per turn in Dou Dizhu's play picker, for a player who plays as the hint does.

python -m tools.taps
"""

import argparse
from collections import Counter
from random import Random

from core.climbing.ranks import Ranks
from core.climbing.tricks import PASS
from core.doudizhu.definition import GAME
from core.doudizhu.game import DouDizhu
from core.doudizhu.menu import menu
from core.doudizhu.moves import play_move
from core.doudizhu.plays import Play
from core.fair import SEED_BYTES, Deal
from core.game import Level, Move, Refusal, Setup
from core.house import STANDARD


def taps_to(move: Move, hand: Ranks, last: Play | None) -> int:
    pages, taps = [menu(hand, last)], 1
    while move != PASS and not any(move in map(play_move, page.plays) for page in pages):
        pages = [menu(hand, last, folder.path) for page in pages for folder in page.folders]
        taps += 1
    return taps


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=500)
    rng, counts = Random(1), {"leading": Counter[int](), "following": Counter[int]()}
    for _ in range(parser.parse_args().hands):
        hand = DouDizhu.start(Setup(3, STANDARD, Deal(rng.randbytes(SEED_BYTES).hex())))
        while hand.waiting:
            view = hand.view(hand.waiting[0])
            move, last = GAME.choose(view, rng, Level.HARD), view.public.play_to_beat
            if view.public.landlord is not None:
                counts["following" if last else "leading"][taps_to(move, view.ranks, last)] += 1
            following = hand.apply(view.seat, move)
            assert not isinstance(following, Refusal)
            hand = following
    for name, taps in counts.items():
        turns = taps.total()
        mean = sum(n * times for n, times in taps.items()) / turns
        one = taps[1] / turns
        print(f"{name}: {turns} turns, mean {mean:.3f}, one tap {one:.1%}, most {max(taps)}")


if __name__ == "__main__":
    main()
