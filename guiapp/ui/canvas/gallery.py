"""The pinned runs and the live one, on small canvases side by side."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from guiapp.core.analysis.predictions import Predictions, predict_rows
from guiapp.core.experiment.comparison import rows_differ
from guiapp.core.models import Fit
from guiapp.document.pin import Pin
from guiapp.ui.canvas.extent import fitted_window
from guiapp.ui.canvas.fits import wrong_rows
from guiapp.ui.canvas.overlay import slice_note
from guiapp.ui.canvas.raster import MOST_MARKERS
from guiapp.ui.canvas.scatter import Scatter
from guiapp.ui.kit import theme
from guiapp.ui.kit.widgets import Follower, column, container, label
from guiapp.ui.plotting.run_names import lead_name, run_keys
from guiapp.words import tr
from guiapp.words.scores import accuracy_phrases, differences
from guiapp.workbench.frame import Frame, ProjectedPoints
from guiapp.workbench.workbench import Workbench


class Gallery(QWidget):
    """A grid of small scatter plots, one for each pin and one for the live run."""

    def __init__(self, workbench: Workbench) -> None:
        super().__init__()
        self.setObjectName("gallery")
        self.setAccessibleName(tr("Side by side"))
        self._workbench = workbench
        self._view = workbench.view
        self._grid = QGridLayout()
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(0)
        self._panes, self._note = container(self._grid), label(role="muted", wrap=True)
        self._note.setFont(theme.font(12))
        self._note.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.setLayout(layout := column(self._panes, self._note, gap=0))
        layout.setStretch(0, 1)
        self._tiles: list[tuple[QLabel, QLabel, Scatter]] = []
        Follower(self, self._refresh, workbench.framed, workbench.view_changed)

    def _refresh(self) -> None:
        if (frame := self._workbench.frame) is None:
            return
        names, projected, view = [key[0] for key in run_keys(frame)], frame.projected, self._workbench.view
        pins = zip(names[len(frame.runners) :], frame.pins, strict=True)
        shown = [
            (name, fit, _pin_words(pin, frame)) for name, pin in pins if (fit := pin.fit_over(projected.data))
        ]
        if (lead := frame.fit) and (predictions := frame.runners[0].predictions):
            shown.append(
                (tr("Now: {name}", name=lead_name(frame)), lead, accuracy_phrases(predictions.accuracies))
            )
        self._lay_out(len(shown))
        self._note.setText(note := slice_note(projected))
        self._note.setVisible(bool(note))
        for (name, fit, phrases), (title, figure, scatter) in zip(shown, self._tiles, strict=True):
            title.setText(name)
            figure.setText("\n".join(phrases))
            scatter.setAccessibleName(name)
            if not (scatter.fit is fit and scatter.projected is projected and view is self._view):
                scatter.present(
                    projected, fit, wrong_rows(_predictions(projected, fit), fit, view["picked"]), view
                )
            scatter.set_window(view["zoom"] if len(view["zoom"]) == 4 else fitted_window(projected, False))
        self._view = view

    def _lay_out(self, count: int) -> None:
        if count == len(self._tiles):
            return
        for part in self._panes.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
            part.hide()
            part.deleteLater()
        self._tiles, across = [], 2 if count <= 4 else 3
        for half in range(6):
            self._grid.setColumnStretch(half, half < 2 * across)
        for line in range(3):
            self._grid.setRowStretch(3 * line + 2, line * across < count)
        for index in range(count):
            title, figure = label(role="strong", wrap=True), label(role="muted", wrap=True)
            scatter = Scatter("")
            scatter.names_axes = theme.current().scale == 1  # in large type they would take the points' room
            title.setContentsMargins(0, 4, 0, 0)
            figure.setFont(theme.font(12))
            for text in title, figure:
                text.setMinimumWidth(1)
                text.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
            line, place = divmod(index, across)
            indent = max(0, (line + 1) * across - count)  # in half tiles, to centre a short last line
            parts: tuple[QWidget, ...] = title, figure, scatter
            for level, part in enumerate(parts):  # rows of their own keep the canvases level
                self._grid.addWidget(part, 3 * line + level, indent + 2 * place, 1, 2)
            self._tiles.append((title, figure, scatter))


def _pin_words(pin: Pin, frame: Frame) -> list[str]:
    """Its scores are of its own rows, which need not be those that it is drawn over."""
    phrases = accuracy_phrases(pin.accuracies)
    if rows := rows_differ(pin.experiment, frame.experiment):
        phrases.append(tr("Scored on {rows}", rows=differences()[rows]))
    return phrases


def _predictions(projected: ProjectedPoints, fit: Fit) -> Predictions | None:
    data = projected.data
    return predict_rows(fit, data, projected.is_test) if len(data) <= MOST_MARKERS else None
