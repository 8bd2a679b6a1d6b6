"""The menu bar."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu, QMenuBar

from guiapp import __version__
from guiapp.core.experiment.recipes import RECIPES
from guiapp.document.view import TOOLS
from guiapp.ui.dialogs.shortcuts import show_shortcuts
from guiapp.ui.form.form import control_name, sections
from guiapp.ui.kit.widgets import live_menu, option
from guiapp.words import tr
from guiapp.words.language import LANGUAGES, current_language
from guiapp.workbench.notices import Notice

if TYPE_CHECKING:
    from guiapp.ui.shell.window import Window


def build_menus(window: "Window") -> None:
    commands, bar, classes = window.commands, QMenuBar(), window.stage.classes
    window.setMenuBar(bar)

    def menu(title: str, *names: str, parent: QMenu | None = None) -> QMenu:
        """An empty name is a separator."""
        made = (parent or bar).addMenu(title)
        made.setToolTipsVisible(True)
        for name in names:
            made.addAction(commands[name]) if name else made.addSeparator()
        return made

    window.files.fill_menu(menu(tr("&File")))
    edit = menu(tr("&Edit"), "undo", "redo", "", "paste", "", *TOOLS, "", "select_all", "delete")
    live_menu(edit.addMenu(tr("Relabel as")), classes.fill_relabel_menu)
    live_menu(edit.addMenu(tr("Classes")), classes.fill_classes_menu)
    view = menu(tr("&View"), "fit", "zoom_in", "zoom_out", "")
    live_menu(view.addMenu(tr("Show")), window.stage.fill_show_menu)
    live_menu(view.addMenu(tr("Panel")), window.tabs.fill_menu)
    view.addSeparator()
    view.addAction(commands["present"])
    live_menu(view.addMenu(tr("Keep when presenting")), partial(_fill_kept, window))
    view.addSeparator()
    live_menu(view.addMenu(tr("Theme")), partial(_fill_themes, window))
    live_menu(view.addMenu("Language · 语言"), partial(_fill_languages, window))
    transport = "run", "step", "back", "next_epoch", "solve", "", "reset", "new_start"
    train = menu(tr("&Train"), *transport, "", "refit", "pin", "unpin", "side_by_side", "")
    menu(tr("Recipes"), *RECIPES, parent=train)
    window.course.fill_menu(menu(tr("&Lessons")))
    commands.add(
        "shortcuts", tr("Keyboard shortcuts"), partial(show_shortcuts, window, commands), keys=["F1"]
    )
    commands.add("about", tr("About Boundary Lab"), partial(_about, window))
    menu(tr("&Help"), "shortcuts", "about")


def _fill_themes(window: "Window", menu: QMenu) -> None:
    for name, text in {"system": tr("Follow the system"), "light": tr("Light"), "dark": tr("Dark")}.items():
        option(menu, text, window.appearance.theme == name, partial(window.appearance.set_theme, name))


def _fill_languages(window: "Window", menu: QMenu) -> None:
    for code, text in LANGUAGES.items():
        option(menu, text, current_language() == code, partial(window.appearance.set_language, code))


def _fill_kept(window: "Window", menu: QMenu) -> None:
    workbench = window.workbench
    kept = set(workbench.view["kept"])
    controls = {
        name: control_name(name).text for group in sections(workbench.experiment).values() for name in group
    }
    for name, text in {"panel": tr("The open panel"), **controls}.items():
        option(menu, text, name in kept, partial(workbench.set_view, kept=sorted(kept ^ {name})))


def _about(window: "Window") -> None:
    text = tr("Boundary Lab {version}. Built with Qt (LGPL 3), pyqtgraph and numpy.", version=__version__)
    window.workbench.notices.post(Notice(text))
