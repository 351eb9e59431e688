"""A table before the deal: a lobby, or the pause between a match's hands."""

from collections.abc import Sequence

from bot.games.company import invitation_path, lobby_advice
from bot.games.house_rules import house_rule_lines
from bot.games.parts import Action, Json
from bot.games.presenter import Scene
from bot.locales.translator import plain_text
from bot.sessions.offers import Act, Offers
from bot.web.views.parts import ask, level_options
from core.lengths import USUAL_LENGTHS


def public_part(scene: Scene) -> Json:
    words, table, game = scene.words, scene.table, scene.game
    advice = words("page-next-hand") if table.is_pausing else lobby_advice(scene)
    cuts = [words("lobby-cuts", cuts=" / ".join(table.cuts))] if table.cuts else []
    lines = [*house_rule_lines(words, scene.rules, game), *cuts]
    return {
        "advice": plain_text(advice),
        "lines": [*map(plain_text, lines)],
        "empty": max(game.seats[0] - len(table.seats), 0),
        "pause": table.is_pausing,
        "line_up": table.line_up,
    }


def own_part(
    scene: Scene, reader: int, offered: Offers, username: str, games: Sequence[str]
) -> Json:
    words, table = scene.words, scene.table

    def buttons(*acts: Act, style: str = "") -> list[Action]:
        return [ask(words.plain(f"button-{a}"), a, "lobby", style) for a in acts if a in offered]

    partners, unseat = _partners(scene, reader, offered), unseating(scene, offered)
    if reader not in table.people:
        join = [ask(words.plain("button-join"), Act.JOIN, table.game_key, "main")]
        actions = [*buttons(Act.LEAVE), *join * (Act.JOIN in offered)]
        return {"actions": actions, "options": partners, "menu": unseat}
    deal = ask(words.plain("button-begin"), Act.DEAL, "lobby", "main")
    if Act.DEAL not in offered:
        del deal["send"]
    if table.is_pausing:
        return {"actions": [deal], "menu": [*buttons(Act.STOP, Act.LEAVE), *unseat]}
    levels = [level_options(words, Act.SET_LEVEL, table.levels)] * (Act.SET_LEVEL in offered)
    last = buttons(Act.FILL, style="main") or [deal]
    part: Json = {
        "actions": [*buttons(Act.LEAVE, Act.ADD_COMPUTER), *last],
        "options": [*(_choices(scene, games) if Act.CHANGE in offered else ()), *levels, *partners],
        "menu": [*buttons(Act.STOP), *unseat],
    }
    if Act.SHARE in offered:
        part["share"] = invitation_path(scene, username)
    elif not table.held:
        part["about"] = words.plain("page-may-deal" if Act.DEAL in offered else "page-too-few")
    return part


def unseating(scene: Scene, offered: Offers) -> list[Action]:
    labels = {p: scene.words.plain("page-unseat", who=scene.name_of(p)) for p in offered.to_unseat}
    return [ask(label, Act.UNSEAT, str(player)) for player, label in labels.items()]


def _choices(scene: Scene, games: Sequence[str]) -> list[list[Action]]:
    words, table = scene.words, scene.table

    def option(label: str, value: str, is_chosen: bool) -> Action:
        return ask(label, Act.CHANGE, value, "chosen" if is_chosen else "")

    return [
        [option(words.plain(f"game-{key}"), key, key == table.game_key) for key in games],
        [
            option(words.plain("page-hands", hands=n), str(n), n == table.series.length)
            for n in USUAL_LENGTHS
        ],
    ]


def _partners(scene: Scene, reader: int, offered: Offers) -> list[list[Action]]:
    table, mine, row = scene.table, scene.table.seat_of(reader), []
    for player in offered.partners:
        is_chosen = mine is not None and table.line_up[table.number_of(mine) - 3] == table.seat_of(
            player
        )
        label = scene.words.plain("button-partner", who=scene.name_of(player))
        row.append(ask(label, Act.PARTNER, str(player), "chosen" * is_chosen))
    return [row] if row else []
