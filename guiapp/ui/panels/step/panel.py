"""Chooses what the page shows for the step at the cursor."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QSignalBlocker, Slot
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from guiapp.core.analysis.step_arithmetic import StepArithmetic
from guiapp.core.experiment.problem import Problem
from guiapp.core.models.params import same_params
from guiapp.ui.explain import explainer_of, method_explainer
from guiapp.ui.explain.base import Context, StepContext
from guiapp.ui.explain.methods.gradient import MOST_SELECTED
from guiapp.ui.explain.parameters import Parameter, ParameterNames
from guiapp.ui.kit.editors import Slider
from guiapp.ui.kit.page import Blocks, Math, Page, Text, heading
from guiapp.ui.kit.table import Table
from guiapp.ui.kit.widgets import Follower, column, container, describe, label, link, row, scrolling
from guiapp.ui.panels.parts import ClassChoice, Line, title_bar
from guiapp.ui.panels.step.log import Log
from guiapp.words import tr
from guiapp.words.names import optimizers
from guiapp.workbench.frame import Frame
from guiapp.workbench.workbench import NO_ROWS, Workbench

_AT_ONCE = 4  # parameters


class StepPanel(QWidget):
    """The method's explainer fills its page. It adds the title, the log and the choice of parameters."""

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
        self._pager.setParent(self._page)
        self._pager.hide()
        top = title_bar(self._title, self._class, self._log_button)
        self.setLayout(column(top, scrolling(self._page), self._log, gap=0))
        signals = workbench.framed, workbench.view_changed, workbench.pointed, workbench.edited
        Follower(self, self._refresh, *signals, at_most=10)

    def hideEvent(self, event: QHideEvent) -> None:
        self._drawn, self._worked = (), None  # a frame would keep its rows in memory

    @Slot()
    def _refresh(self) -> None:
        workbench, frame, output = self._workbench, self._workbench.frame, self._class.follow()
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
            return
        context = Context(self._page, workbench, frame, explainer_of(frame.problem.model))
        if frame.step:
            step = StepArithmetic(frame.runners[0].experiment, frame.problem, frame.step, output)
            self._title.setText(_title(frame, step))
            with np.errstate(all="ignore"):
                self._show(context, self._worked_out(context, step, selected), frame.running)
            self._worked = frame.problem
        # A frame that has yet to settle lacks its step; the last one stays, under its own title, until then.
        elif not frame.transcript.moments[0].tick or frame.awaits_replay or self._worked is not frame.problem:
            self._title.setText(optimizers()[frame.experiment["optimizer"]].text)
            invitation = Text(_invitation(frame), centred=True)
            self._show(context, method_explainer(frame.experiment.method).preview(context, invitation))
            self._worked = None

    def _show(self, context: Context, blocks: Blocks, live: bool = False) -> None:
        experiment = context.frame.experiment
        method = method_explainer(experiment.method)
        rule = Math(method.rule_latex(experiment), optimizers()[method.name].tip)
        tip = tr("The course and the book use different letters for the same things.")
        key = Table(tr("Key"), tip, method.key(context), (tr("here"), tr("book"), ""), prose=True)
        self._page.set({"rule": rule, **blocks, "keyTitle": heading(tr("Key")), "key": key}, live)

    def _worked_out(self, context: Context, step: StepArithmetic, selected: Sequence[int]) -> Blocks:
        if step.rested:
            return {"idle": Text(tr("This class's classifier has finished; others are still learning."))}
        earlier = step.before, context.frame.runners[0].trail[0].parts[step.part]
        if step.after.status == "diverged" and any(same_params(step.after.params, s.params) for s in earlier):
            words = tr("This step led to numbers too large to hold, so θ went back to values that are not.")
            return {"idle": Text(words)}
        shown = self._shown(context.explainer.parameters, step.output)
        pager = self._pager if self._pages.maximum() else None
        whole = StepContext(**vars(context), step=step, shown=shown, pager=pager, selected=selected)
        return method_explainer(step.experiment.method).worked(whole)

    def _shown(self, names: ParameterNames, output: int) -> list[Parameter]:
        count = names.per_output
        with QSignalBlocker(self._pages):
            self._pages.setMaximum(max(0, count - 1) // _AT_ONCE)
        if shown := names.some(output, self._pages.value() * _AT_ONCE, _AT_ONCE):
            first, last = shown[0].name, shown[-1].name
            self._span.setText(tr("{first} to {last} of {count:,}", first=first, last=last, count=count))
        self._span.setMinimumWidth(self.width() // 3)  # or the slider would move under the mouse
        return shown

    @Slot(object)
    def _light(self, data_row: int | None) -> None:
        frame = self._workbench.frame
        known = frame and data_row is not None and data_row < len(frame.projected.data)
        self._workbench.point_at(np.array([data_row]) if known else NO_ROWS)


def _title(frame: Frame, step: StepArithmetic) -> str:
    name = optimizers()[step.experiment["optimizer"]].text
    if len(frame.runners) > 1:
        return tr("{optimiser}, step {step:,}", optimiser=name, step=step.after.steps)
    if (visited := step.visited_row) is not None:
        return tr("Step {step:,}, at row {row:,}", step=frame.position, row=visited + 1)
    return name if step.experiment.method.is_direct else tr("Step {step:,}", step=frame.position)


def _invitation(frame: Frame) -> str:
    if frame.awaits_replay:
        return tr("Replay the run to see this worked out in numbers.")
    if frame.over:
        return tr("There is no step to take from here.")
    return tr("Press Step to see this worked out in numbers.")
