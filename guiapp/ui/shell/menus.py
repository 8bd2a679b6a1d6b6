"""The menu bar."""

from functools import partial

from PySide6.QtWidgets import QMenu, QMenuBar

from guiapp import __version__
from guiapp.core.experiment.recipes import RECIPES
from guiapp.document.view import TOOLS
from guiapp.ui.canvas.classes import ClassBar
from guiapp.ui.dialogs.shortcuts import show_shortcuts
from guiapp.ui.form.form import control_name, sections
from guiapp.ui.kit.widgets import live_menu, option
from guiapp.ui.panels.tabs import Tabs
from guiapp.ui.services.commands import Commands
from guiapp.ui.shell.appearance import Appearance
from guiapp.ui.shell.stage import Stage
from guiapp.words import tr
from guiapp.words.language import LANGUAGES, current_language
from guiapp.workbench.notices import Notice, Notices
from guiapp.workbench.workbench import Workbench


def add_menu(parent: QMenuBar | QMenu, title: str, commands: Commands, *names: str) -> QMenu:
    """Add a menu of the named commands. An empty name is a separator."""
    menu = parent.addMenu(title)
    menu.setToolTipsVisible(True)
    for name in names:
        menu.addAction(commands[name]) if name else menu.addSeparator()
    return menu


def add_edit_menu(bar: QMenuBar, commands: Commands, classes: ClassBar) -> None:
    names = "undo", "redo", "", "paste", "", *TOOLS, "", "select_all", "delete"
    edit = add_menu(bar, tr("&Edit"), commands, *names)
    live_menu(edit.addMenu(tr("Relabel as")), classes.fill_relabel_menu)
    live_menu(edit.addMenu(tr("Classes")), classes.fill_classes_menu)


def add_view_menu(bar: QMenuBar, commands: Commands, stage: Stage, tabs: Tabs) -> QMenu:
    view = add_menu(bar, tr("&View"), commands, "fit", "zoom_in", "zoom_out", "")
    live_menu(view.addMenu(tr("Show")), stage.fill_show_menu)
    live_menu(view.addMenu(tr("Panel")), tabs.fill_menu)
    return view


def add_appearance_items(
    view: QMenu, commands: Commands, workbench: Workbench, appearance: Appearance
) -> None:
    view.addSeparator()
    view.addAction(commands["present"])
    live_menu(view.addMenu(tr("Keep when presenting")), partial(_fill_kept, workbench))
    view.addSeparator()
    live_menu(view.addMenu(tr("Theme")), partial(_fill_themes, appearance))
    live_menu(view.addMenu("Language · 语言"), partial(_fill_languages, appearance))


def add_train_menu(bar: QMenuBar, commands: Commands) -> None:
    transport = "run", "step", "back", "next_epoch", "solve", "", "reset", "new_start"
    train = add_menu(bar, tr("&Train"), commands, *transport, "", "refit", "pin", "unpin", "side_by_side", "")
    add_menu(train, tr("Recipes"), commands, *RECIPES)


def add_help_menu(bar: QMenuBar, commands: Commands, notices: Notices) -> None:
    shortcuts = partial(show_shortcuts, bar.window(), commands)
    commands.add("shortcuts", tr("Keyboard shortcuts"), shortcuts, keys=["F1"])
    commands.add("about", tr("About Boundary Lab"), partial(_about, notices))
    add_menu(bar, tr("&Help"), commands, "shortcuts", "about")


def _fill_themes(appearance: Appearance, menu: QMenu) -> None:
    for name, text in {"system": tr("Follow the system"), "light": tr("Light"), "dark": tr("Dark")}.items():
        option(menu, text, appearance.theme == name, partial(appearance.set_theme, name))


def _fill_languages(appearance: Appearance, menu: QMenu) -> None:
    for code, text in LANGUAGES.items():
        option(menu, text, current_language() == code, partial(appearance.set_language, code))


def _fill_kept(workbench: Workbench, menu: QMenu) -> None:
    kept = set(workbench.view["kept"])
    controls = {
        name: control_name(name).text for group in sections(workbench.experiment).values() for name in group
    }
    for name, text in {"panel": tr("The open panel"), **controls}.items():
        option(menu, text, name in kept, partial(workbench.set_view, kept=sorted(kept ^ {name})))


def _about(notices: Notices) -> None:
    text = tr("Boundary Lab {version}. Built with Qt (LGPL 3), pyqtgraph and numpy.", version=__version__)
    notices.post(Notice(text))
