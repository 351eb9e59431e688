"""The end of a hand, and of a match."""

from bot.games.company import match_verdict
from bot.games.parts import Action, Json, faces
from bot.games.paths import under_result
from bot.games.practice.lessons import onward
from bot.games.presenter import Scene, player_name
from bot.locales.translator import Translator, plain_text
from bot.sessions.contests import calendar
from bot.sessions.offers import Act, Offers
from bot.sessions.snapshots import Snapshot
from bot.sessions.standings import Standings
from bot.web.views.parts import ask
from bot.web.views.report import action
from core.lengths import USUAL_MATCH
from core.series import Daily, Practice, Round, Series


def public_part(scene: Scene, snapshot: Snapshot) -> Json:
    assert scene.result
    words, (points, winners) = scene.words, scene.result
    standings = None if snapshot.match_goes_on else snapshot.standings
    return {
        "points": points,
        "winners": winners,
        "title": words.plain("panel-winners", who=scene.winners),
        "lines": [*map(plain_text, scene.outcome())],
        "match": _match(words, standings) if standings else None,
    }


def seat_part(scene: Scene, seat: int) -> Json:
    cards, is_shown = scene.shown_cards(seat)
    return {"why": scene.score_note(seat)} | ({"left": faces(cards)} if is_shown else {})


def _match(words: Translator, standings: Standings) -> Json:
    """Someone who left before its last hand has a line, and no seat."""
    lines = [
        {
            "name": player_name(words, line.player, line.name),
            "totals": line.totals,
            "seat": next((n for n, own in enumerate(standings.by_seat) if own is line), None),
            "won": any(line is winner for winner in standings.winners),
        }
        for line in standings.leaders_first
    ]
    return {"title": plain_text(match_verdict(words, standings)), "lines": lines}


def own_part(scene: Scene, snapshot: Snapshot, offered: Offers) -> Json:
    words, table = scene.words, scene.table
    actions = [ask(words.plain("button-review"), "review", table.hand_id)] * (Act.REVIEW in offered)
    if Act.CHALLENGE in offered:
        actions.append(ask(words.plain("page-challenge"), Act.CHALLENGE, table.hand_id))
    if path := under_result(table):
        return {"actions": [*actions, *_onward(scene, table.series)], "report": path}
    if Act.AGAIN_AS_MATCH in offered:
        label = words.plain("button-match", hands=USUAL_MATCH)
        actions.append(ask(label, Act.AGAIN, str(USUAL_MATCH)))
    if Act.AGAIN in offered and not snapshot.match_goes_on:
        again = words.plain("button-again-match" if table.match_id else "button-again")
        actions.append(ask(again, Act.AGAIN, style="main"))
    return {"actions": actions}


def _onward(scene: Scene, series: Series) -> list[Action]:
    words = scene.words
    if isinstance(series, Practice):
        return [*map(action, onward(words, series))]
    if isinstance(series, Daily) and series.number == series.deals:
        path = f"day {scene.game.key} {calendar.day_of(series.id)}"
        return [ask(words.plain("button-my-day"), "report", path, "main")]
    if isinstance(series, Daily):
        return [ask(words.plain("button-next-deal"), "daily", scene.game.key, "main")]
    if isinstance(series, Round):
        return [ask(words.plain("button-standings"), "report", f"night {series.night}", "main")]
    return []
