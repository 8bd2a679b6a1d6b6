"""How each language writes a value, a list, a matrix, a product and a comment."""

from collections.abc import Iterable
from dataclasses import dataclass

from guiapp.core.data.features import Term, powers

_WIDTH = 88
_LONGEST_NAME = 60


@dataclass(frozen=True)
class Language:
    """The spelling of one scripting language."""

    name: str
    comment: str
    truths: tuple[str, str]  # false, then true
    most_blank_lines: int  # in a row
    first_index: int
    times: str
    power: str
    continuation: str  # ends a line that a list goes on after
    row: str  # of a matrix
    array: str
    load: str  # a file beside the script
    shuffles: bool  # whether it can draw the app's own order of rows

    def written(self, value: object) -> str:
        """A fact as code. Text stays as it is."""
        if isinstance(value, bool):
            return self.truths[value]
        if isinstance(value, tuple | list):
            return self.listed(map(self.written, value))
        return numeral(float(value)) if isinstance(value, float) else str(value)

    def listed(self, items: Iterable[object]) -> str:
        lines = _packed(f"{item}," for item in items)
        body = f"{self.continuation}\n    ".join(lines).removesuffix(",")
        return f"[{body}]" if len(lines) < 2 else f"[{self.continuation}\n    {body}{self.continuation}\n]"

    def vector(self, values: list[float]) -> str:
        return self.array.format(self.listed(map(numeral, values)))

    def matrix(self, rows: list[list[float]]) -> str:
        wrapped = (f"{self.continuation}\n     ".join(_packed(f"{numeral(v)}," for v in row)) for row in rows)
        lines = _packed(self.row.format(row.removesuffix(",")) for row in wrapped)
        return self.array.format("[" + "".join(f"\n    {line}" for line in lines) + "\n]")

    def product(self, term: Term) -> str:
        factors = (f"x{j + 1}" + (f"{self.power}{n}" if n > 1 else "") for j, n in powers(term))
        return self.times.join(factors) or "one"

    def remarks(self, items: Iterable[str]) -> str:
        return "\n".join(f"{self.comment}   {line}" for line in _packed(f"{item}," for item in items))[:-1]


LANGUAGES = {
    "numpy": Language(
        name="numpy",
        comment="#",
        truths=("False", "True"),
        most_blank_lines=2,
        first_index=0,
        times=" * ",
        power="**",
        continuation="",
        row="[{}],",
        array="np.array({}, dtype=float)",
        load='np.loadtxt(Path(__file__).with_name("{}"), delimiter=",")',
        shuffles=True,
    ),
    "octave": Language(
        name="octave",
        comment="%",
        truths=("false", "true"),
        most_blank_lines=1,
        first_index=1,
        times=" .* ",
        power=".^",
        continuation=" ...",
        row="{};",
        array="{}",
        load="load(fullfile(fileparts(mfilename('fullpath')), '{}'))",
        shuffles=False,
    ),
}


def numeral(value: float) -> str:
    return repr(value).removesuffix(".0")


def quoted(name: str) -> str:
    """Users' names appear only in comments, and so: on one line, and never at its start or its end."""
    plain = "".join(character if character.isprintable() else " " for character in name[:_LONGEST_NAME])
    return f'"{plain}{"…" * (len(name) > _LONGEST_NAME)}"'


def _packed(items: Iterable[str]) -> list[str]:
    """As many to a line as fit; no item is ever split."""
    lines: list[str] = []
    for item in items:
        if lines and len(lines[-1]) + len(item) < _WIDTH:
            lines[-1] += f" {item}"
        else:
            lines.append(item)
    return lines
