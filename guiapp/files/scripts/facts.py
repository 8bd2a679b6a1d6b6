"""What the templates need to know of a run. The names here are the ones they use."""

from typing import Any

import numpy as np

from guiapp.core.arrays import Ints
from guiapp.core.cancel import checkpoint
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.methods import adam
from guiapp.core.methods.fixed_rate import FixedRate, epoch_order
from guiapp.core.methods.optimum import lacks_minimum
from guiapp.core.models.linear import LinearModel
from guiapp.core.models.network import Network
from guiapp.core.refusal import MAX_DENSE_PARAMETERS, Refusal
from guiapp.core.training.history import Moment
from guiapp.core.training.run import Run
from guiapp.core.training.transcript import LegRecord
from guiapp.files.scripts.languages import Language, numeral, quoted
from guiapp.files.scripts.tables import Tables

Facts = dict[str, Any]

MAX_ORDERS = 20_000_000
_MOST_ORDERS_INLINE = 100  # unlike the data, they are of no interest to read
_MOST_FOR_BFGS = 200  # parameters; scipy's BFGS multiplies square matrices of that side
_WORST_CONDITION = 1e9  # of XᵀX + λI; from 1e10, scipy's searches can stop well short of the minimum
_TITLES = {
    "perceptron": "The perceptron",
    "least-squares": "Least squares",
    "logistic": "Logistic regression",
    "softmax": "Softmax regression",
    "network": "A neural network",
    "bowl": "A bowl",
    "valley": "A narrow valley",
    "rosenbrock": "Rosenbrock's valley",
}
_METHODS = {
    "gd": "gradient descent",
    "sgd": "stochastic gradient descent",
    "momentum": "gradient descent with momentum",
    "adam": "Adam",
}


def describe(leg: LegRecord, ticks: float, language: Language, tables: Tables) -> Facts:
    """The run is replayed to learn where each classifier stopped."""
    experiment = leg.experiment.runners()[0]
    run = Run(experiment, leg.starts[0], by_epoch=len(leg.starts) > 1)
    moment, optimizer = run.seek(ticks), run.optimizers[0]
    # Where another library's search cannot be brought to where ours stands, the script begins there.
    searches = experiment["optimizer"] != "perceptron" and not isinstance(optimizer, FixedRate)
    unfinished = run.status(moment, thorough=False) in (None, "epoch-limit")
    delicate = searches and not unfinished and _is_ill_conditioned(run)
    paused = searches and (unfinished or delicate)
    start = moment.theta if paused else run.start
    facts = _model(run, language) | {
        "start": tables.expression("start", start if len(start) > 1 else start[0])
    }
    if experiment.model_type.needs_data:
        facts |= _data(run, language, tables) | _terms(experiment, language)
    if searches:
        facts |= _search(run) | {"paused": paused, "delicate": delicate}
    elif isinstance(optimizer, FixedRate):
        facts |= _fixed_rate(run, optimizer, moment, language, tables)
    else:
        facts |= _perceptron(run, moment, language)
    return facts | {"files": tables.has_files}


def _model(run: Run, language: Language) -> Facts:
    experiment, model = run.experiment, run.problem.model
    name, values = model.name, experiment.values
    many = model.needs_data and model.outputs > 1
    if name == "softmax" and not many:
        name = "logistic"
    facts: Facts = {
        name.replace("-", "_"): True,
        "title": _TITLES[name] + ", one-vs-all" * (len(run.start) > 1),
        "has_data": model.needs_data,
        "many": many,
        "one_vs_all": len(run.start) > 1,
        "multinomial": many and len(run.start) == 1,
        "classes": model.outputs,
        "squared": values.get("cost") == "squared",
        "l2": values.get("l2") and numeral(values["l2"]),
        "penalty_arguments": ", lambda, m" if values.get("l2") else "",
        "threshold": numeral(experiment.threshold),
        "even_odds": name == "perceptron" or (name != "least-squares" and experiment.threshold == 0.5),
        "with_sigmoid": name == "logistic" or (name == "network" and not many),
        "arguments": ", X, y" if model.needs_data else "",
    }
    if isinstance(model, Network):
        facts |= {values["activation"]: True, "widths": language.listed(model.widths)}
        facts["with_sigmoid"] |= values["activation"] == "sigmoid"
    return facts


