"""Sentences about Guandan."""

from itertools import groupby

from markupsafe import Markup

from bot.locales.translator import WILD_MARK, Translator
from bot.wording.table import TableWording
from core.cards import BIG_JOKER, SMALL_JOKER, face_name, parse_cards
from core.climbing.tricks import Turn
from core.climbing.words import WILD
from core.game import Carry, Move
from core.guandan.ladder import Ladder, rise_for, team_whose_level
from core.guandan.moves import PASS, plays_named
from core.guandan.plays import RUNS, Kind, Play, wild_at
from core.guandan.tribute import Gift, payers_after
from core.guandan.views import PublicView

GameScene = TableWording[PublicView]
RECENT = 4


def spell(scene: GameScene, faces: str) -> str:
    """Like ranks stay together: "333 44", "10 J Q K ✨"."""
    jokers = {"B": scene.words.joker(SMALL_JOKER), "R": scene.words.joker(BIG_JOKER)}
    printed = jokers | {"T": "10", WILD: WILD_MARK}
    groups = ([printed.get(face, face) for _ in alike] for face, alike in groupby(faces))
    return " ".join(("·" if group[0] == "10" else "").join(group) for group in groups)


def spell_play(scene: GameScene, play: Play) -> str:
    """As it is held and, if a wild is among other cards, as it is read."""
    held = ("" if play.suit is None else play.suit.sign + " ") + spell(scene, play.faces)
    return f"{held} = {reading(scene, play)}" if play.has_stand_in else held


def reading(scene: GameScene, play: Play) -> str:
    """Its body, with any pair that it carries. A run is given by its ends."""
    carried = [face for face in play.faces if face not in (WILD, *play.body)]
    pair = 2 * (*carried, WILD)[0] if play.kind is Kind.FULL_HOUSE else ""
    groups = spell(scene, play.body + pair).split()
    return f"{groups[0]}-{groups[-1]}" if play.kind in RUNS else " ".join(groups)


def flush_name(scene: GameScene, play: Play) -> str:
    wilds = WILD_MARK * play.faces.count(WILD)
    return f"{'' if play.suit is None else play.suit.sign} {reading(scene, play)}{wilds}"


def kind_name(scene: GameScene, play: Play) -> str:
    if play.kind is Kind.BOMB:
        return scene.words.plain("guandan-bomb", size=len(play.cards))
    return scene.words.plain(f"kind-{play.kind}")


def level_name(table: PublicView) -> str:
    return wild_at(table.level).face


def levels_line(words: Translator, ladder: Ladder) -> Markup:
    red, blue = map(face_name, ladder.levels)
    return words("team-levels", red=red, blue=blue)


def carry_line(words: Translator, carry: Carry) -> Markup:
    ladder = Ladder.of(carry)
    return words("match-passed") if ladder.is_passed else levels_line(words, ladder)


def place_name(scene: GameScene, seat: int) -> str:
    """Empty while the seat may yet go out. After 双下, both losers are last."""
    table = scene.public
    if seat in table.finishers:
        return scene.words.plain("guandan-place", place=table.finishers.index(seat) + 1)
    return scene.words.plain("guandan-place", place=4) if table.is_over else ""


def tribute_prompt(scene: GameScene) -> Markup:
    table = scene.public
    who = scene.words.plain("name-separator").join(map(scene.who, table.givers))
    return scene.words("guandan-returning" if table.tributes else "guandan-paying", who=who)


def giving_advice(scene: GameScene, seat: int) -> Markup:
    """Where two pay, who gets which depends on the cards."""
    table, words = scene.public, scene.words
    if payers := [gift.giver for gift in table.tributes if gift.taker == seat]:
        return words("guandan-return-what", who=scene.who(payers[0]))
    takers = table.ladder.finishers[: len(payers_after(table.ladder.finishers))]
    return words("guandan-pay-what", who=" / ".join(map(scene.who, takers)))


def recent(scene: GameScene) -> list[Markup]:
    """The tribute stays in sight until everyone has had a turn."""
    table, words = scene.public, scene.words
    lines = scene.with_timeouts([_turn_line(scene, turn) for turn in table.turns[-RECENT:]])
    if len(table.turns) >= RECENT:
        return lines
    refusers = words.plain("name-separator").join(map(scene.who, dict.fromkeys(table.refusers)))
    return [
        *([words("guandan-refused", who=refusers)] if refusers else ()),
        *(_gift_line(scene, "guandan-paid", gift) for gift in table.tributes),
        *(_gift_line(scene, "guandan-returned", gift) for gift in table.returns),
        *lines,
    ]


def _gift_line(scene: GameScene, line: str, gift: Gift) -> Markup:
    who, taker = scene.who(gift.giver), scene.who(gift.taker)
    return scene.words(line, who=who, taker=taker, card=scene.cards([gift.card]))


def _turn_line(scene: GameScene, turn: Turn[Play]) -> Markup:
    who, play = scene.who(turn.seat), turn.play
    if play is None:
        return scene.words("climb-passed", who=who)
    return scene.words(
        "climb-played", who=who, play=spell_play(scene, play), kind=kind_name(scene, play)
    )


def move_label(scene: GameScene, move: Move) -> str:
    if move == PASS:
        return scene.words.plain("button-pass")
    if move.verb == "give":
        return f"{giving_verb(scene)} {scene.cards(parse_cards(move.arg))}"
    return spell_play(scene, plays_named(move, scene.public.level)[0])


def giving_verb(scene: GameScene) -> str:
    return scene.words.plain("button-give-back" if scene.public.tributes else "button-give")


def outcome(scene: GameScene) -> list[Markup]:
    table, words, after = scene.public, scene.words, scene.public.next_ladder
    assert after
    lines = [recent(scene)[-1], words("guandan-rise", rise=rise_for(table.finishers))]
    if after.is_passed:
        return [*lines, words("match-passed")]
    if scene.table.match_id is None:
        return lines
    owners = team_whose_level(table.ladder)
    if owners is not None and table.level == "A":
        is_sent_back = after.levels[owners] < table.ladder.levels[owners]
        team = words.plain(f"team-{owners}")
        lines.append(words("guandan-sent-back" if is_sent_back else "guandan-failed", team=team))
    return [*lines, levels_line(words, after)]
