"""The pinned runs and the live one, on small canvases side by side."""

from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from guiapp.core.verdict import Verdict
from guiapp.ui import theme
from guiapp.ui.canvas.extent import fitted_window
from guiapp.ui.canvas.fits import lead_fit, pin_fit, wrong_rows
from guiapp.ui.canvas.raster import MOST_MARKERS
from guiapp.ui.canvas.scatter import Fit, Scatter
from guiapp.ui.runs import run_keys
from guiapp.ui.widgets import Follower, column, holding, label, row
from guiapp.words import tr
from guiapp.words.names import caption
from guiapp.words.numbers import percent
from guiapp.workbench.frame import Cloud
from guiapp.workbench.workbench import Workbench


class Gallery(QWidget):
    def __init__(self, workbench: Workbench) -> None:
        super().__init__()
        self.setObjectName("gallery")
        self.setAccessibleName(tr("Side by side"))
        self._workbench = workbench
        self._view = workbench.view
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._tiles: list[tuple[QWidget, QLabel, QLabel, Scatter]] = []
        Follower(self, self._refresh, workbench.framed, workbench.looked)

    def _refresh(self) -> None:
        if (frame := self._workbench.frame) is None:
            return
        names, cloud, view = [key[0] for key in run_keys(frame)], frame.cloud, self._workbench.view
        pins = zip(names[len(frame.runners) :], frame.pins, strict=True)
        shown = [(name, fit, pin.accuracies.training) for name, pin in pins if (fit := pin_fit(pin, frame))]
        if (lead := lead_fit(frame)) and (verdict := frame.runners[0].verdict):
            name = caption(frame.experiment, [frame.experiment, *(pin.experiment for pin in frame.pins)])
            shown.append((tr("Now: {name}", name=name), lead, verdict.accuracy()))
        self._lay_out(len(shown))
        for (name, fit, accuracy), (_, title, figure, scatter) in zip(shown, self._tiles, strict=True):
            title.setText(name)
            figure.setText(percent(accuracy))
            scatter.setAccessibleName(name)
            same_fit = scatter.fit and scatter.fit.theta is fit.theta
            if not (same_fit and scatter.cloud is cloud and view is self._view):
                scatter.present(cloud, fit, wrong_rows(_verdict(cloud, fit), fit, view["picked"]), view)
            scatter.set_window(view["zoom"] if len(view["zoom"]) == 4 else fitted_window(cloud, False))
        self._view = view

    def _lay_out(self, count: int) -> None:
        if count == len(self._tiles):
            return
        for tile, *_ in self._tiles:
            tile.hide()
            tile.deleteLater()
        self._tiles, across = [], 2 if count <= 4 else 3
        for half in range(6):
            self._grid.setColumnStretch(half, half < 2 * across)
        for index in range(count):
            title, figure, scatter = label(role="strong"), label(role="muted"), Scatter("")
            scatter.names_axes = theme.current().scale == 1  # in large type they would take the points' room
            title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            heading = row(title, figure)
            heading.setStretch(0, 1)
            heading.setContentsMargins(16, 0, 14, 0)
            tile = holding(column(heading, scatter, gap=0))
            line, place = divmod(index, across)
            indent = max(0, (line + 1) * across - count)  # in half tiles, to centre a short last line
            self._grid.addWidget(tile, line, indent + 2 * place, 1, 2)
            self._tiles.append((tile, title, figure, scatter))


def _verdict(cloud: Cloud, fit: Fit) -> Verdict | None:
    if len(data := cloud.data) > MOST_MARKERS:
        return None
    scores = fit.model.score_points(fit.theta, data.x)
    return Verdict(None, scores, fit.model.predict(scores, fit.threshold), data.y, cloud.is_test)
