"""The plane that the canvas shows, within the space of all features."""

from dataclasses import dataclass

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.blocks import blocks
from guiapp.core.data.dataset import Dataset
from guiapp.core.data.features import Scaling

_PLAIN_DECADES = 9  # beyond 1e±9 an axis counts in a power of ten


@dataclass(frozen=True, eq=False)
class Plane:
    """Features that it does not show are held at their means. With one feature, the label goes upwards."""

    origin: Floats  # the point drawn at (0, 0), in the data's units
    axes: Floats  # 2 × features: one unit along each axis
    duals: Floats  # features × 2: how far along each axis one unit of a feature goes
    columns: tuple[int, ...]  # none for principal components
    standardised: bool
    decades: tuple[int, int] = (0, 0)

    @property
    def is_line(self) -> bool:
        return len(self.origin) == 1

    @property
    def is_slice(self) -> bool:
        return len(self.origin) > 2

    def project(self, x: Floats) -> Floats:
        """Transposed throughout, so that numpy's inner loops run over the rows."""
        return (self.duals.T @ np.subtract(x, self.origin, order="F").T).T

    def lift(self, places: Floats) -> Floats:
        return self.origin + places @ self.axes

    def places(self, data: Dataset, positive: int) -> Floats:
        """Where each row is drawn."""
        places = np.empty((len(data), 2), order="F")  # each axis is scanned on its own
        for block in blocks(len(data), len(self.origin)):
            places[block] = self.project(data.x[block])
        if self.is_line:
            places[:, 1] = data.y == positive if len(data.classes) == 2 else data.y
        return places


def choose_plane(
    x: Floats, standard: Scaling, columns: tuple[int, int], components: bool, standardised: bool
) -> Plane:
    count = x.shape[1]
    spread = np.where(np.isinf(standard.spread), 1, standard.spread)
    if components and count > 2 and len(x) > 1:
        directions = _principal_directions(x, standard)
        return Plane(standard.mean, directions * spread, (directions / spread).T, (), True)
    shown = [*columns] if max(columns) < count and columns[0] != columns[1] else [0, 1][:count]
    origin, axes, duals, decades = standard.mean.copy(), np.zeros((2, count)), np.zeros((count, 2)), [0, 0]
    for axis, column in enumerate(shown):
        unit = spread[column]
        if not standardised:
            size = max(abs(origin[column]), 0 if np.isinf(standard.spread[column]) else unit) or 1
            decade = int(np.floor(np.log10(size)))
            decades[axis] = max(decade, -300) if abs(decade) > _PLAIN_DECADES else 0
            origin[column], unit = 0, 10.0 ** decades[axis]
        axes[axis, column], duals[column, axis] = unit, 1 / unit
    return Plane(origin, axes, duals, tuple(shown), standardised, (decades[0], decades[1]))


def _principal_directions(x: Floats, standard: Scaling) -> Floats:
    """Of the standardised features, each signed so that its largest loading is positive."""
    scatter = np.zeros((x.shape[1], x.shape[1]))
    for block in blocks(*x.shape):
        z = standard.apply(x[block])
        scatter += z.T @ z
    directions = np.linalg.eigh(scatter)[1].T[:-3:-1]
    return directions * np.sign(directions[[0, 1], np.abs(directions).argmax(axis=1)])[:, None]
