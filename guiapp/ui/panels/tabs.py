"""One panel at a time, each built when it is first shown."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMenu, QStackedWidget, QToolButton, QWidget

from guiapp.document.view import PANELS
from guiapp.ui.kit.widgets import (
    Follower,
    column,
    container,
    describe,
    label,
    link,
    menu_button,
    option,
    row,
    with_properties,
)
from guiapp.ui.panels.landscape import LandscapePanel
from guiapp.ui.panels.model import ModelPanel
from guiapp.ui.panels.points import PointsPanel
from guiapp.ui.panels.probe import ProbePanel
from guiapp.ui.panels.race import RacePanel
from guiapp.ui.panels.scores import ScoresPanel
from guiapp.ui.panels.step import StepPanel
from guiapp.words import tr
from guiapp.words.names import Name
from guiapp.workbench.workbench import Workbench

_PANEL_TYPES: dict[str, Callable[[Workbench], QWidget]] = {
    "step": StepPanel,
    "landscape": LandscapePanel,
    "scores": ScoresPanel,
    "probe": ProbePanel,
    "model": ModelPanel,
    "race": RacePanel,
    "points": PointsPanel,
}
_ON_SHOW = 3  # the rest wait under More
_SHOW_STEPS = "step", "landscape"


def panel_names(has_theta: bool = True) -> dict[str, Name]:
    typed = tr("The model as a formula and as neurons; type θ here.")
    return {
        "step": Name(tr("Step"), tr("The arithmetic of the step at the cursor.")),
        "landscape": Name(tr("Landscape"), tr("The cost over the parameters, and the path taken.")),
        "scores": Name(tr("Scores"), tr("Accuracy, the confusion matrix and the ROC curve.")),
        "probe": Name(tr("Probe"), tr("What the model makes of any point.")),
        "model": Name(
            tr("Model"), typed if has_theta else tr("The model's formula, and what it has learnt.")
        ),
        "race": Name(tr("Race"), tr("Optimisers and pinned runs, compared.")),
        "points": Name(tr("Points"), tr("The data, as a table that can be edited.")),
    }


class Tabs(QWidget):
    """The panels' tabs, over the panel that the view settings name."""

    def __init__(self, workbench: Workbench) -> None:
        super().__init__()
        self.setObjectName("panels")
        self._workbench, self._stack = workbench, QStackedWidget()
        self._built: dict[str, QWidget] = {}
        self._tabs = {name: self._tab(name) for name in PANELS[:_ON_SHOW]}
        self._more = menu_button(tr("More"), tr("Further panels."), partial(self.fill_menu, first=_ON_SHOW))
        self._more.setObjectName("moreTab")
        for tab in (*self._tabs.values(), self._more):
            tab.setCheckable(True)
            tab.setProperty("role", "tab")
        bar = row(*self._tabs.values(), self._more, None, gap=0)
        bar.setContentsMargins(4, 0, 4, 0)
        tip = tr("Take the saved run's steps again, as far as the cursor. It takes as long as training did.")
        words = label(tr("The steps of this run are not worked out yet."), "muted", wrap=True)
        self._replay = container(offer := row(words, link("replay", tr("Replay"), tip, workbench.replay)))
        offer.setStretch(0, 1)
        offer.setContentsMargins(12, 4, 8, 0)
        self._replay.hide()
        self.setLayout(layout := column(bar, self._replay, self._stack, gap=0))
        layout.setStretch(2, 1)
        self._stack.setMinimumSize(1, 1)  # a panel fits the room that there is
        self._patience = QTimer(self, singleShot=True, interval=0)  # the canvas is painted first
        self._patience.timeout.connect(self._build)
        Follower(self, self._refresh, workbench.view_changed, workbench.framed)

    def fill_menu(self, menu: QMenu, first: int = 0) -> None:
        for name in PANELS[first:]:
            text, tip = panel_names(self._workbench.experiment.model_type.has_theta)[name]
            option(menu, text, self._workbench.view["panel"] == name, partial(self._choose, name), tip)

    def _tab(self, name: str) -> QToolButton:
        text, tip = panel_names()[name]
        tab = describe(with_properties(QToolButton(), text=text, objectName=f"{name}Tab"), text, tip)
        tab.clicked.connect(partial(self._choose, name))
        return tab

    def _choose(self, name: str) -> None:
        self._workbench.set_view(panel=name)
        self._refresh()

    def _refresh(self) -> None:
        shown = self._workbench.view["panel"]
        for name, tab in self._tabs.items():
            tab.setChecked(name == shown)
        self._more.setChecked(shown not in self._tabs)
        self._more.setText(tr("More") if shown in self._tabs else panel_names()[shown].text)
        frame = self._workbench.frame
        self._replay.setVisible(shown in _SHOW_STEPS and frame is not None and frame.awaits_replay)
        if shown in self._built:
            self._stack.setCurrentWidget(self._built[shown])
        elif frame:
            self._patience.start()

    def _build(self) -> None:
        """It is shown in a later turn of the event loop: with its first paint this would be a long pause."""
        name = self._workbench.view["panel"]
        if name not in self._built:
            panel = self._built[name] = _PANEL_TYPES[name](self._workbench)
            panel.setObjectName(f"{name}Panel")
            self._stack.addWidget(panel)
            QTimer.singleShot(0, self, self._refresh)
