"""A table before the deal: a lobby, or the pause between a match's hands."""

from collections.abc import Sequence
from urllib.parse import quote, urlencode

from bot.locales.translator import plain_text
from bot.web.views.parts import Action, Json, ask, level_options
from bot.wording.house_rules import house_rule_lines
from bot.wording.telling import AnyTelling, lobby_advice
from core.match import USUAL_LENGTHS


def public_part(scene: AnyTelling, held: Sequence[str]) -> Json:
    words, table, game = scene.words, scene.table, scene.game
    advice = words("page-next-hand") if table.is_pausing else lobby_advice(scene, held)
    cuts = [words("lobby-cuts", cuts=" / ".join(table.cuts))] if table.cuts else []
    lines = [*house_rule_lines(words, scene.rules, game), *cuts]
    return {
        "advice": plain_text(advice),
        "lines": [*map(plain_text, lines)],
        "empty": max(game.seats[0] - len(table.seats), 0),
        "pause": table.is_pausing,
        "line_up": table.line_up,
    }


def own_part(scene: AnyTelling, reader: int, username: str, games: Sequence[str]) -> Json:
    words, table = scene.words, scene.table

    def button(verb: str, do: str, style: str = "") -> Action:
        return ask(words.plain(f"button-{verb}"), do, "lobby", style)

    if reader in table.queued:
        return {"actions": [button("leave", "leave")]}
    if reader not in table.people:
        may_join = table.in_group or table.is_invited
        leave = [button("leave", "leave")] * (reader in table.held)
        actions = [*leave, button("join", "join", "main")]
        return {"actions": actions * may_join, "options": _partners(scene, reader) * may_join}
    deal = button("begin", "deal", "main")
    if len(table.seats) not in scene.game.seats:
        del deal["send"]
    if table.is_pausing:
        menu = [button("stop", "stop"), *[button("leave", "leave")] * (not table.is_private)]
        return {"actions": [deal], "menu": [*menu, *_unseating(scene, reader)]}
    levels = [level_options(words, "level", table.levels)] if table.levels else []
    part: Json = {
        "actions": [button("leave", "leave"), button("addbot", "addbot"), deal],
        "options": [
            *([] if table.match_id else _options(scene, games)),
            *levels,
            *_partners(scene, reader),
        ],
        "menu": [*[button("stop", "stop")] * bool(table.match_id), *_unseating(scene, reader)],
    }
    if scene.game.has_partners and scene.game.seats[-1] - len(table.seats) > 1:
        part["actions"][-1] = button("fill", "fill", "main")
    if not (table.token or table.held):
        part["about"] = words.plain("page-may-deal" if "send" in deal else "page-too-few")
    if table.token:
        text = words.plain("invitation", game=words(f"game-{table.game_key}"))
        link = {"url": f"https://t.me/{username}?start={table.token}", "text": text}
        part["share"] = f"/share/url?{urlencode(link, quote_via=quote)}"
    return part


def _options(scene: AnyTelling, games: Sequence[str]) -> list[list[Action]]:
    words, table = scene.words, scene.table

    def option(label: str, value: str, is_chosen: bool) -> Action:
        return ask(label, "choose", value, "chosen" if is_chosen else "")

    return [
        [option(words.plain(f"game-{key}"), key, key == table.game_key) for key in games],
        [
            option(words.plain("page-hands", hands=n), str(n), n == table.match.length)
            for n in USUAL_LENGTHS
        ],
    ]


def _partners(scene: AnyTelling, reader: int) -> list[list[Action]]:
    table, mine = scene.table, scene.table.seat_of(reader)
    if not table.game.has_partners or table.match_id:
        return []
    opposite = None if mine is None else table.line_up[table.line_up.index(mine) - 2]
    row = [
        ask(
            scene.words.plain("button-partner", who=scene.who(n)),
            "partner",
            str(seat.player),
            "chosen" * (n == opposite),
        )
        for n, seat in enumerate(table.seats)
        if n != mine and (n == opposite or n in table.partners_on_offer)
    ]
    return [row] if row else []


def _unseating(scene: AnyTelling, reader: int) -> list[Action]:
    table, words = scene.table, scene.words
    names = {table.seats[seat].player: scene.who(seat) for seat in table.removable_by(reader)}
    return [ask(words.plain("page-unseat", who=who), "kick", str(p)) for p, who in names.items()]
