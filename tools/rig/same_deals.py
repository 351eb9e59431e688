"""Works out a day's or a night's scores from `fapai export` alone, as a host's program would."""

import re
from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction

from tools.rig.audit import Hand

_LINE = re.compile(r"^(?:🥇|🥈|🥉|\d+\.) (.+?)(?: [⬜🟥🟨🟩]+)?  ([\d.]+)%$", re.MULTILINE)


def means(hands: Iterable[Hand], deals: int) -> dict[str, float]:
    """By name, in percent."""
    by_deal: defaultdict[str, list[Hand]] = defaultdict(list)
    for hand in hands:
        by_deal[hand["deal"]].append(hand)
    totals: defaultdict[str, Fraction] = defaultdict(Fraction)
    for played in by_deal.values():
        for hand in played:
            for place, seat in enumerate(hand["seats"]):
                field = [other["seats"][place]["points"] for other in played if other is not hand]
                halves = sum((seat["points"] > n) + (seat["points"] >= n) for n in field)
                if seat["user"]:
                    totals[seat["name"]] += Fraction(halves, 2 * len(field)) * (
                        place not in hand["helped"]
                    )
    return {name: float(100 * total / deals) for name, total in totals.items()}


def means_shown(text: str) -> dict[str, float]:
    """On a board, or in a night's standings."""
    return {name: float(mean) for names, mean in _LINE.findall(text) for name in names.split(" & ")}


def differences(shown: dict[str, float], true: dict[str, float]) -> list[str]:
    """Whatever is shown must be right to its one decimal."""
    if not shown:
        return ["no standings are shown"]
    wrong = (name for name, mean in shown.items() if abs(mean - true.get(name, -1)) > 0.0501)
    return [
        f"{name} is shown {shown[name]}%, but the hands give {true.get(name)}" for name in wrong
    ]
