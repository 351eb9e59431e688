"""The end of a hand, and of a match."""

from bot.games.company import match_verdict
from bot.games.parts import Json
from bot.games.presenter import Scene
from bot.locales.translator import plain_text
from bot.sessions.offers import Act, Offers
from bot.sessions.snapshots import Snapshot
from bot.web.views.parts import ask
from core.lengths import USUAL_MATCH


def public_part(scene: Scene, snapshot: Snapshot) -> Json:
    assert scene.result
    words, (points, winners) = scene.words, scene.result
    lines = scene.outcome()
    ends_match = snapshot.standings is not None and not snapshot.match_goes_on
    if snapshot.standings and ends_match:
        lines.append(match_verdict(words, snapshot.standings))
    return {
        "points": points,
        "winners": winners,
        "title": words.plain("panel-winners", who=scene.winners),
        "lines": [*map(plain_text, lines)],
        "ends_match": ends_match,  # the last line then says who won it
    }


def own_part(scene: Scene, snapshot: Snapshot, offered: Offers) -> Json:
    words, table = scene.words, scene.table
    actions = [ask(words.plain("button-review"), "review", table.hand_id)] * (Act.REVIEW in offered)
    if Act.AGAIN_AS_MATCH in offered:
        label = words.plain("button-match", hands=USUAL_MATCH)
        actions.append(ask(label, Act.AGAIN, str(USUAL_MATCH)))
    if Act.AGAIN in offered and not snapshot.match_goes_on:
        again = words.plain("button-again-match" if table.match_id else "button-again")
        actions.append(ask(again, Act.AGAIN, style="main"))
    return {"actions": actions}
