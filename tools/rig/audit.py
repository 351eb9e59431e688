"""Compares what people sent and saw with what `fapai export` says happened."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from bot.sandbox import Message
from core.cards import Card, parse_cards
from tools.rig.players import ASLEEP, Company, actions, is_summary, result_of

Hand = dict[str, Any]

_CARD = re.compile(r"[♦♣♥♠]\ufe0f?(?:10|[2-9JQKA])|🃏(?:small|big|[BR])")
_JOKERS = {"🃏small": "🃏B", "🃏big": "🃏R"}
_PANEL_ONLY = ("Your cards", "Unseen:", "Hint:")
_RANKING_LINE = re.compile(r"(\w+)\s+([+−]?\d+) ·")
_SUMMARY_LINE = re.compile(r" (\w+)  ([+−]?\d+)$", re.MULTILINE)  # not a computer's, with its 🤖


def card_named(name: str) -> Card:
    return parse_cards(_JOKERS.get(name, name))[0]


def cards_in(text: str) -> frozenset[Card]:
    """Whether they are written for people or for programs."""
    return frozenset(map(card_named, _CARD.findall(text)))


def audit(companies: Sequence[Company], exported: Sequence[Hand]) -> list[str]:
    """Everything that is wrong; nothing, if all is well."""
    problems: list[str] = []
    for company in companies:
        hands = {hand["id"]: hand for hand in exported if hand["chat"] == company.group.id}
        if sorted(hands) != sorted(company.finished):
            problems.append(f"hands {list(hands)} ended, but {company.finished} were announced")
        problems += (f"hand {table} never ended" for table in company.moves if table not in hands)
        for hand in hands.values():
            problems += (f"hand {hand['id']}: {fault}" for fault in miscounts(company, hand))
        problems += _wrong_summaries(company, hands)
        problems += (
            f"the group saw private cards in: {message.text!r}"
            for message in company.group.history
            if message.from_bot and not message.receiver and _leaks(message, hands)
        )
    return problems


def audit_ranking(company: Company, ranking: str, exported: Sequence[Hand]) -> list[str]:
    """The running totals are kept apart from the hands, so a crash could part them."""
    earned: Counter[str] = Counter()
    for hand in exported:
        if hand["chat"] == company.group.id and all(seat["user"] for seat in hand["seats"]):
            earned.update({seat["name"]: seat["points"] for seat in hand["seats"]})
    shown = _points_shown(_RANKING_LINE, ranking)
    return [] if shown == dict(earned) else [f"/top shows {shown}, but the hands give {earned}"]


def _wrong_summaries(company: Company, hands: dict[str, Hand]) -> Iterator[str]:
    for message in filter(is_summary, company.group.history):
        match = hands[actions(message)[0].hand]["match"]
        earned: Counter[str] = Counter()
        for hand in hands.values():
            if hand["match"] == match:
                earned.update(
                    {seat["name"]: seat["points"] for seat in hand["seats"] if seat["user"]}
                )
        if _points_shown(_SUMMARY_LINE, message.text) != dict(earned):
            yield f"a match ended with {message.text!r}, but its hands give {earned}"


def _points_shown(line: re.Pattern[str], text: str) -> dict[str, int]:
    return {name: int(points.replace("−", "-")) for name, points in line.findall(text)}


def miscounts(company: Company, hand: Hand) -> Iterator[str]:
    if sum(seat["points"] for seat in hand["seats"]):
        yield "the points don't sum to zero"
    # The bot passes for those who plainly can do nothing else.
    made = [move for move in hand["moves"] if (move["move"], move["by"]) != ("pass", "auto")]
    ours = [(company.people[n].id, str(move)) for n, move in company.moves.get(hand["id"], ())]
    for index, seat in enumerate(hand["seats"]):
        sent = [move for mover, move in ours if mover == seat["user"]]
        counted = [move["move"] for move in made if move["seat"] == index]
        # So any timeout but that of a turn which was seen and slept through is a fault.
        agree = len(sent) == len(counted) and all(
            move in (theirs, str(ASLEEP)) for move, theirs in zip(sent, counted, strict=True)
        )
        if seat["user"] and not agree:
            yield f"seat {index} sent {sent}, but {counted} counted"


def _leaks(message: Message, hands: dict[str, Hand]) -> bool:
    text = " ".join([message.text, *(button.text for row in message.buttons for button in row)])
    hand = next((hands[a.hand] for a in actions(message) if a.hand in hands), None)
    is_result = result_of(message) is not None
    public = _public_cards(hand, is_result) if hand else ""
    return (
        not cards_in(text) <= cards_in(public)
        or any(phrase in text for phrase in _PANEL_ONLY)
        or (message.picture is not None and not (is_result or is_summary(message)))
    )


def _public_cards(hand: Hand, is_over: bool) -> str:
    """The kitty, tribute, jokers played and, once it is over, the hands that were not folded."""
    folded = {move["seat"] for move in hand["moves"] if move["move"] == "fold"}
    stayed = [seat["cards"] for index, seat in enumerate(hand["seats"]) if index not in folded]
    gifts = [move["move"] for move in hand["moves"] if move["move"].startswith("give")]
    jokers = [f"🃏{face}" for face in "BR" if any(face in move["move"] for move in hand["moves"])]
    kitty = hand["record"]["kitty"] if hand["game"] != "pdk" else ""  # there, it stays unseen
    return " ".join([kitty, *gifts, *jokers, *(stayed if is_over else ())])
