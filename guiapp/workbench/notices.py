"""The one way to tell the user something. The banner shows what is posted here."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal, Slot


class Notice(NamedTuple):
    """A sentence for the banner, with a button if there is something to do about it."""

    text: str
    tone: str = "info"  # or "warning" or "done"
    button: str = ""
    act: Callable[[], object] | None = None
    progress: float | None = None  # the share done of a task; only that task removes such a notice


class Notices(QObject):
    """The banner's notices. `posted` stays until the user moves on, and `lasting` until it is dismissed."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.posted: Notice | None = None
        self.lasting: Notice | None = None
        self.hinting = True  # False while a lesson is saying what to do

    def post(self, notice: Notice | None) -> None:
        self.posted = notice
        self.changed.emit()

    def post_lasting(self, notice: Notice | None) -> None:
        self.lasting = notice
        self.changed.emit()

    @Slot()
    def dismiss(self) -> None:
        (self.post if self.posted else self.post_lasting)(None)

    def set_hinting(self, hinting: bool) -> None:
        self.hinting = hinting
        self.changed.emit()

    def warn(self, text: str) -> None:
        self.post(Notice(text, "warning"))

    @Slot()
    def clear_stale(self) -> None:
        """Remove the posted notice when the user moves on, unless it shows the progress of a task."""
        if self.posted and self.posted.progress is None:
            self.post(None)

    @Slot()
    def clear_done(self) -> None:
        """Remove a notice of success when training stops: "Saved" in mid-run is not true of the run's end."""
        if self.posted and self.posted.tone == "done" and not self.posted.act:
            self.post(None)
