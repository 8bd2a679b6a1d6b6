"""The terminal's last line, and Ctrl+C. This loads before all else, so it imports little."""

import os
import sys
import unicodedata

_columns = 0  # that the text on show takes


def show(text: str) -> None:
    global _columns
    clear()
    _columns = sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in text)
    print(text, end="", file=sys.stderr, flush=True)


def clear() -> None:
    """With spaces, which every console knows, and not through sys.stderr, which a signal may find in use."""
    global _columns
    if _columns:
        os.write(2, b"\r" + b" " * (_columns + len("^C")) + b"\r")
        _columns = 0


def leave(*_: object) -> None:
    """At once: no file is being written, and a worker may be deep in a library's call."""
    clear()
    os._exit(130)
