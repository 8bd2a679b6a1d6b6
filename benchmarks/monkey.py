"""A seeded monkey on the real window: `python -m benchmarks.monkey [SECONDS [SEED]]`.

It fails on a crash, a hang, a Qt warning, a stale Frame, a leaked thread or memory that keeps growing.
"""

import ctypes
import faulthandler
import gc
import platform
import random
import sys
import threading
import traceback
import warnings
from collections import deque
from collections.abc import Callable
from pathlib import Path
from time import perf_counter

import numpy as np
import psutil
from PySide6.QtCore import QPoint, QPointF, Qt, QTimer, qInstallMessageHandler
from PySide6.QtGui import QPixmapCache, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QLineEdit,
    QMenu,
    QMessageBox,
    QSlider,
    QWidget,
)

from benchmarks.rig import SCRATCH, Rig, cloud
from guiapp.core.data.dataset import Dataset
from guiapp.core.experiment.experiment import Experiment
from guiapp.document.view import PANELS
from guiapp.files.blab import save_document
from guiapp.ui.plotting.plot import Plot

LEFT = Qt.MouseButton.LeftButton
TYPED = (
    "1e-12",
    "1e6",
    "0",
    "1",
    "3",
    "0.3",
    "-1",
    "1e300",
    "250",
    "",
    "word",
    "4, 2",
    "-3, 1, 1",
    "200, 100",
    "nan",
)
KEYS = (
    "Space",
    "Space",
    "Right",
    "Left",
    "Home",
    "End",
    "Delete",
    "Escape",
    "Return",
    "Tab",
    "P",
    "N",
    "F",
    "2",
)
_HARMLESS = "This plugin does not support"  # the offscreen platform's chatter
_MOST_GROWTH = 30  # megabytes, over the least that any quarter of the run has left
_OBJECT_BYTES = 80  # typical of what Python's own allocator holds
_POOLED_THREADS = 5  # of the background jobs and the second core, which start when first needed
_LONGEST_WAIT = 60
_LONG_RUN = 100  # seconds; a shorter one is still loading libraries, and has no time for a million rows


def extreme_data(large: bool) -> list[Dataset]:
    def made(x: object, y: object) -> Dataset:
        x = np.array(x, float).reshape(len(y), -1)
        names = tuple(f"<i>c{j}" for j in range(x.shape[1]))
        return Dataset(x, np.array(y, np.int8), names, ("=1+1", "<b>&"), name="extreme")

    normal, rows = np.random.default_rng(0).normal, 1_000_001 if large else 5001
    return [
        made(normal(size=(30, 2)) * 1e300, np.arange(30) % 2),
        made(normal(size=(30, 2)) * [1e-300, 1e20], np.arange(30) % 2),
        made([(1, 2)] * 6, [0, 1] * 3),
        made([(1, 2)], [0]),
        made([1, 2, 3, 4], [0, 0, 1, 1]),
        made(normal(size=(12, 40)), np.arange(12) % 2),
        made(normal(size=(rows, 2)), np.arange(rows) == 7),
    ]


class _MallocInfo(ctypes.Structure):
    _fields_ = (("numbers", ctypes.c_size_t * 10),)


def bytes_in_use() -> int | None:
    """Where glibc can say. Its resident size follows each thread's highest need so far, and hides leaks."""
    if platform.libc_ver()[0] != "glibc":
        return None
    (mallinfo := ctypes.CDLL(None).mallinfo2).restype = _MallocInfo
    numbers = mallinfo().numbers
    mapped, in_heaps = numbers[4], numbers[7]
    return mapped + in_heaps + _OBJECT_BYTES * sys.getallocatedblocks()


