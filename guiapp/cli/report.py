"""Training without a window, and its report."""

from time import perf_counter
from typing import Any, NamedTuple

import numpy as np

from guiapp.cli.progress import Progress
from guiapp.core.analysis.diagnosis.findings import diagnose
from guiapp.core.analysis.predictions import predict_rows
from guiapp.core.arrays import Floats
from guiapp.core.data.features import term_name
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.experiment.problem import design_of, prepare
from guiapp.core.models import Fit, Trainable
from guiapp.core.models.linear import LinearModel
from guiapp.core.refusal import Refusal
from guiapp.core.settings import Number, Several
from guiapp.core.training.history import Moment
from guiapp.core.training.run import Run
from guiapp.files.tables import Reading
from guiapp.words import tr
from guiapp.words.findings import finding_sentence, status_sentence
from guiapp.words.tables import remarks


class Report(NamedTuple):
    fields: dict[str, Any]  # for JSON, so never translated
    sentences: list[str]


def train(experiment: Experiment, reading: Reading | None, points: list[str], progress: Progress) -> Report:
    data, experiment = experiment.data, experiment.runners()[0]
    if points and experiment.is_surface:
        raise Refusal("unused-by-model", setting="predict", model=experiment["model"])
    queries = [_point(text, len(data.features)) for text in points]
    progress.doing = lambda: tr("Preparing…")
    problem = prepare(experiment)
    began = perf_counter()
    run = Run(experiment)
    progress.doing = lambda: _doing(run)
    moment = run.seek()
    seconds = perf_counter() - began
    progress.doing = lambda: tr("Checking the result…")
    model, theta, fit = problem.model, moment.params.get("theta"), run.fit(moment)
    status, findings = run.status(moment) or "", diagnose(run, moment)
    predictions = predict_rows(fit, data, design_of(experiment).is_test) if fit else None
    cost, gradient = _cost_and_gradient(run, moment)
    raw = model.raw_weights(moment.theta) if isinstance(model, LinearModel) else None
    about_data = {
        "rows": len(data),
        "rows_skipped": reading.rows_skipped if reading else 0,
        "label": data.label,
        "features": data.features,
        "classes": data.classes,
        "positive": data.classes[fit.model.positive] if fit and fit.model.outputs == 1 else None,
        "terms": [term_name(term) for term in experiment.terms],
    }
    fields = {
        **(about_data if fit else dict.fromkeys(about_data)),
        "theta": _by_class(theta, model),
        "theta_raw": _by_class(raw, model),
        "cost": _plain(cost),
        "gradient": _by_class(gradient, model),
        "accuracy": _plain(predictions.accuracy()) if predictions else None,
        "test_cost": None if cost is None else _plain(problem.test_cost(moment.params)),
        "test_accuracy": _plain(predictions.accuracy(test=True)) if predictions else None,
        "rate": run.experiment.values.get("rate"),
        "epochs": run.epoch(moment),
        "updates": max(part.steps for part in moment.parts),
        "status": status,
        "findings": list(dict.fromkeys(finding.code for finding in findings)),
        "predictions": [_predict(fit, data.classes, x) for x in queries if fit],
        "seconds": seconds,
    }
    sentences = [status_sentence(status, experiment), *(finding_sentence(f, experiment) for f in findings)]
    return Report(fields, sentences + (remarks(reading) if reading else []))


def as_text(report: Report) -> str:
    titles = {
        "rows": tr("Rows"),
        "label": tr("Label"),
        "features": tr("Features"),
        "classes": tr("Classes"),
        "positive": tr("Positive class"),
        "terms": tr("Terms"),
        "theta": tr("θ as trained"),
        "theta_raw": tr("θ in raw units"),
        "cost": tr("Cost J(θ)"),
        "gradient": tr("Gradient ∇J(θ)"),
        "accuracy": tr("Training accuracy"),
        "test_cost": tr("Test cost"),
        "test_accuracy": tr("Test accuracy"),
        "rate": tr("Rate α"),
        "epochs": tr("Epochs"),
        "updates": tr("Updates"),
    }
    fields = report.fields
    if fields["theta_raw"] == fields["theta"]:
        del titles["theta_raw"]
    lines = [f"{title}: {_text(fields[key])}" for key, title in titles.items() if fields[key] is not None]
    for answer in fields["predictions"]:
        chance = "" if answer["probability"] is None else f", P = {_text(answer['probability'])}"
        lines.append(f"{tr('Prediction')}: {answer['class']}{chance}")
    return "\n".join(lines + report.sentences)


def _doing(run: Run) -> str:
    if run.experiment.method.is_direct:
        return tr("Solving…")
    return tr("Training… epoch {epoch:,} of {limit:,}", epoch=run.epoch(run.current), limit=run.limit)


def _point(text: str, features: int) -> Floats:
    point = Several("predict", (), Number("predict", 0.0)).read(text)
    if len(point) != features:
        raise Refusal("point-length", given=len(point), needed=features)
    return np.array([point])


def _cost_and_gradient(run: Run, moment: Moment) -> tuple[float | None, Floats | None]:
    if "gradient" not in run.problem.model.offers:
        return None, None
    with np.errstate(all="ignore"):
        pairs = [o.evaluate(part.theta) for o, part in zip(run.problem.objectives, moment.parts, strict=True)]
    return sum(cost for cost, _ in pairs) / len(pairs), np.array([gradient for _, gradient in pairs])


def _predict(fit: Fit, classes: tuple[str, ...], x: Floats) -> dict[str, Any]:
    scores, (label,) = fit.predict(x)
    if not np.isfinite(scores).all():
        raise Refusal("values-too-large")
    chances = fit.output_probabilities(scores)
    chance = None if chances is None else chances[label if fit.model.outputs > 1 else 0, 0]
    return {"class": classes[label], "probability": _plain(chance)}


def _by_class(values: Floats | None, model: Trainable) -> list[Any] | None:
    if values is None:
        return None
    outputs = model.outputs if isinstance(model, LinearModel) else 1
    rows = [[_plain(value) for value in row] for row in values.reshape(outputs, -1)]
    return rows if outputs > 1 else rows[0]


def _plain(value: float | None) -> float | None:
    return float(value) if value is not None and np.isfinite(value) else None


def _text(value: Any) -> str:
    if isinstance(value, list | tuple):
        inside = [f"({_text(item)})" if isinstance(item, list) else _text(item) for item in value[:30]]
        return ", ".join([*inside, "…"] if len(value) > 30 else inside)
    return f"{value:.7g}" if isinstance(value, float) else str(value)
