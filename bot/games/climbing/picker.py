"""A page of the play picker, as rows of buttons in the chat."""

from typing import TYPE_CHECKING, Any

from bot.games.parts import Key, Keys
from core.climbing.picker import Folder, Menu
from core.climbing.tricks import APlay
from core.game import Move

if TYPE_CHECKING:
    from bot.games.climbing.presenter import Climbing

ROW_CHARACTERS = 28.5  # what a row of buttons holds at 320 pixels
# On a lead's first page, plays give way to folders, or a phone has no room for the cards above.
MOST_ROWS, FEWEST_PLAY_ROWS = 5, 2
UNCUT = "all"  # the path of the first page with nothing left out


def picker_keys(scene: "Climbing[Any, Any, APlay]", page: Menu[APlay], path: str) -> Keys:
    def play_key(play: APlay) -> Key:
        return Key(scene.spell_play(play), scene.move_for(play))

    def folder_key(folder: Folder[APlay]) -> Key:
        short, kind = f"folder-{folder.first.kind}", f"kind-{folder.first.kind}"
        name = scene.words.plain(short if scene.words.has(short) else kind)
        return Key(
            f"{scene.shared_traits(folder) if folder.shared else name} …", Move("menu", folder.path)
        )

    plays, folders = [*map(play_key, page.plays)], [*map(folder_key, page.folders)]
    is_first_of_a_lead = page.back is None and scene.public.to_beat is None and path != UNCUT
    while is_first_of_a_lead and len(_packed(plays)) > max(
        MOST_ROWS - len(_packed(folders)), FEWEST_PLAY_ROWS
    ):
        dropped = page.plays[len(plays := plays[:-1])]
        folders = [*dict.fromkeys([*folders, folder_key(Folder(dropped.kind.value, dropped))])]
    more = Key(f"{scene.words.plain('folder-more')} …", Move("menu", UNCUT))
    while is_first_of_a_lead and len(_packed(folders)) > MOST_ROWS - FEWEST_PLAY_ROWS:
        folders = [*folders[: -1 - (more in folders)], more]
    back = Key(scene.words.plain("button-back"), Move("menu", page.back or ""))
    return [*_packed(plays), *_packed(folders), () if page.back is None else (back,)]


def _packed(keys: list[Key]) -> Keys:
    """Buttons in a row are equally wide, so the longest label decides how many fit."""
    rows: Keys = []
    while keys:
        fits = (n for n in (4, 3, 2) if n * max(map(_width, keys[:n])) <= ROW_CHARACTERS)
        rows.append(tuple(keys[: next(fits, 1)]))
        keys = keys[len(rows[-1]) :]
    return rows


def _width(key: Key) -> float:
    return sum(0.4 if char in " ·" else 1 if char < "\u2600" else 2 for char in key.label)
