"""Redraw the manual's pictures from the real window. It needs a screen."""

import os
import sys
from pathlib import Path

from PIL import Image

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parents[1]))

from benchmarks.rig import Rig  # noqa: E402
from guiapp.files.builtin import builtin_experiment  # noqa: E402


def grab(rig: Rig) -> Image.Image:
    rig.settle()
    rig.wait(0.15)
    rig.settle()
    image = rig.window.grab().toImage()
    return Image.frombytes("RGB", image.size().toTuple(), bytes(image.constBits()), "raw", "BGRX")


def start(data: str, theme: str = "light", language: str = "en", **view: object) -> Rig:
    rig = Rig(builtin_experiment(data), **view)
    rig.window.appearance.set_theme(theme)
    rig.window.appearance.set_language(language)
    rig.bench.set_view(speed="auto")
    rig.wait(0.5)
    return rig


def tour() -> None:
    frames, durations = [], []
    for data, panel, positions in (
        ("exams", "step", (0, 1, 2, 3, 5, 8, 12, 20, 35, 70, 150, 400)),
        ("spirals", "model", (0, 20, 40, 55, 70, 85, 100, 120, 145, 180, 240, 400)),
    ):
        rig = start(data, panel=panel)
        for position in positions:
            rig.bench.seek(position)
            frames.append(grab(rig).quantize(255, dither=Image.Dither.NONE, kmeans=1))
        durations += [900, *[280] * (len(positions) - 2), 1600]
        rig.close()
    frames[0].save(HERE / "tour.gif", save_all=True, append_images=frames[1:], duration=durations, loop=0)


def perceptron(name: str, language: str) -> None:
    rig = start("images", language=language)
    rig.bench.seek(3)
    grab(rig).save(HERE / name, optimize=True)
    rig.close()


def comparison() -> None:
    rig = start("chips", "dark", panel="landscape", side_by_side=True)
    for l2 in 0.001, 10, 100, 1:
        rig.bench.change(l2=l2)
        rig.bench.reset()
        rig.bench.seek(400)
        rig.settle()
        if l2 != 1:
            rig.bench.pin()
    grab(rig).save(HERE / "comparison.png", optimize=True)
    rig.close()


if __name__ == "__main__":
    tour()
    perceptron("perceptron.png", "en")
    perceptron("perceptron.zh_CN.png", "zh_CN")
    comparison()
    os._exit(0)  # Qt and Python need not agree on who frees what
