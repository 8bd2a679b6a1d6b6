"""Where a step's gradient came from: what some rows cost, what each adds, and the total."""

from collections.abc import Sequence

import numpy as np

from guiapp.core.analysis.step_arithmetic import GradientArithmetic, RowArithmetic
from guiapp.core.arrays import Floats, Ints
from guiapp.core.models.linear import LinearModel
from guiapp.ui.explain.base import Context, ModelExplainer, StepContext
from guiapp.ui.explain.parameters import Parameter
from guiapp.ui.kit.page import Blocks, Math, Text, heading
from guiapp.ui.kit.table import Cells, Table, figure
from guiapp.words import tr
from guiapp.words.names import term_text

_FIRST_ROWS = 3
MOST_SELECTED = 6


def gradient_rule(context: Context) -> Math:
    assert context.frame.problem
    latex = context.explainer.gradient_latex(context.frame.experiment, context.frame.problem.tasks[0].rows)
    return Math(latex, tr("The gradient: how fast the cost rises with each parameter."))


def gradient_blocks(context: StepContext, gradient: Floats, batch: Ints | None = None) -> Blocks:
    explainer, shown, selected = context.explainer, context.shown, context.selected
    blocks: Blocks = {"gradientTitle": heading(tr("The gradient")), "gradientRule": gradient_rule(context)}
    if not isinstance(explainer, ModelExplainer):
        return {**blocks, "hypothesis": explainer.hypothesis()}
    arithmetic = GradientArithmetic(context.step, gradient, batch)
    rows = arithmetic.rows(_FIRST_ROWS, selected[:MOST_SELECTED])
    if set(selected) - {row.row for row in rows}:
        hint = tr(
            "Only the first {count} selected rows are shown, if this step used them.", count=MOST_SELECTED
        )
    else:
        hint = tr("Select points on the canvas to see their rows here.")
    meaning = tr("What one row costs; the logarithm is the natural one.")
    return {
        **blocks,
        "shares": _shares(explainer, arithmetic, shown, rows)._replace(marked=selected),
        "rowsTitle": heading(tr("The rows, before the step")),
        "hypothesis": explainer.hypothesis(),
        "rowCost": Math(rf"\ell = {explainer.loss().latex}", meaning),
        "rows": _rows(explainer, shown, rows)._replace(marked=selected),
        "rowsHint": Text(hint),
    }


def _shares(
    explainer: ModelExplainer,
    arithmetic: GradientArithmetic,
    shown: Sequence[Parameter],
    rows: Sequence[RowArithmetic],
) -> Table:
    model, count, penalised = explainer.model, arithmetic.count, arithmetic.objective.penalised
    linear = isinstance(model, LinearModel)  # then a row's gradient is its slope times its terms

    def line(name: str, values: Floats, slope: str = "") -> Cells:
        numbers = [figure(values[p.place]) for p in shown]
        return [name, slope, *numbers] if linear else [name, *numbers]

    lines = [line(f"{row.row + 1:,}", row.gradient, figure(row.slope)) for row in rows]
    listed = np.sum([row.gradient for row in rows], axis=0)
    total, pull = arithmetic.parts()
    if len(rows) == count:
        total = listed
    else:
        lines.append(line(tr("{count:,} more", count=count - len(rows)), total - listed))
    divided = not arithmetic.is_summed and count > 1
    totals = [line("Σ", total)] if count > 1 and (divided or penalised) else []
    if penalised and divided:
        totals.append(line(f"Σ / {count:,}", total / count))
    if penalised:
        totals.append(line(tr("penalty"), pull))
    name = "g" if penalised or count == 1 else f"g = Σ / {count:,}" if divided else "g = Σ"
    totals.append(line(name, arithmetic.gradient))
    if linear:
        head = [explainer.loss().slope, *(f"× {term_text(model.features.terms[p.term])}" for p in shown)]
    else:
        head = [f"∂ℓ/∂{p.name}" for p in shown]
    tip = tr("What each row adds to the gradient. A bias is never penalised.")
    keys = [row.row for row in rows]
    return Table(tr("The gradient"), tip, lines + totals, (tr("row"), *head), keys, totals=len(totals))


def _rows(explainer: ModelExplainer, shown: Sequence[Parameter], rows: Sequence[RowArithmetic]) -> Table:
    linear, terms = isinstance(explainer.model, LinearModel), explainer.model.features.terms
    inputs = [p.term for p in shown if terms[p.term]] if linear else range(min(2, len(terms)))
    cells = [
        (f"{row.row + 1:,}", *map(figure, (*row.x[inputs], row.score, row.h, row.y, row.cost)))
        for row in rows
    ]
    results = "θ·x" if linear else "s", explainer.link().letter, "y", "ℓ"
    head = tr("row"), *(term_text(terms[j]) for j in inputs), *results
    tip = tr("Each row's score, the model's output h, the right answer y and the cost ℓ.")
    return Table(tr("The rows, before the step"), tip, cells, head, [row.row for row in rows])
