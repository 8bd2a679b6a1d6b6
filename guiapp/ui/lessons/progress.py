"""Which pages of each lesson have been passed, and where the learner stopped."""

from hashlib import sha256

from guiapp.files.lessons import Lesson, builtin_paths
from guiapp.words.language import preferences


def is_first_offer() -> bool:
    """Whether the lessons have never been offered. Calling this records that they now have."""
    offered = preferences().contains("lessons/offered")
    preferences().setValue("lessons/offered", True)
    return not offered


def passed(lesson: Lesson) -> set[int]:
    return _pages(lesson, "passed")


def bookmark(lesson: Lesson) -> int:
    """The page to open a lesson at: the last one visited, or the first if the lesson is finished."""
    return 0 if len(passed(lesson)) == len(lesson.pages) else min(_pages(lesson, "page"), default=0)


def record(lesson: Lesson, index: int, has_passed: bool) -> None:
    store = preferences()
    store.setValue(_key(lesson, "page"), str(index))
    if has_passed:
        store.setValue(_key(lesson, "passed"), " ".join(map(str, sorted(passed(lesson) | {index}))))


def _pages(lesson: Lesson, name: str) -> set[int]:
    """The page indices stored under `name`, less any that the lesson no longer has."""
    stored = str(preferences().value(_key(lesson, name), "")).split()
    return {index for index in range(len(lesson.pages)) if str(index) in stored}


def _key(lesson: Lesson, name: str) -> str:
    """A lesson's key in the preferences. Built-in lessons move with the program, so they go by name."""
    path = lesson.path
    known_as = path.stem if path in builtin_paths() else sha256(bytes(path.absolute())).hexdigest()[:16]
    return f"lessons/{known_as}/{name}"
