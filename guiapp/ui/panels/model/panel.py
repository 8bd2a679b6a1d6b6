"""Chooses what the page shows of the model at the cursor."""

from functools import partial

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QWidget

from guiapp.core.analysis.units import Weights, from_training, in_units
from guiapp.core.data.features import Scaling
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.experiment.problem import DataProblem
from guiapp.core.models.linear import LinearModel
from guiapp.ui.explain import explainer_of
from guiapp.ui.explain.base import ModelContext
from guiapp.ui.kit import theme
from guiapp.ui.kit.editors import selector
from guiapp.ui.kit.page import Blocks, Page, Text
from guiapp.ui.kit.table import Table, figure
from guiapp.ui.kit.widgets import Follower, column, describe, scrolling
from guiapp.ui.panels.model.entry import ThetaEntry
from guiapp.ui.panels.parts import ClassChoice, Line, title_bar
from guiapp.words import tr
from guiapp.words.datasets import feature_names
from guiapp.words.names import Name, models
from guiapp.words.numbers import subscript
from guiapp.workbench.background import BackgroundJob
from guiapp.workbench.frame import Frame
from guiapp.workbench.workbench import Workbench

_MOST_FEATURES = 8  # listed
_QUICK_TERMS = 15  # converted to other units on the spot


class ModelPanel(QWidget):
    """The model's explainer fills its page. It adds the field for θ, the choice of units, and the inputs."""

    def __init__(self, workbench: Workbench) -> None:
        super().__init__()
        self._workbench = workbench
        self._standardised: bool | None = None  # until the user chooses, training's units
        self._title = Line(role="strong")
        self._class = ClassChoice(workbench, "modelClass")
        self._class.chosen.connect(self._refresh)
        tip = tr("The same boundary has other weights in other units.")
        choices = [(False, Name(tr("Raw units"))), (True, Name(tr("Standardised")))]
        self._units = selector(choices, self._choose_units)
        describe(self._units.widget, tr("Units"), tip).setObjectName("units")
        self._units.widget.setFixedWidth(theme.current().px(128))
        self._page = Page("model")
        self._entry = self._page.keep(ThetaEntry, workbench)
        self._job = BackgroundJob(self)
        self._job.done.connect(self._show)
        top = title_bar(self._title, self._class, self._units.widget)
        self.setLayout(column(top, scrolling(self._page), gap=0))
        Follower(self, self._refresh, workbench.framed, workbench.view_changed, at_most=10)

    def _choose_units(self, standardised: bool) -> None:
        self._standardised = standardised
        self._refresh()

    @Slot()
    def _refresh(self) -> None:
        frame = self._workbench.frame
        self._class.follow()
        problem = frame.problem if frame else None
        is_linear = problem is not None and isinstance(problem.model, LinearModel)
        self._units.widget.setVisible(is_linear)
        self._title.setText(models()[problem.model.name].text if problem and self._class.isHidden() else "")
        if frame is None or problem is None:
            self._job.cancel()
            self._page.set({"idle": Text(tr("Once there is something to train, the model is drawn here."))})
        elif is_linear and isinstance(problem, DataProblem):
            trained = frame.experiment["standardize"]
            units = trained if self._standardised is None else self._standardised
            self._units.show(units)
            inline = units == trained or len(frame.experiment.terms) <= _QUICK_TERMS
            self._job.start(partial(_in_units, frame, problem, units), inline=inline, queue_behind=True)
        else:
            self._job.cancel()
            self._show(
                (frame, Weights(frame.experiment, frame.runners[0].theta) if problem.objectives else None)
            )

    @Slot(object)
    def _show(self, outcome: tuple[Frame, Weights | None]) -> None:
        frame, weights = outcome
        assert frame.problem
        output = min(max(0, self._class.currentIndex()), len(weights.values) - 1) if weights else 0
        if weights:
            self._entry.set(weights, output)
        explainer, entry = explainer_of(frame.problem.model), self._entry if weights else None
        context = ModelContext(
            self._page, self._workbench, frame, explainer, weights, entry, output, self._class.setCurrentIndex
        )
        blocks = explainer.model_page(context)
        if isinstance(frame.problem, DataProblem):
            standardised = (
                weights.standardised if weights and weights.features else frame.experiment["standardize"]
            )
            blocks = {**blocks, **_inputs(frame.experiment, frame.problem.design.standard, standardised)}
        self._page.set(blocks)


def _in_units(frame: Frame, problem: DataProblem, standardised: bool) -> tuple[Frame, Weights]:
    features = in_units(problem, standardised)
    values = from_training(frame.runners[0].theta, features, problem)
    return frame, Weights(frame.experiment, values, features, standardised)


def _inputs(experiment: Experiment, standard: Scaling, standardised: bool) -> Blocks:
    """What x₁, x₂, … stand for."""
    names = feature_names(experiment.data)
    mean, spread = standard.mean, standard.spread
    rows = []
    for j, name in enumerate(names[:_MOST_FEATURES]):
        meaning = name if len(name) <= 28 else name[:27] + "…"
        if standardised:
            centred = f"({meaning} {'+' if mean[j] < 0 else '−'} {figure(abs(mean[j]))})"
            meaning = f"{centred} / {figure(spread[j])}" if spread[j] < float("inf") else f"0 × {centred}"
        rows.append((f"x{subscript(j + 1)}", meaning))
    if len(names) > _MOST_FEATURES:
        rows.append(("…", tr("{count:,} more", count=len(names) - _MOST_FEATURES)))
    units = tr("standardised") if standardised else tr("in raw units")
    tip = tr("To standardise is to take away the mean and divide by the standard deviation.")
    return {"inputs": Table(tr("Inputs"), tip, rows, (tr("input"), units), prose=True)}
