"""Numbers as someone types them."""

import re
from collections.abc import Sequence

from guiapp.core.arrays import Floats
from guiapp.core.refusal import Refusal
from guiapp.core.settings import Number


def listed_values(text: str) -> list[str]:
    return re.findall(r"[^\s,;，；()（）\[\]]+", text)


def read_point(text: str, names: Sequence[str], x: Floats, means: Floats) -> tuple[float, ...]:
    """Either every value, as "(200, 100)"; or changes to a row or to the means, as "#12, x3 = 5"."""
    if "=" not in text and "#" not in text:
        values = listed_values(text)
        if values and len(values) != len(names):
            raise Refusal("point-length", given=len(values), needed=len(names))
        return tuple(Number(name, 0.0).read(value) for name, value in zip(names, values, strict=False))
    known = {f"x{j + 1}": j for j in range(len(names))} | {name.casefold(): j for j, name in enumerate(names)}
    point, changes = means, {}
    for item in filter(None, map(str.strip, re.split("[,;，；]", text))):
        name, _, value = (part.strip() for part in item.rpartition("="))
        if not name and value.startswith("#"):
            point = x[int(Number("#", 1, 1, len(x)).read(value[1:])) - 1]
        elif name.casefold() in known:
            changes[known[name.casefold()]] = Number(name, 0.0).read(value)
        else:
            raise Refusal("sets-no-feature", text=item[:40], count=len(names))
    return tuple(changes.get(j, value) for j, value in enumerate(point.tolist()))
