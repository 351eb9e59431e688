"""The games that can be trained, and their files of weights."""

from pathlib import Path

from core.climbing.network import BaseNetwork
from tools.training.doudizhu import DouDizhuTables, PointsTables
from tools.training.guandan import GuandanTables
from tools.training.paodekuai import PaoDeKuaiTables

GAMES: dict[str, type[DouDizhuTables | GuandanTables | PaoDeKuaiTables]] = {
    "doudizhu": DouDizhuTables,
    "doudizhu-points": PointsTables,
    "guandan": GuandanTables,
    "paodekuai": PaoDeKuaiTables,
}


def load(kind: type[BaseNetwork], path: Path) -> BaseNetwork:
    with path.open("rb") as file:
        return kind.read(file)


def save(network: BaseNetwork, path: Path) -> None:
    """Replace the file in one step, so that the arena can read it while training goes on."""
    draft = path.with_suffix(".part")
    with draft.open("wb") as file:
        network.write(file)
    draft.replace(path)
