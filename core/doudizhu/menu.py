"""The play picker: whole plays as buttons, any of them within three taps."""

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple, TypeVar

from core.doudizhu.order import likeliest_first
from core.doudizhu.plays import Kind, Play
from core.doudizhu.ranks import Ranks, format_ranks

ALL_AT_ONCE = 16  # this many plays need no folders
SHORTLIST = 8
PAGE = 48

_Key = TypeVar("_Key", bound=Hashable)


class Folder(NamedTuple):
    path: str
    kind: Kind
    stem: Ranks = ()  # the cards that its plays share; none for a whole kind


class Menu(NamedTuple):
    plays: list[Play]
    folders: list[Folder]
    back: str | None = None  # the path one level up; None at the top
    likeliest: Play | None = None  # among answers, which are in order of rank


def menu(hand: Ranks, last: Play | None, path: str = "") -> Menu:
    """The buttons at `path`; an unknown path gives the top."""
    plays = likeliest_first(hand, last)
    kinds = _grouped(plays, lambda play: play.kind)
    name, _, stem = path.partition("/")
    if chosen := next((group for kind, group in kinds.items() if kind == name), None):
        chosen.sort(key=lambda play: (len(play.ranks), play.body, play.kickers))
        if len(chosen) <= PAGE:
            return Menu(chosen, [], back="")
        stems = _by_stem(chosen)
        folders = {
            format_ranks(ranks): Folder(f"{name}/{format_ranks(ranks)}", Kind(name), ranks)
            for ranks in stems
        }
        if stem in folders:
            return Menu(stems[folders[stem].stem], [], back=name)
        return Menu([], list(folders.values()), back="")
    if len(plays) <= ALL_AT_ONCE:
        return _top(plays, [], last)
    # A kind with one play left over is better offered as that play than as a folder.
    rest = _grouped(plays[SHORTLIST:], lambda play: play.kind)
    lone = [group[0] for group in rest.values() if len(group) == 1]
    crowded = [Folder(kind.value, kind) for kind in Kind if len(rest.get(kind, ())) > 1]
    return _top(plays[:SHORTLIST] + lone, crowded, last)


def _top(plays: list[Play], folders: list[Folder], last: Play | None) -> Menu:
    if last is None or len(plays) < 2:
        return Menu(plays, folders)
    by_rank = sorted(plays, key=lambda play: (play.is_bomb, play.body[0], play.kickers))
    return Menu(by_rank, folders, likeliest=plays[0])


def _by_stem(plays: list[Play]) -> dict[Ranks, list[Play]]:
    """By body, and where one body has too many choices of kickers, by the lowest kicker too."""
    stems: dict[Ranks, list[Play]] = {}
    for body, group in _grouped(plays, lambda play: play.body).items():
        if len(group) <= PAGE:
            stems[body] = group
        else:
            stems |= _grouped(group, lambda play: play.body + play.kickers[:1])
    return stems


def _grouped(plays: Iterable[Play], key: Callable[[Play], _Key]) -> dict[_Key, list[Play]]:
    groups: dict[_Key, list[Play]] = {}
    for play in plays:
        groups.setdefault(key(play), []).append(play)
    return groups
