"""Choosing rows: the test share, and samples."""

import numpy as np

from guiapp.core.arrays import Bools, Ints
from guiapp.core.data.dataset import Dataset

_GOLDEN = (5**0.5 - 1) / 2


def held_out(data: Dataset, share: float, seed: int) -> Bools:
    """A stratified test share. A row's place in the draw follows from its id, so edits hardly disturb it."""
    test = np.zeros(len(data), bool)
    if share:
        lots = np.random.default_rng([seed, 2]).random(data.row_ids.max(initial=0) + 1)[data.row_ids]
        for label in range(len(data.classes)):
            rows = np.flatnonzero(data.y == label)
            if (count := min(round(share * len(rows)), len(rows) - 1)) > 0:
                test[rows[np.argpartition(lots[rows], count)[:count]]] = True
    return test


def spread_sample(rows: int, count: int) -> Ints:
    """About `count` rows, evenly spread but with no period that sorted data could share."""
    edges = np.arange(count + 1) * rows // count
    return edges[:-1] + (np.arange(count) * _GOLDEN % 1 * np.diff(edges)).astype(int)
