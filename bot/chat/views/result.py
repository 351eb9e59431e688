"""The end of a hand, and of a match."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.chat.content import Button, Content
from bot.chat.intents import Action
from bot.chat.pictures import SQUARES, TEAM_COLOURS, Chart, Row
from bot.chat.views.buttons import Keyboard, finished, hand_button
from bot.games.company import match_verdict
from bot.games.presenter import Scene, game_name, player_name
from bot.games.registry import carry_lines
from bot.locales.translator import Translator, paragraphs, signed
from bot.sessions.offers import ANYONE, Act, offers
from bot.sessions.standings import Standing, Standings
from core.games import GAMES
from core.lengths import USUAL_MATCH

INDENT = "\u2003\u2002"  # about as wide as the emoji that starts the line above


def result(
    scene: Scene, standings: Standings | None, own: Sequence[Markup] = (), place: str = ""
) -> Content:
    """In a DM, `own` is what its reader alone may see, and `place` is where it was played."""
    assert scene.result
    words, (points, winners) = scene.words, scene.result
    shown = [scene.shown_cards(seat) for seat in range(len(scene.seats))]
    lines: list[str] = []
    for seat, (_, cards) in enumerate(shown):
        line = "result-winner" if seat in winners else "result-loser"
        lines.append(words(line, who=scene.with_level(seat), points=signed(points[seat])))
        lines.append(cards and INDENT + cards)
    game = f"{scene.game_name} · {place}" if place else scene.game_name
    text = paragraphs(
        [words("result-title", game=game, who=scene.winners, count=len(winners))],
        lines,
        scene.outcome(),
        own,
        _running_totals(scene, standings) if standings else [],
    )
    table, is_dm = scene.table, bool(own)

    def button(verb: str, style: str | None = None) -> Button:
        return hand_button(scene, words.plain(f"button-{verb}"), verb, style=style)

    offered = offers(table, table.people[0] if table.people else ANYONE)
    first = [button("again", "primary")] if Act.AGAIN in offered and not table.match_id else []
    if Act.AGAIN_AS_MATCH in offered:
        label = words.plain("button-match", hands=USUAL_MATCH)
        first.append(hand_button(scene, label, "again", str(USUAL_MATCH)))
    if hides_cards(scene) and not is_dm:
        first.append(button("hand"))
    looking_back = [button(act) for act in (Act.REVIEW, Act.CHALLENGE) if act in offered]
    ranked = not is_dm and len(table.people) == len(table.seats)
    extras = map(button, ("score", "top", "verify") if ranked else ("score", "verify"))
    rows = (Row(c, str(s + 1), s in winners, scene.wilds) for s, (c, t) in enumerate(shown) if t)
    # At an arranged table, a report brings the rest.
    buttons = (
        [(button("verify"),)] if table.is_arranged else [*_rows(first, looking_back), (*extras,)]
    )
    return Content(text, finished(buttons), tuple(rows))


def _rows(first: list[Button], second: list[Button]) -> Keyboard:
    """One row while it has only two, as a third would cut their labels short on a phone."""
    return [(*first, *second)] if len(first) + len(second) <= 2 else [(*first,), (*second,)]


def hides_cards(scene: Scene) -> bool:
    """Whether the result leaves any person's hand unshown."""
    return not all(scene.shown_cards(seat)[1] for seat in scene.table.people_seats)


def summary(
    words: Translator,
    standings: Standings,
    game_key: str,
    number: int,
    length: int,
    cut_short: str | None,
) -> Content:
    lines, played = standings.leaders_first, len(standings.leaders_first[0].totals)
    game = GAMES[game_key]
    colours = tuple(TEAM_COLOURS[line.seat % 2] for line in lines) if game.has_partners else ()
    marks = [SQUARES[n] for n in colours] or [*SQUARES, *["▫️"] * len(lines)]
    best = max(lines, key=_best_hand)
    early = "match-deserted" if cut_short == "deserted" else "match-stopped"
    ending = carry_lines(words, game, standings.carry)
    ending += [words(early, length=length)] if played < length and not standings.is_final else []
    text = paragraphs(
        [
            match_verdict(words, standings),
            words("match-played", game=game_name(words, game_key, number), hands=played),
            *ending,
        ],
        (
            words("match-line", mark=mark, who=_name(words, line), points=signed(line.totals[-1]))
            for mark, line in zip(marks, lines, strict=False)
        ),
        [words("match-best", who=_name(words, best), points=signed(_best_hand(best)))],
    )
    again = Action("again", hand=standings.last_hand_id).data
    button = Button(words.plain("button-again-match"), again, style="primary")
    return Content(text, ((button,),), Chart(tuple(line.totals for line in lines), colours))


def _running_totals(scene: Scene, standings: Standings) -> list[Markup]:
    words, match = scene.words, scene.table.series
    totals = (f"{_name(words, line)} {signed(line.totals[-1])}" for line in standings.leaders_first)
    so_far = words("match-so-far", number=match.played, length=match.length)
    return [so_far, Markup(" · ").join(totals)]


def _name(words: Translator, line: Standing) -> str:
    return player_name(words, line.player, line.name)


def _best_hand(line: Standing) -> int:
    return max(
        after - before for before, after in zip((0, *line.totals), line.totals, strict=False)
    )
