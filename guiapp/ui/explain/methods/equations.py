"""A step's equations with its numbers in them, a line for each parameter on show."""

from collections.abc import Callable

from guiapp.core.arrays import Floats
from guiapp.core.experiment.experiment import Experiment
from guiapp.ui.explain.base import StepContext
from guiapp.ui.kit.table import Cells, Table, equations, figure, figures
from guiapp.words import tr
from guiapp.words.numbers import number

Side = Callable[[int], Cells]  # from a parameter's place in θ to the middle of its line

_EXACT = 10  # digits


def exactly(experiment: Experiment, setting: str) -> str:
    return number(experiment[setting], _EXACT)


def update_lines(context: StepContext, change: Side) -> Table:
    """θⱼ := its old value, then the change, = its new value."""
    before, after, rows = context.step.before.theta, context.step.after.theta, []
    for p in context.shown:
        old, new = figures(before[p.place], after[p.place])
        rows.append((p.name, ":=", old, *change(p.place), "=", new))
    return equations(tr("The update"), rows)


def lines(context: StepContext, name: str, letter: str, side: Side, results: Floats) -> Table:
    """The letter with each parameter's subscript, then `side`, = its result."""
    rows = [(letter + p.mark, *side(p.place), "=", figure(results[p.place])) for p in context.shown]
    return equations(name, rows)


def row_meaning(experiment: Experiment) -> str:
    """What x stands for, in a key."""
    return tr("a row, standardised") if experiment["standardize"] else tr("a row, in raw units")
