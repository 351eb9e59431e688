"""The table's message, while a hand is in play. Everyone sees it."""

from markupsafe import Markup

from bot.chat.content import Button, Content
from bot.chat.intents import Action
from bot.chat.views.buttons import Keyboard, finished, hand_button, keyboard, move_button
from bot.games.company import waiting_lines
from bot.games.links import start_link
from bot.games.parts import in_rows
from bot.games.presenter import Scene
from bot.locales.translator import Translator, paragraphs
from bot.sessions.offers import Act, Offers, offers
from core.game import Move
from core.series import Closing

TIP_ROUNDS = 2
MOST_UNSEAT_BUTTONS = 6
_MENTION = Markup('<a href="tg://user?id={}">{}</a>')


def in_play(scene: Scene, username: str) -> Content:
    words, offered = scene.words, offers(scene.table, scene.table.people[0])
    cards = (hand_button(scene, words.plain("button-hand"), "hand"), *hint_button(scene, offered))
    rows = [
        *keyboard(scene, scene.table_keys()),
        (*cards, dm_link(scene, username)),
        (hand_button(scene, words.plain("button-queue"), "join"), *vote_buttons(scene, offered)),
    ]
    # Later on, the room is better spent on keeping the seats on a phone's screen.
    is_early = len(scene.table.movers) < TIP_ROUNDS * len(scene.seats)
    tip = [words(f"tip-{scene.game.family}")] if is_early else []
    text = paragraphs(*state_of_play(scene), whose_turn(scene), waiting_lines(scene), tip)
    return Content(text, finished(rows))


def vote_buttons(scene: Scene, offered: Offers) -> tuple[Button, ...]:
    acts = (act for act in (Act.DROP, Act.STOP) if act in offered)
    return tuple(hand_button(scene, scene.words.plain(f"button-{act}"), act) for act in acts)


def unseat_buttons(scene: Scene, offered: Offers) -> Keyboard:
    players = offered.to_unseat[:MOST_UNSEAT_BUTTONS]
    return in_rows(
        [hand_button(scene, f"✖️ {scene.name_of(p)}", Act.UNSEAT, f"={p}") for p in players], 2
    )


def state_of_play(scene: Scene, place: str = "") -> list[list[Markup]]:
    seats = [
        scene.seat_line(index) + (scene.words("seat-auto") if seat.auto else "")
        for index, seat in enumerate(scene.seats)
    ]
    recent = Markup("\n").join(scene.recent())
    quoted = Markup("<blockquote>{}</blockquote>").format(recent) if recent else Markup()
    return [
        [title(scene.words, scene.game_name, place), *scene.match_line, *scene.status()],
        [*seats, quoted],
    ]


def title(words: Translator, game: Markup, place: str) -> Markup:
    return words("title-in" if place else "title", game=game, place=place)


def whose_turn(scene: Scene, reader: int | None = None) -> list[Markup]:
    untimed = "" if scene.table.has_clock else "-untimed"
    if reader in scene.waiting and reader is not None and not scene.seats[reader].auto:
        line = scene.words(f"turn-yours{untimed}", time=scene.deadline)
    elif len(scene.waiting) == 1:
        [seat] = scene.waiting
        message = "turn-thinking" if scene.seats[seat].plays_itself else f"turn-of{untimed}"
        line = scene.words(message, who=scene.who(seat), time=scene.deadline)
    else:
        line = scene.words(f"turn-all{untimed}", time=scene.deadline)
    return [*scene.prompt(), line]


def hint_button(scene: Scene, offered: Offers, for_this_turn: bool = True) -> tuple[Button, ...]:
    if Act.HINT not in offered:
        return ()
    label = scene.words.plain("button-hint")
    return (
        move_button(scene, label, Move("hint"))
        if for_this_turn
        else hand_button(scene, label, "hint"),
    )


def rules_button(scene: Scene) -> Button:
    return hand_button(scene, scene.words.plain("button-rules"), "rules", scene.game.key)


def dm_link(scene: Scene, username: str) -> Button:
    return Button(scene.words.plain("button-dm"), url=start_link(username, "hand"))


def closed(words: Translator, why: str, game: Markup | None = None) -> Content:
    again = Button(words.plain("button-deal"), Action("open").data, style="primary")
    if why in (Closing.GIVEN_UP, Closing.TIME_UP):
        again = Button(words.plain("button-daily"), Action("report", "day").data, style="primary")
    return Content(paragraphs([game or "", words(f"closed-{why}")]), ((again,),))


def reminder(scene: Scene, seats: tuple[int, ...]) -> Content:
    mentions = Markup(" ").join(_MENTION.format(scene.seats[s].player, scene.who(s)) for s in seats)
    button = hand_button(scene, scene.words.plain("button-hand"), "hand")
    return Content(scene.words("reminder", who=mentions, time=scene.deadline), ((button,),))


def seated(words: Translator, person: int, name: str, game: Markup, place: str) -> Markup:
    mention = _MENTION.format(person, words.name(name))
    return words("seated-from-queue", who=mention, game=game, place=place)


def made_way(words: Translator, person: int, name: str, table_name: str, hand_id: str) -> Content:
    queue = Button(words.plain("button-queue"), Action("again", hand=hand_id).data)
    mention = _MENTION.format(person, words.name(name))
    return Content(words("made-way", who=mention, table=table_name), ((queue,),))
