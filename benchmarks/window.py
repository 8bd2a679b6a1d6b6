"""Each feature timed through the window. A scenario yields (work, figure, target, met)."""

import os
from collections.abc import Callable, Iterator
from time import perf_counter, process_time, sleep

import psutil
from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest

from benchmarks.rig import ENDLESS, Rig, cloud
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.training.run import Run
from guiapp.document.view import PANELS

Result = tuple[str, str, str, bool | None]
SECONDS = float(os.environ.get("BENCHMARK_SECONDS", 2))
MILLION = 1_000_000
LEFT = Qt.MouseButton.LeftButton


def train(rig: Rig) -> tuple[float, float, float, float]:
    """Paints, epochs and steps a second, and the longest pause."""
    rig.bench.play()
    rig.wait(0.5)
    before = rig.bench.frame
    seconds, pause = rig.timed(lambda: rig.wait(SECONDS))
    paints, after = rig.paints, rig.bench.frame
    assert after.running, "the run ended within the measurement"
    rig.bench.reset()
    rig.settle()
    return (
        paints / seconds,
        (after.epoch - before.epoch) / seconds,
        (after.position - before.position) / seconds,
        pause,
    )


def headless(experiment: Experiment) -> float:
    run, began = Run(experiment), perf_counter()
    return run.epoch(run.seek(deadline=began + 1)) / (perf_counter() - began)


def small() -> Iterator[Result]:
    rig = Rig(experiment := cloud(100, **ENDLESS))
    paints, epochs, _, _ = train(rig)
    share = epochs / headless(experiment)
    figure = f"{epochs:,.0f} ({share:.2f} of headless), at {paints:.0f} paints"
    yield (
        "Epochs a second in the window, 100 points",
        figure,
        "≥ 20,000, ≥ 0.4",
        epochs >= 20_000 and share >= 0.4,
    )


def panels() -> Iterator[Result]:
    for rows in 100, 10_000, MILLION:
        rig, found = Rig(cloud(rows, **ENDLESS)), {}
        for panel in PANELS:
            rig.bench.set_view(panel=panel)
            rig.settle()
            found[panel] = train(rig)
        worst, pause = min(found, key=lambda name: found[name][0]), max(each[3] for each in found.values())
        paints = found[worst][0]
        figure = f"{paints:.0f} with the slowest panel ({worst}); longest pause {1000 * pause:.0f} ms"
        yield (
            f"Canvas paints a second in training, {rows:,} points",
            figure,
            "≥ 55, ≤ 50 ms",
            paints >= 55 and pause <= 0.05,
        )
        rig.close()


def methods() -> Iterator[Result]:
    rig = Rig(cloud(250, "circles", model="network", layers=(4, 2), optimizer="sgd", batch=10, epochs=10**9))
    paints, epochs, _, _ = train(rig)
    yield (
        "Network 4, 2; 250 points; batches of 10",
        f"{epochs:,.0f} epochs, {paints:.0f} paints",
        "≥ 300",
        epochs >= 300,
    )
    rig.close()
    race = {"rivals": ("momentum", "adam", "lbfgs"), **ENDLESS}
    for rows in 100, MILLION:
        for name, settings in {
            "Perceptron": {"model": "perceptron", "epochs": 10**9, "degree": 1},
            "Stochastic descent": {"optimizer": "sgd", "epochs": 10**9},
            "Race of four": race,
            "Degree 6": {"degree": 6, "rate": 1e-7, "epochs": 10**9},
        }.items():
            rig = Rig(cloud(rows, "moons", **settings))
            paints, _, steps, pause = train(rig)
            figure = f"{steps:,.0f} steps and {paints:.0f} paints a second; pause {1000 * pause:.0f} ms"
            yield f"{name}, {rows:,} points", figure, "", None
            rig.close()


def refitted_frames(l2: float) -> float:
    rig = Rig(cloud(10_000, "moons", degree=6, l2=l2), refit=True, tool="select")
    rig.bench.solve()
    rig.settle()
    viewport, start = (
        rig.canvas.viewport(),
        rig.canvas.mapping.point(rig.bench.frame.projected.places[0]).toPoint(),
    )
    fits, began = set(), perf_counter()
    rig.bench.framed.connect(lambda: fits.add(rig.bench.frame.runners[0].theta.tobytes()))
    QTest.mousePress(viewport, LEFT, pos=start)
    mouse = rig.every(
        0.008, lambda: QTest.mouseMove(viewport, start + QPoint(int(130 * (perf_counter() - began)) % 99, 5))
    )
    seconds, _ = rig.timed(lambda: rig.wait(SECONDS))
    mouse.stop()
    rate = min(len(fits), rig.paints) / seconds
    QTest.mouseRelease(viewport, LEFT)
    rig.close()
    return rate


