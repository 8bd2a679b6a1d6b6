"""Small widgets that several panels share."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QLabel, QSizePolicy, QWidget

from guiapp.core.models.linear import LinearModel
from guiapp.ui.kit import theme
from guiapp.ui.kit.editors import Selector
from guiapp.ui.kit.widgets import describe, label, row, with_properties
from guiapp.ui.plotting.markers import class_icon
from guiapp.words import tr
from guiapp.words.datasets import class_names
from guiapp.workbench.workbench import Workbench


class Line(QLabel):
    """One line of plain text that takes the width it is given, and ends in … if that is too little."""

    def __init__(self, name: str = "", role: str = "") -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        with_properties(self, objectName=name, role=role)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(theme.current().px(18))

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment() | Qt.TextFlag.TextSingleLine, text)


class ClassChoice(Selector):
    """Whose weights are shown, where each class has its own. It follows the class picked on the canvas."""

    chosen = Signal()

    def __init__(self, workbench: Workbench, name: str) -> None:
        super().__init__()
        describe(self, tr("Class"), tr("Each class has weights of its own; choose whose to see."))
        self.setObjectName(name)
        self.setFixedWidth(theme.current().px(124))
        self.hide()
        self._workbench = workbench
        self._names: tuple[str, ...] = ()
        self.currentIndexChanged.connect(self._choose)

    def follow(self) -> int:
        """Catch up with the frame, and give the chosen output."""
        frame, picked = self._workbench.frame, self._workbench.view["picked"]
        model = frame.problem.model if frame and frame.problem else None
        several = isinstance(model, LinearModel) and model.outputs > 1
        names = class_names(frame.experiment.data) if frame and several else ()
        with QSignalBlocker(self):
            if names != self._names:
                self._names = names
                self.clear()
                for index, name in enumerate(names):
                    self.addItem(class_icon(index), name, index)
            if 0 <= picked < len(names):
                self.setCurrentIndex(picked)
        self.setVisible(bool(names))
        return max(0, self.currentIndex())

    def _choose(self, index: int) -> None:
        if self._workbench.view["picked"] >= 0:
            self._workbench.set_view(picked=index)
        self.chosen.emit()


def title_bar(title: Line, *controls: QWidget) -> QBoxLayout:
    title.setFixedHeight(theme.current().px(28))
    bar = row(title, *controls, gap=4)
    bar.setStretch(0, 1)
    bar.setContentsMargins(12, 6, 12, 0)
    return bar


def placeholder_label(text: str = "") -> QLabel:
    made = with_properties(label(text, "muted", wrap=True), objectName="placeholder", margin=24)
    made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return made


def no_points() -> str:
    return tr("A surface has no points. Choose a data set to use this panel.")
