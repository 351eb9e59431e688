"""The record that lets anyone check a deal."""

import json
import re
import unicodedata
from collections.abc import Mapping
from typing import Any

from core.cards import format_cards
from core.fair import SEED_BYTES, Deal, Dealt
from core.game import Game
from core.games import GAMES

MAX_TEXT = 20_000
_BLAME = {
    "commitment": "'seed' does not fit 'commitment', so one of them was changed",
    "hands": "'hands' are not what the seed deals, so they, 'cuts', 'deal' or 'game' were changed",
}


class RecordError(ValueError):
    """A record that can't be read, or that its seed does not bear out."""


def make_record(game: Game, deal: Deal, dealt: Dealt) -> dict[str, Any]:
    return {
        "game": game.key,
        "commitment": deal.commitment,
        "seed": deal.seed,
        "cuts": list(deal.cuts),
        "deal": dealt.number,
        "drawn_seat": dealt.drawn_seat + 1,
        "hands": [format_cards(hand) for hand in dealt.hands],
        "kitty": "",
        **{extra.key: extra.cards for extra in game.extras(dealt)},
    }


def check_record(text: str) -> dict[str, Any]:
    """Find the record in `text`, deal again from its seed, and return it if all agrees."""
    claimed = _read(text)
    true = make_record(*dealt_again(claimed))
    # The cards come before the drawn seat, as a changed cut changes both.
    for key in (*_BLAME, *true, *claimed):
        if _bare(claimed.get(key)) != _bare(true.get(key)):
            raise RecordError(_BLAME.get(key, f"{key!r} is not what the seed and cuts give"))
    return true


def dealt_again(record: Mapping[str, Any]) -> tuple[Game, Deal, Dealt]:
    game, deal = GAMES[record["game"]], Deal(record["seed"], tuple(record["cuts"]))
    return (
        game,
        deal,
        deal.cards(game.deck, len(record["hands"]), game.hand_size, record["deal"]),
    )


def _bare(value: object) -> str:
    """Without the emoji styling that chat apps add to suit signs when text is copied."""
    return re.sub("[\ufe0e\ufe0f]", "", json.dumps(value, ensure_ascii=False))


def _read(text: str) -> dict[str, Any]:
    if len(text) > MAX_TEXT:
        raise RecordError(f"the text is over {MAX_TEXT} characters")
    if "{" not in text:
        raise RecordError("there is no record in the text; copy it from /verify, { to }")
    try:
        record: dict[str, Any] = json.JSONDecoder().raw_decode(
            text[text.index("{") :].replace("\xa0", " ")
        )[0]
    except (ValueError, RecursionError) as error:
        raise RecordError(f"the record is not whole JSON: {error}") from None
    if key := _malformed_key(record):
        raise RecordError(f"{key!r} is missing or malformed")
    # A table takes each cut in this form, and a clipboard or an editor may give it back in another.
    return record | {"cuts": [unicodedata.normalize("NFC", cut) for cut in record["cuts"]]}


def _malformed_key(record: Mapping[str, Any]) -> str | None:
    game = GAMES.get(str(record.get("game")))
    seed, cuts, hands = record.get("seed"), record.get("cuts"), record.get("hands")
    sound = {
        "game": game is not None,
        "seed": isinstance(seed, str) and re.fullmatch(f"[0-9a-f]{{{2 * SEED_BYTES}}}", seed),
        "cuts": isinstance(cuts, list) and all(map(_is_cut, cuts)),
        "deal": type(record.get("deal")) is int,
        "hands": game and isinstance(hands, list) and len(hands) in game.seats,
    }
    return next((key for key, ok in sound.items() if not ok), None)


def _is_cut(cut: object) -> bool:
    # A line break would let one cut pass for two.
    return isinstance(cut, str) and re.fullmatch("[^\n\ud800-\udfff]+", cut) is not None
