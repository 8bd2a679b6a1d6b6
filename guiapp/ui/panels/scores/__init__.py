"""How well the model does, on the points it learnt from and on those kept back."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Slot
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QToolButton

from guiapp.core.analysis.metrics import Report, cell_rows, report
from guiapp.core.analysis.predictions import Predictions, predict_rows
from guiapp.core.arrays import Ints
from guiapp.core.models import Fit
from guiapp.ui.kit.widgets import describe, label, with_properties
from guiapp.ui.panels.parts import Line
from guiapp.ui.panels.predictions_panel import PredictionsPanel
from guiapp.ui.panels.scores.matrix import Cell, MatrixPlot
from guiapp.ui.panels.scores.roc import RocPlot
from guiapp.ui.panels.threshold import ShareSlider, threshold_slider
from guiapp.words import tr
from guiapp.words.datasets import class_names
from guiapp.words.names import Name
from guiapp.words.numbers import percent
from guiapp.workbench.background import BackgroundJob
from guiapp.workbench.frame import Frame
from guiapp.workbench.workbench import Workbench

_MOST_BESIDE = 4  # classes, for the matrix to fit beside the ROC curve
_QUICK_ROWS = 30_000


def _figure_names() -> dict[str, Name]:
    return {
        "accuracy": Name(tr("Accuracy"), tr("The share of points that get their own class.")),
        "precision": Name(tr("Precision"), tr("Of the points called positive, the share that are.")),
        "recall": Name(tr("Recall"), tr("Of the positive points, the share that are found.")),
        "f1": Name(tr("F1"), tr("The harmonic mean of precision and recall: high only if both are.")),
        "area": Name(
            tr("AUC"),
            tr("The area under the ROC curve: the chance that a positive point outscores a negative."),
        ),
    }


class ScoresPanel(PredictionsPanel):
    """Accuracy and its kin, the confusion matrix and the ROC curve."""

    def __init__(self, workbench: Workbench) -> None:
        super().__init__(workbench)
        self.note.setObjectName("scoresNote")
        self._reports: list[Report] = []  # of the training rows, then of the test rows if there are any
        self._prefers_test = True
        self._matrix, self._roc = MatrixPlot(self._light, self._select), RocPlot()
        self._lighting, self._selecting = BackgroundJob(self), BackgroundJob(self)
        self._lighting.done.connect(self._lit)
        self._selecting.done.connect(self._selected)
        self.lay_out(
            ShareSlider(workbench, "test_share", range(0, 91, 5), self),
            threshold_slider(workbench, self),
            self._table(),
            plots=(self._matrix, self._roc),
        )

    def study(self, frame: Frame, fit: Fit, predictions: Predictions) -> Callable[[], list[Report]]:
        return lambda: [
            report(predictions, fit.model, test) for test in (False, True)[: 1 + predictions.is_test.any()]
        ]

    def present(self, frame: Frame, result: list[Report]) -> None:
        self._reports, names = result, class_names(frame.projected.data)
        is_sample = bool((predictions := frame.runners[0].predictions) and predictions.is_sample)
        for index, (button, cells) in enumerate(self._rows):
            button.setEnabled(index < len(result))
            button.setChecked(len(result) > 1 and index == self._shows_test)
            for cell, text in zip(
                cells, _texts(result[index], is_sample) if index < len(result) else "–" * 5, strict=True
            ):
                cell.setText(text)
        positive = frame.experiment["positive"] if len(names) == 2 else None
        shown = result[self._shows_test]
        self.want_room(len(names) > _MOST_BESIDE)
        self._matrix.present(shown.confusion, names, positive, self._shows_test)
        by_lead = bool(frame.fit and frame.fit.model.is_joint and not frame.fit.link.has_probabilities)
        self._roc.present(result, self._shows_test, by_lead)
        self.annotate(frame, tr("Each class against the rest, averaged (macro)."))
        if self._matrix.cell:
            self._light(self._matrix.cell)

    @property
    def _shows_test(self) -> bool:
        return self._prefers_test and len(self._reports) > 1

    def _table(self) -> QGridLayout:
        grid, right = QGridLayout(), Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        grid.setSpacing(0)
        self._rows: list[tuple[QToolButton, list[Line]]] = []
        for place, (text, tip) in enumerate(_figure_names().values(), 1):
            grid.addWidget(describe(label(text, "heading"), text, tip), 0, place, right)
            grid.setColumnStretch(place, 1)
        for test, (key, title) in enumerate({"training": tr("Training"), "test": tr("Test")}.items()):
            tip = tr("Show these points in the confusion matrix. Test points need a test share above 0.")
            button = describe(with_properties(QToolButton(), text=title, objectName=f"{key}Rows"), title, tip)
            button.setCheckable(True)
            button.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
            button.clicked.connect(partial(self._choose, bool(test)))
            grid.addWidget(button, test + 1, 0)
            cells = []
            for place, (name, (text, tip)) in enumerate(_figure_names().items(), 1):
                cells.append(
                    cell := describe(
                        Line(key + name.title(), "strong" if place == 1 else ""), f"{title}: {text}", tip
                    )
                )
                cell.setAlignment(right)
                grid.addWidget(cell, test + 1, place)
            self._rows.append((button, cells))
        return grid

    def _choose(self, test: bool, _checked: bool = False) -> None:
        self._prefers_test = test
        if self.frame:
            self.present(self.frame, self._reports)

    def _light(self, cell: Cell | None) -> None:
        if cell and self.frame and (predictions := self.frame.runners[0].predictions):
            job = partial(cell_rows, predictions, *cell, self._shows_test)
            self._lighting.start(job, inline=len(predictions.y) <= _QUICK_ROWS)
        else:
            self._lighting.cancel()
            self.workbench.point_at()

    def _select(self, cell: Cell) -> None:
        if frame := self.frame:
            job = partial(_all_in_cell, frame, cell, self._shows_test)
            predictions = frame.runners[0].predictions
            self._selecting.start(
                job,
                inline=bool(predictions and not predictions.is_sample and len(predictions.y) <= _QUICK_ROWS),
            )

    @Slot(object)
    def _lit(self, rows: Ints) -> None:
        self.workbench.point_at(lit=rows)

    @Slot(object)
    def _selected(self, outcome: tuple[Frame, Ints]) -> None:
        frame, rows = outcome
        if frame.projected.data is self.workbench.experiment.data:
            self.workbench.point_at(self.workbench.lit, selection=rows)
        else:
            self.workbench.notices.warn(
                tr("These points have been edited since; go to the last step to select them.")
            )


def _texts(result: Report, is_sample: bool) -> list[str]:
    *shares, area = result.figures
    auc = "≈" * is_sample + f"{area if area == 1 else min(area, 0.999):.3f}" if result.rocs else "–"
    return [*(percent(share, is_sample) for share in shares), auc]


def _all_in_cell(frame: Frame, cell: Cell, test: bool) -> tuple[Frame, Ints]:
    """A selection must be whole, even where the matrix counts only a sample."""
    predictions, projected = frame.runners[0].predictions, frame.projected
    assert predictions and frame.fit
    if predictions.is_sample:
        predictions = predict_rows(frame.fit, projected.data, projected.is_test)
    return frame, cell_rows(predictions, *cell, test)
