"""The File menu's commands, and the questions that guard unsaved work."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, SignalInstance, Slot
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence, QSessionManager
from PySide6.QtWidgets import QMenu, QWidget

from guiapp.files.tables import Reading
from guiapp.ui.file_menu.exports import Exports
from guiapp.ui.file_menu.opening import Opening
from guiapp.ui.file_menu.recent import fill_recent_menu
from guiapp.ui.file_menu.recovery import Recovery
from guiapp.ui.file_menu.saving import Saving
from guiapp.ui.file_menu.work import Work
from guiapp.ui.kit.fields import finish_typing
from guiapp.ui.kit.widgets import live_menu
from guiapp.ui.services.commands import Commands
from guiapp.words import tr
from guiapp.workbench.workbench import Workbench

_KEY = QKeySequence.StandardKey


class Files(QObject):
    """Joins opening, saving, recovery and exports, and keeps the window's title. It outlives the widgets.

    `main_picture` returns the plot in the middle of the window, which is the one exported by default.
    """

    _commands: Commands  # replaced at each change of appearance

    def __init__(
        self,
        workbench: Workbench,
        main_picture: Callable[[], QWidget],
        appearance_changed: SignalInstance,
        window: QWidget,
    ) -> None:
        super().__init__(window)
        self._workbench, self._window, self._closed = workbench, window, False
        self.work = work = Work(workbench, self)
        self._saving = Saving(workbench, work, window)
        self._opening = Opening(workbench, work, self._saving.may_discard, window)
        self.lesson_chosen = self._opening.lesson_chosen
        self._recovery = Recovery(workbench, work, self)
        self._exports = Exports(workbench, work, main_picture, appearance_changed, window)
        self._agreed: object = None  # what was on the workbench when the user agreed to log off
        work.changed.connect(self._refresh)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.commitDataRequest.connect(self.prepare_for_log_off, Qt.ConnectionType.DirectConnection)

    def started(self, path: Path | None, loaded: bool, reading: Reading | None, fresh: bool) -> None:
        """Call once the window is shown: open `path` unless it is `loaded`, and look for work to recover."""
        if path and loaded and path.suffix.lower() != ".blesson":
            self._opening.opened_already(path.absolute(), reading)
            self._recovery.own.mark_copied()
        elif path:
            self.open(path)
        if fresh:
            self._recovery.restore(self._saving.may_discard)
        else:
            self._recovery.offer()

    def open(self, path: Path) -> None:
        self._opening.open(path.absolute())

    def may_replace_points(self) -> bool:
        """Whether the points on show, a lesson's or the user's own, may be replaced. It may ask to save."""
        saving = self._saving
        return saving.may_discard_lesson() if self.work.is_aside else saving.may_discard(pins_stay=True)

    def may_undo(self) -> bool:
        """Whether Undo may go ahead. It asks before undoing the opening of data that exists nowhere else.

        Only Redo would then hold that data, and the next edit would lose it.
        """
        workbench, work = self._workbench, self.work
        past = workbench.history.past
        leaves = bool(past) and past[-1].document.work != workbench.document().work
        return not (leaves and not work.is_aside and work.is_only_copy) or self._saving.may_discard()

    def may_close(self) -> bool:
        if not self._closed and self._may_quit():
            self.close()
        return self._closed

    @Slot(QSessionManager)
    def prepare_for_log_off(self, manager: QSessionManager) -> None:
        """Write the recovery copies and ask to save. The system may then kill us, or cancel the log-off."""
        if self._closed:
            return
        finish_typing(self._window, self._workbench)
        for copy in self._recovery.copies:
            copy.copy_now()
        if not manager.allowsInteraction():
            return
        if self._may_quit():
            self._agreed = self._workbench.experiment, self._workbench.pins
            for copy in self._recovery.copies:
                copy.drop()
            manager.release()
        else:
            manager.cancel()

    def _may_quit(self) -> bool:
        workbench = self._workbench
        if not finish_typing(self._window, workbench):
            return False
        if self._agreed == (workbench.experiment, workbench.pins):
            return True
        return self._exports.may_stop() and self._saving.may_discard()

    def close(self) -> None:
        """Give up unsaved work, its recovery copy and any export. The window then closes without asking."""
        self._closed = True
        self._exports.stop()
        for copy in self._recovery.copies:
            copy.close()

    def add_commands(self, commands: Commands) -> None:
        self._commands = commands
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
        commands = self._commands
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
        window.setWindowModified(work.has_lesson_work if work.is_aside else work.is_unsaved)
        self._commands["reimport"].setEnabled(self._opening.has_table)
