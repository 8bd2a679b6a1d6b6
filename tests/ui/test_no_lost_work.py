"""A seeded user does anything at any moment, and after every action two rules must hold.

What is on screen at a save is in the file, and that file opens. Nothing made goes without a question or an
Undo. The checks know only what a user can see: the window, the questions asked and the files on disk.
"""

import os
import random
import time
from threading import Event
from typing import NamedTuple

import numpy as np
import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QFileDialog, QLineEdit, QMessageBox, QPushButton

from guiapp.core.training.history import Column
from guiapp.core.training.run import Run
from guiapp.document.document import Document
from guiapp.files.blab import open_document, save_document
from guiapp.files.builtin import builtin_experiment
from guiapp.ui.dialogs.import_table import ImportDialog
from guiapp.workbench.background import jobs_pending

SEEDS = range(int(os.environ.get("BOUNDARY_LAB_SEEDS", 6)))
ACTIONS = 120
SETTINGS = {
    "model": ["perceptron", "least-squares", "logistic", "softmax"],
    "optimizer": ["gd", "sgd", "bfgs"],
    "rivals": [(), (), ("lbfgs", "momentum")],
    "epochs": [0, 3, 8, 20, 40],
    "degree": [1, 2],
    "l2": [0, 2],
    "test_share": [0, 0.3],
    "threshold": [0.2, 0.5],
}
DATA = "tumours", "images", "iris", "blank", "bowl", "valley"
CELLS = "a\tb\tclass\n1\t2\tno\n2\t1\tno\n4\t5\tyes\n5\t3\tyes\n3\t3\tno\n"


def points_of(data):
    return data.x.tobytes(), data.y.astype(int).tobytes(), data.classes


def settings_of(experiment):
    return dict(experiment.chosen), experiment["model"], experiment["optimizer"]


def run_of(transcript):
    """Where the cursor stands, its θ, and the length of each leg."""
    if transcript is None or not transcript.length:
        return None
    thetas = [moment.theta.tobytes() for moment in transcript.moments]
    return transcript.position, thetas, [leg.length for leg in transcript.legs if leg.length]


def steps_of(transcript):
    """The start of each leg and how far it ran. Solve is left out: one click repeats it."""
    legs = transcript.legs if transcript else ()
    return {
        (leg.starts[0]["theta"].tobytes(), leg.curves[0][0, Column.COST]): leg.length
        for leg in legs
        if leg.length and leg.experiment["optimizer"] != "solve"
    }


class Screen(NamedTuple):
    experiment: object
    pins: tuple
    transcript: object  # None unless the run is at rest
    in_lesson: bool


