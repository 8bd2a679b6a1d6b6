"""What the templates need to know of a run. The names here are the ones they use."""

from typing import Any

import numpy as np

from guiapp.core.arrays import Ints
from guiapp.core.cancel import checkpoint
from guiapp.core.data.design import Design
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.experiment.problem import DataProblem
from guiapp.core.methods.fixed_rate import FixedRate, epoch_order
from guiapp.core.methods.optimizer import Optimizer
from guiapp.core.methods.optimum import lacks_minimum
from guiapp.core.methods.searching import Searching
from guiapp.core.models.base import ErrorRate, Model
from guiapp.core.models.linear import LinearModel
from guiapp.core.models.params import Params
from guiapp.core.refusal import MAX_DENSE_PARAMETERS, Refusal
from guiapp.core.training.history import Moment
from guiapp.core.training.run import Run
from guiapp.files.scripts.languages import Language, quoted
from guiapp.files.scripts.tables import Tables

Facts = dict[str, Any]

MAX_ORDERS = 20_000_000
_MOST_ORDERS_INLINE = 100  # unlike the data, they are of no interest to read
_MOST_FOR_BFGS = 200  # parameters; scipy's BFGS multiplies square matrices of that side
_WORST_CONDITION = 1e9  # of XᵀX + λI; from 1e10, scipy's searches can stop well short of the minimum


def describe(run: Run, ticks: float, language: Language, tables: Tables) -> Facts:
    """The settings, the constants and all that is worked out. The run is replayed to learn where it stops."""
    moment, learner, problem = run.seek(ticks), run.learners[0], run.problem
    facts = {
        **run.experiment.values,
        **problem.model.constants,
        **learner.constants,
        **_progress(run, moment),
    }
    if isinstance(learner, Searching) or (isinstance(learner, Optimizer) and learner.is_direct):
        facts |= _search(run, moment)
    facts |= _start(moment.params if facts.get("paused") else run.start, tables)
    if isinstance(problem, DataProblem):
        facts |= _classifier(problem, run.experiment.threshold) | _terms(run.experiment, language)
        facts |= _data(run.experiment, problem.design, language, tables)
    if isinstance(learner, FixedRate) and learner.batch < learner.objective.rows:
        facts["batched"] = True
        if not language.shuffles:
            epochs = -(-max(part.steps for part in moment.parts) // learner.steps_per_epoch)
            orders = _orders(learner.objective.rows, run.experiment["seed"], epochs)
            facts["orders"] = tables.expression("orders", orders, _MOST_ORDERS_INLINE)
    return facts | {"files": tables.has_files}


def _progress(run: Run, moment: Moment) -> Facts:
    steps, cut_short = [part.steps for part in moment.parts], not run.is_over(moment)
    return {
        "steps": steps[0],
        "steps_each": len(set(steps)) > 1 and steps,  # where the classifiers of one-vs-all stopped apart
        "cut_short": cut_short,
        "epochs_begun": min(run.limit, max(part.epoch for part in moment.parts) + cut_short),
        "diverged": any(part.status == "diverged" for part in moment.parts),
    }


def _start(params: Params, tables: Tables) -> Facts:
    """Each array that a script begins from. Other than θ, one of only zeros is left out."""
    facts = {}
    for name, array in params.items():
        if name == "theta" or array.any():
            table = np.atleast_1d(array if len(array) > 1 else array[0])
            table = table.reshape(len(table), -1) if table.ndim > 2 else table
            facts[f"start_{name}"] = tables.expression("start" if name == "theta" else name, table)
    return facts


def _classifier(problem: DataProblem, threshold: float) -> Facts:
    model = problem.model
    return {
        "has_data": True,
        "classes": max(2, model.outputs),
        "many": model.outputs > 1,
        "one_vs_all": len(problem.tasks) > 1,
        "joint": model.is_joint,
        "signed": model.link.target(is_positive=False) < 0,
        "cuts_at_zero": model.link.cut(threshold) == 0,
        "error_rate": isinstance(problem.tasks[0], ErrorRate),
    }


def _data(experiment: Experiment, design: Design, language: Language, tables: Tables) -> Facts:
    data, tested = experiment.data, bool(design.is_test.any())
    table = np.column_stack([data.x, data.y, design.is_test] if tested else [data.x, data.y])
    constant = np.flatnonzero(np.isinf(design.features.scaling.spread)) + language.first_index
    return {
        "data": tables.expression("data", table),
        "features": len(data.features),
        "label_column": len(data.features) + language.first_index,
        "feature_names": language.remarks(f"x{j} = {quoted(n)}" for j, n in enumerate(data.features, 1)),
        "label_name": quoted(data.label),
        "class_names": language.remarks(f"{k} = {quoted(name)}" for k, name in enumerate(data.classes)),
        "tested": tested,
        "constant_features": constant.tolist(),
    }


def _terms(experiment: Experiment, language: Language) -> Facts:
    terms, columns = experiment.terms, [(j,) for j in range(len(experiment.data.features))]
    return {
        "polynomial": [term for term in terms if term] != columns,
        "variables": language.listed(map(language.product, columns)),
        "term_list": language.listed(map(language.product, terms)),
        "term_count": len(terms),
    }


def _orders(rows: int, seed: int, epochs: int) -> Ints:
    if rows * epochs > MAX_ORDERS:
        raise Refusal("script-orders", count=rows * epochs, limit=MAX_ORDERS)
    orders = np.empty((max(1, epochs), rows), np.int32)
    for epoch, order in enumerate(orders):
        checkpoint()
        order[:] = epoch_order(rows, seed, epoch) + 1
    return orders


def _search(run: Run, moment: Moment) -> Facts:
    """Where another library's search cannot be brought to where ours stands, the script begins there."""
    model = run.problem.model
    unfinished = run.status(moment, thorough=False) in (None, "epoch-limit")
    delicate = not unfinished and _is_ill_conditioned(run)
    has_corners = isinstance(model, Model) and not model.loss.smooth  # each search stalls at one of its own
    return {
        "paused": unfinished or delicate or has_corners,
        "delicate": delicate,
        "large": model.shape[1] > _MOST_FOR_BFGS,
        "no_minimum": any(map(lacks_minimum, run.problem.objectives)),
        "not_convex": isinstance(model, Model) and not (isinstance(model, LinearModel) and model.loss.convex),
    }


def _is_ill_conditioned(run: Run) -> bool:
    if not (isinstance(run.problem, DataProblem) and isinstance(run.problem.model, LinearModel)):
        return False
    matrix = run.problem.design.matrix
    if len(matrix) > MAX_DENSE_PARAMETERS:  # too many terms to tell
        return True
    gram = matrix @ matrix.T
    used = gram.diagonal() > 0  # a constant feature's terms are 0, and do no harm
    curvatures = np.linalg.eigvalsh(gram[used][:, used]) + run.experiment.values.get("l2", 0)
    return bool(used.any() and curvatures[-1] > _WORST_CONDITION * curvatures[0])
