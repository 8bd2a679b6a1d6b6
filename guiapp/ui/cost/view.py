"""The cost curve under its heading: J as it stands, and the choice of axes."""

from functools import partial

import numpy as np
from PySide6.QtWidgets import QMenu, QWidget

from guiapp.core.experiment.comparison import costs_differ
from guiapp.core.training.history import Column
from guiapp.ui.cost.plot import CostPlot
from guiapp.ui.cost.tracks import legs_drawn, racers_drawn
from guiapp.ui.kit import theme
from guiapp.ui.kit.widgets import (
    Follower,
    button,
    column,
    label,
    link,
    menu_button,
    option,
    row,
)
from guiapp.ui.services.commands import Commands
from guiapp.words import tr
from guiapp.words.language import paragraph
from guiapp.words.numbers import number, percent
from guiapp.words.scores import differences
from guiapp.workbench.frame import Frame
from guiapp.workbench.workbench import Workbench


class CostView(QWidget):
    """The cost plot, with its heading and a note on what it leaves out."""

    def __init__(self, workbench: Workbench, commands: Commands) -> None:
        super().__init__()
        self._workbench, style = workbench, theme.current()
        self._title, self._value = label(role="muted"), label(role="figure")
        self._value.setObjectName("cost")
        self._value.setFixedSize(style.px(112), style.px(26))
        tip = tr("The dashed lines mark edits. Start over with the settings as they are now.")
        self._restart = link("restart", tr("Restart"), tip, workbench.rerun)
        self._against = menu_button(tr("Against"), tr("What the runs are compared by."), self._fill_against)
        self._against.setObjectName("against")
        heading = row(
            self._title, self._value, None, self._restart, self._against, button(commands["log_cost"]), gap=4
        )
        heading.setContentsMargins(12, 8, 8, 0)
        heading.insertSpacing(1, 4)
        self._note = label(role="muted", wrap=True)
        self._note.setObjectName("costNote")
        self._note.setFont(theme.font(11))
        note = row(self._note)
        note.setContentsMargins(12, 0, 8, 0)
        self.setLayout(layout := column(heading, note, CostPlot(workbench), gap=0))
        layout.setStretch(2, 1)
        Follower(self, self._refresh, workbench.framed)

    def _fill_against(self, menu: QMenu) -> None:
        texts = {"epochs": tr("Epochs"), "evaluations": tr("Gradient evaluations"), "seconds": tr("Seconds")}
        for name, text in texts.items():
            option(
                menu,
                text,
                self._workbench.view["against"] == name,
                partial(self._workbench.set_view, against=name),
            )
        if self._workbench.experiment["rivals"]:
            menu.addSeparator()
            log = self._workbench.view["log_race"]
            option(
                menu, tr("On a logarithmic scale"), log, partial(self._workbench.set_view, log_race=not log)
            )

    def _refresh(self) -> None:
        frame = self._workbench.frame
        mistakes = frame is not None and frame.experiment.counts_mistakes
        cost = frame.runners[0].cost if frame and frame.runners else np.nan
        several = frame is not None and frame.experiment.shape[0] > 1
        wrong = tr("Mean training error") if several else tr("Training error")
        tested = bool(frame and frame.runners and _has_test_cost(frame))
        self._title.setText(wrong if mistakes else tr("Training J") if tested else tr("Cost J(θ)"))
        self._note.setText(note := _note(frame) if frame and frame.runners else "")
        self._note.setVisible(bool(note))
        self._value.setText(percent(cost) if mistakes else number(cost, steady=True))
        self._restart.setVisible(bool(frame and frame.transcript and len(frame.transcript.legs) > 1))
        self._against.setVisible(bool(frame and not mistakes and (racers_drawn(frame) or frame.pins)))


def _has_test_cost(frame: Frame) -> bool:
    return not np.isnan(frame.runners[0].row[Column.TEST_COST])


def _note(frame: Frame) -> str:
    """What the curves hold, and which are left out because they measure something else."""
    assert frame.transcript is not None
    sentences, absent = [], []
    drawn, legs = legs_drawn(frame), frame.transcript.legs
    penalised = any(legs[index].experiment.values.get("l2") for index in drawn)
    if penalised and _has_test_cost(frame):
        sentences.append(tr("Training J includes the penalty; test J does not."))
    if (leg := frame.trained_in) and costs_differ(leg.experiment, frame.experiment) == "penalty":
        cost = number(leg.curves[0][-1, Column.COST], steady=True)
        sentences.append(tr("J is under the new λ; before the edit it was {cost}.", cost=cost))
    reasons = [costs_differ(pin.experiment, frame.experiment) for pin in frame.pins]
    for code, reason in differences().items():
        if pins := [str(n) for n, found in enumerate(reasons, 1) if found == code]:
            facts = {"n": ", ".join(pins), "reason": reason}
            absent.append(
                tr("pins {n} ({reason})", **facts) if pins[1:] else tr("pin {n} ({reason})", **facts)
            )
    if len(drawn) < len(legs):
        absent.append(tr("the steps with another cost"))
    if absent:
        sentences.append(tr("Not comparable, so not drawn: {runs}.", runs=", ".join(absent)))
    return paragraph(sentences)
