"""A numpy or an Octave script that repeats a run, for a student to read and to change."""

from pathlib import Path
from typing import Literal

from guiapp.core.cancel import checkpoint
from guiapp.core.training.transcript import LegRecord
from guiapp.files.atomic import replacing
from guiapp.files.scripts.facts import describe
from guiapp.files.scripts.languages import LANGUAGES
from guiapp.files.scripts.tables import Tables
from guiapp.files.scripts.template import render

__all__ = ["write_script"]


def write_script(path: Path, leg: LegRecord, ticks: float, language: Literal["numpy", "octave"]) -> None:
    """Repeat the leg's first runner for this many of the leg's ticks, or as far as it goes."""
    dialect, run = LANGUAGES[language], leg.new_run()
    fragments = "skeleton", f"models/{run.experiment['model']}", f"methods/{run.experiment['optimizer']}"
    with Tables(path, dialect) as tables, replacing(path) as file:
        file.write(render(fragments, describe(run, ticks, dialect, tables), dialect).encode())
        checkpoint()
