"""Logistic regression, by Newton's method."""

import numpy as np
from numpy.typing import NDArray

Reals = NDArray[np.float64]


def fit_log_odds(inputs: Reals, won: NDArray[np.bool_], counts: Reals | float = 1) -> Reals:
    """Each row of `inputs` weighs as much as its entry in `counts`."""
    weights = np.zeros(inputs.shape[1])
    for _ in range(8):
        chances = 1 / (1 + np.exp(-inputs @ weights))
        curvature = (inputs.T * chances * (1 - chances) * counts) @ inputs
        # Least squares, since in a small sample an input may never vary.
        weights += np.linalg.lstsq(curvature, inputs.T @ ((won - chances) * counts))[0]
    return weights