class Monkey:
    def __init__(self, seed: int, large: bool) -> None:
        self.random, self.faults = random.Random(seed), list[str]()
        self.recent: deque[str] = deque(maxlen=12)
        self.rig, self.extremes = Rig(cloud(100)), extreme_data(large)
        self.saved = Path(SCRATCH, "monkey.blab")
        self._dialogs = QTimer(interval=30)
        self._dialogs.timeout.connect(self.answer_dialog)
        self._dialogs.start()

    def fault(self, text: str) -> None:
        self.faults.append(f"{text}\n  after: {', '.join(self.recent)}")

    def move(self) -> None:
        weights: dict[Callable[[], object], float] = {
            self.click: 20, self.drag: 20, self.hover: 8, self.key: 14, self.choose: 12, self.type: 8,
            self.use_menu: 10, self.show_panel: 4, self.undo: 3, self.go_to_extremes: 1.5, self.check: 3,
            self.save_and_open: 0.7, self.reopen_window: 0.3,
        }  # fmt: skip
        move = self.random.choices(list(weights), list(weights.values()))[0]
        self.recent.append(move.__name__)
        move()
        self.rig.wait(self.random.choice((0, 0, 0.01, 0.05)))
        if popup := QApplication.activePopupWidget():
            popup.close()

    def pick(self, *kinds: type[QWidget]) -> QWidget | None:
        found = [
            w for kind in kinds for w in self.rig.window.findChildren(kind) if w.isVisible() and w.isEnabled()
        ]
        widget = self.random.choice(found) if found else None
        self.recent[-1] += (
            f" {type(widget).__name__} {widget and (widget.objectName() or widget.accessibleName())}"
        )
        return widget

    def somewhere(self, widget: QWidget) -> QPoint:
        return QPoint(
            self.random.randint(1, max(1, widget.width())), self.random.randint(1, max(1, widget.height()))
        )

    def click(self) -> None:
        if isinstance(widget := self.pick(QAbstractButton, QAbstractItemView), QAbstractItemView):
            QTest.mouseClick(widget.viewport(), LEFT, pos=self.somewhere(widget.viewport()))
        elif widget and (menu := getattr(widget, "menu", lambda: None)()):
            self.trigger_from(menu)
        elif widget:
            QTest.mouseClick(widget, LEFT)

    def drag(self) -> None:
        if widget := self.pick(Plot, Plot, QSlider):
            widget, at = widget.viewport() if isinstance(widget, Plot) else widget, self.somewhere(widget)
            QTest.mousePress(widget, LEFT, pos=at)
            for _ in range(self.random.randrange(4)):
                QTest.mouseMove(widget, at := self.somewhere(widget) * 1.1)
            QTest.mouseRelease(widget, LEFT, pos=at)

    def hover(self) -> None:
        if plot := self.pick(Plot):
            QTest.mouseMove(plot.viewport(), at := self.somewhere(plot))
            turn, still = QPoint(0, self.random.choice((0, 0, 240, -240))), Qt.ScrollPhase.NoScrollPhase
            keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
            QApplication.sendEvent(
                plot.viewport(), QWheelEvent(QPointF(at), QPointF(at), QPoint(), turn, *keys, still, False)
            )

    def key(self) -> None:
        self.recent[-1] += " " + (name := self.random.choice(KEYS))
        QTest.keyClick(self.rig.window.stage.canvas, getattr(Qt.Key, f"Key_{name}"))

    def choose(self) -> None:
        if (
            (box := self.pick(QComboBox))
            and box.count()
            and box.itemText(index := self.random.randrange(box.count()))
        ):
            self.recent[-1] += " " + box.itemText(index)
            box.setCurrentIndex(index)

    def type(self) -> None:
        if line := self.pick(QLineEdit):
            self.recent[-1] += " " + (text := self.random.choice(TYPED))
            line.setText(text)
            QTest.keyClick(line, Qt.Key.Key_Return)

    def use_menu(self) -> None:
        self.trigger_from(self.random.choice(self.rig.window.menuBar().actions()).menu())

    def trigger_from(self, menu: QMenu) -> None:
        menu.aboutToShow.emit()
        actions = [a for a in menu.actions() if a.isEnabled() and a.text() and a.objectName() != "quit"]
        if actions:
            self.recent[-1] += " > " + (action := self.random.choice(actions)).text()
            self.trigger_from(action.menu()) if action.menu() else action.trigger()

    def show_panel(self) -> None:
        self.recent[-1] += " " + (panel := self.random.choice(PANELS))
        self.rig.bench.set_view(panel=panel)

    def undo(self) -> None:
        self.random.choice((self.rig.bench.undo, self.rig.bench.undo, self.rig.bench.redo))()

    def go_to_extremes(self) -> None:
        self.recent[-1] += f" {(index := self.random.randrange(len(self.extremes)))}"
        self.rig.bench.edit(Experiment(self.extremes[index]), "data")

    def save_and_open(self) -> None:
        save_document(self.rig.bench.document(), self.saved)
        self.rig.window.files.open(self.saved)

    def reopen_window(self) -> None:
        self.rig.bench.play()
        self.rig.close()
        del self.rig
        self.rig = Rig(cloud(100))

    def residue(self) -> tuple[int, int, int]:
        """What a new window finds, since undo and the timeline rightly hold much more."""
        self.reopen_window()
        gc.unfreeze()
        gc.collect()
        QPixmapCache.clear()  # Qt lets it fill up to 10 MB
        resident = psutil.Process().memory_info().rss
        return (bytes_in_use() or resident) // 10**6, resident // 10**6, psutil.Process().num_threads()

    def answer_dialog(self) -> None:
        if isinstance(dialog := QApplication.activeModalWidget(), QMessageBox):
            (dialog.button(QMessageBox.StandardButton.Discard) or dialog.buttons()[0]).click()
        elif dialog:
            dialog.close()

    def check(self) -> None:
        bench = self.rig.bench
        bench.pause()
        deadline = perf_counter() + _LONGEST_WAIT
        while not bench.is_settled and perf_counter() < deadline:  # a file may arrive just as a wait ends
            self.rig.wait(1, lambda: bench.is_settled)
        frame = bench.frame
        newest = frame.transcript.legs[-1].experiment if frame.transcript else frame.experiment
        if not bench.is_settled:
            self.fault("the Trainer never caught up")
        elif newest.data is not bench.experiment.data or newest["model"] != bench.experiment["model"]:
            self.fault("a stale Frame")
        elif (canvas := self.rig.window.stage.canvas).isVisible() and canvas.projected is not frame.projected:
            self.fault("a stale canvas")


