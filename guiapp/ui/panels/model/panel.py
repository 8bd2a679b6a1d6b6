"""Chooses what the page shows of the model at the cursor."""

from functools import cached_property, partial

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QWidget

from guiapp.core.analysis.units import from_training, in_units
from guiapp.core.arrays import Floats
from guiapp.core.data.features import Term
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.experiment.problem import Problem
from guiapp.core.models import Model
from guiapp.core.models.linear import LinearModel
from guiapp.core.models.network import Network
from guiapp.ui.explain.formulas import hypothesis
from guiapp.ui.kit import theme
from guiapp.ui.kit.editors import selector
from guiapp.ui.kit.page import Blocks, Math, Page, Text, as_picture
from guiapp.ui.kit.table import Table, figure
from guiapp.ui.kit.widgets import Follower, column, describe, scrolling
from guiapp.ui.panels.model.entry import ThetaEntry, Weights
from guiapp.ui.panels.model.network import MOST_NEURONS, NetworkPlot
from guiapp.ui.panels.model.neuron import SIDE, DigitsPlot, NeuronPlot
from guiapp.ui.panels.parts import ClassChoice, Line, title_bar
from guiapp.ui.plotting.plot import padded
from guiapp.words import tr
from guiapp.words.datasets import class_names, feature_names
from guiapp.words.names import Name, models, term_text
from guiapp.words.numbers import subscript
from guiapp.workbench.background import BackgroundJob
from guiapp.workbench.frame import Frame
from guiapp.workbench.workbench import Workbench

_MOST_TERMS = 10  # written out
_MOST_FEATURES = 8  # listed
_QUICK_TERMS = 15  # converted to other units on the spot
_ACTIVATIONS = {"tanh": r"\tanh(W a + b)", "relu": r"\max(0, \, W a + b)", "sigmoid": r"\sigma(W a + b)"}


class ModelPanel(QWidget):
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
        self._page, self._entry = Page("model"), ThetaEntry(workbench)
        self._entry.setParent(self._page)
        self._entry.hide()
        self._job = BackgroundJob(self)
        self._job.done.connect(self._show_linear)
        top = title_bar(self._title, self._class, self._units.widget)
        self.setLayout(column(top, scrolling(self._page), gap=0))
        Follower(self, self._refresh, workbench.framed, workbench.view_changed, at_most=10)

    @cached_property
    def _neuron(self) -> NeuronPlot:
        return as_picture(NeuronPlot(), self._page)

    @cached_property
    def _network(self) -> NetworkPlot:
        return as_picture(NetworkPlot(), self._page, most=640)

    @cached_property
    def _digits(self) -> DigitsPlot:
        plot = as_picture(DigitsPlot(), self._page, least=200)
        plot.chosen.connect(self._class.setCurrentIndex)
        return plot

    def _choose_units(self, standardised: bool) -> None:
        self._standardised = standardised
        self._refresh()

    @Slot()
    def _refresh(self) -> None:
        frame = self._workbench.frame
        self._class.follow()
        model = frame.problem.model if frame and frame.problem else None
        self._units.widget.setVisible(isinstance(model, LinearModel))
        self._title.setText(models()[model.name].text if model and self._class.isHidden() else "")
        if frame is None or frame.problem is None:
            self._job.cancel()
            self._page.set({"idle": Text(tr("Once there is something to train, the model is drawn here."))})
            return
        experiment, theta = frame.experiment, frame.runners[0].theta
        if isinstance(model, LinearModel):
            trained = experiment["standardize"]
            units = trained if self._standardised is None else self._standardised
            self._units.show(units)
            inline = units == trained or len(model.features.terms) <= _QUICK_TERMS
            self._job.start(
                partial(_weigh, experiment, frame.problem, theta, units), inline=inline, queue_behind=True
            )
            return
        self._job.cancel()
        self._entry.set(Weights(experiment, theta), 0)
        if isinstance(model, Network):
            self._page.set(self._network_blocks(frame, frame.problem, model))
        else:
            note = Text(tr("A surface has no data and no neurons: θ is just a place on it."))
            self._page.set(
                {"hypothesis": hypothesis(frame.problem.model), "entry": self._entry, "idle": note}
            )

    @Slot(object)
    def _show_linear(self, outcome: tuple[Problem, Weights]) -> None:
        problem, weights = outcome
        assert weights.features
        model, terms, data = problem.model, weights.features.terms, weights.experiment.data
        output = min(max(0, self._class.currentIndex()), len(weights.values) - 1)
        self._entry.set(weights, output)
        self._neuron.set(model, terms, weights.values[output])
        pictured = data.source and data.source.key == "digits" and len(data.features) == SIDE * SIDE
        if pictured:
            self._digits.set(model, terms, weights.values, class_names(data), output)
        blocks: Blocks = {
            "digits": self._digits if pictured else None,
            "hypothesis": hypothesis(model),
            "score": Text(_score(model, terms, weights.values[output]), "", centred=True),
            "entry": self._entry,
            "neuron": self._neuron,
            **_inputs(weights.experiment, problem, weights.standardised),
        }
        self._page.set(blocks)

    def _network_blocks(self, frame: Frame, problem: Problem, model: Network) -> Blocks:
        window = self._workbench.view["zoom"] or padded(frame.projected.bounds or (0, 1, 0, 1))
        self._network.set(
            model, frame.runners[0].theta, frame.projected.plane, window, class_names(frame.projected.data)
        )
        pruned = tr("Only the largest weights are drawn; point at a neuron to see all of its own.")
        first_only = tr("Only the first {count} inputs and outputs are drawn.", count=MOST_NEURONS)
        is_cut = max(len(model.features.terms), model.outputs) > MOST_NEURONS
        layer = rf"a ≔ {_ACTIVATIONS[model.values['activation']]} \qquad s = W a + b"
        return {
            "network": self._network,
            "pruned": Text(pruned if self._network.is_pruned else tr("Point at a neuron to enlarge it.")),
            "cut": Text(first_only) if is_cut else None,
            "layer": Math(
                layer, tr("Each hidden layer bends the one before; the last layer gives the score s.")
            ),
            "hypothesis": hypothesis(model),
            "entry": self._entry,
            "order": Text(tr("θ lists each layer's weights, neuron by neuron, and then its biases.")),
            **_inputs(frame.experiment, problem, frame.experiment["standardize"]),
        }


