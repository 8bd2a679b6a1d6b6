"""Numbers as a reader expects them."""

import math

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SUPERSCRIPTS = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")


def number(value: float, digits: int = 4, steady: bool = False) -> str:
    """With a true minus sign. `steady` keeps trailing zeros, so that a live number does not jitter."""
    if not math.isfinite(value):
        return "–" if math.isnan(value) else "∞" if value > 0 else "−∞"
    if 10**digits <= abs(value) < 1e7:
        digits = len(f"{abs(value):.0f}")
    mantissa, _, exponent = f"{value + 0.0:{'#' if steady else ''}.{digits}g}".partition("e")
    return (mantissa.rstrip(".") + (f"e{int(exponent)}" if exponent else "")).replace("-", "−")


def percent(share: float, is_sample: bool = False) -> str:
    """Never rounded up to a perfect score. A sample is too rough for a decimal."""
    if math.isnan(share):
        return "–"
    rounded = f"{min(100 * share, 99):.0f}" if is_sample else f"{min(100 * share, 99.9):.1f}"
    return "≈" * is_sample + f"{100 if share == 1 else rounded} %"


def subscript(index: int) -> str:
    return str(index).translate(_SUBSCRIPTS)


def superscript(power: int) -> str:
    return str(power).translate(_SUPERSCRIPTS)
