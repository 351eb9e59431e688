"""How long a picture takes to draw and encode."""

import time
from random import Random
from statistics import mean, median

from bot.chat.pictures import Row, render
from core.deck import DECK_52

PICTURES = 200
SHAPES = {"3 cards": (1, 3), "20 cards": (1, 20), "3 seats": (3, 3), "17 seats": (17, 3)}


async def measure() -> None:
    random = Random(0)
    for name, (seats, each) in SHAPES.items():
        times, sizes = [], []
        for _ in range(PICTURES):
            cards = random.sample(DECK_52, seats * each)
            rows = tuple(
                Row(tuple(cards[seat::seats]), str(seat + 1) if seats > 1 else "")
                for seat in range(seats)
            )
            started = time.perf_counter()
            sizes.append(len(render(rows)))
            times.append(time.perf_counter() - started)
        print(f"{name}: {1000 * median(times):.1f} ms, {mean(sizes) / 1000:.0f} kB")
