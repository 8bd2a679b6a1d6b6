"""A value from a lesson file that knows where it stands, so that each refusal can name the place."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from guiapp.core.refusal import Refusal
from guiapp.core.settings import Choice, Setting


@dataclass(frozen=True)
class Entry:
    """A value of the TOML file, with its page and its key."""

    value: Any  # None where the key is absent, as TOML has no null
    file: str
    page: int = 0  # from 1
    key: str = ""

    def __bool__(self) -> bool:
        return self.value is not None

    def __getitem__(self, key: str) -> "Entry":
        return self._below(self.table().get(key), f"{self.key}.{key}" if self.key else key)

    def table(self, known: Collection[str] | None = None) -> dict[str, Any]:
        if self and not isinstance(self.value, dict):
            raise self.mistake("lesson-not-table")
        for key in self.value or ():
            if known is not None and key not in known:
                raise self[key].mistake("lesson-unknown-key", known=", ".join(known))
        return self.value or {}

    def items(self, fewest: int, most: int) -> list["Entry"]:
        items = self.value if self else []
        if not isinstance(items, list) or not fewest <= len(items) <= most:
            raise self.mistake("lesson-not-list", fewest=fewest, most=most)
        return [self._below(item, f"{self.key}[{place}]") for place, item in enumerate(items, 1)]

    def needed(self) -> "Entry":
        if not self:
            raise self.mistake("lesson-missing")
        return self

    def string(self, longest: int) -> str:
        if not isinstance(self.value, str) or not 0 < len(self.value.strip()) <= longest:
            raise self.mistake("lesson-not-text", longest=longest)
        return self.value.strip()

    def one_of(self, choices: Collection[str]) -> str:
        return self.read(Choice(self.key, "", tuple(choices)))

    def read(self, setting: Setting) -> Any:
        with self.blamed():
            return setting.read(self.value)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            raise self._placed(refusal) from None

    def mistake(self, code: str, **facts: Any) -> Refusal:
        return self._placed(Refusal(code, **facts))

    def _placed(self, reason: Refusal) -> Refusal:
        code = "lesson-on-page" if self.page else "lesson-at-key"
        return Refusal(code, name=self.file, page=self.page, key=self.key[:60], reason=reason)

    def _below(self, value: Any, key: str) -> "Entry":
        return Entry(value, self.file, self.page, key)
