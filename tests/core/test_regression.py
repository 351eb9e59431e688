"""The fit behind the computers' chances."""

from math import log

import numpy as np
import pytest

from tools.training.regression import fit_log_odds


def test_an_input_that_never_varies_gets_no_weight():
    inputs = np.array([[1.0, 0.0]] * 4)
    three_wins_to_one = np.array([True, True, True, False])
    assert fit_log_odds(inputs, three_wins_to_one) == pytest.approx([log(3), 0])
