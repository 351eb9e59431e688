"""The table's message before the deal: a lobby, or the pause between a match's hands."""

from collections.abc import Sequence
from urllib.parse import urlencode

from markupsafe import Markup

from bot.chat.content import Button, Content
from bot.chat.intents import IN_LOBBY
from bot.chat.views.scene import AnyScene, Keyboard, finished, in_rows
from bot.chat.views.table import dm_link, rules_button
from bot.locales.translator import paragraphs
from bot.wording.house_rules import house_rule_lines
from bot.wording.telling import levels_line, lobby_advice, waiting_lines
from core.game import Level
from core.match import USUAL_LENGTHS

MOST_UNSEAT_BUTTONS = 6


def lobby(
    scene: AnyScene, username: str, held: dict[int, str], reader: int | None, games: Sequence[str]
) -> Content:
    """`held` names those for whom seats are kept. `reader` is set in a DM.

    `games` are those to switch to, once someone has asked to see them.
    """
    words, table, game = scene.words, scene.table, scene.game
    seated, link = len(scene.seats), f"https://t.me/{username}?start={table.token}"
    cuts = [words("lobby-cuts", cuts=" / ".join(table.cuts))] if table.cuts else []
    text = paragraphs(
        [
            words("lobby-title", game=scene.game_name, seated=seated, most=game.seats[-1]),
            *scene.match_line,
            *([levels_line(words, table.ladder)] if table.ladder else ()),
        ],
        _seat_lines(scene),
        _what_next(scene, held),
        [words("lobby-link", link=link)] if table.token and not table.match_id else [],
        waiting_lines(scene),
        house_rule_lines(words, scene.rules, game),
        [words("lobby-commitment", commitment=table.commitment), *cuts],
    )

    def button(verb: str, style: str | None = None) -> Button:
        return scene.button(words.plain(f"button-{verb}"), verb, IN_LOBBY, style)

    # Deal is there from the start, as the edit that shows the last to join may be paced.
    deal = button("begin", "primary" if seated in game.seats else None)
    if table.is_private:
        return Content(text, ((deal, button("stop")),))
    is_full = seated == game.seats[-1]
    way_in = button("join", "success")
    if len(table.people) == game.seats[-1]:
        way_in = scene.button(words.plain("button-queue"), "join", IN_LOBBY)
    if reader in table.people:
        share = urlencode({"url": link, "text": words.plain("invitation", game=scene.game_name)})
        way_in = Button(
            words.plain("button-share"), url=f"https://t.me/share/url?{share}", style="success"
        )
    dm = (dm_link(scene, username),) if table.in_group else ()
    rows = [
        (way_in, deal),
        *in_rows(_partner_buttons(scene, reader), 2),
        (button("leave"),) if is_full else (button("addbot"), button("leave")),
        (button("fill"),) if game.has_partners and game.seats[-1] - seated > 1 else (),
        _level_buttons(scene),
        *in_rows(_unseat_buttons(scene, held, reader), 2),
        *([] if table.match_id else _choices(scene, games) if games else [(button("choices"),)]),
        (rules_button(scene), *dm, button("stop" if table.match_id else "cancel")),
    ]
    return Content(text, finished(rows))


def stalled(scene: AnyScene, table_name: str) -> Content:
    words = scene.words
    ways_on = (scene.button(words.plain(f"button-{v}"), v, IN_LOBBY) for v in ("addbot", "stop"))
    return Content(words("match-stalled", table=table_name), (tuple(ways_on),))


def _seat_lines(scene: AnyScene) -> list[str]:
    words, table = scene.words, scene.table
    lines: list[str] = [
        scene.with_level(n) + (words("seat-away") if seat.player in table.away else "")
        for n, seat in enumerate(scene.seats)
    ]
    by_team = [
        words(f"team-line-{place % 2}", who=words("open-seat") if seat is None else lines[seat])
        for place, seat in enumerate(table.line_up)
    ]
    return [*by_team] or lines


def _what_next(scene: AnyScene, held: dict[int, str]) -> list[Markup]:
    if scene.table.is_pausing:
        return [scene.words("lobby-pause", time=scene.deadline)]
    return [lobby_advice(scene, [*held.values()]), scene.words("lobby-closes", time=scene.deadline)]


def _choices(scene: AnyScene, offered: Sequence[str]) -> Keyboard:
    words, length = scene.words, scene.table.match.length
    games = (
        scene.button(words.plain("button-switch", game=words(f"game-{key}")), "open", key)
        for key in offered
        if key != scene.game.key
    )
    lengths = (
        scene.button(
            ("✓ " if n == length else "") + words.plain("button-hands", hands=n), "open", str(n)
        )
        for n in sorted({*USUAL_LENGTHS, length})
    )
    return [*in_rows([*games], 2), tuple(lengths)]


def _partner_buttons(scene: AnyScene, reader: int | None) -> list[Button]:
    seats = ((n, scene.seats[n]) for n in scene.table.partners_on_offer)
    labels = {
        seat.player: scene.words.plain("button-partner", who=scene.who(n)) for n, seat in seats
    }
    return [scene.button(label, "partner", f"={p}") for p, label in labels.items() if p != reader]


def _level_buttons(scene: AnyScene) -> tuple[Button, ...]:
    levels = scene.table.levels
    labels = {n: "✓ " * (levels == {n}) + scene.words.plain(f"level-{n}") for n in Level if levels}
    return tuple(scene.button(label, "level", level) for level, label in labels.items())


def _unseat_buttons(scene: AnyScene, held: dict[int, str], reader: int | None) -> list[Button]:
    names = {scene.seats[n].player: scene.who(n) for n in scene.table.removable_by(reader)}
    names |= {player: scene.words.name(name) for player, name in held.items() if player != reader}
    buttons = [scene.button(f"✖️ {name}", "kick", f"={player}") for player, name in names.items()]
    return buttons[:MOST_UNSEAT_BUTTONS]
