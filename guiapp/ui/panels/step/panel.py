"""Chooses what the page shows for the step at the cursor."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from PySide6.QtCore import QSignalBlocker, Slot
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from guiapp.core.analysis.step_arithmetic import StepArithmetic
from guiapp.core.experiment.problem import Problem
from guiapp.ui.explain.formulas import gradient_rule, hypothesis
from guiapp.ui.explain.parameters import Parameter, parameter_count, parameters
from guiapp.ui.kit.editors import Slider, switch
from guiapp.ui.kit.page import Blocks, Page, Text, as_picture, heading
from guiapp.ui.kit.table import figure
from guiapp.ui.kit.widgets import Follower, column, container, describe, label, link, row, scrolling
from guiapp.ui.panels.parts import ClassChoice, Line, title_bar
from guiapp.ui.panels.step.figures import ArrowsPlot, CosinePlot, DirectionPlot, SearchPlot
from guiapp.ui.panels.step.gradient import MOST_SELECTED, gradient
from guiapp.ui.panels.step.key import key
from guiapp.ui.panels.step.log import Log
from guiapp.ui.panels.step.rules import update_rule, worked
from guiapp.ui.panels.step.visit import angle, score, verdict
from guiapp.words import tr
from guiapp.words.names import optimizers, settings
from guiapp.workbench.frame import Frame
from guiapp.workbench.workbench import NO_ROWS, Workbench

_AT_ONCE = 4  # parameters


class StepPanel(QWidget):
    def __init__(self, workbench: Workbench) -> None:
        super().__init__()
        self._workbench = workbench
        self._drawn: tuple[object, ...] = ()
        self._worked: Problem | None = None  # of the step on the page
        self._title = Line("stepTitle", "strong")
        self._class = ClassChoice(workbench, "stepClass")
        self._class.chosen.connect(self._refresh)
        tip = tr("List every update so far, to jump to any of them.")
        self._log_button = link("showLog", tr("All steps"), tip)
        self._log_button.setCheckable(True)
        self._log_button.toggled.connect(self._refresh)
        self._page, self._log = Page("step"), Log(workbench)
        self._page.hovered.connect(self._light)
        self._log.hide()
        self._span, self._pages = label(role="muted"), Slider()
        describe(self._pages, tr("Parameters shown"), tr("Slide to see the working for other parameters."))
        self._pages.setObjectName("parameters")
        self._pages.valueChanged.connect(self._refresh)
        self._pager = container(row(self._span, self._pages))
        text, tip = settings()["every_row"]
        self._every_row = switch(text, lambda on: workbench.change(every_row=on))
        describe(self._every_row.widget, text, tip).setObjectName("rowByRow")
        for widget in self._pager, self._every_row.widget:
            widget.setParent(self._page)
            widget.hide()
        top = title_bar(self._title, self._class, self._log_button)
        self.setLayout(column(top, scrolling(self._page), self._log, gap=0))
        signals = workbench.framed, workbench.view_changed, workbench.pointed, workbench.edited
        Follower(self, self._refresh, *signals, at_most=10)

    def hideEvent(self, event: QHideEvent) -> None:
        self._drawn, self._worked = (), None  # a frame would keep its rows in memory

    @Slot()
    def _refresh(self) -> None:
        workbench, frame, output = self._workbench, self._workbench.frame, self._class.follow()
        self._every_row.show(workbench.experiment.values.get("every_row", False))
        if frame is None:
            return
        same_rows = frame.experiment.data is workbench.experiment.data
        selected = workbench.selection[: MOST_SELECTED + 1].tolist() if same_rows else []
        state = frame, output, selected, self._pages.value(), self._log_button.isChecked()
        if state == self._drawn:
            return
        self._drawn = state
        self._log_button.setVisible(frame.length > 0)
        self._log.setVisible(frame.length > 0 and self._log_button.isChecked())
        if not self._log.isHidden():
            self._log.set(frame, output)
        if frame.problem is None or frame.transcript is None:
            self._title.setText("")
            self._page.set(
                {"idle": Text(tr("Once there is something to train, each step is worked out here."))}
            )
            self._worked = None
        elif frame.step:
            arithmetic = StepArithmetic(frame.runners[0].experiment, frame.problem, frame.step, output)
            self._title.setText(_title(frame, arithmetic))
            with np.errstate(all="ignore"):
                blocks = self._step(frame, arithmetic, selected)
                rule = update_rule(arithmetic.experiment)
                self._page.set({"rule": rule, **blocks, **key(arithmetic.experiment)}, frame.running)
            self._worked = frame.problem
        # A frame that has yet to settle lacks its step; the last one stays, under its own title, until then.
        elif not frame.transcript.moments[0].tick or frame.awaits_replay or self._worked is not frame.problem:
            self._title.setText(optimizers()[frame.experiment["optimizer"]].text)
            self._page.set(self._invitation(frame, frame.problem))
            self._worked = None

    def _invitation(self, frame: Frame, problem: Problem) -> Blocks:
        experiment, model = frame.experiment, problem.model
        perceptron = model.name == "perceptron"
        if frame.awaits_replay:
            words = tr("Replay the run to see this worked out in numbers.")
        elif frame.over:
            words = tr("There is no step to take from here.")
        else:
            words = tr("Press Step to see this worked out in numbers.")
        rows = problem.objectives[0].rows
        return {
            "rule": update_rule(experiment),
            "gradientRule": None if perceptron else gradient_rule(experiment, model, rows),
            "hypothesis": hypothesis(model) if perceptron or not model.needs_data else None,
            "invitation": Text(words, centred=True),
            "everyRow": self._every_row.widget if perceptron else None,
            **key(experiment),
        }

    def _step(self, frame: Frame, arithmetic: StepArithmetic, selected: Sequence[int]) -> Blocks:
        before, after = arithmetic.before, arithmetic.after
        if arithmetic.rested:
            return {"idle": Text(tr("This class's classifier has finished; others are still learning."))}
        start = frame.runners[0].trail[0].parts[arithmetic.part]
        if after.status == "diverged" and any(np.array_equal(after.theta, s.theta) for s in (before, start)):
            words = tr("This step led to numbers too large to hold, so θ went back to values that are not.")
            return {"idle": Text(words)}
        shown = self._shown(arithmetic)
        update, detail = worked(arithmetic, shown)
        update = {**update, "pager": self._pager if self._pages.maximum() else None}
        if arithmetic.experiment["optimizer"] == "perceptron":
            return self._visit(arithmetic, update)
        return {
            **update,
            "outcome": _outcome(arithmetic),
            "plots": self._show_search(arithmetic, frame.running) if "trials" in after.work else None,
            **detail,
            **(gradient(arithmetic, shown, selected) if "gradient" in after.work else {}),
        }

    def _shown(self, arithmetic: StepArithmetic) -> list[Parameter]:
        model = arithmetic.problem.model
        count = parameter_count(model)
        with QSignalBlocker(self._pages):
            self._pages.setMaximum((count - 1) // _AT_ONCE)
        shown = parameters(model, arithmetic.output, self._pages.value() * _AT_ONCE, _AT_ONCE)
        self._span.setText(
            tr("{first} to {last} of {count:,}", first=shown[0].name, last=shown[-1].name, count=count)
        )
        self._span.setMinimumWidth(self.width() // 3)  # or the slider would move under the mouse
        return shown

    def _visit(self, arithmetic: StepArithmetic, update: Blocks) -> Blocks:
        visit, model = arithmetic.visit(), arithmetic.problem.model
        plots, arrows, cosine = self._visit_plots
        positive = arithmetic.output if model.outputs > 1 else model.positive
        arrows.set(visit, int(arithmetic.experiment.data.y[visit.row]), positive)
        cosine.set(visit.cosine)
        return {
            "score": score(visit),
            "verdict": verdict(visit),
            "plots": plots,
            **(update if visit.mistake else {}),
            "everyRow": self._every_row.widget,
            "angleTitle": heading(tr("The angle")),
            **angle(visit),
        }

    def _show_search(self, arithmetic: StepArithmetic, running: bool) -> QWidget:
        plots, direction, search = self._search_plots
        direction.set(arithmetic)
        search.set(arithmetic, running)
        return plots

    @cached_property
    def _visit_plots(self) -> tuple[QWidget, ArrowsPlot, CosinePlot]:
        arrows, cosine = ArrowsPlot(), CosinePlot()
        return self._side_by_side(arrows, cosine, 5, 4), arrows, cosine

    @cached_property
    def _search_plots(self) -> tuple[QWidget, DirectionPlot, SearchPlot]:
        direction, search = DirectionPlot(), SearchPlot()
        return self._side_by_side(direction, search, 1, 2), direction, search

    def _side_by_side(self, left: QWidget, right: QWidget, *shares: int) -> QWidget:
        both = row(left, right, gap=4)
        for index, widget in enumerate((left, right)):
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            both.setStretch(index, shares[index])
        return as_picture(container(both), self._page)

    @Slot(object)
    def _light(self, data_row: int | None) -> None:
        frame = self._workbench.frame
        known = frame and data_row is not None and data_row < len(frame.projected.data)
        self._workbench.point_at(np.array([data_row]) if known else NO_ROWS)


def _title(frame: Frame, arithmetic: StepArithmetic) -> str:
    work, name = arithmetic.after.work, optimizers()[arithmetic.experiment["optimizer"]].text
    if len(frame.runners) > 1:
        return tr("{optimiser}, step {step:,}", optimiser=name, step=arithmetic.after.steps)
    if "row" in work and not arithmetic.rested:
        return tr(
            "Step {step:,}, at row {row:,}", step=frame.position, row=arithmetic.data_row(work["row"]) + 1
        )
    return name if arithmetic.experiment["optimizer"] == "solve" else tr("Step {step:,}", step=frame.position)


def _outcome(arithmetic: StepArithmetic) -> Text | None:
    """A step on a batch does not work out J."""
    old, new = arithmetic.before.cost, arithmetic.after.cost
    if old is None or new is None:
        return None
    digits = next((n for n in range(4, 12) if figure(old, n) != figure(new, n)), 4)
    facts = {"old": figure(old, digits), "new": figure(new, digits)}
    if facts["old"] == facts["new"]:
        return Text(tr("J stays at {new}.", **facts), centred=True)
    words = (
        tr("J falls from {old} to {new}.", **facts)
        if new < old
        else tr("J rises from {old} to {new}.", **facts)
    )
    return Text(words, centred=True)
