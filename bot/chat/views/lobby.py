"""The table's message before the deal: a lobby, or the pause between a match's hands."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.chat.content import Button, Content
from bot.chat.intents import IN_LOBBY
from bot.chat.views.buttons import Keyboard, finished, hand_button
from bot.chat.views.table import dm_link, rules_button, unseat_buttons
from bot.games.company import invitation_path, lobby_advice, waiting_lines
from bot.games.house_rules import house_rule_lines
from bot.games.links import T_ME, start_link
from bot.games.parts import in_rows
from bot.games.presenter import Scene
from bot.games.registry import carry_lines
from bot.locales.translator import paragraphs
from bot.sessions.offers import Act, offers, to_anyone
from core.game import Level
from core.lengths import USUAL_LENGTHS


def lobby(scene: Scene, username: str, reader: int | None, games: Sequence[str]) -> Content:
    """`reader` is set in a DM. `games` are those to switch to, once someone asks to see them."""
    words, table, game = scene.words, scene.table, scene.game
    seated, link = len(scene.seats), start_link(username, table.token or "")
    cuts = [words("lobby-cuts", cuts=" / ".join(table.cuts))] if table.cuts else []
    text = paragraphs(
        [
            words("lobby-title", game=scene.game_name, seated=seated, most=game.seats[-1]),
            *scene.match_line,
            *carry_lines(words, game, table.series.carry),
        ],
        _seat_lines(scene),
        _what_next(scene),
        [words("lobby-link", link=link)] if table.token and not table.match_id else [],
        waiting_lines(scene),
        house_rule_lines(words, scene.rules, game),
        [words("lobby-commitment", commitment=table.commitment), *cuts],
    )

    offered = offers(table, reader) if reader else to_anyone(table)

    def buttons(*acts: Act) -> tuple[Button, ...]:
        labels = {act: words.plain(f"button-{act}") for act in acts if act in offered}
        return tuple(hand_button(scene, label, act, IN_LOBBY) for act, label in labels.items())

    # Deal is there from the start, as the edit that shows the last to join may be paced.
    style = "primary" if Act.DEAL in offered else None
    deal = hand_button(scene, words.plain("button-begin"), "begin", IN_LOBBY, style)
    if table.is_private:
        return Content(text, ((deal, *buttons(Act.STOP)),))
    way_in = hand_button(scene, words.plain("button-join"), Act.JOIN, game.key, "success")
    if len(table.people) == game.seats[-1]:
        way_in = hand_button(scene, words.plain("button-queue"), Act.JOIN, game.key)
    if Act.SHARE in offered:
        share = invitation_path(scene, username)
        way_in = Button(words.plain("button-share"), url=T_ME + share, style="success")
    partners = (
        hand_button(
            scene, words.plain("button-partner", who=scene.name_of(p)), Act.PARTNER, f"={p}"
        )
        for p in offered.partners
    )
    more = [(hand_button(scene, words.plain("button-choices"), "choices", IN_LOBBY),)]
    dm = (dm_link(scene, username),) if table.in_group else ()
    rows = [
        (way_in, deal),
        *in_rows([*partners], 2),
        buttons(Act.ADD_COMPUTER, Act.LEAVE),
        buttons(Act.FILL),
        _level_buttons(scene) if Act.SET_LEVEL in offered else (),
        *unseat_buttons(scene, offered),
        *((_choices(scene, games) if games else more) if Act.CHANGE in offered else ()),
        (rules_button(scene), *dm, *buttons(Act.STOP, Act.CLOSE)),
    ]
    return Content(text, finished(rows))


def stalled(scene: Scene, table_name: str) -> Content:
    words = scene.words
    ways_on = (
        hand_button(scene, words.plain(f"button-{v}"), v, IN_LOBBY) for v in ("addbot", "stop")
    )
    return Content(words("match-stalled", table=table_name), (tuple(ways_on),))


def _seat_lines(scene: Scene) -> list[str]:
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


def _what_next(scene: Scene) -> list[Markup]:
    if scene.table.is_pausing:
        return [scene.words("lobby-pause", time=scene.deadline)]
    return [lobby_advice(scene), scene.words("lobby-closes", time=scene.deadline)]


def _choices(scene: Scene, offered: Sequence[str]) -> Keyboard:
    words, length = scene.words, scene.table.series.length
    games = (
        hand_button(scene, words.plain("button-switch", game=words(f"game-{key}")), "open", key)
        for key in offered
        if key != scene.game.key
    )
    lengths = (
        hand_button(
            scene,
            ("✓ " if n == length else "") + words.plain("button-hands", hands=n),
            "open",
            str(n),
        )
        for n in sorted({*USUAL_LENGTHS, length})
    )
    return [*in_rows([*games], 2), tuple(lengths)]


def _level_buttons(scene: Scene) -> tuple[Button, ...]:
    levels = scene.table.levels
    labels = {n: "✓ " * (levels == {n}) + scene.words.plain(f"level-{n}") for n in Level}
    return tuple(hand_button(scene, label, "level", level) for level, label in labels.items())
