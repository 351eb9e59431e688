"""Play under faults and SIGKILL, and check that every move counted exactly once."""

import argparse
import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.chaos.run import Plan, run


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.chaos", description=__doc__)
    parser.add_argument("--seed", type=int, default=Plan.seed)
    parser.add_argument("--hands", type=int, default=Plan.hands, help="at least this many")
    parser.add_argument("--kills", type=int, default=Plan.kills)
    parser.add_argument("--tables", type=int, default=Plan.tables, help="playing at once")
    parser.add_argument("--clubs", type=int, default=Plan.clubs, help="playing same deals")
    parser.add_argument("--replicas", type=int, default=0, help="behind a webhook; default: poll")
    parser.add_argument("--database-url", default="", help="an empty one; default: SQLite")
    plan = Plan(**vars(parser.parse_args()))
    with TemporaryDirectory() as folder:
        report = asyncio.run(run(plan, Path(folder)))
    for name, count in sorted(report.counts.items()):
        print(f"{count:>8,} {name}")
    print(*report.problems or ["Nothing was lost, doubled or leaked."], sep="\n")
    return 1 if report.problems else 0


if __name__ == "__main__":
    sys.exit(main())
