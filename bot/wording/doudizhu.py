"""Sentences about Dou Dizhu."""

from collections import Counter
from collections.abc import Iterable

from markupsafe import Markup

from bot.wording.telling import Telling
from core.cards import SMALL_JOKER
from core.doudizhu.game import PASS, Bid, PublicView, Turn
from core.doudizhu.plays import Play, recognise
from core.doudizhu.ranks import format_ranks, parse_ranks
from core.game import Move

GameScene = Telling[PublicView]
RECENT = 3


def spell(scene: GameScene, ranks: Iterable[int]) -> str:
    """Like ranks stay together: "333 44", "10 J Q K A"."""
    groups = []
    for rank, alike in Counter(ranks).items():
        face = scene.words.joker(rank) if rank >= SMALL_JOKER else format_ranks((rank,))
        groups.append("·".join(["10"] * alike) if face == "T" else face * alike)
    return " ".join(groups)


def spell_play(scene: GameScene, play: Play) -> str:
    return spell(scene, (*play.body, *play.kickers))


def _played(scene: GameScene, play: Play) -> dict[str, str]:
    return {"play": spell_play(scene, play), "kind": scene.words.plain(f"kind-{play.kind}")}


def role(table: PublicView, seat: int) -> str:
    return "landlord" if seat == table.landlord else "peasant"


def recent(scene: GameScene) -> list[Markup]:
    table = scene.public
    if table.turns:
        lines = [_turn_line(scene, turn) for turn in table.turns[-RECENT:]]
    else:
        lines = [_bid_line(scene, bid, table.bids[:n]) for n, bid in enumerate(table.bids)]
    late = scene.words("out-of-time")
    return [line + late * scene.was_timeout(len(lines) - n) for n, line in enumerate(lines)]


def _turn_line(scene: GameScene, turn: Turn) -> Markup:
    if turn.play is None:
        return scene.words("ddz-passed", who=scene.who(turn.seat))
    return scene.words("ddz-played", who=scene.who(turn.seat), **_played(scene, turn.play))


def _bid_line(scene: GameScene, bid: Bid, earlier: tuple[Bid, ...]) -> Markup:
    kind = bid_kind(scene, called=any(other.value for other in earlier))
    line = f"ddz-said-{kind}" if bid.value else f"ddz-said-no-{kind}"
    return scene.words(line, who=scene.who(bid.seat), bid=bid.value)


def bid_kind(scene: GameScene, called: bool) -> str:
    return "bid" if not scene.rules.grab else "grab" if called else "claim"


def move_label(scene: GameScene, move: Move) -> str:
    table = scene.public
    if move.verb == "play" and (play := recognise(parse_ranks(move.arg))):
        return spell_play(scene, play)
    if table.landlord is not None:
        return scene.words.plain("button-pass")
    kind = bid_kind(scene, called=bool(table.highest_bid))
    return scene.words.plain(
        f"button-no-{kind}" if move == PASS else f"button-{kind}", bid=move.arg
    )


def outcome(scene: GameScene) -> list[Markup]:
    table, words = scene.public, scene.words
    assert scene.result
    landlord_won = table.landlord in scene.result.winners
    factors = [words("ddz-factor-bid", bid=table.base)]
    if table.grabs:
        factors.append(words("ddz-factor-grabs", count=table.grabs, times=2**table.grabs))
    if table.bombs:
        factors.append(words("ddz-factor-bombs", count=table.bombs, times=2**table.bombs))
    if table.spring:
        factors.append(words("ddz-factor-spring" if landlord_won else "ddz-factor-anti-spring"))
    line, each = "ddz-landlord-won" if landlord_won else "ddz-lost", table.base * table.multiplier
    return [recent(scene)[-1], words(line, factors=Markup(" ").join(factors), each=each)]
