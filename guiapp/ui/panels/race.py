"""Optimisers to race, and the table of runners and pins, which is also the key to their lines."""

from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QGridLayout, QLabel, QSizePolicy, QToolButton, QWidget

from guiapp.core.arrays import Floats
from guiapp.core.comparison import costs_differ, rows_differ
from guiapp.core.document import Pin
from guiapp.core.experiment import Experiment
from guiapp.core.history import Column
from guiapp.core.verdict import Accuracies
from guiapp.ui import editors, theme
from guiapp.ui.ink import Key, line_pen
from guiapp.ui.runs import is_outdated, is_solved, origins, run_keys
from guiapp.ui.widgets import (
    Follower,
    as_tip,
    column,
    describe,
    empty,
    having,
    holding,
    label,
    link,
    row,
    scrolling,
)
from guiapp.words import names, tr
from guiapp.words.findings import status_names, status_sentence
from guiapp.words.numbers import number, percent
from guiapp.words.scores import cost_name, differences
from guiapp.workbench.frame import Runner
from guiapp.workbench.workbench import Workbench

_UPDATES_A_SECOND = 8  # nobody reads faster


def _headings() -> dict[str, names.Name]:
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
        "epochs": names.Name(tr("Epochs"), tr("Passes over the data, or iterations, since the last edit.")),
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
        self.cells = {name: label() for name in _headings()}
        self.setLayout(line := row(gap=2))
        for (name, cell), (text, tip) in zip(self.cells.items(), _headings().values(), strict=True):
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
        self._remark = _remark("remarkCell")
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
        self._status = status

    def present(self, runner: Runner, trained: Experiment, end: Floats) -> None:
        """Its name is that of the settings that trained θ, so its J is theirs too."""
        accuracies = runner.verdict.accuracies if runner.verdict else Accuracies()
        why = costs_differ(trained, runner.experiment)
        remark = _other_cost(trained, end[Column.COST], why) if why in ("cost", "penalty") else ""
        self.figures.present(runner.experiment, np.nan if remark else runner.cost, accuracies, runner.row)
        self.remark(remark)
        text = status_names()[runner.status] if runner.status else ""
        if text != self._status.text():
            look = theme.current()
            colours = {"converged": look.good, "diverged": look.caution, "stalled": look.caution}
            self._status.setText(text)
            self._status.setStyleSheet(f"QLabel {{ color: {colours.get(runner.status or '', look.muted)}; }}")
            self._status.setToolTip(
                as_tip(status_sentence(runner.status, runner.experiment) if runner.status else "")
            )


class PinEntry(Entry):
    def present(self, pin: Pin, live: Experiment) -> None:
        experiment, remark = pin.experiment, ""
        rows, costs = rows_differ(experiment, live), costs_differ(experiment, live)
        self.figures.present(experiment, np.nan if costs else pin.cost, pin.accuracies, pin.curve[-1])
        if costs and not experiment.counts_mistakes:
            remark = _other_cost(experiment, pin.cost, costs)
        elif rows:
            remark = tr("Scored on {rows}", rows=differences()[rows])
        self.remark(remark)


def _remark(name: str, text: str = "") -> QLabel:
    made = having(label(text, "muted", wrap=True), objectName=name)
    made.setFont(theme.font(11))
    return made


