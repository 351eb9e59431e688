"""A measurement with its interval, and the progress bar shown while it is taken."""

from collections.abc import Iterable, Sequence
from statistics import fmean, stdev
from typing import NamedTuple, Self

import numpy as np
from tqdm import tqdm

_Z_95 = 1.96


class Estimate(NamedTuple):
    """A mean, and half the width of its 95% interval."""

    mean: float
    margin: float

    @classmethod
    def of(cls, samples: Sequence[float]) -> Self:
        """`samples` must be independent: one for each deal, however often that deal was played."""
        return cls(fmean(samples), _Z_95 * stdev(samples) / len(samples) ** 0.5)

    def __str__(self) -> str:
        return f"{self.mean:.3f} ± {self.margin:.3f}"


Figure = tuple[str, object]
"""What was measured, and the result."""


def milliseconds(seconds: Sequence[float]) -> str:
    """The median, the 99th percentile and the most."""
    return ", ".join(f"{time:.1f}" for time in 1000 * np.percentile(seconds, (50, 99, 100)))


def progress(deals: int, label: str) -> Iterable[int]:
    return tqdm(range(deals), desc=label, unit="deal", leave=False, mininterval=1)
