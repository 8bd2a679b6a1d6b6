"""The perceptron, explained in the book's letters: w, b and f."""

from guiapp.core.analysis.step_arithmetic import visited_row
from guiapp.core.models.perceptron import Perceptron
from guiapp.ui.explain.models.linear import LinearExplainer
from guiapp.ui.explain.parameters import ParameterNames
from guiapp.ui.explain.texts import LinkText, LossText, mistakes, sign
from guiapp.ui.kit import theme
from guiapp.ui.plotting.painter import PlotPainter
from guiapp.workbench.frame import Frame


class PerceptronExplainer(LinearExplainer):
    name = Perceptron.name
    shows_last_boundary = True

    @property
    def parameters(self) -> ParameterNames:
        return super().parameters._replace(letter="w", bias="b")

    def hypothesis_latex(self) -> str:
        score = r"w \cdot x + b" if self.model.features.has_bias else r"w \cdot x"
        return rf"f(x) = 1 \; \Leftrightarrow \; {score} \geq 0"

    def score_name(self, has_bias: bool) -> str:
        return "w·x + b" if has_bias else "w·x"

    def link(self) -> LinkText:
        return sign()

    def loss(self) -> LossText:
        return mistakes()

    def draw_marks(self, painter: PlotPainter, frame: Frame, radius: float) -> None:
        """A halo on the row that it has just visited; in one-vs-all, on each classifier's."""
        if not (frame.step and frame.problem):
            return
        accent, size = painter.style.accent, painter.style.px(radius + 4)
        painter.qt.setPen(theme.tint(accent, 0.9))
        painter.qt.setBrush(theme.tint(accent, 0.22))
        for before, after in zip(*(moment.parts for moment in frame.step), strict=True):
            if (row := visited_row(frame.experiment, frame.problem, before, after)) is not None:
                painter.qt.drawEllipse(painter.point(frame.projected.places[row]), size, size)
