"""The user's own work: which file it belongs to, and whether any of it is unsaved."""

from pathlib import Path
from typing import NamedTuple
from weakref import WeakSet, ref

from PySide6.QtCore import QObject, Signal

from guiapp.core.data.dataset import Dataset
from guiapp.document.document import Document, Pin
from guiapp.words.datasets import data_name
from guiapp.words.names import models
from guiapp.workbench.undo import Step
from guiapp.workbench.workbench import Workbench

_LONG_TRAINING = 10  # seconds; less is repeated with a click, and is no work to ask about


class _Home(NamedTuple):
    path: Path | None
    saved: object  # the `_essence` of what the file holds; None if that is not known
    version: int | None = None  # of the file, when it was last read or written here
    seconds: float = 0.0  # of the training that it holds

    @property
    def is_lost(self) -> bool:
        """Whether the file has been deleted or written over since. It asks the disk."""
        return self.path is not None and version_of(self.path) != self.version


class _Aside(NamedTuple):
    document: Document
    past: list[Step]
    future: list[Step]


def _essence(document: Document) -> object:
    """Without the run and the view, which a click brings back. Weak, so as to keep no table in memory."""
    experiment = document.experiment
    return ref(experiment.data), experiment.chosen, [ref(pin) for pin in document.pins]


def _seconds(document: Document) -> float:
    return document.transcript.seconds if document.transcript else 0.0


def version_of(path: Path) -> int | None:
    """None where no file can be found."""
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return None


def _same_file(one: Path | None, other: Path) -> bool:
    return one is not None and one.resolve() == other.resolve()


def _title(document: Document) -> str:
    experiment = document.experiment
    return (
        data_name(experiment.data) if experiment.model_type.needs_data else models()[experiment["model"]].text
    )


class Work(QObject):
    """What is on the workbench, or what a lesson has displaced from it.

    A file belongs to one data set of one document, so that after a change of data, or an Undo past Open,
    Save cannot put another experiment into it.
    """

    changed = Signal()

    def __init__(self, workbench: Workbench, parent: QObject) -> None:
        super().__init__(parent)
        self._workbench = workbench
        self._homes: dict[object, _Home] = {}  # by `Document.work`
        self._aside: _Aside | None = None
        self._lesson_copy = _Home(None, None)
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
    def _home(self) -> _Home | None:
        return self._homes.get(self.document.work)

    @property
    def path(self) -> Path | None:
        return home.path if (home := self._home) else None

    @property
    def name(self) -> str:
        return self.path.name if self.path else _title(self.document)

    @property
    def shown_name(self) -> str:
        """In a lesson, that of the lesson's experiment."""
        return _title(self._workbench.document()) if self._aside else self.name

    @property
    def is_unsaved(self) -> bool:
        return self.has_unsaved_changes or bool(self.document.pins and not self._home)

    @property
    def has_unsaved_changes(self) -> bool:
        """To its points or its file, or by long training. Pins alone do not count: they outlast the data."""
        home, document = self._home, self.document
        if _seconds(document) - (home.seconds if home else 0) >= _LONG_TRAINING:
            return True
        return home.saved != _essence(document) if home else document.experiment.data.edited

    @property
    def has_lesson_work(self) -> bool:
        """Whether a lesson is showing points or pins that the learner has made and not saved."""
        data = self._workbench.experiment.data
        made = {data, *self._workbench.pins} if data.edited else {*self._workbench.pins}
        return self.is_aside and bool(made.difference(self._lessons_own, self._in_lesson_copy))

    def leave_to_lesson(self, *things: Dataset | Pin) -> None:
        """These came with a page, or are the answer to its task, and need no saving."""
        self._lessons_own.update(things)
        self.changed.emit()

    def record_lesson_copy(self, document: Document, path: Path) -> None:
        self._lesson_copy = _Home(path, None, version_of(path))
        self._in_lesson_copy = WeakSet([document.experiment.data, *document.pins])
        self.changed.emit()

    def check_lesson_copy(self) -> None:
        if self._lesson_copy.is_lost:
            self._in_lesson_copy.clear()

    @property
    def is_only_copy(self) -> bool:
        """Whether even its unedited form is nowhere else: it was pasted, or its file has gone or changed."""
        home = self._home
        return home is not None and (home.saved is None or home.is_lost)

    @property
    def has_lost_file(self) -> bool:
        return home.is_lost if (home := self._home) else False

    @property
    def version(self) -> int | None:
        return home.version if (home := self._home) else None

    @property
    def is_overtaken(self) -> bool:
        """Whether something else has been written into its file since."""
        return self.path is not None and version_of(self.path) not in (self.version, None)

    def record(self, document: Document, path: Path | None, unsaved: bool = False) -> None:
        """Note where a document lives. Pasted cells live nowhere, and are unsaved from the start."""
        if path or unsaved:
            saved = None if unsaved else _essence(document)
            self._homes[document.work] = _Home(
                path, saved, version_of(path) if path else None, _seconds(document)
            )
        self.changed.emit()

    def evict(self, path: Path) -> None:
        """Whatever lived in this file is in it no longer."""
        self._homes |= {
            key: _Home(path, None) for key, home in self._homes.items() if _same_file(home.path, path)
        }
        self.changed.emit()

    def replace(self, document: Document, path: Path | None, unsaved: bool = False) -> None:
        self.bring_back()  # for Undo to return to, in place of a lesson's page
        self._workbench.open(document)
        self.record(document, path, unsaved)

    def lives_in(self, path: Path) -> bool:
        return _same_file(self.path, path)

    def set_aside(self) -> None:
        """For a lesson. Until `bring_back`, or until a file takes its place, the work waits."""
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
