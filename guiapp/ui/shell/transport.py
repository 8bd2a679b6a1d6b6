"""The bar along the bottom: Reset, Back, Run, Step, Solve, the timeline, the speed and the accuracy."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QComboBox, QFrame, QLabel, QPushButton, QSizePolicy, QSpinBox

from guiapp.core.analysis.predictions import Accuracies
from guiapp.document.view import SPEEDS
from guiapp.ui.kit import theme
from guiapp.ui.kit.editors import Slider
from guiapp.ui.kit.fields import is_being_edited, reselect
from guiapp.ui.kit.theme import GAP
from guiapp.ui.kit.widgets import Follower, button, describe, label, row, with_properties
from guiapp.ui.plotting.run_names import beyond_epoch
from guiapp.ui.services.commands import Commands
from guiapp.words import tr
from guiapp.words.scores import accuracy_phrases
from guiapp.workbench.workbench import Workbench

_LARGEST = 2**31 - 1


class Transport(QFrame):
    """The playback controls, which send commands to the Workbench and follow its frames."""

    def __init__(self, workbench: Workbench, commands: Commands, presenting: bool) -> None:
        super().__init__()
        self.setObjectName("transport")
        self._workbench, style = workbench, theme.current()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._run_action, self._run = commands["run"], with_properties(QPushButton(), objectName="runButton")
        self._run.setProperty("role", "accent")
        self._run.setFixedWidth(style.px(132))
        self._run.clicked.connect(self._run_action.trigger)
        self._run_action.changed.connect(self._mirror_run)
        self._mirror_run()
        reset, back, step, solve = (
            button(commands[n], text=not (presenting and n == "back"))
            for n in ("reset", "back", "step", "solve")
        )
        buttons = reset, back, self._run, step, solve
        self._timeline = describe(Slider(), tr("Timeline"), tr("Drag to return to any step."))
        self._timeline.setObjectName("timeline")
        self._timeline.valueChanged.connect(workbench.seek)
        self._epoch = with_properties(QSpinBox(maximum=_LARGEST), objectName="epoch", keyboardTracking=False)
        describe(self._epoch, tr("Epoch"), tr("Passes over the data so far. Type a number to go there."))
        self._epoch.setFixedWidth(style.px(80))
        self._epoch.valueChanged.connect(workbench.seek_epoch)
        self._epoch.editingFinished.connect(self._refresh)
        self._within = _fix_size(label(role="muted"), tr("step {n}", n=8888))
        self._speed = describe(
            with_properties(QComboBox(), objectName="speed"),
            tr("Speed"),
            tr("Auto starts slowly and speeds up."),
        )
        for speed in SPEEDS:
            self._speed.addItem(
                {"auto": tr("Auto"), "full": tr("Full")}.get(speed) or tr("{n} a second", n=speed), speed
            )
        self._speed.currentIndexChanged.connect(lambda index: workbench.set_view(speed=SPEEDS[index]))
        self._accuracy = label(role="strong")
        self._accuracy.setFont(theme.font(12))
        _fix_size(self._accuracy, *accuracy_phrases(Accuracies(0.888, 0.888, is_sample=True)))
        self._accuracy.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._accuracy.setObjectName("accuracy")
        self._accuracy.setToolTip(tr("The share of points that get their own class."))
        epoch = row(label(tr("Epoch"), "muted"), self._epoch, self._within)
        speed_title = [] if presenting else [label(tr("Speed"), "muted")]
        self.setLayout(
            layout := row(
                row(*buttons, gap=4), self._timeline, epoch, *speed_title, self._speed, self._accuracy
            )
        )
        layout.setContentsMargins(GAP, GAP, 2 * GAP, GAP)
        layout.insertSpacing(2, GAP)
        layout.insertSpacing(1, GAP)
        Follower(self, self._refresh, workbench.framed, workbench.view_changed)

    def _mirror_run(self) -> None:
        """Copy the Run action to its button. A tool button would do so itself, but cannot centre its text."""
        action = self._run_action
        self._run.setText(" " + action.text())
        self._run.setIcon(action.icon())
        self._run.setEnabled(action.isEnabled())
        self._run.setToolTip(action.toolTip())
        self._run.setAccessibleName(action.text())

    def _refresh(self) -> None:
        with QSignalBlocker(self._speed):
            self._speed.setCurrentIndex(SPEEDS.index(self._workbench.view["speed"]))
        if (frame := self._workbench.frame) is None:
            return
        with QSignalBlocker(self._timeline), QSignalBlocker(self._epoch):
            if not self._timeline.isSliderDown() and self._workbench.is_current:
                self._timeline.setMaximum(min(frame.length, _LARGEST))
                self._timeline.setValue(min(frame.position, _LARGEST))
            if not is_being_edited(self._epoch.lineEdit(), frame.running):
                self._epoch.setValue(min(frame.epoch, _LARGEST))
                reselect(self._epoch.lineEdit())
        self._within.setText(beyond_epoch(frame))
        predictions = frame.runners[0].predictions if frame.runners else None
        self._accuracy.setText("\n".join(accuracy_phrases(predictions.accuracies)) if predictions else "")


def _fix_size(text: QLabel, *lines: str) -> QLabel:
    """Size a label for these lines, so that a changing number never lays the window out again."""
    text.ensurePolished()  # or it would be measured without its role's weight
    metrics = text.fontMetrics()
    text.setFixedSize(max(map(metrics.horizontalAdvance, lines)) + GAP, theme.current().px(34))
    return text
