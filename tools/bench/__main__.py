"""Measure the bot's speed. Linux only, as it reads /proc."""

import argparse
import asyncio
import gc
import os

from tools.bench import (
    buttons,
    crowd,
    day,
    moves,
    neighbour,
    night,
    page,
    page_delay,
    page_sockets,
    pictures,
    ranking,
    tables,
)

PARTS = {
    "crowd": crowd.measure,
    "moves": moves.measure,
    "buttons": buttons.measure,
    "neighbour": neighbour.measure,
    "tables": tables.measure,
    "ranking": ranking.measure,
    "day": day.measure,
    "day-close": day.measure_close,
    "night": night.measure,
    "pictures": pictures.measure,
    "page": page.measure,
    "page-delay": page_delay.measure,
    "page-sockets": page_sockets.measure,
}
PART_SECONDS = 1800  # a part that takes longer is stuck


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    # The sandbox lives in this process, and its collector's pauses would be charged to the bot.
    gc.disable()
    for name in parser.parse_args().only:
        print(f"\n{name} (load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores)", flush=True)
        asyncio.run(asyncio.wait_for(PARTS[name](), PART_SECONDS))
        gc.collect()


if __name__ == "__main__":
    main()
