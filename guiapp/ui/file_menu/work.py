"""The user's own work: which file it belongs to, and whether any of it is unsaved."""

from pathlib import Path
from typing import NamedTuple
from weakref import WeakSet, ref

from PySide6.QtCore import QObject, Signal

from guiapp.core.data.dataset import Dataset
from guiapp.document.document import Document
from guiapp.document.pin import Pin
from guiapp.words.datasets import data_name
from guiapp.words.names import models
from guiapp.workbench.undo import Step
from guiapp.workbench.workbench import Workbench

_LONG_TRAINING = 10  # seconds; less is repeated with a click, and is no work to ask about


class _FileRecord(NamedTuple):
    """A document's file, and what it held when this window last read or wrote it."""

    path: Path | None
    saved: object  # the `_fingerprint` of what the file holds; None if that is not known
    version: int | None = None  # of the file, when it was last read or written here
    seconds: float = 0.0  # of the training that it holds

    @property
    def is_lost(self) -> bool:
        """Whether the file has since been deleted or overwritten. This reads the disk."""
        return self.path is not None and version_of(self.path) != self.version


class _Aside(NamedTuple):
    """The user's document and undo history, while a lesson has the workbench."""

    document: Document
    past: list[Step]
    future: list[Step]


def _fingerprint(document: Document) -> object:
    """What counts as a change: data, settings and pins. Weak references keep no table in memory."""
    experiment = document.experiment
    return ref(experiment.data), experiment.chosen, [ref(pin) for pin in document.pins]


def _seconds(document: Document) -> float:
    return document.transcript.seconds if document.transcript else 0.0


def version_of(path: Path) -> int | None:
    """The file's modification time, or None if it cannot be found."""
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return None


def _same_file(one: Path | None, other: Path) -> bool:
    return one is not None and one.resolve() == other.resolve()


def _title(document: Document) -> str:
    experiment = document.experiment
    return models()[experiment["model"]].text if experiment.is_surface else data_name(experiment.data)


class Work(QObject):
    """The user's document and its saved state, whether it is on the workbench or set aside for a lesson.

    A file belongs to one data set of one document, so that after a change of data, or an Undo past Open,
    Save cannot put another experiment into it.
    """

    changed = Signal()

    def __init__(self, workbench: Workbench, parent: QObject) -> None:
        super().__init__(parent)
        self._workbench = workbench
        self._files: dict[object, _FileRecord] = {}  # by `Document.work`
        self._aside: _Aside | None = None
        self._lesson_copy = _FileRecord(None, None)
        self._in_lesson_copy: WeakSet[Dataset | Pin] = WeakSet()
        self._lessons_own: WeakSet[Dataset | Pin] = WeakSet()
        workbench.edited.connect(self.changed)
        workbench.view_changed.connect(self.changed)
        workbench.halted.connect(self.changed)

    @property
    def is_aside(self) -> bool:
        return self._aside is not None

    @property
    def document(self) -> Document:
        return self._aside.document if self._aside else self._workbench.document()

    @property
    def _file(self) -> _FileRecord | None:
        return self._files.get(self.document.work)

    @property
    def path(self) -> Path | None:
        return file.path if (file := self._file) else None

    @property
    def name(self) -> str:
        return self.path.name if self.path else _title(self.document)

    @property
    def shown_name(self) -> str:
        """The name for the title bar; in a lesson, that of the lesson's experiment."""
        return _title(self._workbench.document()) if self._aside else self.name

    @property
    def is_unsaved(self) -> bool:
        return self.has_unsaved_changes or bool(self.document.pins and not self._file)

    @property
    def has_unsaved_changes(self) -> bool:
        """Whether it has edits or long training to save. With no file, only edits to the points count."""
        file, document = self._file, self.document
        if _seconds(document) - (file.seconds if file else 0) >= _LONG_TRAINING:
            return True
        return file.saved != _fingerprint(document) if file else document.experiment.data.edited

    @property
    def has_lesson_work(self) -> bool:
        """Whether a lesson is showing points or pins that the learner has made and not saved."""
        data = self._workbench.experiment.data
        made = {data, *self._workbench.pins} if data.edited else {*self._workbench.pins}
        return self.is_aside and bool(made.difference(self._lessons_own, self._in_lesson_copy))

    def leave_to_lesson(self, *things: Dataset | Pin) -> None:
        """Mark data or pins as needing no saving: they came with a page, or answer its task."""
        self._lessons_own.update(things)
        self.changed.emit()

    def record_lesson_copy(self, document: Document, path: Path) -> None:
        self._lesson_copy = _FileRecord(path, None, version_of(path))
        self._in_lesson_copy = WeakSet([document.experiment.data, *document.pins])
        self.changed.emit()

    def check_lesson_copy(self) -> None:
        if self._lesson_copy.is_lost:
            self._in_lesson_copy.clear()

    @property
    def is_only_copy(self) -> bool:
        """Whether the data is nowhere else, even unedited: it was pasted, or its file has gone or changed."""
        file = self._file
        return file is not None and (file.saved is None or file.is_lost)

    @property
    def has_lost_file(self) -> bool:
        return file.is_lost if (file := self._file) else False

    @property
    def version(self) -> int | None:
        return file.version if (file := self._file) else None

    @property
    def is_file_changed(self) -> bool:
        """Whether its file exists, but has been overwritten since this window read or wrote it."""
        return self.path is not None and version_of(self.path) not in (self.version, None)

    def record(self, document: Document, path: Path | None, unsaved: bool = False) -> None:
        """Note a document's file. Pasted cells have none, and are unsaved from the start."""
        if path or unsaved:
            saved = None if unsaved else _fingerprint(document)
            self._files[document.work] = _FileRecord(
                path, saved, version_of(path) if path else None, _seconds(document)
            )
        self.changed.emit()

    def mark_overwritten(self, path: Path) -> None:
        """Note that this file no longer holds any document that was saved in it."""
        self._files |= {
            key: _FileRecord(path, None) for key, file in self._files.items() if _same_file(file.path, path)
        }
        self.changed.emit()

    def replace(self, document: Document, path: Path | None, unsaved: bool = False) -> None:
        self.bring_back()  # for Undo to return to, in place of a lesson's page
        self._workbench.open(document)
        self.record(document, path, unsaved)

    def belongs_to(self, path: Path) -> bool:
        return _same_file(self.path, path)

    def set_aside(self) -> None:
        """Keep the work and its undo history during a lesson, until `bring_back` or `replace`."""
        if not self._aside:
            history = self._workbench.history
            self._aside = _Aside(self.document, history.past[:], history.future[:])
            self.changed.emit()

    def bring_back(self) -> None:
        if aside := self._aside:
            workbench = self._workbench
            workbench.open(aside.document)
            self._aside, workbench.history.past, workbench.history.future = None, aside.past, aside.future
            workbench.edited.emit()