def _weigh(
    experiment: Experiment, problem: Problem, theta: Floats, standardised: bool
) -> tuple[Problem, Weights]:
    features = in_units(problem, standardised)
    return problem, Weights(experiment, from_training(theta, features, problem), features, standardised)


def _score(model: Model, terms: tuple[Term, ...], weights: Floats) -> str:
    """Spaces that do not break keep each term whole."""
    pieces = [
        f"{'−' if weight < 0 else '+'}\xa0{figure(abs(weight))}" + (f"\xa0{term_text(term)}" if term else "")
        for term, weight in zip(terms[:_MOST_TERMS], weights, strict=False)
    ]
    pieces[0] = pieces[0].removeprefix("+\xa0").replace("−\xa0", "−")
    if len(terms) > _MOST_TERMS:
        pieces.append(tr("+ {count:,} more", count=len(terms) - _MOST_TERMS).replace(" ", "\xa0"))
    name = "θ·x" if model.name != "perceptron" else "w·x + b" if terms[0] == () else "w·x"
    return f"{name} = {' '.join(pieces)}"


def _inputs(experiment: Experiment, problem: Problem, standardised: bool) -> Blocks:
    """What x₁, x₂, … stand for."""
    names, standard = feature_names(experiment.data), problem.design.standard
    mean, spread = standard.mean, standard.spread
    rows = []
    for j, name in enumerate(names[:_MOST_FEATURES]):
        meaning = name if len(name) <= 28 else name[:27] + "…"
        if standardised:
            centred = f"({meaning} {'+' if mean[j] < 0 else '−'} {figure(abs(mean[j]))})"
            meaning = f"{centred} / {figure(spread[j])}" if spread[j] < float("inf") else f"0 × {centred}"
        rows.append((f"x{subscript(j + 1)}", meaning))
    rows += [("…", tr("{count:,} more", count=len(names) - _MOST_FEATURES))] * (len(names) > _MOST_FEATURES)
    units = tr("standardised") if standardised else tr("in raw units")
    tip = tr("To standardise is to take away the mean and divide by the standard deviation.")
    return {"inputs": Table(tr("Inputs"), tip, rows, (tr("input"), units), prose=True)}
