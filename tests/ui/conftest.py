"""`lab` drives a real window, with its real thread, through mouse and keyboard events."""

import gc
import sys

import numpy as np
import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPoint, QSettings, QStandardPaths, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QFileDialog, QLineEdit, QMessageBox
from threadpoolctl import threadpool_limits

from guiapp.core.data.dataset import Dataset
from guiapp.core.experiment.experiment import Experiment
from guiapp.document.document import Document
from guiapp.document.view import DEFAULT_VIEW, changed_view, view_after
from guiapp.files.builtin import builtin_experiment
from guiapp.ui.shell.app import SWITCH_INTERVAL
from guiapp.ui.shell.window import Window
from guiapp.words.language import set_language
from guiapp.workbench.background import jobs_pending
from tests.ui.filing import PEOPLE

LEFT = Qt.MouseButton.LeftButton


class Lab:
    def __init__(self, qtbot, experiment, view):
        self.qtbot = qtbot
        view = changed_view(view_after(DEFAULT_VIEW, None, experiment), **{"speed": "full"} | view)
        self.window = Window(Document(experiment, view=view))
        self.bench = self.window.workbench
        self.window.show()
        self.window.activateWindow()
        qtbot.waitExposed(self.window)
        self.settle()

    @property
    def frame(self):
        return self.bench.frame

    @property
    def theta(self):
        return self.frame.runners[0].theta

    @property
    def canvas(self):
        return self.find("canvas")

    @property
    def message(self):
        return self.find("message").text()

    def find(self, name, kind=QObject):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        found = self.window.findChild(kind, name)
        assert found is not None, name
        return found

    def until(self, condition, seconds=30):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=seconds * 1000)

    def settle(self):
        """Wait until every command has been carried out, and drawn."""
        for _ in range(2):
            QCoreApplication.processEvents()
            self.until(self.is_still)

    def is_still(self):
        bench = self.bench
        return (bench.is_current if bench.in_gesture else bench.is_settled) and not jobs_pending()

    def act(self, *names):
        for name in names:
            self.find(name, QAction).trigger()
            self.settle()

    def press(self, name):
        QTest.mouseClick(self.find(name), LEFT)
        self.settle()

    def choose(self, name, value):
        box = self.find(name, QComboBox)
        assert box.findData(value) >= 0, value
        box.setCurrentIndex(box.findData(value))
        self.settle()

    def type(self, name, text):
        widget = self.find(name)
        field = widget if isinstance(widget, QLineEdit) else widget.findChild(QLineEdit)
        field.setFocus()
        field.selectAll()
        QTest.keyClicks(field, str(text))
        QTest.keyClick(field, Qt.Key.Key_Return)
        self.settle()

    def pixel(self, place, plot=None):
        return place if isinstance(place, QPoint) else (plot or self.canvas).mapping.point(place).toPoint()

    def hover(self, place, plot=None):
        QTest.mouseMove((plot or self.canvas).viewport(), self.pixel(place, plot))
        self.settle()

    def drag(self, *places, plot=None, release=True, settle=True):
        """Through places in the plot's units, or pixels. One place is a click."""
        plot = plot or self.canvas
        plot.viewport().repaint()
        first, *rest = points = [self.pixel(place, plot) for place in places]
        QTest.mousePress(plot.viewport(), LEFT, pos=first)
        for point in rest:
            QTest.mouseMove(plot.viewport(), point)
        if release:
            QTest.mouseRelease(plot.viewport(), LEFT, pos=points[-1])
        if settle:
            self.settle()

    def picture(self, plot=None):
        """rows × columns × RGB."""
        image = (plot or self.canvas).viewport().grab().toImage()
        pixels = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4)
        return pixels[:, :, 2::-1].astype(int)


class User:
    """At a modal dialog, gives the next answer or file name; a question that has none fails the test."""

    def __init__(self):
        self.answers, self.names, self.asked, self.kind = [], [], [], ""

    def answer(self, box):
        self.asked.append(box.text())
        return QMessageBox.StandardButton[self.answers.pop(0)]

    def name(self, parent, title, offered, filters):
        return str(self.names.pop(0)), next(kind for kind in filters.split(";;") if self.kind in kind)


@pytest.fixture
def user(monkeypatch):
    user = User()
    monkeypatch.setattr(QMessageBox, "exec", lambda box: user.answer(box))
    monkeypatch.setattr(QFileDialog, "getOpenFileName", user.name)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", user.name)
    return user


@pytest.fixture
def table(tmp_path):
    (path := tmp_path / "people.csv").write_text(PEOPLE)
    return path


@pytest.fixture
def mine(tmp_path):
    return tmp_path / "mine.blab"


@pytest.fixture(autouse=True)
def private_folders(tmp_path, monkeypatch):
    """No test sees, or leaves, the user's preferences and recovery files."""
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path / "config"))
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda kind: str(tmp_path / "state"))


@pytest.fixture
def lab(qtbot):
    """`lab("exams", rate=1, view={"panel": "scores"})`; in place of a name, an Experiment or (x, y)."""
    labs = []

    def start(source="exams", view=None, **settings):
        if isinstance(source, str):
            source = builtin_experiment(source)
        elif not isinstance(source, Experiment):
            x, (classes, y) = np.array(source[0], float), np.unique(source[1], return_inverse=True)
            x = x.reshape(len(y), -1)
            source = Experiment(
                Dataset(x, y, tuple(f"x{j + 1}" for j in range(x.shape[1])), tuple(map(str, classes)))
            )
        labs.append(Lab(qtbot, source.but(**settings), view or {}))
        return labs[-1]

    threadpool_limits(1)
    sys.setswitchinterval(SWITCH_INTERVAL)
    gc.disable()  # as in the app: collect on the GUI thread only
    yield start
    for each in labs:
        each.window.files.close()
        each.window.close()
        assert each.bench._thread.isFinished()
        each.window.deleteLater()
    qtbot.waitUntil(lambda: not jobs_pending())
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    set_language("en")
    gc.collect(1)
    gc.enable()
