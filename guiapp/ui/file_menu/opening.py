"""Opening tables, experiments and lessons: chosen, dropped, pasted or handed over by the system."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QDropEvent, QFileOpenEvent, QGuiApplication
from PySide6.QtWidgets import QWidget

from guiapp.core.experiment.experiment import Experiment
from guiapp.core.refusal import Refusal
from guiapp.document.document import Document
from guiapp.document.view import DEFAULT_VIEW, view_after
from guiapp.files.tables import Options, Reading, warm_up
from guiapp.ui.canvas.extent import telling_columns
from guiapp.ui.dialogs.import_table import ImportDialog
from guiapp.ui.file_menu import recent
from guiapp.ui.file_menu.work import Work, version_of
from guiapp.ui.services.choosing import TABLES, choose_source
from guiapp.ui.services.task import Task
from guiapp.words import explain, tr
from guiapp.words.language import paragraph
from guiapp.words.tables import remarks
from guiapp.workbench.background import BackgroundJob
from guiapp.workbench.notices import Notice
from guiapp.workbench.workbench import Workbench

_KEPT_VIEW = ("speed", "panel")  # the rest of the view belongs to the old experiment


class Opening(QObject):
    """Opens a source of any kind. It asks about unsaved work last, once the new file is known to be good."""

    lesson_chosen = Signal(object)  # its Path, for the course to open

    def __init__(
        self, workbench: Workbench, work: Work, may_discard: Callable[[], bool], window: QWidget
    ) -> None:
        super().__init__(window)
        self._workbench, self._work, self._may_discard, self._window = workbench, work, may_discard, window
        self._tables: dict[str, tuple[Path | str, Options]] = {}  # how each was read, by its data's origin
        self._task: Task | None = None
        self._warming = BackgroundJob(self)
        window.setAcceptDrops(True)
        window.installEventFilter(self)
        # Only macOS hands files over by an event, and a filter on the application sees every event there is.
        if sys.platform == "darwin" and (application := QGuiApplication.instance()):
            application.installEventFilter(self)

    @property
    def has_table(self) -> bool:
        return self._workbench.experiment.data.origin in self._tables

    def choose(self) -> None:
        self._warming.start(warm_up)
        kinds = [tr("Tables, experiments and lessons") + f" ({TABLES} *.blab *.blesson)"]
        if path := choose_source(self._window, tr("Open"), kinds):
            self.open(path)

    def paste(self) -> None:
        if source := _source_in(QGuiApplication.clipboard().mimeData()):
            self.open(source)
        else:
            self._workbench.notices.warn(tr("There is no table on the clipboard; copy some cells first."))

    def open(self, source: Path | str) -> None:
        """Open a file, or a str of cells pasted from a spreadsheet."""
        if self._task:
            self._task.cancel()
        if isinstance(source, str):
            self._preview(source, Options())
        elif (version := version_of(source)) is None:
            recent.forget(source)
            self._workbench.notices.warn(explain(Refusal("table-absent", path=source)))
        elif source.suffix.lower() == ".blesson":
            self.lesson_chosen.emit(source)
        elif source.suffix.lower() == ".blab":
            from guiapp.files.blab import open_document

            self._task = Task(self._workbench.notices, tr("Opening “{name}”…", name=source.name), self)
            self._task.run(partial(open_document, source), partial(self._take_document, source, version))
        else:
            self._preview(source, Options())

    def reimport(self) -> None:
        self._preview(*self._tables[self._workbench.experiment.data.origin], again=True)

    def opened_already(self, path: Path, reading: Reading | None) -> None:
        """Record a file that the command line read before there was a window."""
        if reading:
            self._note_table(path, reading)
        else:
            self._work.record(self._workbench.document(), path)
            self._note_file(path)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            source: Path | str | None = Path(event.file())
        elif isinstance(event, QDropEvent) and watched is self._window:
            source = _source_in(event.mimeData())
            event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the other program deletes its own
            event.setAccepted(bool(source))
        else:
            return False
        if source and event.type() in (QEvent.Type.Drop, QEvent.Type.FileOpen):
            QTimer.singleShot(0, self, partial(self.open, source))  # the other program is waiting
        return True

    def _take_document(self, path: Path, version: int, document: Document) -> None:
        if not self._may_discard():
            return
        if version_of(path) not in (version, None):  # the answer was to save, into this very file
            self.open(path)
        else:
            self._work.replace(document, path)
            self._note_file(path)

    def _note_file(self, path: Path) -> None:
        recent.remember(path)
        if self._workbench.run_damaged:
            text = tr(
                "The run in “{name}” was damaged, so some or all of its steps are missing. "
                "The data, settings and pins are whole.",
                name=path.name,
            )
            self._workbench.notices.warn(text)

    def _preview(self, source: Path | str, options: Options, again: bool = False) -> None:
        dialog = ImportDialog(source, self._window, options)
        dialog.finished.connect(partial(self._previewed, dialog, source, again))
        dialog.open()

    def _previewed(self, dialog: ImportDialog, source: Path | str, again: bool, accepted: int) -> None:
        reading, workbench = dialog.reading, self._workbench
        dialog.deleteLater()
        old = workbench.experiment
        nothing_lost = again and not (old.data.edited or self._work.path or self._work.is_aside)
        if not (accepted and reading and (nothing_lost or self._may_discard())):
            return
        same_task = again and (old.data.label, old.data.classes) == (reading.data.label, reading.data.classes)
        try:
            experiment = old.but(reading.data) if same_task else Experiment(reading.data)
        except Refusal:  # the old settings ask too much of the new columns
            experiment = Experiment(reading.data)
        view = view_after(
            {**DEFAULT_VIEW, **{name: workbench.view[name] for name in _KEPT_VIEW}}, None, experiment
        )
        pins = workbench.pins if again else ()
        self._work.replace(Document(experiment, pins=pins, view=view), None, unsaved=isinstance(source, str))
        self._note_table(source, reading)

    def _note_table(self, source: Path | str, reading: Reading) -> None:
        self._tables[reading.data.origin] = source, reading.options
        self._workbench.set_view(columns=telling_columns(reading.data))
        self._work.changed.emit()
        if isinstance(source, Path):
            recent.remember(source)
        if said := remarks(reading):
            tone = "warning" if reading.rows_skipped else "info"
            self._workbench.notices.post(
                Notice(paragraph(map(_with_full_stop, said)), tone, tr("Columns…"), self.reimport)
            )


def _with_full_stop(remark: str) -> str:
    """Remarks that end in a list have no full stop, and here they share a line."""
    return remark if remark[-1] in ".…。" else remark + "."


def _source_in(mime: QMimeData | None) -> Path | str | None:
    if mime is None:
        return None
    if mime.hasUrls():
        return next((Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile()), None)
    return mime.text() if mime.text().strip() else None