def _data(run: Run, language: Language, tables: Tables) -> Facts:
    data, design = run.experiment.data, run.problem.design
    tested = bool(design.is_test.any())
    table = np.column_stack([data.x, data.y, *[design.is_test] * tested])
    constant = np.flatnonzero(np.isinf(design.features.scaling.spread)) + language.first_index
    return {
        "data": tables.expression("data", table),
        "features": len(data.features),
        "label_column": len(data.features) + language.first_index,
        "feature_names": language.remarks(f"x{j} = {quoted(n)}" for j, n in enumerate(data.features, 1)),
        "label_name": quoted(data.label),
        "class_names": language.remarks(f"{k} = {quoted(name)}" for k, name in enumerate(data.classes)),
        "positive": run.problem.model.positive,
        "tested": tested,
        "standardize": run.experiment["standardize"],
        "constant": len(constant) and language.listed(constant),
    }


def _terms(experiment: Experiment, language: Language) -> Facts:
    terms, columns = experiment.terms, [(j,) for j in range(len(experiment.data.features))]
    return {
        "bias": terms[0] == (),
        "polynomial": [term for term in terms if term] != columns,
        "variables": language.listed(map(language.product, columns)),
        "terms": language.listed(map(language.product, terms)),
        "term_count": len(terms),
    }


def _perceptron(run: Run, moment: Moment, language: Language) -> Facts:
    cut = not run.is_over(moment)
    return {
        "epochs": min(run.limit, max(part.epoch for part in moment.parts) + cut),
        "counted": cut,
        **_steps([part.steps for part in moment.parts], language),
    }


def _fixed_rate(run: Run, optimizer: FixedRate, moment: Moment, language: Language, tables: Tables) -> Facts:
    values, rows = run.experiment.values, optimizer.objective.rows
    steps = [part.steps for part in moment.parts]
    facts = _steps(steps, language) | {
        "fixed_rate": True,
        "counted": True,
        "method": _METHODS[optimizer.name],
        optimizer.name: True,
        "plain": optimizer.name in ("gd", "sgd"),
        "rate": numeral(values["rate"]),
        "beta": values.get("beta"),
        "beta1": adam.BETA1,
        "beta2": adam.BETA2,
        "epsilon": adam.EPSILON,
        "summed": values.get("gradient") == "sum",
        "batch": optimizer.batch < rows and optimizer.batch,
        "seed": values["seed"],
        "diverged": any(part.status == "diverged" for part in moment.parts),
    }
    if facts["batch"] and not language.shuffles:
        epochs = -(-max(steps) // optimizer.steps_per_epoch)
        orders = _orders(rows, values["seed"], epochs)
        facts["orders"] = tables.expression("orders", orders, _MOST_ORDERS_INLINE)
    return facts


def _orders(rows: int, seed: int, epochs: int) -> Ints:
    if rows * epochs > MAX_ORDERS:
        raise Refusal("script-orders", count=rows * epochs, limit=MAX_ORDERS)
    orders = np.empty((max(1, epochs), rows), np.int32)
    for epoch, order in enumerate(orders):
        checkpoint()
        order[:] = epoch_order(rows, seed, epoch) + 1
    return orders


def _steps(steps: list[int], language: Language) -> Facts:
    """One number will do unless the classifiers of one-vs-all stopped at different steps."""
    uneven = len(set(steps)) > 1
    return {"steps": steps[0], "steps_each": uneven and language.listed(steps)}


def _is_ill_conditioned(run: Run) -> bool:
    if not isinstance(run.problem.model, LinearModel):
        return False
    matrix = run.problem.design.matrix
    if len(matrix) > MAX_DENSE_PARAMETERS:  # too many terms to tell
        return True
    gram = matrix @ matrix.T
    used = gram.diagonal() > 0  # a constant feature's terms are 0, and do no harm
    curvatures = np.linalg.eigvalsh(gram[used][:, used]) + run.experiment.values.get("l2", 0)
    return bool(used.any() and curvatures[-1] > _WORST_CONDITION * curvatures[0])


def _search(run: Run) -> Facts:
    values = run.experiment.values
    return {
        "search": True,
        "large": run.start.shape[1] > _MOST_FOR_BFGS,
        "no_minimum": any(map(lacks_minimum, run.problem.objectives)),
        "not_convex": values["model"] == "network" or values.get("cost") == "squared",
    }
