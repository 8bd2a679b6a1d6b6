"""The cost curve under its heading: J as it stands, and the choice of axes."""

from functools import partial

import numpy as np
from PySide6.QtWidgets import QMenu, QWidget

from guiapp.ui import theme
from guiapp.ui.commands import Commands
from guiapp.ui.cost.plot import CostPlot
from guiapp.ui.widgets import (
    Follower,
    button,
    column,
    label,
    link,
    menu_button,
    option,
    row,
)
from guiapp.words import tr
from guiapp.words.numbers import number, percent
from guiapp.workbench.workbench import Workbench


class CostView(QWidget):
    def __init__(self, workbench: Workbench, commands: Commands) -> None:
        super().__init__()
        self._workbench, look = workbench, theme.current()
        self._title, self._value = label(role="muted"), label(role="figure")
        self._value.setObjectName("cost")
        self._value.setFixedSize(look.px(112), look.px(26))
        tip = tr("The dashed lines mark edits. Start over with the settings as they are now.")
        self._restart = link("restart", tr("Restart"), tip, workbench.rerun)
        self._against = menu_button(tr("Against"), tr("What the runs are compared by."), self._fill_against)
        self._against.setObjectName("against")
        heading = row(
            self._title, self._value, None, self._restart, self._against, button(commands["log_cost"]), gap=4
        )
        heading.setContentsMargins(12, 8, 8, 0)
        heading.insertSpacing(1, 4)
        self.setLayout(column(heading, CostPlot(workbench), gap=0))
        Follower(self, self._refresh, workbench.framed)

    def _fill_against(self, menu: QMenu) -> None:
        texts = {"epochs": tr("Epochs"), "evaluations": tr("Gradient evaluations"), "seconds": tr("Seconds")}
        for name, text in texts.items():
            option(
                menu,
                text,
                self._workbench.view["against"] == name,
                partial(self._workbench.look, against=name),
            )
        if self._workbench.experiment["rivals"]:
            menu.addSeparator()
            log = self._workbench.view["log_race"]
            option(menu, tr("On a logarithmic scale"), log, partial(self._workbench.look, log_race=not log))

    def _refresh(self) -> None:
        frame = self._workbench.frame
        mistakes = frame is not None and frame.experiment.counts_mistakes
        cost = frame.runners[0].cost if frame and frame.runners else np.nan
        several = frame is not None and frame.experiment.shape[0] > 1
        wrong = tr("Mean misclassified") if several else tr("Misclassified")
        self._title.setText(wrong if mistakes else tr("Cost J(θ)"))
        self._value.setText(percent(cost) if mistakes else number(cost, steady=True))
        self._restart.setVisible(bool(frame and frame.transcript and len(frame.transcript.legs) > 1))
        self._against.setVisible(bool(frame and not mistakes and (len(frame.runners) > 1 or frame.pins)))
