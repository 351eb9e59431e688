"""The play picker: whole plays as buttons, and folders where there are too many for one page."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from enum import StrEnum
from typing import Generic, NamedTuple, TypeVar

from core.climbing.tricks import APlay

ALL_AT_ONCE = 16  # this many plays need no folders
SHORTLIST = 8
PAGE = 48
MOST_FOLDERS = 80


_Key = TypeVar("_Key", bound=Hashable)


class Folder(NamedTuple, Generic[APlay]):
    path: str
    first: APlay
    shared: int = 0  # how many traits its plays share; none for a whole kind


class Menu(NamedTuple, Generic[APlay]):
    plays: list[APlay]
    folders: list[Folder[APlay]]
    back: str | None = None  # the path one level up; None at the top


def menu_at(plays: list[APlay], kinds: Iterable[StrEnum], path: str, is_lead: bool) -> Menu[APlay]:
    """`plays` come likeliest first. Answers are put in order of rank."""
    page = _page_at(plays, kinds, path)
    if is_lead or page.back is not None or len(page.plays) < 2:
        return page
    return page._replace(plays=sorted(page.plays, key=lambda play: (play.tier, play.traits)))


def _page_at(plays: list[APlay], kinds: Iterable[StrEnum], path: str) -> Menu[APlay]:
    """A path is a kind, then folders' places; if unknown, the top."""
    name, *places = path.split("/")
    if chosen := [play for play in plays if play.kind == name]:
        return _inside(sorted(chosen, key=lambda play: play.traits), name, places, 0)
    if len(plays) <= ALL_AT_ONCE:
        return Menu(plays, [])
    # A kind with one play left over is better offered as that play than as a folder.
    rest = _grouped(plays[SHORTLIST:], lambda play: play.kind)
    lone = [group[0] for group in rest.values() if len(group) == 1]
    crowded = [Folder(kind.value, rest[kind][0]) for kind in kinds if len(rest.get(kind, ())) > 1]
    return Menu(plays[:SHORTLIST] + lone, crowded)


def _inside(plays: list[APlay], path: str, places: Sequence[str], shared: int) -> Menu[APlay]:
    back = path.rpartition("/")[0]
    if len(plays) <= PAGE:
        return Menu(plays, [], back)
    groups = _split(plays, shared)
    # One tap fewer, if the folders that would themselves be split can all be on this page.
    finer = [
        part
        for depth, group in groups
        for part in (_split(group, depth) if len(group) > PAGE else [(depth, group)])
    ]
    by_place = {
        str(n): part for n, part in enumerate(finer if len(finer) <= MOST_FOLDERS else groups)
    }
    if places and places[0] in by_place:
        depth, group = by_place[places[0]]
        return _inside(group, f"{path}/{places[0]}", places[1:], depth)
    folders = [Folder(f"{path}/{n}", group[0], depth) for n, (depth, group) in by_place.items()]
    return Menu([], folders, back)


def _split(plays: list[APlay], shared: int) -> list[tuple[int, list[APlay]]]:
    """By the first trait in which they differ."""
    groups = _grouped(plays, lambda play: play.traits[: shared + 1])
    if len(groups) == 1:
        return _split(plays, shared + 1)
    return [(shared + 1, group) for group in groups.values()]


def _grouped(plays: Iterable[APlay], key: Callable[[APlay], _Key]) -> dict[_Key, list[APlay]]:
    groups: dict[_Key, list[APlay]] = {}
    for play in plays:
        groups.setdefault(key(play), []).append(play)
    return groups
