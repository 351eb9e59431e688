"""A player's private panel: their cards, enough of the table to play from, and their moves."""

from markupsafe import Markup

from bot.chat.content import Button, Content, for_an_alert
from bot.chat.intents import Action
from bot.chat.pictures import Row
from bot.chat.subjects import PLAIN, Focus
from bot.chat.views.buttons import Keyboard, finished, hand_button, keyboard, move_button
from bot.chat.views.table import (
    hint_button,
    rules_button,
    state_of_play,
    title,
    unseat_buttons,
    vote_buttons,
    whose_turn,
)
from bot.games.advice import grounds
from bot.games.company import waiting_lines
from bot.games.presenter import Scene
from bot.locales.translator import Translator, paragraphs, signed
from bot.sessions.offers import Act, Offers, offers
from core.game import AnySeatView, Move

SEAL_DIGITS = 20
MOST_SHOWN = 4


def panel(
    scene: Scene,
    view: AnySeatView,
    place: str,
    focus: Focus = PLAIN,
    live: bool = False,
    auto_pass: bool | None = None,
) -> Content:
    """`place` names the group; without one, the panel is the table. `live`: it follows every move.

    `auto_pass` is the reader's setting, given only when they can do nothing but pass.
    """
    words, seat = scene.words, view.seat
    cards = my_cards(scene, view)
    picture = (Row(view.cards, wilds=scene.wilds),) if view.cards else ()
    if scene.result:
        ended = words("panel-ended", points=signed(scene.result.points[seat]))
        won = words("panel-winners", who=scene.winners)
        again = hand_button(scene, words.plain("button-again"), "again")
        return Content(
            paragraphs(
                [title(words, scene.game_name, place)], cards, _ending(scene, seat), [won, ended]
            ),
            ((again,),),
            picture,
        )
    # Otherwise it says nothing off turn that others' moves would outdate, so they cost no edit.
    follows = (live and scene.game.has_choices) or not place or scene.waiting == (seat,)
    top = state_of_play(scene, place) if follows else [[title(words, scene.game_name, place)]]
    turn = whose_turn(scene, seat) if follows or seat in scene.waiting else []
    if scene.seats[seat].auto:
        turn.append(words("panel-auto"))
    hint = _asked_for(scene, focus)
    # A game against computers, or in a contest, has had no lobby to show the commitment.
    seal = [words("seal", commitment=scene.table.commitment[:SEAL_DIGITS])]
    seal *= scene.is_solo or (scene.table.contest is not None and seat not in scene.table.movers)
    turn = turn or [words("panel-waiting")]
    votes = waiting_lines(scene) if follows else []
    # The cards come late, to stay in sight above the buttons.
    intro = _first_words(scene) if scene.is_new_to(seat) else []
    text = paragraphs(
        [*top[0], *seal], intro, *top[1:], votes, [*cards[1:], *cards[:1]], turn, hint
    )
    offered = offers(scene.table, scene.seats[seat].player)
    rows = _buttons(scene, view, focus, offered)
    if auto_pass is not None and not scene.seats[seat].auto:
        label, wish = ("button-auto-pass-off", "off") if auto_pass else ("button-auto-pass", "on")
        rows.insert(-1, (hand_button(scene, words.plain(label), "autopass", wish),))
    if intro and seat not in scene.table.movers and not scene.table.has_clock:
        rows.append((Button(words.plain("button-learn"), Action("learn", scene.game.family).data),))
    has_asked = scene.table.drop_votes or scene.table.stop_votes
    if scene.table.is_invited or (scene.table.match_id and not place) or (follows and has_asked):
        rows.append(vote_buttons(scene, offered))
    if seat not in scene.table.movers:  # after that they have accepted the company
        rows += unseat_buttons(scene, offered)
    return Content(text, finished(rows), picture)


def _first_words(scene: Scene) -> list[Markup]:
    goal, terms = (scene.words(f"{part}-{scene.game.family}") for part in ("goal", "terms"))
    return [goal, Markup("<blockquote expandable>{}</blockquote>").format(terms)]


def summary(scene: Scene, view: AnySeatView, focus: Focus) -> Markup:
    if lines := _asked_for(scene, focus):
        commands = [scene.command(move) for move in focus.choices]
        # An alert is short, so cards that are the same as the last reading's are left out.
        parts = [command.partition("=") for command in commands]
        short = (
            ("" if place and cards == parts[place - 1][0] else cards) + sign + reading
            for place, (cards, sign, reading) in enumerate(parts)
        )
        asked = [*lines, " ".join(short)]
        return for_an_alert(paragraphs(asked, [cards_line(scene, view)]), paragraphs(asked))
    lines = my_cards(scene, view) or [scene.words("climb-went-out")]
    return for_an_alert(paragraphs(lines[:2]), paragraphs(lines[:1]))


def last_words(scene: Scene, view: AnySeatView) -> list[Markup]:
    """What a result in a DM adds for its reader."""
    assert scene.result
    points = scene.words("panel-ended", points=signed(scene.result.points[view.seat]))
    is_shown = bool(scene.shown_cards(view.seat)[0])
    return [*my_cards(scene, view)[is_shown:], points]


def closed(words: Translator, game: Markup, place: str, why: str) -> Markup:
    return paragraphs([title(words, game, place)], [words(f"closed-{why}")])


def _ending(scene: Scene, reader: int) -> list[Markup]:
    """How the hand ended, with the others' cards if a panel has room for them."""
    others = {s: scene.shown_cards(s)[1] for s in range(len(scene.seats)) if s != reader}
    shown = [scene.words("panel-shown", who=scene.who(s), cards=c) for s, c in others.items() if c]
    return [*scene.outcome(), *(shown if len(shown) <= MOST_SHOWN else ())]


def _buttons(scene: Scene, view: AnySeatView, focus: Focus, offered: Offers) -> Keyboard:
    words, label = scene.words, scene.move_label
    if scene.seats[view.seat].auto:
        return [(hand_button(scene, words.plain("button-auto-off"), "auto", "off", "primary"),)]
    rows = keyboard(scene, scene.panel_keys(view, focus.path))
    if focus.choices:
        rows = [(move_button(scene, label(move), move, "success"),) for move in focus.choices]
        rows.append((move_button(scene, words.plain("button-back"), Move("menu")),))
    if focus.hint:
        rows.insert(0, (move_button(scene, f"💡 {label(focus.hint)}", focus.hint, "success"),))
    if rows and scene.game.has_choices:  # off turn too, so that the rows above keep their places
        auto = (hand_button(scene, words.plain("button-auto-on"), "auto", "on"),)
        hint = hint_button(scene, offered, view.seat in scene.waiting)
        rows.append((*hint, *auto * (Act.AUTO in offered), rules_button(scene)))
    return rows


def my_cards(scene: Scene, view: AnySeatView) -> list[Markup]:
    if not view.cards:
        return []
    return [cards_line(scene, view), *scene.about_cards(view)]


def cards_line(scene: Scene, view: AnySeatView) -> Markup:
    return scene.words("my-cards", cards=scene.cards(view.cards), seat=view.seat + 1)


def _asked_for(scene: Scene, focus: Focus) -> list[Markup]:
    if focus.choices:
        return [scene.words("which-play")]
    if (move := focus.hint) is None:
        return []
    label, command = scene.move_label(move), scene.command(move)
    hint = scene.words("hint", move=label, command=command)
    return [hint, grounds(scene, focus.percent, focus.grounds)]
