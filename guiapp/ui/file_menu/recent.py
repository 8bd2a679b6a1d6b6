"""The files last opened or saved. Every window shares the list."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu

from guiapp.ui.kit.widgets import as_menu_text, as_tip
from guiapp.ui.services.choosing import remember_folder
from guiapp.words import tr
from guiapp.words.language import preferences

_MOST = 9  # so that each has a digit


def recent_files() -> list[Path]:
    stored = preferences().value("recent", [], list)
    return [Path(str(name)) for name in stored] if isinstance(stored, list) else []


def remember(path: Path) -> None:
    _store(list(dict.fromkeys([remember_folder(path).resolve(), *recent_files()])))


def forget(path: Path) -> None:
    _store([other for other in recent_files() if other != path])


def fill_recent_menu(open_file: Callable[[Path], None], menu: QMenu) -> None:
    paths = recent_files()
    for digit, path in enumerate(paths, 1):
        text = as_menu_text(path.name)
        if sum(other.name == path.name for other in paths) > 1:
            text += f"  ({as_menu_text(path.parent.name)})"
        menu.addAction(f"&{digit}  {text}", partial(open_file, path)).setToolTip(as_tip(str(path)))
    menu.addSeparator()
    menu.addAction(tr("&Clear this list"), partial(_store, [])).setEnabled(bool(paths))


def _store(paths: list[Path]) -> None:
    preferences().setValue("recent", [str(path) for path in paths[:_MOST]])
