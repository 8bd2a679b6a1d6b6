"""The entries of the Race table: a runner's or a pin's name, over its figures."""

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy, QWidget

from guiapp.core.analysis.predictions import Accuracies
from guiapp.core.arrays import Floats
from guiapp.core.experiment.comparison import costs_differ, rows_differ
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.training.history import Column
from guiapp.document.pin import Pin
from guiapp.ui.kit import editors, theme
from guiapp.ui.kit.widgets import (
    Follower,
    as_tip,
    column,
    describe,
    label,
    row,
    with_properties,
)
from guiapp.ui.plotting.painter import Key, line_pen
from guiapp.ui.plotting.run_names import is_given, is_solved
from guiapp.words import names, tr
from guiapp.words.findings import status_names, status_sentence
from guiapp.words.numbers import number, percent
from guiapp.words.scores import cost_name, differences
from guiapp.workbench.frame import Runner
from guiapp.workbench.workbench import Workbench


def headings() -> dict[str, names.Name]:
    return {
        "cost": names.Name(
            tr("Training\ncost J"),
            tr("The cost on the training points, with any penalty; a perceptron has none."),
        ),
        "accuracy": names.Name(
            tr("Training\naccuracy"), tr("The share of the training points that it gets right.")
        ),
        "testAccuracy": names.Name(
            tr("Test\naccuracy"),
            tr("The share of the test points that it gets right. Compare models by this."),
        ),
        "epochs": names.Name(tr("Epochs"), tr("Passes over the data, or iterations.")),
        "evaluations": names.Name(
            tr("Gradients"), tr("Gradient evaluations: a line search takes several in each epoch.")
        ),
        "seconds": names.Name(tr("Seconds"), tr("Time spent computing, whatever the speed of play.")),
    }


def _cost_text(cost: float) -> str:
    return number(cost, 5 if 1e-3 < cost < 1e7 else 3, steady=True)


class Figures(QWidget):
    """A line of the table. Its columns are fixed, so that changing numbers move nothing."""

    def __init__(self) -> None:
        super().__init__()
        self.cells = {name: label() for name in headings()}
        self.setLayout(line := row(gap=2))
        for (name, cell), (text, tip) in zip(self.cells.items(), headings().values(), strict=True):
            describe(cell, " ".join(text.split()), tip).setObjectName(f"{name}Cell")
            cell.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom)
            cell.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            line.addWidget(cell, {"cost": 12, "epochs": 9, "seconds": 10}.get(name, 11))

    def present(self, experiment: Experiment, cost: float, accuracies: Accuracies, moment: Floats) -> None:
        has_cost = not experiment.counts_mistakes
        texts = (
            _cost_text(cost if has_cost else np.nan),
            percent(accuracies.training, accuracies.is_sample),
            percent(accuracies.test, accuracies.is_sample),
            number(np.nan if is_solved(experiment, moment) else np.floor(moment[Column.EPOCH])),
            number(np.floor(moment[Column.EVALUATIONS]) if has_cost else np.nan),
            f"{moment[Column.SECONDS]:.3f}",
        )
        for cell, text in zip(self.cells.values(), texts, strict=True):
            cell.setText(text)


class Swatch(QWidget):
    def __init__(self, key: Key) -> None:
        super().__init__()
        self._pen = line_pen(key[1], 2, key[2])
        self.setFixedSize(theme.current().px(28), theme.current().px(20))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(self._pen)
            painter.drawLine(QPointF(0, self.height() / 2), QPointF(self.width(), self.height() / 2))


class Entry(QFrame):
    """A run's name and controls, over its figures.

    A J that measures something else than the live cost stands under the figures, not in their column.
    """

    def __init__(self, key: Key, *extras: QWidget) -> None:
        super().__init__()
        self.setObjectName("entry")
        self.setStyleSheet(
            f"#entry {{ border-top: 1px solid {theme.current().line}; }}"
            "QLineEdit, QToolButton { padding: 0 3px; min-height: 0; }"
        )
        self.title, self.figures = label(key[0], "strong", wrap=True), Figures()
        self.title.setMinimumWidth(1)
        self._remark = remark_label("remarkCell")
        heading = row(Swatch(key), self.title, *extras, gap=6)
        heading.setStretch(1, 1)
        self.lines = column(heading, self.figures, self._remark, gap=1)
        self.lines.setContentsMargins(0, 3, 0, 3)
        self.setLayout(self.lines)

    def rename(self, name: str) -> None:
        self.title.setText(name)
        self.title.setToolTip(as_tip(name))

    def remark(self, text: str) -> None:
        self._remark.setText(text)
        self._remark.setVisible(bool(text))


