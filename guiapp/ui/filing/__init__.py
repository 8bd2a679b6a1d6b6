"""The File menu: opening, saving, recovering and exporting."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Slot
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from guiapp.files.tables import Reading
from guiapp.ui.commands import Commands
from guiapp.ui.filing.exports import Exports
from guiapp.ui.filing.opening import Opening
from guiapp.ui.filing.recent import fill_recent_menu
from guiapp.ui.filing.recovery import Recovery
from guiapp.ui.filing.saving import Saving
from guiapp.ui.filing.work import Work
from guiapp.ui.widgets import live_menu
from guiapp.words import tr

if TYPE_CHECKING:
    from guiapp.ui.window import Window

_KEY = QKeySequence.StandardKey


class Files(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window, self._closed = window, False
        self.work = work = Work(window.workbench, self)
        self._saving = Saving(window, work)
        self._opening = Opening(window, work, self._saving.may_discard)
        self._recovery = Recovery(window.workbench, window.notices, work, self)
        self._exports = Exports(window, work)
        work.changed.connect(self._refresh)

    def started(self, path: Path | None, loaded: bool, reading: Reading | None, fresh: bool) -> None:
        """Once, after the window is shown. Unless `loaded`, the path has yet to be opened."""
        if path and loaded and path.suffix.lower() != ".blesson":
            self._opening.opened_already(path.absolute(), reading)
            self._recovery.rest()
        elif path:
            self.open(path)
        if fresh:
            self._recovery.restore(self._saving.may_discard)
        else:
            self._recovery.offer()

    def open(self, path: Path) -> None:
        self._opening.open(path.absolute())

    def may_replace_points(self) -> bool:
        return self.work.is_aside or self._saving.may_discard()

    def may_close(self) -> bool:
        if not self._closed and self._saving.may_discard():
            self.close()
        return self._closed

    def close(self) -> None:
        """Give up unsaved work, its recovery copy and any export. The window then closes without asking."""
        self._closed = True
        self._exports.stop()
        self._recovery.close()

    def add_commands(self, commands: Commands) -> None:
        add, opening, save = commands.add, self._opening, self._saving.save
        add("open", tr("&Open…"), opening.choose, tr("Open a table, an experiment or a lesson."), [_KEY.Open])
        add(
            "paste",
            tr("&Paste table"),
            opening.paste,
            tr("Use cells copied from a spreadsheet."),
            [_KEY.Paste],
        )
        add("reimport", tr("Choose other co&lumns…"), opening.reimport, tr("Read the open table again."))
        add("save", tr("&Save"), save, tr("Keep data, settings, run and pins in one file."), [_KEY.Save])
        add("save_as", tr("Save &as…"), partial(save, True), tr("Save under a new name."), ["Ctrl+Shift+S"])
        add("quit", tr("&Quit"), self._window.close, keys=["Ctrl+Q"]).setMenuRole(QAction.MenuRole.QuitRole)
        commands["open"].setIconText(tr("Open…"))
        self._exports.add_commands(commands)
        self._refresh()

    def fill_menu(self, menu: QMenu) -> None:
        commands = self._window.commands
        menu.addAction(commands["open"])
        recent = live_menu(menu.addMenu(tr("Open &recent")), partial(fill_recent_menu, self.open))
        recent.setObjectName("recent")
        menu.addActions([commands["paste"], commands["reimport"]])
        menu.addSeparator()
        menu.addActions([commands["save"], commands["save_as"]])
        menu.addSeparator()
        self._exports.fill_menu(menu)
        menu.addSeparator()
        menu.addAction(commands["quit"])

    @Slot()
    def _refresh(self) -> None:
        window, work = self._window, self.work
        name = work.shown_name
        # Qt puts the modified mark at [*], and reads a doubled one as plain text.
        window.setWindowTitle(tr("{name} – Boundary Lab", name=name.replace("[*]", "[*][*]") + "[*]"))
        window.setWindowModified(work.is_unsaved and not work.is_aside)
        window.commands["reimport"].setEnabled(self._opening.has_table)
