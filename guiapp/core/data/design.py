"""The design matrix: a data set's rows as a model sees them."""

import numpy as np

from guiapp.core.arrays import Bools, Floats, Ints
from guiapp.core.blocks import blocks
from guiapp.core.data.dataset import Dataset
from guiapp.core.data.features import Features, Scaling, Term
from guiapp.core.refusal import Refusal

_LARGEST_TERM = 1e140  # curvatures and scores are sums of squares of terms


class Design:
    """The rows split, scaled and expanded into terms. μ and σ come from the training rows alone.

    `matrix` (terms × rows) and `y` are the training rows, and `test_matrix` and `test_y` the test rows.
    """

    def __init__(self, data: Dataset, is_test: Bools, standardize: bool, terms: tuple[Term, ...]) -> None:
        self.is_test = is_test
        test_rows = np.flatnonzero(is_test)
        self._train_rows = np.flatnonzero(~is_test) if len(test_rows) else None
        rows = slice(None) if self._train_rows is None else self._train_rows
        x, self.y, self.test_y = data.x[rows], data.y[rows], data.y[test_rows]
        self.standard = Scaling.of(x)  # whether or not training uses it
        self.features = Features(self.standard if standardize else Scaling.none(x.shape[1]), terms)
        if not standardize:
            size = np.abs([self.standard.mean, np.nan_to_num(self.standard.spread, posinf=0)]).max()
            if size > _LARGEST_TERM ** (1 / self.features.degree):
                raise Refusal("values-too-large")
        self.matrix, self.test_matrix = self._expand(x), self._expand(data.x[test_rows])

    def part(self, test: bool) -> tuple[Floats, Ints]:
        """The matrix and the classes of the test rows, or else of the training rows."""
        return (self.test_matrix, self.test_y) if test else (self.matrix, self.y)

    def data_rows(self, training_rows: Ints) -> Ints:
        """Where these training rows are in the data set."""
        return training_rows if self._train_rows is None else self._train_rows[training_rows]

    def _expand(self, x: Floats) -> Floats:
        matrix = np.empty((len(self.features.terms), len(x)))
        try:
            with np.errstate(over="raise", under="ignore"):
                for block in blocks(len(x), len(matrix)):
                    self.features.expand(x[block], out=matrix[:, block])
        except FloatingPointError:
            raise Refusal("values-too-large") from None
        return matrix
