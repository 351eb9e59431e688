"""Compares what people sent and saw with what `fapai export` says happened."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from bot.sandbox import Message
from tools.rig.players import ASLEEP, Company, actions, result_of

Hand = dict[str, Any]

_SUITED_CARD = re.compile(r"[♦♣♥♠]\ufe0f?(?:10|[2-9JQKA])")
_PANEL_ONLY = ("Your cards", "Unseen:", "Hint:")
_RANKING_LINE = re.compile(r"(\w+)\s+([+−]?\d+) ·")


def audit(companies: Sequence[Company], exported: Sequence[Hand]) -> list[str]:
    """Everything that is wrong; nothing, if all is well."""
    problems: list[str] = []
    for company in companies:
        hands = {hand["id"]: hand for hand in exported if hand["chat"] == company.group.id}
        if list(hands) != company.finished:
            problems.append(f"hands {list(hands)} ended, but {company.finished} were announced")
        problems += (f"hand {table} never ended" for table in company.moves if table not in hands)
        for hand in hands.values():
            problems += (f"hand {hand['id']}: {fault}" for fault in _miscounts(company, hand))
        problems += (
            f"the group saw private cards in: {message.text!r}"
            for message in company.group.history
            if not message.receiver and _leaks(message, hands)
        )
    return problems


def audit_ranking(company: Company, ranking: str, exported: Sequence[Hand]) -> list[str]:
    """The running totals are kept apart from the hands, so a crash could part them."""
    earned: Counter[str] = Counter()
    for hand in exported:
        if hand["chat"] == company.group.id and all(seat["user"] for seat in hand["seats"]):
            earned.update({seat["name"]: seat["points"] for seat in hand["seats"]})
    shown = {name: int(n.replace("−", "-")) for name, n in _RANKING_LINE.findall(ranking)}
    return [] if shown == dict(earned) else [f"/top shows {shown}, but the hands give {earned}"]


def _miscounts(company: Company, hand: Hand) -> Iterator[str]:
    if sum(seat["points"] for seat in hand["seats"]):
        yield "the points don't sum to zero"
    for index, seat in enumerate(hand["seats"]):
        sent = [str(move) for mover, move in company.moves.get(hand["id"], ()) if mover == index]
        counted = [move["move"] for move in hand["moves"] if move["seat"] == index]
        # So any timeout but that of a turn which was seen and slept through is a fault.
        agree = len(sent) == len(counted) and all(
            ours in (theirs, str(ASLEEP)) for ours, theirs in zip(sent, counted, strict=True)
        )
        if seat["user"] and not agree:
            yield f"seat {index} sent {sent}, but {counted} counted"


def _leaks(message: Message, hands: dict[str, Hand]) -> bool:
    text = " ".join([message.text, *(button.text for row in message.buttons for button in row)])
    hand = next((hands[a.hand] for a in actions(message) if a.hand in hands), None)
    is_result = result_of(message) is not None
    public = _public_cards(hand, is_result) if hand else ""
    return (
        not set(_SUITED_CARD.findall(text)) <= set(_SUITED_CARD.findall(public))
        or any(phrase in text for phrase in _PANEL_ONLY)
        or (message.picture is not None and not is_result)
    )


def _public_cards(hand: Hand, is_over: bool) -> str:
    """The kitty and, once the hand is over, the cards of those who did not fold."""
    folded = {move["seat"] for move in hand["moves"] if move["move"] == "fold"}
    stayed = [seat["cards"] for index, seat in enumerate(hand["seats"]) if index not in folded]
    return " ".join([hand["record"]["kitty"], *(stayed if is_over else ())])
