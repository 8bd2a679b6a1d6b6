"""The templates' small language. A fragment defines named parts, and a later one replaces an earlier.

    @part name [text]        a part: this text, and the lines up to the next part
    @extends a b             reads shared/a.txt and shared/b.txt here
    @language numpy          what follows, up to the next @language, is for that language alone
    @if a !b c=d … @else … @end    keeps any lines, these too, by the facts; an absent fact is false
    @# …                     a comment
    $name                    a part, or else a fact; a line that comes to nothing is dropped

Facts are never read as template themselves.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from string import Template
from textwrap import indent

from guiapp.files.bundled import RESOURCES
from guiapp.files.scripts.languages import Language

TEMPLATES = RESOURCES / "templates"

Parts = dict[str, list[str]]


def render(fragments: Iterable[str], facts: Mapping[str, object], language: Language) -> str:
    """The part `script` of these fragments. A missing fragment, part or fact is a LookupError."""
    parts: Parts = {}
    for fragment in fragments:
        _read(fragment, parts, facts, language)

    def expand(name: str) -> str:
        if name in parts:
            return "".join(map(fill, parts[name])).strip("\n")
        if name not in facts:
            raise LookupError(f"No fragment gives the part “{name}” for {language.name}, and it is no fact.")
        return language.written(facts[name])

    def fill(line: str) -> str:
        template = Template(line.lstrip())
        text = template.substitute({name: expand(name) for name in template.get_identifiers()})
        return "" if line and not text else indent(text, line.removesuffix(line.lstrip())) + "\n"

    widest_gap = "\n" * (language.most_blank_lines + 1)
    return re.sub(f"{widest_gap}+", widest_gap, expand("script")) + "\n"


def _read(fragment: str, parts: Parts, facts: Mapping[str, object], language: Language) -> None:
    """Add a fragment's parts to these."""
    path = TEMPLATES / f"{fragment}.txt"
    if not path.is_file():
        raise LookupError(f"The script fragment {fragment}.txt is missing.")
    lines: list[str] | None = None
    for line in _kept(path.read_text(encoding="utf-8"), facts, language):
        match line.split(maxsplit=2):
            case ["@part", name, *text]:
                lines = parts[name] = text
            case ["@extends", *_]:
                for shared in line.split()[1:]:
                    _read(f"shared/{shared}", parts, facts, language)
            case _ if lines is not None:
                lines.append(line)
            case [_, *_]:
                raise ValueError(f"In {fragment}.txt, “{line}” belongs to no part.")


def _kept(text: str, facts: Mapping[str, object], language: Language) -> Iterator[str]:
    """The lines that are for this language and these facts."""

    def holds(condition: str) -> bool:
        name, equals, value = condition.removeprefix("!").partition("=")
        found = language.written(facts.get(name)) == value if equals else bool(facts.get(name))
        return found != condition.startswith("!")

    spoken, blocks = True, []
    for line in text.splitlines():
        match line.split():
            case ["@#", *_]:
                pass
            case ["@language", name]:
                spoken = name == language.name
            case ["@if", *conditions]:
                blocks.append(all(map(holds, conditions)))
            case ["@else"]:
                blocks[-1] = not blocks[-1]
            case ["@end"]:
                blocks.pop()
            case _ if spoken and all(blocks):
                yield line
