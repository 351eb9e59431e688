"""A page of the play picker, as rows of buttons."""

from collections.abc import Callable

from bot.chat.content import Button
from bot.chat.views.scene import AnyScene, Keyboard, in_rows
from core.climbing.picker import APlay, Folder, Menu
from core.game import Move

ROW_CHARACTERS = 28  # what a row of buttons holds at 320 pixels


def picker_rows(
    scene: AnyScene,
    page: Menu[APlay],
    offer: Callable[[APlay], tuple[str, Move]],
    shared_traits: Callable[[Folder[APlay]], str],
) -> Keyboard:
    """`offer` gives a play's label and move. `shared_traits` labels a folder inside a kind."""

    def play_button(play: APlay) -> Button:
        label, move = offer(play)
        if play == page.likeliest and scene.rules.hints:
            return scene.turn_button(f"{label} ★", move, "primary")
        return scene.turn_button(label, move)

    def folder_button(folder: Folder[APlay]) -> Button:
        kind = scene.words.plain(f"kind-{folder.first.kind}")
        label = shared_traits(folder) if folder.shared else kind
        return scene.turn_button(f"{label} …", Move("menu", folder.path))

    back = scene.turn_button(scene.words.plain("button-back"), Move("menu", page.back or ""))
    return [
        *_packed([*map(play_button, page.plays)]),
        *_packed([*map(folder_button, page.folders)]),
        () if page.back is None else (back,),
    ]


def _packed(buttons: list[Button]) -> Keyboard:
    """Buttons in a row are equally wide, so the longest label decides how many fit."""
    rows: Keyboard = []
    while buttons:
        fits = (n for n in (4, 3, 2) if n * max(map(_width, buttons[:n])) <= ROW_CHARACTERS)
        rows.append(in_rows(buttons, next(fits, 1))[0])
        buttons = buttons[len(rows[-1]) :]
    return rows


def _width(button: Button) -> float:
    return sum(0.4 if char in " ·" else 1 if char < "\u2600" else 2 for char in button.text)