def main(seconds: float = 600, seed: float = 0) -> int:
    monkey = Monkey(int(seed), large=seconds >= _LONG_RUN)
    sys.excepthook = lambda *error: monkey.fault("".join(traceback.format_exception(*error)))
    qInstallMessageHandler(lambda kind, context, text: _HARMLESS in text or monkey.fault(f"Qt: {text}"))
    warnings.showwarning = lambda message, kind, path, line, *rest: monkey.fault(f"{path}:{line}: {message}")
    faulthandler.enable()
    began, moves, residues = perf_counter(), 0, []
    for quarter in 1, 2, 3, 4:
        while perf_counter() - began < seconds * quarter / 4:
            faulthandler.dump_traceback_later(2 * _LONGEST_WAIT, exit=True)
            monkey.move()
            moves += 1
        monkey.check()
        residues.append(monkey.residue())
    monkey.rig.close()
    memory, resident, threads = np.transpose(residues)
    strays = [t.name for t in threading.enumerate()[1:] if not t.name.startswith(("jobs", "blocks", "Dummy"))]
    if strays or threads[-1] - threads[0] > _POOLED_THREADS:  # only the count sees Qt's threads
        monkey.fault(f"leaked threads: {strays}")
    if seconds >= _LONG_RUN and memory[-1] - memory.min() > _MOST_GROWTH:
        monkey.fault("memory keeps growing")
    kinds = {fault.rpartition("\n  after")[0]: fault for fault in monkey.faults}
    print(*kinds.values(), sep="\n\n")
    print(f"{moves} moves, {len(monkey.faults)} faults")
    print(f"After each quarter: {memory} MB in use, {resident} MB resident, {threads} threads")
    return bool(monkey.faults)


if __name__ == "__main__":
    sys.exit(main(*map(float, sys.argv[1:])))
