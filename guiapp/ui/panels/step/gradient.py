"""Where a step's gradient came from: what some rows cost, what each adds, and the total."""

from collections.abc import Sequence

import numpy as np

from guiapp.core.analysis.step_arithmetic import RowWork, StepArithmetic
from guiapp.core.arrays import Floats
from guiapp.core.models.linear import LinearModel
from guiapp.ui.explain import formulas
from guiapp.ui.explain.parameters import Parameter
from guiapp.ui.kit.page import Blocks, Text, heading
from guiapp.ui.kit.table import Cells, Table, figure
from guiapp.words import tr
from guiapp.words.names import term_text

_FIRST_ROWS = 3
MOST_SELECTED = 6


def gradient(arithmetic: StepArithmetic, shown: Sequence[Parameter], selected: Sequence[int]) -> Blocks:
    model = arithmetic.problem.model
    blocks: Blocks = {
        "gradientTitle": heading(tr("The gradient")),
        "gradientRule": formulas.gradient_rule(arithmetic.experiment, model, arithmetic.objective.rows),
    }
    if not model.needs_data:
        return {**blocks, "hypothesis": formulas.hypothesis(model)}
    rows = [arithmetic.row_work(row) for row in arithmetic.rows_used(_FIRST_ROWS, selected[:MOST_SELECTED])]
    if set(selected) - {row.row for row in rows}:
        hint = tr(
            "Only the first {count} selected rows are shown, if this step used them.", count=MOST_SELECTED
        )
    else:
        hint = tr("Select points on the canvas to see their rows here.")
    return {
        **blocks,
        "shares": _shares(arithmetic, shown, rows)._replace(marked=selected),
        "rowsTitle": heading(tr("The rows, before the step")),
        "hypothesis": formulas.hypothesis(model),
        "rowCost": formulas.row_cost(model),
        "rows": _rows(arithmetic, shown, rows)._replace(marked=selected),
        "rowsHint": Text(hint),
    }


def _shares(arithmetic: StepArithmetic, shown: Sequence[Parameter], rows: Sequence[RowWork]) -> Table:
    model, count = arithmetic.problem.model, arithmetic.batch_size
    linear = isinstance(model, LinearModel)

    def line(name: str, values: Floats, error: str = "") -> Cells:
        return name, *[error] * linear, *(figure(values[p.place]) for p in shown)

    def error(row: RowWork) -> float:
        """From the gradient where there is a term to divide by, since 1 − h may have rounded to 0."""
        first, term = shown[0].place - shown[0].term, int(np.abs(row.x).argmax())
        if linear and row.x[term]:
            return row.gradient[first + term] / row.x[term]
        return (row.h - row.y) * (row.h * (1 - row.h) if formulas.is_squared(model) else 1)

    lines = [line(f"{row.row + 1:,}", row.gradient, figure(error(row))) for row in rows]
    listed = np.sum([row.gradient for row in rows], axis=0)
    total, pull = arithmetic.gradient_parts()
    if len(rows) == count:
        total = listed
    else:
        lines.append(line(tr("{count:,} more", count=count - len(rows)), total - listed))
    divided = arithmetic.experiment.values.get("gradient") != "sum" and count > 1
    totals = [line("Σ", total)] if count > 1 and (divided or arithmetic.objective.penalised) else []
    if arithmetic.objective.penalised:
        totals += [line(f"Σ / {count:,}", total / count)] * divided + [line(tr("penalty"), pull)]
    name = (
        "g" if arithmetic.objective.penalised or count == 1 else f"g = Σ / {count:,}" if divided else "g = Σ"
    )
    totals.append(line(name, arithmetic.after.work["gradient"]))
    if linear:
        slope = "(h−y)h(1−h)" if formulas.is_squared(model) else "h − y"
        head = [slope, *(f"× {term_text(model.features.terms[p.term])}" for p in shown)]
    else:
        head = [f"∂ℓ/∂{p.name}" for p in shown]
    tip = tr("What each row adds to the gradient. A bias is never penalised.")
    keys = [row.row for row in rows]
    return Table(tr("The gradient"), tip, lines + totals, (tr("row"), *head), keys, totals=len(totals))


def _rows(arithmetic: StepArithmetic, shown: Sequence[Parameter], rows: Sequence[RowWork]) -> Table:
    model = arithmetic.problem.model
    linear, terms = isinstance(model, LinearModel), model.features.terms
    inputs = [p.term for p in shown if terms[p.term]] if linear else range(min(2, len(terms)))
    cells = [
        (f"{row.row + 1:,}", *map(figure, (*row.x[inputs], row.score, row.h, row.y, row.cost)))
        for row in rows
    ]
    head = tr("row"), *(term_text(terms[j]) for j in inputs), "θ·x" if linear else "s", "h", "y", "ℓ"
    tip = tr("Each row's score, the model's output h, the right answer y and the cost ℓ.")
    return Table(tr("The rows, before the step"), tip, cells, head, [row.row for row in rows])
