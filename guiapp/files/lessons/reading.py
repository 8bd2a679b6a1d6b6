"""A file into a Lesson, trusting nothing in it."""

import re
import tomllib
from pathlib import Path

from guiapp.core.cancel import checkpoint
from guiapp.core.experiment.setting_table import SETTING_NAMES
from guiapp.core.refusal import Refusal
from guiapp.core.settings import Number
from guiapp.document.view import TOOLS
from guiapp.files.builtin import GENERATOR_SETTINGS
from guiapp.files.bundled import RESOURCES
from guiapp.files.lessons.checks import read_checks
from guiapp.files.lessons.entries import Entry
from guiapp.files.lessons.lesson import MAX_BYTES, MAX_PAGES, SUFFIX, VERSION, Lesson, Page, Text
from guiapp.files.lessons.scenes import LONGEST_NAME, SCENE_KEYS, read_scene

LANGUAGES = ("en", "zh_CN")
CONTROLS = ("data", *(s.name for s in GENERATOR_SETTINGS), *sorted(SETTING_NAMES - {"draw", "threshold"}))
LANDMARKS = (
    *("run", "step", "back", "reset", "solve", "timeline", "epoch", "speed"),
    *(*TOOLS, "classes", "show", "pin", "canvas", "banner", "cost_plot"),
    *("panel", "theta", "probe", "threshold"),
)
_TEXT_KEYS = ("text", "question", "task", "hint", "success")
_PAGE_KEYS = ("title", *_TEXT_KEYS, "choices", "answer", "check", "controls", "point_at", *SCENE_KEYS)
_LONGEST_TEXT = 4000
_MOST_CHOICES = 6


def builtin_paths() -> list[Path]:
    return sorted((RESOURCES / "lessons").glob(f"*{SUFFIX}"))


def read_lesson(path: Path) -> Lesson:
    return parse_lesson(read_source(path), path)


def read_source(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise Refusal("blab-absent", name=str(path))
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Refusal("blab-unreadable", name=path.name, reason=error.strerror or error) from None


def parse_lesson(source: bytes, path: Path) -> Lesson:
    root = _root(source, path.name)
    version = root["version"].needed().read(Number("version", 1, 1, 10**6))
    if version > VERSION:
        raise Refusal("blab-newer", name=path.name, version=version, known=VERSION)
    root.table(("version", "title", "page"))
    title, pages = _text(root["title"].needed(), LONGEST_NAME), list[Page]()
    for number, entry in enumerate(root["page"].needed().items(1, MAX_PAGES), 1):
        checkpoint()
        pages.append(_page(Entry(entry.table(), path.name, number), pages[-1] if pages else None))
    return Lesson(path, title, tuple(pages))


def _root(source: bytes, name: str) -> Entry:
    if len(source) > MAX_BYTES:
        raise Refusal("lesson-too-large", name=name, limit=MAX_BYTES // 1_000_000)
    try:
        text = source.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise Refusal("lesson-encoding", name=name, line=source[: error.start].count(b"\n") + 1) from None
    try:
        return Entry(tomllib.loads(text), name)
    except (ValueError, RecursionError) as error:
        # Before Python 3.14 the place is only in the message, which has none for the end of the file.
        detail, _, place = str(error).rpartition(" (at ")
        line = found[1] if (found := re.match(r"line (\d+)", place)) else text.rstrip().count("\n") + 1
        raise Refusal("lesson-syntax", name=name, line=line, detail=(detail or place)[:80]) from None


def _page(entry: Entry, before: Page | None) -> Page:
    entry.table(_PAGE_KEYS)
    entry["text"].needed()
    scene = read_scene(entry, before.scene if before else None)
    controls = tuple(item.one_of(CONTROLS) for item in entry["controls"].items(0, len(CONTROLS)))
    choices, answer = list[Text](), 0
    if entry["question"] or entry["choices"] or entry["answer"]:
        entry["question"].needed()
        choices = [_text(item, LONGEST_NAME) for item in entry["choices"].items(2, _MOST_CHOICES)]
        answer = entry["answer"].needed().read(Number("answer", 1, 1, len(choices))) - 1
    if checks := read_checks(entry["check"], scene.experiment):
        entry["task"].needed()
    return Page(
        title=_text(entry["title"], LONGEST_NAME),
        scene=scene,
        controls=controls,
        point_at=entry["point_at"].one_of((*controls, *LANDMARKS)) if entry["point_at"] else "",
        choices=tuple(choices),
        answer=answer,
        checks=checks,
        **{key: _text(entry[key], _LONGEST_TEXT) for key in _TEXT_KEYS},
    )


def _text(entry: Entry, longest: int) -> Text:
    if isinstance(entry.value, dict) and entry.value:
        return {language: entry[language].string(longest) for language in entry.table(LANGUAGES)}
    return {LANGUAGES[0]: entry.string(longest)} if entry else {}
