"""Optimisers to race, and the table of runners and pins, which is also the key to their lines."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QToolButton, QWidget

from guiapp.core.methods import METHODS
from guiapp.ui.kit import editors, theme
from guiapp.ui.kit.widgets import (
    Follower,
    column,
    container,
    describe,
    empty,
    label,
    link,
    row,
    scrolling,
)
from guiapp.ui.panels.race.entries import Figures, PinEntry, RunnerEntry, headings, remark_label
from guiapp.ui.plotting.run_names import is_outdated, origins, run_keys
from guiapp.words import names, tr
from guiapp.workbench.workbench import Workbench

_UPDATES_A_SECOND = 8  # nobody reads faster


class RacePanel(QWidget):
    """A tick box for each optimiser, over an entry for each runner and pin."""

    def __init__(self, workbench: Workbench) -> None:
        super().__init__()
        self._workbench = workbench
        self._ticks = {name: self._tick(name) for name in names.optimizers()}
        self._offered: list[str] = []
        self._grid = QGridLayout()
        self._grid.setVerticalSpacing(0)
        self._alone = label(role="muted", wrap=True)
        self._outdated = remark_label(
            "outdated",
            tr("θ has not been trained since the edit. It is scored on the points as they are now."),
        )
        self._header = header = Figures()
        for cell, (text, _) in zip(header.cells.values(), headings().values(), strict=True):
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
        self._apart = editors.switch(tr("Pins side by side"), lambda on: workbench.set_view(side_by_side=on))
        tip = tr("Give each pinned run a small canvas of its own.")
        describe(self._apart.widget, tr("Pins side by side"), tip).setObjectName("sideBySide")
        footer = row(self._pin, None, self._apart.widget)
        footer.setContentsMargins(6, 2, 12, 4)
        self.setLayout(column(scrolling(container(body)), footer, gap=0))
        Follower(self, self._show_choices, workbench.edited, workbench.view_changed)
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
        offered = [name for name in experiment.optimizers() if not METHODS[name].is_direct or name in racing]
        self._alone.setText(
            tr("This model's optimisers cannot race. Pin a run to compare it.")
            if len(offered) > 1
            else tr("This model has only one optimiser. Pin a run to compare it.")
        )
        offered = offered if len(offered) > 1 and "rivals" in experiment.settings else []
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
        self._apart.widget.setEnabled(bool(workbench.pins) and not experiment.is_surface)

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
        sources = origins(frame)
        for index, (entry, key) in enumerate(zip(self._entries, keys, strict=True)):
            entry.rename(key[0])
            if isinstance(entry, RunnerEntry):
                entry.present(frame.runners[index], frame.total_row(index), *sources[index])
            else:
                entry.present(frame.pins[index - count], frame.experiment)
        self._pin.setEnabled(bool(count))

    def _unpin_button(self, index: int) -> QToolButton:
        button = QToolButton()
        button.setIcon(theme.icon("close", theme.current().muted))
        button.setObjectName(f"unpin{index}")
        button.clicked.connect(lambda: self._workbench.unpin(index))
        return describe(button, tr("Unpin"), tr("Take this pinned run out of the comparison."))