class User:
    def __init__(self, lab, seed, folder):
        self.lab, self.random, self.folder = lab, random.Random(seed), folder
        self.app = lab("tumours", epochs=40)
        self.answers, self.named, self.replaced, self.log = [], [], [], []
        self.pasted = set()  # origins
        self.given_up = set()  # points that the user has agreed to lose, or has taken away by Undo
        self.set_aside = self.last = None

    # What the program asks

    def answer(self, box):
        offered = [box.standardButton(button) for button in box.buttons()]
        self.answers.append(answer := self.random.choice(offered))
        self.log.append(f"{box.text()} {answer.name}")
        return answer

    def name(self, parent, title, offered, filters):
        self.named.append(path := self.folder / f"{self.random.randrange(3)}.blab")
        self.log.append(path.name)
        if path.exists():  # the file dialog asks about replacing it
            self.replaced.append(open_document(path).experiment)
        return str(path), filters.split(";;")[0]

    # What the user does

    @property
    def bench(self):
        return self.app.bench

    def trigger(self, *names):
        self.log.append(name := self.random.choice(names))
        self.app.find(name).trigger()

    def visible(self, kind, name):
        return next((w for w in self.app.window.findChildren(kind, name) if w.isVisible()), None)

    def draw(self):
        data = self.bench.experiment.data
        if not self.bench.experiment.is_surface:
            x = np.array([[self.random.uniform(0, 9) for _ in data.features]])
            self.bench.edit_data("add", lambda data: data.added(x, self.random.randrange(2)))

    def erase(self):
        data = self.bench.experiment.data
        if len(data):  # now and then a whole class, which leaves nothing to train
            rows = self.random.choice([[0], [len(data) - 1], data.y == data.y[0]])
            self.bench.edit_data("erase", lambda data: data.without(rows))

    def change(self):
        name = self.random.choice([*SETTINGS, "epochs"])
        if name in self.bench.experiment.settings and not self.bench.experiment.is_surface:
            self.log.append(f"{name} = {(value := self.random.choice(SETTINGS[name]))}")
            self.bench.change(**{name: value})

    def train(self):
        if self.bench.experiment["epochs"] > 50:
            self.bench.change(epochs=30)
        self.trigger("run", "run", "step", "next_epoch")
        self.app.qtbot.wait(self.random.choice([1, 5, 30]))

    def pause(self):
        self.bench.pause()

    def rewind(self):
        self.bench.seek(self.random.randrange(20))

    def start_over(self):
        self.trigger("reset", "new_start", "solve", "refit")

    def pin(self):
        self.trigger("pin", "pin", "unpin")

    def undo(self):
        self.trigger("undo", "undo", "redo")

    def choose_data(self):
        if box := self.visible(QComboBox, "data"):
            self.log.append(key := self.random.choice(DATA))
            box.setCurrentIndex(box.findData(key))
            self.wait_for_files()

    def paste(self):
        QApplication.clipboard().setText(CELLS)
        self.trigger("paste")
        self.wait_for_files()
        self.app.window.findChild(ImportDialog).findChild(QPushButton, "ok").click()
        self.app.find("canvas")  # which clears the dialog away
        if self.bench.experiment.data.classes == ("no", "yes"):
            self.pasted.add(self.bench.experiment.data.origin)

    def lesson(self):
        course = self.app.window.course
        if course.attempt:
            self.trigger("next_page", "restart_page", "leave_lesson", "leave_lesson")
        else:
            course.start(course.builtins()[self.random.choice([1, 4])])
        self.wait_for_files()

    def save(self, least_steps=0):
        field = self.visible(QLineEdit, "epochsSetting")
        typed = self.random.randrange(2, 40) if field and self.random.random() < 0.3 else None
        if typed:  # and no Enter
            self.app.window.activateWindow()
            field.setFocus()
            self.app.until(field.hasFocus)
            field.selectAll()
            QTest.keyClicks(field, str(typed))
        screen, files = self.snapshot(), self.files()
        self.trigger("save", "save", "save_as")
        self.wait_for_files()
        written = [path for path, version in self.files().items() if version != files.get(path)]
        assert written or self.answers or "set aside" in self.app.message
        for path in written:
            saved, experiment = open_document(path), screen.experiment
            assert not saved.run_damaged
            assert points_of(saved.experiment.data) == points_of(experiment.data)
            assert [pin.params["theta"].tolist() for pin in saved.pins] == [
                pin.params["theta"].tolist() for pin in screen.pins
            ]
            if typed:
                assert saved.experiment["epochs"] == typed
            else:
                assert settings_of(saved.experiment) == settings_of(experiment)
                assert not screen.transcript or run_of(saved.transcript) == run_of(screen.transcript)
            assert typed or (saved.transcript.length if saved.transcript else 0) >= least_steps
            if saved.transcript:
                assert saved.transcript.legs[-1].experiment.data is saved.experiment.data

    def edit_and_save(self):
        """In such a hurry that the Trainer has seen neither the edit nor the Pause."""
        self.train()
        self.bench.pause()
        self.app.settle()
        frame, gate = self.bench.frame, Event()
        if frame.problem and "epochs" in self.bench.experiment.settings and not self.bench.view["refit"]:
            self.bench._send(lambda: gate.wait(30))
            if drawn := self.random.random() < 0.5:
                self.draw()
            else:
                self.bench.change(epochs=frame.epoch // 2)
            self.bench.pause()
            try:
                self.save(least_steps=frame.position * drawn)
            finally:
                gate.set()

    def open(self):
        if paths := sorted(self.files()):
            self.app.window.files.open(self.random.choice(paths))
            self.wait_for_files()

    def lose_file(self):
        """Another program deletes the newest file, or writes over it."""
        if paths := sorted(self.files()):
            (path := max(paths, key=self.files().get)).unlink()
            if self.random.random() < 0.5:
                save_document(Document(builtin_experiment("chips").but(epochs=5)), path)

    def close(self):
        if self.app.window.close():
            self.app = self.lab("tumours", epochs=40)

    def wait_for_files(self):
        for _ in range(3):
            QCoreApplication.processEvents()
            self.app.until(lambda: not jobs_pending())

    # The rules

    def files(self):
        return {path: path.stat().st_mtime_ns for path in self.folder.glob("*.blab")}

    def contents(self):
        return {path: open_document(path).experiment for path in self.files()}

    def snapshot(self):
        bench = self.bench
        at_rest = bench.is_current and not bench.running
        in_lesson = self.app.window.course.attempt is not None
        return Screen(bench.experiment, bench.pins, bench.frame.transcript if at_rest else None, in_lesson)

    def act(self):
        weights = {
            self.draw: 5, self.erase: 2, self.change: 6, self.train: 8, self.pause: 3, self.rewind: 3,
            self.start_over: 3, self.pin: 2, self.undo: 4, self.choose_data: 2, self.paste: 2, self.lesson: 2,
            self.save: 4, self.edit_and_save: 3, self.open: 2, self.lose_file: 2, self.close: 2,
        }  # fmt: skip
        likely = {self.paste: self.undo, self.save: self.lose_file, self.lose_file: self.close}
        (action,) = self.random.choices(list(weights), list(weights.values()))
        if self.last in likely and self.random.random() < 0.5:
            action = likely[self.last]
        self.last = action
        if self.random.random() < 0.5:
            self.bench.pause()
            self.app.settle()
        self.log.append(action.__name__)
        self.answers, self.named, self.replaced = [], [], []
        app, before, files = self.app, self.snapshot(), self.contents()
        action()
        if action != self.lose_file:
            self.check_files(files)
        self.check_points(action, before, closed=self.app is not app)
        if self.app is not app and not before.in_lesson:
            self.check_pins(before.pins)
        if (
            self.app is app
            and action not in (self.undo, self.lesson, self.save, self.edit_and_save)
            and not before.in_lesson
        ):
            self.check_run(before)

    def check_files(self, before):
        """A file takes another experiment only if the user has named it, or agreed to replace it."""
        for path, now in self.contents().items():
            if (
                path in before
                and path not in self.named
                and QMessageBox.StandardButton.Yes not in self.answers
            ):
                assert now.data.origin == before[path].data.origin
                assert now.is_surface == before[path].is_surface

    def check_points(self, action, before, closed):
        """Drawn or pasted points leave the window only for a file, or after Don't save."""
        after = self.snapshot()
        leaving = [before.experiment.data] if closed or self.is_other_data(before, after) else []
        if after.in_lesson and not before.in_lesson:
            self.set_aside, leaving = before.experiment.data, []
        elif before.in_lesson and (closed or not after.in_lesson):
            leaving += [self.set_aside] if after.experiment.data is not self.set_aside else []
        on_disk = {points_of(experiment.data) for experiment in (*self.contents().values(), *self.replaced)}
        for data in leaving:
            if QMessageBox.StandardButton.Discard in self.answers:
                self.given_up.add(data)
            elif self.log[-1] == "restart_page":
                self.bench.undo()
                assert self.bench.experiment.data is data
                self.bench.redo()
            elif (data.edited or data.origin in self.pasted) and points_of(data) not in on_disk:
                assert action == self.undo and (self.log[-1] == "redo" or data in self.given_up)

    def check_pins(self, pins):
        """A window closes on its pins only if they are in a file, or after Don't save."""
        if QMessageBox.StandardButton.Discard not in self.answers:
            on_disk = [
                pin.params["theta"].tolist() for path in self.files() for pin in open_document(path).pins
            ]
            assert all(pin.params["theta"].tolist() in on_disk for pin in pins)

    def is_other_data(self, before, after):
        old, new = before.experiment, after.experiment
        reopened = self.log[-1] == "open" and new.data is not old.data
        return reopened or old.data.origin != new.data.origin

    def check_run(self, before):
        """Steps that an action drops come back with one Undo."""
        if not (taken := steps_of(before.transcript)):
            return
        self.bench.pause()
        self.app.settle()
        left = steps_of(self.bench.frame.transcript)
        if any(left.get(leg, 0) < length for leg, length in taken.items()):
            self.bench.undo()
            self.app.settle()
            back = steps_of(self.bench.frame.transcript)
            assert all(back.get(leg, 0) >= length for leg, length in taken.items())
            self.bench.redo()


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_is_lost(lab, seed, tmp_path, monkeypatch):
    after = Run.after
    monkeypatch.setattr(Run, "after", lambda *what: time.sleep(1e-4) or after(*what))  # time to interrupt
    user = User(lab, seed, tmp_path)
    monkeypatch.setattr(QMessageBox, "exec", lambda box: user.answer(box))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", user.name)
    try:
        for _ in range(ACTIONS):
            user.act()
    finally:
        print(*user.log[-40:], sep="\n")
