"""The end of a hand, and of a match."""

from bot.locales.translator import plain_text
from bot.web.showing import Showing
from bot.web.views.parts import Json, ask
from bot.wording.games import wording_of
from bot.wording.telling import AnyTelling, match_verdict
from core.match import USUAL_MATCH


def public_part(scene: AnyTelling, showing: Showing) -> Json:
    assert scene.result
    words, (points, winners) = scene.words, scene.result
    lines = wording_of(scene).outcome(scene)
    ends_match = showing.standings is not None and not showing.match_goes_on
    if showing.standings and ends_match:
        lines.append(match_verdict(words, showing.standings))
    return {
        "points": points,
        "winners": winners,
        "title": words.plain("panel-winners", who=scene.winners),
        "lines": [*map(plain_text, lines)],
        "ends_match": ends_match,  # the last line then says who won it
    }


def own_part(scene: AnyTelling, showing: Showing, reader: int) -> Json:
    words, table = scene.words, scene.table
    has_played = reader in table.people
    review = [ask(words.plain("button-review"), "review", table.hand_id)]
    actions = review if has_played and scene.game.judge else []
    if showing.match_goes_on or not (table.in_group or has_played):
        return {"actions": actions}
    if table.is_private and not table.match_id:  # there is no lobby to choose a match in
        label = words.plain("button-match", hands=USUAL_MATCH)
        actions.append(ask(label, "again", str(USUAL_MATCH)))
    again = words.plain("button-again-match" if table.match_id else "button-again")
    return {"actions": [*actions, ask(again, "again", style="main")]}
