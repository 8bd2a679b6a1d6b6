"""The data as a table that can be edited, with what the model says of each row."""

from functools import partial

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QWidget

from guiapp.core.arrays import Ints
from guiapp.core.data.dataset import Dataset
from guiapp.ui.kit.widgets import Follower, column, container, link
from guiapp.ui.panels.parts import Line, no_points, placeholder_label, title_bar
from guiapp.ui.panels.points.cells import PREDICTED
from guiapp.ui.panels.points.table import PointsTable
from guiapp.ui.panels.predictions_panel import REFRESHES, scores_quickly
from guiapp.words import tr
from guiapp.workbench.background import BackgroundJob
from guiapp.workbench.frame import Frame
from guiapp.workbench.workbench import Workbench

RowPredictions = dict[int, tuple[int, bool]]


class PointsPanel(QWidget):
    """The PointsTable, with buttons to add and delete rows."""

    def __init__(self, workbench: Workbench) -> None:
        super().__init__()
        self._workbench, self._table = workbench, PointsTable(workbench)
        self._count = Line("pointCount", "muted")
        tip = tr("Copy the current row to the end, to type over (Insert).")
        add = link("addPoint", tr("Add point"), tip, self._table.add_point)
        tip = tr("Delete the selected rows (Delete).")
        self._delete = link("deletePoints", tr("Delete"), tip, self._table.delete_points)
        self._body = container(column(title_bar(self._count, add, self._delete), self._table, gap=0))
        self._placeholder = placeholder_label(no_points())
        self.setLayout(column(self._body, self._placeholder))
        self._job = BackgroundJob(self)
        self._job.done.connect(self._show_predictions)
        Follower(self, self._follow_edit, workbench.edited)
        Follower(self, self._follow_pointing, workbench.pointed, at_most=3 * REFRESHES)
        Follower(self, self._predict_visible, workbench.framed, at_most=REFRESHES)
        self._table.scrolled.connect(self._predict_visible)

    def _follow_edit(self) -> None:
        has_points = not self._workbench.experiment.is_surface
        self._body.setVisible(has_points)
        self._placeholder.setVisible(not has_points)
        self._table.follow_data()
        self._follow_pointing()
        self._predict_visible()

    def _follow_pointing(self) -> None:
        self._table.follow_pointing()
        total, chosen = len(self._table.cells.points), len(self._workbench.selection)
        self._delete.setEnabled(chosen > 0)
        self._count.setText(
            tr("{n:,} of {total:,} selected", n=chosen, total=total)
            if chosen
            else tr("Points: {total:,}", total=total)
        )

    @Slot()
    def _predict_visible(self) -> None:
        """Only the rows in view, so that a prediction never waits for a million others."""
        frame, data = self._workbench.frame, self._table.cells.points
        if frame is None:
            return
        seen = frame.projected.data
        if frame.fit and (seen.origin, len(seen.classes)) == (data.origin, len(data.classes)):
            job = partial(_predict, frame, data, self._table.rows_in_view())
            self._job.start(job, inline=scores_quickly(frame.fit), queue_behind=True)
        else:
            self._job.start(lambda: (data, {}), inline=True)

    @Slot(object)
    def _show_predictions(self, outcome: tuple[Dataset, RowPredictions]) -> None:
        (data, predictions), table = outcome, self._table
        if data is table.cells.points and predictions != table.cells.predictions:
            table.cells.predictions, viewport = predictions, table.viewport()
            left = table.columnViewportPosition(PREDICTED)
            width = table.columnWidth(PREDICTED) + table.columnWidth(PREDICTED + 1)
            viewport.update(left, 0, width, viewport.height())


def _predict(frame: Frame, data: Dataset, rows: Ints) -> tuple[Dataset, RowPredictions]:
    """The frame may be of an earlier version of the data; rows are then matched to it by their ids."""
    assert frame.fit
    seen, (_, predicted) = frame.projected, frame.fit.predict(data.x[rows])
    if seen.data is data:
        is_test = seen.is_test[rows]
    else:
        ids, wanted = seen.data.row_ids, data.row_ids[rows]
        places = ids.searchsorted(wanted).clip(max=len(ids) - 1)
        is_test = seen.is_test[places] & (ids[places] == wanted)
    return data, dict(zip(rows.tolist(), zip(predicted.tolist(), is_test.tolist(), strict=True), strict=True))
