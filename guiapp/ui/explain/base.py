"""What an explainer gives to the panels and the canvas, and what they hand to it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from PySide6.QtWidgets import QWidget

from guiapp.core.analysis.step_arithmetic import StepArithmetic
from guiapp.core.analysis.units import Weights
from guiapp.core.data.dataset import Dataset
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.models import Model, Trainable
from guiapp.ui.explain.parameters import Parameter, ParameterNames
from guiapp.ui.explain.texts import LinkText, LossText
from guiapp.ui.kit.page import Blocks, Math, Page, Text
from guiapp.ui.kit.table import Cells
from guiapp.ui.plotting.painter import PlotPainter
from guiapp.words.names import models
from guiapp.workbench.frame import Frame
from guiapp.workbench.workbench import Workbench


@dataclass(frozen=True)
class Context:
    """Where an explanation goes, and the moment that it is about."""

    page: Page  # `page.keep` holds a picture from one frame to the next
    workbench: Workbench
    frame: Frame
    explainer: "Explainer"  # the model's


@dataclass(frozen=True)
class ModelContext(Context):
    """From the Model panel."""

    weights: Weights | None  # θ in the units on show, if the model has θ
    entry: QWidget | None  # the field in which θ is typed
    output: int  # the class whose weights are on show
    choose_output: Callable[[int], None]


@dataclass(frozen=True)
class StepContext(Context):
    """From the Step panel."""

    step: StepArithmetic
    shown: Sequence[Parameter]  # the few parameters to work out
    pager: QWidget | None  # the slider that chooses them, if there are more
    selected: Sequence[int]  # rows of the data set


class Explainer(ABC):
    """Explains a model or a surface. One is made for each use, so it keeps no state."""

    name: ClassVar[str]  # that of what it explains

    def __init__(self, model: Trainable) -> None:
        self.model = model

    @abstractmethod
    def hypothesis_latex(self) -> str:
        """How a point gets its output; for a surface, its cost."""

    @abstractmethod
    def model_page(self, context: ModelContext) -> Blocks:
        """The Model panel, above its table of inputs."""

    def hypothesis(self) -> Math:
        return Math(self.hypothesis_latex(), models()[self.name].tip)

    def gradient_latex(self, experiment: Experiment, rows: int) -> str:
        """The formula of g, which whatever offers a gradient must give."""
        raise NotImplementedError

    @property
    def parameters(self) -> ParameterNames:
        size = self.model.shape[1] if self.model.has_theta else 0
        return ParameterNames(size, size)

    def parameter_role(self, index: int, data: Dataset) -> str:
        """What this parameter is the weight of, if that can be said."""
        return ""


class ModelExplainer(Explainer):
    """Explains a model of data."""

    model: Model
    shows_last_boundary: ClassVar[bool] = False  # the canvas then draws it dashed, as it was before the step

    @abstractmethod
    def link(self) -> LinkText: ...

    @abstractmethod
    def loss(self) -> LossText: ...

    def draw_marks(self, painter: PlotPainter, frame: Frame, radius: float) -> None:
        """Anything of its own on the canvas. A ring of this radius fits round a point."""
        return


class MethodExplainer(ABC):
    """Explains a method, on the Step panel. The panel puts the rule above these blocks and the key below."""

    name: ClassVar[str]

    @abstractmethod
    def rule_latex(self, experiment: Experiment) -> str:
        """What one step does."""

    @abstractmethod
    def worked(self, context: StepContext) -> Blocks:
        """The rule with this step's numbers in it."""

    @abstractmethod
    def key(self, context: Context) -> list[Cells]:
        """For each symbol on the page: itself, the book's symbol for it, and its meaning."""

    def preview(self, context: Context, invitation: Text) -> Blocks:
        """What shows where there is no step to work out."""
        return {"invitation": invitation}
