"""Recording a run as a GIF."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer, Slot
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from guiapp.document.document import Document
from guiapp.ui.cost import CostView
from guiapp.ui.file_menu.gif import positions, write_gif
from guiapp.ui.file_menu.picture import Picture
from guiapp.ui.kit import theme
from guiapp.ui.kit.widgets import column, container, label, row
from guiapp.ui.plotting.run_names import beyond_epoch, run_keys
from guiapp.ui.services.commands import Commands
from guiapp.ui.services.task import Task
from guiapp.words import tr
from guiapp.words.scores import accuracy_phrases
from guiapp.workbench.background import BackgroundJob
from guiapp.workbench.workbench import Workbench

_WIDTHS, _HEIGHT = (560, 376), 440
_POLL_MS = 5
_RECORDING = 0.8  # of the progress; the rest is encoding


class GifRecorder(QObject):
    """Records a copy of the run on a hidden workbench of its own, so that the user can go on working."""

    def __init__(
        self,
        document: Document,
        make_view: Callable[[Workbench], QWidget],
        path: Path,
        task: Task,
        then: Callable[[None], object],
    ) -> None:
        super().__init__(task)
        assert document.transcript is not None
        self._path, self._task, self._then = path, task, then
        self._positions = positions(document.transcript.length)
        self._images: list[QImage] = []
        self._workbench = Workbench(document, self)
        self._caption = label(role="muted")
        self._offscreen = self._build(make_view(self._workbench))
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._proceed)
        task.ended.connect(self._close)
        self._workbench.seek(0)
        self._timer.start()

    @Slot()
    def abort(self) -> None:
        """Give up on a change of appearance, after which the frames would not match those already taken."""
        if self._timer.isActive():
            self._task.give_up(
                tr("The GIF was not made, because the window changed its look; export it again.")
            )

    def _build(self, view: QWidget) -> QWidget:
        px, offscreen = theme.current().px, QWidget()
        self._caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        cost = container(
            column(CostView(self._workbench, Commands(self._workbench, offscreen)), self._caption)
        )
        for part, width in zip((view, cost), _WIDTHS, strict=True):
            part.setFixedSize(px(width), px(_HEIGHT))
        self._caption.setFixedHeight(px(40))
        offscreen.setLayout(row(view, cost))
        offscreen.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        offscreen.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        offscreen.setUpdatesEnabled(False)
        offscreen.show()
        return offscreen

    @Slot()
    def _proceed(self) -> None:
        workbench, frame = self._workbench, self._workbench.frame
        if not (frame and workbench.is_settled) or self._is_drawing():
            return
        when = "   ".join([tr("Epoch {n:,}", n=frame.epoch), beyond_epoch(frame)]).strip()
        if len(frame.runners) > 1:  # the scores are the first runner's
            name, reached = run_keys(frame)[0][0], frame.epoch_of(frame.runners[0])
            stopped = tr("{name}, stopped at {n:,}", name=name, n=reached)
            when += f"   ·   {stopped if reached < frame.epoch else name}"
        predictions = frame.runners[0].predictions if frame.runners else None
        scores = accuracy_phrases(predictions.accuracies) if predictions else []
        self._caption.setText(f"{when}\n{'   ·   '.join(scores)}")
        for part in self._offscreen.findChildren(QWidget):  # what this frame has added must take its place
            QCoreApplication.sendPostedEvents(part, QEvent.Type.MetaCall)
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        image = Picture(self._offscreen, workbench).image(1)
        if self._is_drawing():  # painting has set some work going, so the picture lacks it
            return
        self._images.append(image)
        self._task.advance(_RECORDING * len(self._images) / len(self._positions))
        if len(self._images) < len(self._positions):
            workbench.seek(self._positions[len(self._images)])
        else:
            self._timer.stop()
            style = theme.current()
            exact_colours = style.paper, style.accent, *style.classes, *style.series
            self._task.run(partial(write_gif, self._path, self._images, exact_colours), self._then)

    def _is_drawing(self) -> bool:
        return any(job.busy for job in self._offscreen.findChildren(BackgroundJob))

    @Slot()
    def _close(self) -> None:
        self._timer.stop()
        self._workbench.close()
        self._offscreen.hide()
        self._offscreen.deleteLater()