class RacePanel(QWidget):
    def __init__(self, workbench: Workbench) -> None:
        super().__init__()
        self._workbench = workbench
        self._ticks = {name: self._tick(name) for name in names.optimizers()}
        self._offered: list[str] = []
        self._grid = QGridLayout()
        self._grid.setVerticalSpacing(0)
        self._alone = label(tr("This model has only one optimiser. Pin a run to compare it."), "muted", True)
        self._outdated = _remark(
            "outdated",
            tr("θ has not been trained since the edit. It is scored on the points as they are now."),
        )
        self._header = header = Figures()
        for cell, (text, _) in zip(header.cells.values(), _headings().values(), strict=True):
            cell.setText(text)
            cell.setProperty("role", "heading")
        self._table = column(gap=0)
        self._entries: list[RunnerEntry | PinEntry] = []
        self._listed: object = None
        body = column(self._grid, self._alone, header, self._table, self._outdated, None, gap=4)
        body.setContentsMargins(12, 8, 12, 0)
        body.insertSpacing(2, 4)
        tip = tr("Freeze this run, to compare with the next.")
        self._pin = link("pinRun", tr("Pin this run"), tip, workbench.pin)
        self._pin.setIcon(theme.icon("pin", theme.current().accent))
        self._pin.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._apart = editors.switch(tr("Pins side by side"), lambda on: workbench.look(side_by_side=on))
        tip = tr("Give each pinned run a small canvas of its own.")
        describe(self._apart.widget, tr("Pins side by side"), tip).setObjectName("sideBySide")
        footer = row(self._pin, None, self._apart.widget)
        footer.setContentsMargins(6, 2, 12, 4)
        self.setLayout(column(scrolling(holding(body)), footer, gap=0))
        Follower(self, self._show_choices, workbench.edited, workbench.looked)
        Follower(self, self._show_table, workbench.framed, at_most=_UPDATES_A_SECOND)

    def _tick(self, optimizer: str) -> QCheckBox:
        text, tip = names.optimizers()[optimizer]
        box = describe(QCheckBox(text, self), text, tip)
        box.setObjectName(f"{optimizer}Rival")
        box.clicked.connect(partial(self._toggle, optimizer))
        return box

    def _toggle(self, optimizer: str) -> None:
        """If the chosen optimiser leaves the race, the first of its rivals takes its place."""
        experiment = self._workbench.experiment
        racing = [experiment["optimizer"], *experiment["rivals"]]
        racing = (
            [name for name in racing if name != optimizer] if optimizer in racing else [*racing, optimizer]
        )
        if racing:
            self._workbench.change("rivals", optimizer=racing[0], rivals=racing[1:])
        self._show_choices()

    def _show_choices(self) -> None:
        workbench, experiment = self._workbench, self._workbench.experiment
        racing = {experiment["optimizer"], *experiment["rivals"]}
        offered = [name for name in experiment.optimizers() if name != "solve" or name in racing]
        offered = offered if len(offered) > 1 else []
        if offered != self._offered:
            self._offered = offered
            empty(self._grid)
            for index, name in enumerate(offered):
                self._grid.addWidget(self._ticks[name], *divmod(index, (len(offered) + 1) // 2)[::-1])
        for name, box in self._ticks.items():
            box.setVisible(name in offered)
            box.setChecked(name in racing)
        self._alone.setVisible(not offered)
        self._apart.show(workbench.view["side_by_side"])
        self._apart.widget.setEnabled(bool(workbench.pins) and experiment.model_type.needs_data)

    def _show_table(self) -> None:
        if (frame := self._workbench.frame) is None:
            return
        keys, count = run_keys(frame), len(frame.runners)
        listed = [runner.experiment["optimizer"] for runner in frame.runners], len(frame.pins)
        if listed != self._listed:
            self._listed = listed
            for entry in self._entries:
                entry.hide()
                entry.deleteLater()
            pairs = zip(keys, frame.runners, strict=False)
            self._entries = [RunnerEntry(key, runner.experiment, self._workbench) for key, runner in pairs]
            self._entries += [PinEntry(key, self._unpin_button(n)) for n, key in enumerate(keys[count:])]
            for entry in self._entries:
                self._table.addWidget(entry)
        listed_runs = frame.experiment, *(pin.experiment for pin in frame.pins)
        tested = any(experiment.values.get("test_share") for experiment in listed_runs)
        for figures in self._header, *(entry.figures for entry in self._entries):
            figures.cells["testAccuracy"].setVisible(tested)
        self._outdated.setVisible(is_outdated(frame))
        for index, (entry, key) in enumerate(zip(self._entries, keys, strict=True)):
            entry.rename(key[0])
            if isinstance(entry, RunnerEntry):
                entry.present(frame.runners[index], *origins(frame)[index])
            else:
                entry.present(frame.pins[index - count], frame.experiment)
        self._pin.setEnabled(bool(count))

    def _unpin_button(self, index: int) -> QToolButton:
        button = QToolButton()
        button.setIcon(theme.icon("close", theme.current().muted))
        button.setObjectName(f"unpin{index}")
        button.clicked.connect(lambda: self._workbench.unpin(index))
        return describe(button, tr("Unpin"), tr("Take this pinned run out of the comparison."))