def _other_cost(experiment: Experiment, cost: float, why: str) -> str:
    facts = {"name": cost_name(experiment), "cost": _cost_text(cost), "why": differences()[why]}
    if experiment.values.get("l2"):
        facts["name"] = tr("{name} + penalty,", name=facts["name"])
    return tr("{name} J = {cost} ({why})", **facts)


def _rate_field(experiment: Experiment, workbench: Workbench) -> tuple[QWidget, ...]:
    runner = names.optimizers()[experiment["optimizer"]].text
    key, (name, tip) = experiment.key("rate"), names.settings()["rate"]
    rate = editors.field(lambda value: workbench.change("rate", **{key: value}))
    describe(rate.widget, f"{runner}: {name}", tip).setObjectName(key)
    rate.widget.setFixedWidth(theme.current().px(58))
    Follower(rate.widget, lambda: rate.show(workbench.in_force(key)), workbench.edited, workbench.derived)
    return label("α", "muted"), rate.widget


class RunnerEntry(Entry):
    def __init__(self, key: Key, experiment: Experiment, workbench: Workbench) -> None:
        status = label(role="muted")
        status.setObjectName("statusCell")
        status.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        status.setFixedWidth(max(map(status.fontMetrics().horizontalAdvance, status_names().values())))
        rate = _rate_field(experiment, workbench) if "rate" in experiment.settings else ()
        super().__init__(key, *rate, status)
        self._status, self._workbench = status, workbench

    def present(self, runner: Runner, total: Floats, trained: Experiment, end: Floats) -> None:
        """Its name is that of the settings that trained θ, so its J is theirs too."""
        accuracies = runner.predictions.accuracies if runner.predictions else Accuracies()
        why = costs_differ(trained, runner.experiment)
        remark = _other_cost(trained, end[Column.COST], why) if why in ("cost", "penalty") else ""
        self.figures.present(runner.experiment, np.nan if remark else runner.cost, accuracies, total)
        self.remark(remark or self._other_settings(trained, end))
        text = status_names()[runner.status] if runner.status else ""
        if text != self._status.text():
            style = theme.current()
            colours = {"converged": style.good, "diverged": style.caution, "stalled": style.caution}
            self._status.setText(text)
            self._status.setStyleSheet(
                f"QLabel {{ color: {colours.get(runner.status or '', style.muted)}; }}"
            )
            self._status.setToolTip(
                as_tip(status_sentence(runner.status, runner.experiment) if runner.status else "")
            )

    def _other_settings(self, trained: Experiment, end: Floats) -> str:
        """The fields hold the newest α and λ, which need not be those of these steps."""
        changed = [
            names.setting_text(trained, name)
            for name in ("rate", "l2")
            if name in trained.values and trained[name] != self._workbench.in_force(trained.key(name))
        ]
        return tr("Trained at {values}", values=", ".join(changed)) if changed and end[Column.TICK] else ""


class PinEntry(Entry):
    def present(self, pin: Pin, live: Experiment) -> None:
        experiment, remark = pin.experiment, ""
        rows, costs = rows_differ(experiment, live), costs_differ(experiment, live)
        self.figures.present(experiment, np.nan if costs else pin.cost, pin.accuracies, pin.curve[-1])
        if is_given(experiment, pin.curve[-1]):
            for name in "epochs", "evaluations", "seconds":  # what it took to find a given θ is not known
                self.figures.cells[name].setText(number(np.nan))
        if costs and not experiment.counts_mistakes:
            remark = _other_cost(experiment, pin.cost, costs)
        elif rows:
            remark = tr("Scored on {rows}", rows=differences()[rows])
        self.remark(remark)


def remark_label(name: str, text: str = "") -> QLabel:
    made = with_properties(label(text, "muted", wrap=True), objectName=name)
    made.setFont(theme.font(11))
    return made
