"""The table's message, from the lobby to the result. Everyone sees these."""

from markupsafe import Markup

from bot.chat.content import Button, Content
from bot.chat.intents import IN_LOBBY, Action
from bot.chat.views.games import view_of
from bot.chat.views.house_rules import house_rule_lines
from bot.chat.views.scene import AnyScene, Keyboard, finished
from bot.locales.translator import Translator, paragraphs, signed
from core.game import Move
from core.games import GAMES

INDENT = "\u2003\u2002"  # about as wide as the emoji that starts the line above


def lobby(scene: AnyScene, username: str, awaited: list[str]) -> Content:
    words, game, seated = scene.words, scene.game, len(scene.seats)
    if awaited:
        advice = "lobby-rematch"
    elif seated in game.seats:
        advice = "lobby-ready"
    else:
        advice = "lobby-alone" if seated == 1 else "lobby-short"
    cuts = [words("lobby-cuts", cuts=" / ".join(scene.cuts))] if scene.cuts else []
    text = paragraphs(
        [words("lobby-title", game=scene.game_name, seated=seated, most=game.seats[-1])],
        map(scene.who, range(seated)),
        [
            words(advice, names=words.plain("name-separator").join(map(words.name, awaited))),
            words("lobby-closes", time=scene.deadline),
        ],
        house_rule_lines(words, scene.rules, game),
        [words("lobby-commitment", commitment=scene.commitment), *cuts],
    )

    def button(verb: str, style: str | None = None) -> Button:
        return scene.button(words.plain(f"button-{verb}"), verb, IN_LOBBY, style)

    switches = (
        scene.button(words.plain("button-switch", game=words(f"game-{key}")), "open", key)
        for key in GAMES
        if key != game.key
    )
    rows = [
        # Deal is there from the start, as the edit that shows the last to join may be paced.
        (button("join", "success"), button("begin", "primary" if seated in game.seats else None)),
        (button("addbot"), button("leave")),
        tuple(switches),
        (rules_button(scene), dm_link(scene, username), button("cancel")),
    ]
    return Content(text, finished(rows))


def in_play(scene: AnyScene, username: str) -> Content:
    words = scene.words
    cards = (scene.button(words.plain("button-hand"), "hand"), *hint_button(scene))
    rows = [*view_of(scene).table_buttons(scene), (*cards, dm_link(scene, username))]
    tip = words(f"tip-{scene.game.key}")
    return Content(paragraphs(*state_of_play(scene), whose_turn(scene), [tip]), finished(rows))


def state_of_play(scene: AnyScene, place: str = "") -> list[list[Markup]]:
    view = view_of(scene)
    seats = [
        view.seat_line(scene, index) + (scene.words("seat-auto") if seat.auto else "")
        for index, seat in enumerate(scene.seats)
    ]
    recent = Markup("\n").join(view.recent(scene))
    quoted = Markup("<blockquote>{}</blockquote>").format(recent) if recent else Markup()
    return [[title(scene.words, scene.game.key, place), *view.status(scene)], [*seats, quoted]]


def title(words: Translator, game_key: str, place: str) -> Markup:
    return words("title-in" if place else "title", game=words(f"game-{game_key}"), place=place)


def whose_turn(scene: AnyScene, reader: int | None = None) -> list[Markup]:
    if reader in scene.waiting and reader is not None and not scene.seats[reader].auto:
        line = scene.words("turn-yours", time=scene.deadline)
    elif len(scene.waiting) == 1:
        [seat] = scene.waiting
        message = "turn-thinking" if scene.seats[seat].plays_itself else "turn-of"
        line = scene.words(message, who=scene.who(seat), time=scene.deadline)
    else:
        line = scene.words("turn-all", time=scene.deadline)
    return [*view_of(scene).prompt(scene), line]


def hint_button(scene: AnyScene, for_this_turn: bool = True) -> tuple[Button, ...]:
    if not (scene.rules.hints and scene.game.has_choices):
        return ()
    label = scene.words.plain("button-hint")
    return (
        scene.turn_button(label, Move("hint")) if for_this_turn else scene.button(label, "hint"),
    )


def rules_button(scene: AnyScene) -> Button:
    return scene.button(scene.words.plain("button-rules"), "rules", scene.game.key)


def dm_link(scene: AnyScene, username: str) -> Button:
    return Button(scene.words.plain("button-dm"), url=f"https://t.me/{username}?start=hand")


def result(scene: AnyScene, postscript: list[Markup]) -> Content:
    assert scene.result
    words, view, (points, winners) = scene.words, view_of(scene), scene.result
    shown = [view.shown_cards(scene, seat) for seat in range(len(scene.seats))]
    lines: list[str] = []
    for seat, (_, cards) in enumerate(shown):
        line = "result-winner" if seat in winners else "result-loser"
        lines.append(words(line, who=scene.who(seat), points=signed(points[seat])))
        lines.append(cards and INDENT + cards)
    text = paragraphs(
        [words("result-title", game=scene.game_name, who=winners_of(scene), count=len(winners))],
        lines,
        view.outcome(scene),
        postscript,
    )
    ranked = not any(seat.is_computer for seat in scene.seats)
    extras = ("score", "top", "verify") if ranked else ("score", "verify")
    mine = [scene.button(words.plain("button-hand"), "hand")] if hides_cards(scene) else []
    rows: Keyboard = [
        (scene.button(words.plain("button-again"), "again", style="primary"), *mine),
        tuple(scene.button(words.plain(f"button-{v}"), v) for v in extras),
    ]
    return Content(text, finished(rows), tuple(row for row, _ in shown if row))


def hides_cards(scene: AnyScene) -> bool:
    """Whether the result leaves any person's hand unshown."""
    view = view_of(scene)
    people = (index for index, seat in enumerate(scene.seats) if not seat.is_computer)
    return not all(view.shown_cards(scene, seat)[1] for seat in people)


def winners_of(scene: AnyScene) -> str:
    assert scene.result
    return scene.words.plain("name-separator").join(map(scene.who, scene.result.winners))


def closed(words: Translator, why: str) -> Content:
    again = Button(words.plain("button-deal"), Action("open").data, style="primary")
    return Content(words(f"closed-{why}"), ((again,),))


def reminder(scene: AnyScene, seats: tuple[int, ...]) -> Content:
    link = Markup('<a href="tg://user?id={}">{}</a>')
    mentions = Markup(" ").join(link.format(scene.seats[s].player, scene.who(s)) for s in seats)
    button = scene.button(scene.words.plain("button-hand"), "hand")
    return Content(scene.words("reminder", who=mentions, time=scene.deadline), ((button,),))
