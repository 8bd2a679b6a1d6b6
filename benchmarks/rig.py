"""A real window on a real screen, with its canvas's paints and its GUI thread's pauses counted."""

import gc
import os
import tempfile
from collections.abc import Callable
from time import perf_counter

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QObject, QSettings, QStandardPaths, Qt, QTimer
from PySide6.QtWidgets import QApplication
from threadpoolctl import threadpool_limits

from guiapp.core.experiment.experiment import Experiment
from guiapp.document.document import Document
from guiapp.document.view import DEFAULT_VIEW, changed_view, view_after
from guiapp.files.builtin import builtin_data
from guiapp.ui.shell.app import start_application
from guiapp.ui.shell.window import Window
from guiapp.workbench.background import jobs_pending

_SCRATCH = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
SCRATCH = _SCRATCH.name
ENDLESS = {"rate": 1e-4, "epochs": 10**9}


def cloud(rows: int, shape: str = "blobs", **settings: object) -> Experiment:
    """New points in every run, so that nothing is tuned to them."""
    return Experiment(builtin_data(shape, count=rows, data_seed=os.getpid())).but(**settings)


class Rig(QObject):
    def __init__(self, experiment: Experiment, **view: object) -> None:
        if not QApplication.instance():
            QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, SCRATCH)
            QStandardPaths.writableLocation = lambda kind: SCRATCH
            threadpool_limits(1)
            start_application()
        super().__init__()
        whole_view = changed_view(view_after(DEFAULT_VIEW, None, experiment), speed="full", **view)
        self.window = Window(Document(experiment, view=whole_view))
        self.bench, self.canvas = self.window.workbench, self.window.stage.canvas
        self.paints, self._beats = 0, [perf_counter()]
        self.canvas.viewport().installEventFilter(self)
        self.window.show()
        self.window.files.started(None, loaded=True, reading=None, fresh=False)
        gc.collect()
        gc.freeze()
        self.settle()
        self.wait(0.3)
        self.settle()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self.paints += event.type() == QEvent.Type.Paint
        return False

    def every(self, seconds: float, call: Callable[[], object]) -> QTimer:
        timer = QTimer(interval=round(1000 * seconds), timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(call)
        timer.start()
        return timer

    def wait(self, seconds: float, done: Callable[[], object] | None = None) -> None:
        """Meanwhile a heartbeat records how long the GUI thread was ever away."""
        loop, end = QEventLoop(), perf_counter() + seconds

        def beat() -> None:
            self._beats.append(perf_counter())
            if self._beats[-1] > end or (done and done()):
                loop.quit()

        heart = self.every(0.002 if done else 0.005, beat)
        loop.exec()
        heart.stop()

    def settle(self) -> None:
        self.wait(300, lambda: self.bench.is_settled and not jobs_pending())

    def timed(self, action: Callable[[], object]) -> tuple[float, float]:
        """Seconds that the action takes, and the longest pause of the GUI thread within it."""
        self.paints, self._beats = 0, [perf_counter()]
        action()
        beats = [*self._beats, perf_counter()]
        return beats[-1] - beats[0], float(np.diff(beats).max())

    def close(self) -> None:
        self.window.files.close()
        self.window.close()
        self.window.deleteLater()
        self.wait(0.05)
        gc.unfreeze()  # the app has one window for life; here each must be freed for the next
