"""Declared settings. The form, the command line and the file formats all follow from these."""

import math
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

from guiapp.core.refusal import Refusal


class Effect(IntEnum):
    """What a change does to the timeline."""

    NONE = 0
    CONTINUE = 1
    RESTART = 2


@dataclass(frozen=True)
class Setting:
    """A named choice of the user's, with its default. An `advanced` one waits under More settings."""

    name: str
    default: Any
    effect: Effect = field(default=Effect.CONTINUE, kw_only=True)
    advanced: bool = field(default=False, kw_only=True)

    def read(self, value: Any) -> Any:
        """The valid value that typed text or a file's JSON stands for."""
        return str(value).strip()


@dataclass(frozen=True)
class Switch(Setting):
    def read(self, value: Any) -> bool:
        if not isinstance(value, bool):
            raise Refusal("not-a-choice", setting=self.name, value=value, choices="true, false")
        return value


@dataclass(frozen=True)
class Choice(Setting):
    choices: tuple[str, ...]

    def read(self, value: Any) -> Any:
        if value not in self.choices:
            raise Refusal("not-a-choice", setting=self.name, value=value, choices=", ".join(self.choices))
        return value


@dataclass(frozen=True)
class Number(Setting):
    """Whole if its default is. `log_slider` is the span worth exploring by hand."""

    low: float = -math.inf
    high: float = math.inf
    log_slider: tuple[float, float] | None = None

    @property
    def whole(self) -> bool:
        return isinstance(self.default, int)

    def read(self, value: Any) -> float:
        try:
            number = float(str(value).replace("−", "-"))
        except ValueError:
            number = math.nan
        if not math.isfinite(number):
            raise Refusal("not-a-number", setting=self.name, value=value)
        if not self.low <= number <= self.high or (self.whole and not number.is_integer()):
            code = "not-a-whole-number" if self.whole else "out-of-range"
            raise Refusal(code, setting=self.name, value=value, low=self.low, high=self.high)
        return int(number) if self.whole else number


@dataclass(frozen=True)
class Several(Setting):
    """A tuple, typed with commas between its items."""

    item: Setting
    fewest: int = 0
    most: int = 1_000_000

    def read(self, value: Any) -> tuple[Any, ...]:
        if not isinstance(value, list | tuple):
            text = str(value).replace("，", ",").strip(" ()[]")
            value = text.split(",") if text else []
        if not self.fewest <= len(value) <= self.most:
            raise Refusal("item-count", setting=self.name, fewest=self.fewest, most=self.most)
        return tuple(self.item.read(item) for item in value)


@dataclass(frozen=True)
class Start(Choice):
    """One of the choices, or the parameters themselves."""

    def read(self, value: Any) -> Any:
        if isinstance(value, str) and value.isalpha():
            return super().read(value)
        return Several(self.name, (), Number(self.name, 0.0), fewest=1).read(value)


def by_name(*members: Any) -> dict[str, Any]:
    """A registry. Two members of one name are a mistake in the program, so it fails on import."""
    registry = {member.name: member for member in members}
    if len(registry) < len(members):
        raise ValueError(f"A name is used twice among {[member.name for member in members]}.")
    return registry
