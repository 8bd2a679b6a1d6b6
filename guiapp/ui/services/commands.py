"""Every action, by name. Menus and buttons only show these."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, Slot
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from guiapp.core.experiment.recipes import RECIPES
from guiapp.core.methods import DIRECT_METHOD
from guiapp.core.methods.fixed_rate import FixedRate
from guiapp.document.view import TOOLS
from guiapp.ui.kit import theme
from guiapp.ui.kit.fields import finish_typing
from guiapp.ui.kit.widgets import as_tip, with_properties
from guiapp.words import names, tr
from guiapp.workbench.workbench import NO_ROWS, Workbench

Keys = Sequence[str | QKeySequence.StandardKey]
_STANDARD = QKeySequence.StandardKey


class Commands(QObject):
    """The QActions, kept enabled and labelled to match the Workbench.

    They belong to the widget `owner`, so that their shortcuts work with the menus hidden.
    """

    def __init__(
        self, workbench: Workbench, owner: QWidget, may_undo: Callable[[], bool] = lambda: True
    ) -> None:
        super().__init__(owner)
        self._workbench, self._owner, self._may_undo = workbench, owner, may_undo
        self._actions: dict[str, QAction] = {}
        self._run_state = ""
        self._add_transport()
        self._add_editing()
        for signal in workbench.framed, workbench.edited, workbench.view_changed, workbench.pointed:
            signal.connect(self._refresh)
        self._refresh()

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name]

    def all(self) -> list[QAction]:
        return list(self._actions.values())

    def add(
        self, name: str, text: str, do: Callable[[], object], tip: str = "", keys: Keys = (), icon: str = ""
    ) -> QAction:
        action = self._actions[name] = with_properties(
            QAction(text, self._owner), objectName=name, firstText=text
        )
        sequences = [
            QKeySequence.keyBindings(k) if isinstance(k, _STANDARD) else [QKeySequence(k)] for k in keys
        ]
        action.setShortcuts(list(dict.fromkeys(key for group in sequences for key in group)))
        key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(as_tip(f"{tip or text} ({key})" if key else tip))
        if icon:
            action.setIcon(theme.icon(icon))
            action.setIconVisibleInMenu(False)
        action.triggered.connect(lambda: self._carry_out(do))
        self._owner.addAction(action)
        return action

    def _carry_out(self, do: Callable[[], object]) -> None:
        if finish_typing(self._owner.window(), self._workbench):
            do()

    def _add_transport(self) -> None:
        add, bench = self.add, self._workbench
        add("run", tr("Run"), self._run, tr("Train, or pause."), ["Space"], "run")
        add(
            "step",
            tr("Step"),
            partial(bench.move, 1),
            tr("Change the parameters once."),
            ["Right", "PgDown"],
            "step",
        )
        add(
            "back",
            tr("Back"),
            partial(bench.move, -1),
            tr("Return to the step before."),
            ["Left", "PgUp"],
            "back",
        )
        add(
            "next_epoch",
            tr("Finish epoch"),
            bench.seek_epoch,
            tr("Go on to the next epoch."),
            ["Shift+Right"],
        )
        add(
            "reset",
            tr("Reset"),
            bench.reset,
            tr("Return to the start, keeping data and settings."),
            ["Home"],
            "reset",
        )
        add("solve", tr("Solve"), bench.solve, names.optimizers()[DIRECT_METHOD.name].tip, ["End"], "solve")
        add("new_start", tr("New start"), self._new_start, names.settings()["draw"].tip, ["N"])
        add(
            "pin",
            tr("Pin this run"),
            bench.pin,
            tr("Freeze this run, to compare with the next."),
            ["P"],
            "pin",
        )
        add("unpin", tr("Unpin all"), lambda: bench.unpin(*range(len(bench.pins))))
        for name, (text, tip) in names.recipes().items():
            add(name, text, partial(bench.change, "recipe", **RECIPES[name]), tip)
        for name, text, tip in (
            ("refit", tr("Refit as I edit"), tr("Solve again after every change, pinned models too.")),
            ("side_by_side", tr("Pins side by side"), tr("Give each pinned run a small canvas of its own.")),
            ("log_cost", tr("Log"), tr("Show the cost on a logarithmic scale.")),
        ):
            add(name, text, partial(self._toggle, name), tip).setCheckable(True)

    def _add_editing(self) -> None:
        add, bench = self.add, self._workbench
        add("undo", tr("Undo"), self._undo, keys=[_STANDARD.Undo])
        add("redo", tr("Redo"), bench.redo, keys=[_STANDARD.Redo, "Ctrl+Y"])
        add("select_all", tr("Select all"), self._select_all, keys=[_STANDARD.SelectAll])
        add("delete", tr("Delete points"), self._delete, keys=["Del", "Backspace"])
        for tool, text, tip, key in (
            ("move", tr("Move"), tr("Drag a point, the boundary, the tip of w, or the view."), "V"),
            ("draw", tr("Draw"), tr("Click to add a point of the chosen class."), "D"),
            ("spray", tr("Spray"), tr("Drag to scatter points of the chosen class."), "S"),
            ("erase", tr("Erase"), tr("Drag over points to remove them."), "E"),
            ("select", tr("Select"), tr("Drag a box around points, then move, relabel or delete them."), "B"),
        ):
            add(tool, text, partial(self._choose_tool, tool), tip, [key], tool).setCheckable(True)

    def _undo(self) -> None:
        if self._may_undo():
            self._workbench.undo()

    def _choose_tool(self, tool: str) -> None:
        self._workbench.set_view(tool=tool)
        self._refresh()

    def _toggle(self, name: str) -> None:
        self._workbench.set_view(**{name: not self._workbench.view[name]})

    def _select_all(self) -> None:
        self._workbench.point_at(selection=np.arange(len(self._workbench.experiment.data)))

    def _delete(self) -> None:
        rows = self._workbench.selection
        self._workbench.point_at(selection=NO_ROWS)
        self._workbench.edit_data("delete", lambda data: data.without(rows))

    def _new_start(self) -> None:
        experiment = self._workbench.experiment
        start = "uniform" if experiment["start"] == "uniform" else "random"
        self._workbench.change("draw", draw=experiment["draw"] + 1, start=start)

    def _run(self) -> None:
        bench, state = self._workbench, self._state()
        if state == "pause":
            bench.pause()
            return
        if state == "more":
            limits = {
                f"{e['optimizer']}.epochs": min(10**9, 2 * e["epochs"] or 100)
                for e in bench.experiment.runners()
            }
            bench.change("epochs", **limits)
        elif state == "again":
            bench.reset()
        bench.play()

    def _state(self) -> str:
        """What the Run button does now: "run", "pause", "more" (epochs) or "again"."""
        bench, frame = self._workbench, self._workbench.frame
        if bench.running:
            return "pause"
        if not (frame and frame.over and bench.shows_last_edit):
            return "run"
        for runner in frame.runners:
            open_ended = runner.status == "no-minimum" and issubclass(runner.experiment.method, FixedRate)
            if runner.status == "epoch-limit" or open_ended:
                return "more"
        return "again"

    @Slot()
    def _refresh(self) -> None:
        bench, frame = self._workbench, self._workbench.frame
        trainable = not (frame and frame.refusal)
        enabled = {
            "run": trainable,
            "step": trainable,
            "next_epoch": trainable,
            "solve": trainable and bench.experiment.can_solve(),
            "new_start": "start" in bench.experiment.settings,
            "pin": trainable,
            "unpin": bool(bench.pins),
            "side_by_side": bool(bench.pins),
            "delete": len(bench.selection) > 0,
            "undo": bool(bench.history.past),
            "redo": bool(bench.history.future),
        }
        for name, value in enabled.items():
            self[name].setEnabled(value)
        for name in "refit", "side_by_side", "log_cost":
            self[name].setChecked(bench.view[name])
        for tool in TOOLS:
            self[tool].setChecked(bench.view["tool"] == tool)
        if (state := self._state()) != self._run_state:
            self._run_state = state
            texts = {
                "run": tr("Run"),
                "pause": tr("Pause"),
                "more": tr("More epochs"),
                "again": tr("Run again"),
            }
            self["run"].setText(texts[state])
            self["run"].setIcon(theme.icon("pause" if state == "pause" else "run", theme.current().on_accent))
        if not bench.running or not bench.is_current:
            past, future = bench.history.past, bench.history.future
            self["undo"].setText(
                tr("Undo: {edit}", edit=names.edit_name(past[-1].name)) if past else tr("Undo")
            )
            self["redo"].setText(
                tr("Redo: {edit}", edit=names.edit_name(future[-1].name)) if future else tr("Redo")
            )
