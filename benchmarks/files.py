"""Launching, opening and exporting, through the window and the command line."""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from time import perf_counter

import numpy as np
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QFileDialog

from benchmarks.rig import SCRATCH, Rig, cloud
from benchmarks.window import MILLION, Result
from guiapp.files.blab import save_document
from guiapp.ui.services.task import Task

_BARE = """
import os, pyqtgraph as pg
class Plot(pg.PlotWidget):
    def paintEvent(self, event):
        super().paintEvent(event)
        os._exit(0)
pg.mkQApp()
plot = Plot()
plot.plot([1, 2, 3], symbol="o")
plot.resize(1280, 720)
plot.show()
pg.exec()
"""
_OURS = """
import os
from guiapp.cli import main
from guiapp.ui.canvas.canvas import Canvas
def paint(canvas, event, paint=Canvas.paintEvent):
    paint(canvas, event)
    if canvas.layer.count:
        os._exit(0)
Canvas.paintEvent = paint
main([])
"""
_SCIKIT_LEARN = """
import sys, pandas
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import scale
table = pandas.read_csv(sys.argv[1]).to_numpy()
print(LogisticRegression(C=1e12).fit(scale(table[:, :-1]), table[:, -1]).coef_)
"""


def fastest(*commands: list[object], rounds: int) -> list[float]:
    """Whole processes, taking turns."""
    private = os.environ | {"XDG_CONFIG_HOME": SCRATCH, "XDG_DATA_HOME": SCRATCH}
    private.pop("PYTHONDONTWRITEBYTECODE", None)  # the peers are not compiled anew at each start either
    times = np.empty((rounds, len(commands)))
    for place in np.ndindex(times.shape):
        began = perf_counter()
        subprocess.run([sys.executable, *commands[place[1]]], env=private, check=True, capture_output=True)
        times[place] = perf_counter() - began
    return times.min(axis=0).tolist()


def table(rows: int, form: str) -> Path:
    data, path = cloud(rows).data, Path(SCRATCH, "table.csv")
    x = data.x + np.random.default_rng().normal(0, 0.01, data.x.shape)
    np.savetxt(
        path,
        np.column_stack([x, data.y]),
        (form, form, "%d"),
        ",",
        header="x₁,x₂,y",
        comments="",
        encoding="utf-8",
    )
    return path


def launch() -> Iterator[Result]:
    ours, bare = fastest(["-c", _OURS], ["-c", _BARE], rounds=7)
    figure = f"{ours:.2f} s, {ours / bare:.1f}× a bare pyqtgraph window"
    yield "Launch to first painted canvas", figure, "≤ 2×", ours <= 2 * bare


def command_line() -> Iterator[Result]:
    for rows in 100, MILLION:
        path = table(rows, "%.6f")
        train = ["-m", "guiapp", "train", path, "--optimizer", "solve"]
        ours, peer = fastest(train, ["-c", _SCIKIT_LEARN, path], rounds=3)
        figure = f"{ours:.2f} s, {peer / ours:.1f}× as fast as pandas with scikit-learn"
        yield f"`train --optimizer solve`, whole process, {rows:,} rows", figure, "", None


def open_and_draw(rig: Rig, path: Path) -> float:
    """From choosing the file, through the import dialog, to the last point drawn."""
    chosen = []

    def choose(*_: object) -> tuple[str, str]:
        rig.wait(1.5)  # as a person would
        chosen.append(perf_counter())
        return str(path), ""

    def confirm() -> None:
        if dialog := QApplication.activeModalWidget():
            dialog.findChild(QDialogButtonBox).button(QDialogButtonBox.StandardButton.Ok).click()

    QFileDialog.getOpenFileName = choose
    rig.bench.edit(cloud(100), "data")
    timer = rig.every(0.005, confirm)
    rig.window.commands["open"].trigger()
    rig.wait(60, lambda: rig.canvas.layer.count == MILLION)
    timer.stop()
    return perf_counter() - chosen[0]


def opening() -> Iterator[Result]:
    rig = Rig(cloud(100))
    for form, digits in ("%.6f", "6 decimals"), ("%.17g", "17 digits"):
        path, ours, theirs = table(MILLION, form), [], []
        for _ in range(5):
            ours.append(open_and_draw(rig, path))
            rig.settle()
            began = perf_counter()
            np.loadtxt(path, delimiter=",", skiprows=1, encoding="utf-8")
            theirs.append(perf_counter() - began)
        ratio = np.median(ours) / np.median(theirs)
        figure = f"{np.median(ours):.2f} s, {ratio:.1f}× `numpy.loadtxt` (the first time, {ours[0]:.2f} s)"
        yield f"Open and draw a 1,000,000-row CSV, {digits}", figure, "≤ 3×", bool(ratio <= 3)


def exports() -> Iterator[Result]:
    found: dict[str, list[str]] = {}
    for rows in 100, 100_000, MILLION:
        rig, second = Rig(cloud(rows, epochs=50)), table(rows, "%.6f")
        rig.bench.play()
        rig.settle()
        QFileDialog.getOpenFileName = lambda *_, second=second: (str(second), "")
        for name, command, suffix in (
            ("Save", "save_as", "blab"),
            *((kind.upper(), "export_picture", kind) for kind in ("png", "svg", "pdf")),
            ("GIF of 50 epochs", "export_gif", "gif"),
            *(
                (f"CSV of the {kind}", f"export_{kind}", "csv")
                for kind in ("points", "history", "predictions")
            ),
            ("numpy script", "export_numpy", "py"),
            ("Octave script", "export_octave", "m"),
        ):
            path = Path(SCRATCH, f"{command}{rows}.{suffix}")
            QFileDialog.getSaveFileName = lambda *_, path=path: (str(path), "")

            def export(rig: Rig = rig, command: str = command, path: Path = path) -> None:
                rig.window.commands[command].trigger()
                rig.wait(
                    120, lambda: path.exists() and not any(t.busy for t in rig.window.findChildren(Task))
                )

            seconds, pause = rig.timed(export)
            assert path.exists(), name
            found.setdefault(name, []).append(
                f"{seconds:.2f} s" + f"; pause {1000 * pause:.0f} ms" * (rows == MILLION)
            )
        rig.close()
    for name, figures in found.items():
        yield f"{name}: 100, 100,000 and 1,000,000 points", ", ".join(figures), "", None


def reopening() -> Iterator[Result]:
    rig, path = Rig(cloud(100_000, "moons", model="network", epochs=10**6)), Path(SCRATCH, "long.blab")
    rig.bench.play()
    rig.wait(10)
    rig.bench.pause()
    rig.settle()
    save_document(rig.bench.document(), path)
    rig.close()
    rig = Rig(cloud(100))

    def open_edit_and_save() -> None:
        rig.window.files.open(path)
        rig.wait(60, lambda: rig.window.files.work.path)
        rig.settle()
        rig.bench.edit_data("add", lambda data: data.added(np.zeros((1, 2)), 0))
        rig.window.commands["save"].trigger()
        rig.settle()

    seconds, pause = rig.timed(open_edit_and_save)
    figure = f"{seconds:.2f} s; pause {1000 * pause:.0f} ms"
    yield "Open a run of ten seconds on 100,000 points, add a point and save", figure, "", None


SCENARIOS = (launch, command_line, opening, reopening, exports)
