"""Solving for Newton's step, whatever the units of the terms and however nearly they repeat each other.

Where J slopes along a direction in which it does not curve (its sigmoids have saturated, say), there is no
such step, and the answer is NaN. So a short step always means a minimum.
"""

from collections.abc import Callable, Iterable

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.refusal import MAX_DENSE_PARAMETERS

_SOUND_PIVOT = 1e-5  # of a Cholesky factor with unit columns: smaller ones mean a condition past 1e10
_NEGLIGIBLE = 1e-13
_LEVEL = 1e-6  # a slope, in units of the curvature, that rounding could have made


def newton_step(factors: Callable[[], Iterable[Floats]], ridge: Floats, gradient: Floats) -> Floats:
    """−H⁻¹g for H = Σ F Fᵀ + diag(ridge). Past the dense limit, H's diagonal stands in for it."""
    if len(gradient) > MAX_DENSE_PARAMETERS:
        return -solve_diagonal(ridge + sum((f * f).sum(axis=1) for f in factors()), gradient)
    hessian = np.diag(ridge)
    for factor in factors():
        hessian += factor @ factor.T
    diagonal = hessian.diagonal()
    if diagonal[0] > 0 and (ridge[1:] > _SOUND_PIVOT**2 * diagonal[1:]).all():  # the penalty keeps H sound
        return np.linalg.solve(hessian, -gradient)

    def axes(scale: Floats) -> tuple[Floats, Floats]:
        # Forming H squared the condition number; the factors' QR does not.
        root = np.diag(np.sqrt(ridge) / scale)
        for factor in factors():
            root = np.asarray(np.linalg.qr(np.vstack([root, factor.T / scale]), mode="r"))
        _, singular, directions = np.linalg.svd(root)
        kept = singular > _NEGLIGIBLE * singular[0]
        return singular[kept] ** 2, directions[kept]

    return -_solve(hessian, gradient, axes)


def solve_symmetric(hessian: Floats, gradient: Floats) -> Floats:
    """H⁻¹g, with flat directions left alone and downward curvature turned up, so that minus it descends."""

    def axes(scale: Floats) -> tuple[Floats, Floats]:
        curvatures, directions = np.linalg.eigh(hessian / scale / scale[:, None])
        kept = np.abs(curvatures) > _NEGLIGIBLE / 100 * np.abs(curvatures).max()
        return np.abs(curvatures[kept]), directions.T[kept]

    return _solve(hessian, gradient, axes)


def solve_diagonal(diagonal: Floats, gradient: Floats) -> Floats:
    return gradient / _scale(diagonal, gradient) ** 2


def _scale(diagonal: Floats, gradient: Floats) -> Floats:
    if diagonal.all():
        return np.sqrt(np.abs(diagonal))
    flat = diagonal == 0
    return np.sqrt(np.abs(diagonal) + flat) * (np.nan if flat.all() or gradient[flat].any() else 1)


def _solve(hessian: Floats, gradient: Floats, axes: Callable[[Floats], tuple[Floats, Floats]]) -> Floats:
    """`axes` gives the curvatures and directions of the scaled H, for when it is nearly singular."""
    scale = _scale(hessian.diagonal(), gradient)
    scaled, slope = hessian / scale / scale[:, None], gradient / scale
    if not np.isfinite(scaled.sum()):
        return np.full_like(gradient, np.nan)
    scaled.flat[:: len(scale) + 1] = np.copysign(1, hessian.diagonal())  # an all-zero term stays put
    try:
        if np.linalg.cholesky(scaled).diagonal().min() > _SOUND_PIVOT:
            return np.linalg.solve(scaled, slope) / scale
    except np.linalg.LinAlgError:
        pass
    curvatures, directions = axes(scale)
    along = directions @ slope
    if not np.abs(slope - along @ directions).max() < _LEVEL * max(1.0, np.abs(slope).max()):
        return np.full_like(gradient, np.nan)
    return (along / curvatures) @ directions / scale