def refit() -> Iterator[Result]:
    plain, penalised = refitted_frames(0), refitted_frames(1)
    work = "Refitted frames a second, dragging; 10,000 points, degree 6"
    yield work, f"{plain:.0f} at λ = 0, {penalised:.0f} at λ = 1", "≥ 30", min(plain, penalised) >= 30


def response(
    rig: Rig, action: Callable[[], object], drawn: Callable[[], object] | None = None
) -> tuple[float, float]:
    def act() -> None:
        action()
        rig.wait(300, drawn or (lambda: rig.bench.is_current))
        rig.canvas.viewport().repaint()

    return rig.timed(act)


def history() -> Iterator[Result]:
    rig = Rig(cloud(100, rate=1e-7, epochs=10**9))
    bench, memory = rig.bench, psutil.Process().memory_info().rss
    bench.play()
    rig.wait(300, lambda: bench.frame.epoch > MILLION)
    grown = (psutil.Process().memory_info().rss - memory) / 1e6
    jumps = [lambda epoch=epoch: bench.seek_epoch(epoch) for epoch in (999_999, 3, 524_287, 777_777)]
    slowest = max(
        response(rig, act, lambda: bench.is_settled)[0] for act in (bench.pause, *jumps, bench.reset)
    )
    figure = f"{1000 * slowest:.0f} ms at worst; memory grew {grown:.0f} MB"
    yield (
        "Pause, jump and Reset in a million-epoch run",
        figure,
        "≤ 50 ms, ≤ 256 MB",
        slowest <= 0.05 and grown <= 256,
    )


def million() -> Iterator[Result]:
    rig, process, peak = Rig(cloud(MILLION, **ENDLESS), panel="landscape"), psutil.Process(), []
    rig.bench.framed.connect(lambda: peak.append(process.memory_info().rss))
    train(rig)
    rig.bench.solve()
    rig.settle()
    megabytes = max(*peak, _peak_memory(process)) / 1e6
    yield "Peak memory, 1,000,000 points, landscape open", f"{megabytes:.0f} MB", "≤ 500 MB", megabytes <= 500
    bench, viewport, middle = rig.bench, rig.canvas.viewport(), rig.canvas.viewport().rect().center()

    def drag(tool: str, button: Qt.MouseButton) -> None:
        bench.set_view(tool=tool)
        QTest.mousePress(viewport, button, pos=middle)
        rig.wait(0)
        QTest.mouseMove(viewport, middle + QPoint(30, 10))
        QTest.mouseRelease(viewport, button, pos=middle + QPoint(30, 10))

    for name, action in {
        "Hover": lambda: QTest.mouseMove(viewport, middle + QPoint(5, 5)),
        "Pan": lambda: drag("move", Qt.MouseButton.MiddleButton),
        "Zoom": lambda: rig.canvas.zoom(0.8),
        "Erase": lambda: drag("erase", LEFT),
        "Undo": bench.undo,
        "Solve": bench.solve,
        "Scores": lambda: bench.set_view(panel="scores"),
    }.items():
        seconds, pause = rig.timed(lambda action=action: (action(), rig.wait(0.01), rig.settle()))
        yield (
            f"{name}, 1,000,000 points",
            f"all views done in {1000 * seconds:.0f} ms; pause {1000 * pause:.0f} ms",
            "",
            None,
        )


def _peak_memory(process: psutil.Process) -> int:
    if psutil.WINDOWS:
        return process.memory_info().peak_wset
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if psutil.MACOS else 1024)


def idle() -> Iterator[Result]:
    rig = Rig(cloud(100))
    rig.bench.move(1)
    rig.wait(4)
    sleep(0.1)
    loop, rig.paints, began = QEventLoop(), 0, process_time()
    QTimer.singleShot(5000, loop.quit)
    loop.exec()
    share = (process_time() - began) / 5
    yield (
        "Idle",
        f"{rig.paints} repaints, {100 * share:.2f} % of a core",
        "0, < 1 %",
        not rig.paints and share < 0.01,
    )


SCENARIOS = (small, panels, methods, refit, history, million, idle)
