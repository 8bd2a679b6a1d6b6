"""Lengths and angles of vectors, for drawing a step."""

import math

import numpy as np

from guiapp.core.arrays import Floats


def norm(vector: Floats) -> float:
    return math.hypot(*vector.tolist())


def flatten(first: Floats, second: Floats) -> tuple[Floats, Floats]:
    """Two vectors in a plane, lengths and angle kept: their own, or else the plane that they span."""
    if len(first) <= 2:
        return np.append(first, 0)[:2], np.append(second, 0)[:2]
    unit = first / (norm(first) or 1)
    along = second @ unit
    return np.array([norm(first), 0]), np.array([along, norm(second - along * unit)])
