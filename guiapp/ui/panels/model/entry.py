"""θ as text to edit, in raw or standardised units."""

from functools import partial

import numpy as np
from PySide6.QtCore import Slot
from PySide6.QtWidgets import QLineEdit, QWidget

from guiapp.core.analysis.units import Weights, in_units, to_training
from guiapp.core.arrays import Floats
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.experiment.problem import DataProblem, prepare
from guiapp.core.refusal import Refusal
from guiapp.core.settings import Number
from guiapp.ui.kit.fields import is_being_edited
from guiapp.ui.kit.widgets import describe, label, row
from guiapp.ui.panels.typed import listed_values
from guiapp.words import explain, tr
from guiapp.words.numbers import number
from guiapp.workbench.background import EditJob
from guiapp.workbench.workbench import Workbench

_MOST_LISTED = 128
_DIGITS = 5
_LONGEST_TEXT = 4_000_000
_VALUE = Number("θ", 0.0)


class ThetaEntry(QWidget):
    """A field that follows θ, and restarts the run from what is typed in it."""

    def __init__(self, workbench: Workbench) -> None:
        super().__init__()
        self._workbench = workbench
        self._shown: tuple[Weights, int] | None = None
        self._listed: list[str] = []
        self._field = QLineEdit(maxLength=_LONGEST_TEXT)
        tip = tr("Type the parameters in the formula's order and press Enter; Run goes on from there.")
        describe(self._field, tr("Parameters θ"), tip).setObjectName("theta")
        self._field.returnPressed.connect(self._commit)
        self._field.editingFinished.connect(self._commit_if_edited)
        self._job = EditJob(self)
        self._job.done.connect(self._start_from)
        self._job.refused.connect(self._refuse)
        self.setLayout(row(label("θ =", "strong"), self._field))

    def set(self, weights: Weights, output: int) -> None:
        """What is being typed is left alone."""
        if is_being_edited(self._field, self._workbench.running) and self._shown:
            return
        self._shown, values = (weights, output), weights.values[output]
        self._listed = [number(value, _DIGITS) for value in values] if len(values) <= _MOST_LISTED else []
        self._field.setPlaceholderText(tr("Paste {count:,} values", count=len(values)))
        if self._field.text() != (text := ", ".join(self._listed)):
            self._field.setText(text)
            self._field.setCursorPosition(0)

    @Slot()
    def _commit_if_edited(self) -> None:
        if self._field.isModified():
            self._commit()

    @Slot()
    def _commit(self) -> None:
        self._field.setModified(False)
        if self._shown and (text := self._field.text().strip()):
            self._job.start(partial(_read, text, self._listed, *self._shown, self._workbench.experiment))

    @Slot(object)
    def _start_from(self, outcome: tuple[Experiment, Floats | None]) -> None:
        workbench, (experiment, theta) = self._workbench, outcome
        if experiment is not workbench.experiment:
            self._tell(tr("The experiment changed before θ could be set; type it again."))
        elif theta is None:
            words = tr(
                "The model's terms cannot express those values in these units: turn on the bias and all "
                "terms, or switch to the units that training uses."
            )
            self._tell(words)
        else:
            workbench.set_theta(theta)

    @Slot(object)
    def _refuse(self, refusal: Refusal) -> None:
        self._tell(explain(refusal))

    def _tell(self, why_not: str) -> None:
        """The field returns to the values that still hold."""
        if self._shown:
            self.set(*self._shown)
        self._workbench.decline(why_not)


def _read(
    text: str, listed: list[str], weights: Weights, output: int, experiment: Experiment
) -> tuple[Experiment, Floats | None]:
    """One output's values, or all outputs' end to end. A value left as listed keeps its hidden digits."""
    items = listed_values(text.rpartition("=")[2])
    typed, values = np.array([_VALUE.read(item) for item in items]), weights.values.copy()
    shown, now = ((e["model"], e["standardize"], e.terms) for e in (weights.experiment, experiment))
    if shown != now:
        return weights.experiment, None
    if len(typed) == values.shape[1]:
        values[output] = np.where(np.equal(items, listed), values[output], typed) if listed else typed
    elif len(typed) == values.size:
        values = typed.reshape(values.shape)
    else:
        raise Refusal("start-length", given=len(typed), needed=values.shape[1])
    if weights.features is None:
        return experiment, values
    problem = prepare(experiment)  # not the frame's, since the cursor may stand before an edit of the data
    assert isinstance(problem, DataProblem)
    return experiment, to_training(values, in_units(problem, weights.standardised), problem)
