"""What a run noticed, and for each warning a change of settings that cures it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from math import comb
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from guiapp.core.analysis.diagnosis.symptoms import is_far_from_done, overfit, overshoots
from guiapp.core.analysis.diagnosis.trials import affordable_epochs, curvature_cures, overshoot_cure
from guiapp.core.experiment.default_rate import usual_rate
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.experiment.problem import DataProblem, Problem, design_of, prepare
from guiapp.core.experiment.rates import rates, suited
from guiapp.core.experiment.recipes import SAFE_MODEL
from guiapp.core.methods.optimum import Outcome, separation
from guiapp.core.refusal import MAX_DENSE_PARAMETERS
from guiapp.core.training.history import Moment
from guiapp.core.training.run import Run

_FAIR_TRIAL = 10  # epochs, before slowness is held against a run
_UNEVEN = 30.0  # the largest feature's size against the smallest one's spread
_ROWS_PER_PARAMETER = 20  # with more, a gap between training and test rows is luck
_TRIAL_WORK = 100_000_000  # rows × parameters × epochs of one trial run

_cures: WeakKeyDictionary[Run, dict[str, Mapping[str, Any]]] = WeakKeyDictionary()


@dataclass(frozen=True)
class Finding:
    """Something that a run shows. `words.findings` has the sentence for each code."""

    code: str
    facts: Mapping[str, Any] = field(default_factory=dict)
    fix: Mapping[str, Any] = field(default_factory=dict)  # for Experiment.but, then a fresh start

    @property
    def is_warning(self) -> bool:
        return bool(self.fix)


def diagnose(run: Run, moment: Moment) -> tuple[Finding, ...]:
    """Warnings first, the root cause before its symptoms."""
    findings: list[Finding] = []
    with np.errstate(all="ignore"):
        if moment.tick and run.problem.objectives:  # these tests are all of a cost over θ
            examine = _mistakes if run.experiment.counts_mistakes else _descent
            findings += [*examine(run, moment)]
            if not any(finding.is_warning for finding in findings):
                findings += _overfitting(run, moment)
            findings += _separable(run, moment)
        findings += _constant_features(run)
    return tuple(sorted(findings, key=lambda finding: not finding.is_warning))


def _descent(run: Run, moment: Moment) -> Iterator[Finding]:
    experiment, problem, status = run.experiment, run.problem, run.status(moment, thorough=False)
    if status in ("converged", "no-minimum"):
        return
    finest = _finest_uneven_spread(run)
    tried = run.epoch(moment) >= _FAIR_TRIAL
    symptom, lowered, hampered = None, False, status == "stalled" or (tried and status is not None)
    if rate := experiment.values.get("rate"):
        suitable = rates(experiment, problem)
        lowered = tried and not experiment.asked["rate"] and rate < usual_rate(experiment)
        # Only tiny steps are stable, as with high powers, so the curve can level off far above the minimum.
        cramped = lowered and finest is None and rate < suitable.unit and status == "epoch-limit"
        if cramped and (cure := _cure(run, f"curvature at {moment.tick}", curvature_cures(run, moment))):
            yield Finding("ill-conditioned", {}, cure)
            return
        if overshoots(run, moment) and (cure := overshoot_cure(run, moment, standardize=finest is not None)):
            if finest is not None:  # on such features no rate is a good one
                yield Finding("unscaled-features", {}, cure)
            yield Finding("rate-too-high", {"rate": rate}, cure)
            return
        if rate < suitable.crawl and (tried or status) and is_far_from_done(run, moment):
            symptom = Finding("rate-too-low", {"rate": rate}, {"rate": suitable.sound})
        hampered |= tried and finest is not None and rate * finest**2 < suitable.unit
    if finest is not None and (symptom or lowered or (hampered and is_far_from_done(run, moment))):
        fix = suited(experiment, problem, standardize=True)
        yield Finding("unscaled-features", {}, fix)
        if symptom:
            yield Finding(symptom.code, symptom.facts, fix)
    elif symptom:
        yield symptom


def _finest_uneven_spread(run: Run) -> float | None:
    """If the features are raw and of very different sizes (the bias's 1 included), the smallest spread."""
    if run.experiment.values.get("standardize", True):
        return None
    standard, terms = design_of(run.experiment).standard, run.experiment.terms
    used = sorted({feature for term in terms for feature in term})
    spread = standard.spread[used]
    size = np.hypot(standard.mean[used], np.where(np.isinf(spread), 0, spread)).max()
    finest = float(spread.min(initial=1.0))
    return finest if max(1.0, size) ** len(terms[-1]) > _UNEVEN * finest else None


def _evened(run: Run) -> dict[str, Any]:
    """Standardising, if that is called for: a cure should not lead straight to the next warning."""
    return {} if _finest_uneven_spread(run) is None else {"standardize": True}


def _mistakes(run: Run, moment: Moment) -> Iterator[Finding]:
    experiment, status = run.experiment, run.status(moment)
    if status == "converged" or not run.epoch(moment):
        return
    outcomes = _outcomes(run.problem)
    mixed = [k for k, outcome in enumerate(outcomes) if outcome in ("minimum", "ties")]
    if mixed:
        cure = _cure(run, "separation", _separating_changes(run))
        if "model" in cure or "degree" in cure:
            yield Finding("not-separable", {"classes": _class_names(run, mixed)}, cure)
        else:
            yield Finding("needs-bias", {}, cure)
    elif status and "undecided" not in outcomes:
        if experiment["bias"] and (fix := _evened(run)):
            yield Finding("unscaled-features", {}, fix)
        yield Finding("separable", {"extent": "in-time"})


def _separating_changes(run: Run) -> Iterator[Mapping[str, Any]]:
    """The least that lets a run rid itself of mistakes; failing all, a model that can live with overlap."""
    experiment, data = run.experiment, run.experiment.data
    basics = _evened(run)
    options: list[dict[str, Any]] = [] if experiment["bias"] else [basics | {"bias": True}]
    for degree in range(experiment["degree"] + 1, 4):
        if len(data) * comb(len(data.features) + degree, degree) ** 2 < 1_000_000:
            options.append({"degree": degree, "standardize": True, "bias": True})
    for changes in options:
        if set(_outcomes(prepare(experiment.but(**changes)))) == {"separable"}:
            yield changes
    yield basics | SAFE_MODEL


def _outcomes(problem: Problem) -> list[Outcome]:
    return [separation(objective.smooth).outcome for objective in problem.objectives]


def _overfitting(run: Run, moment: Moment) -> Iterator[Finding]:
    problem = run.problem
    if problem.test_tasks and problem.tasks[0].rows < _ROWS_PER_PARAMETER * problem.model.shape[1]:
        trained, tested, evidence = overfit(run, moment)
        if evidence >= 1 and (cure := _cure(run, "penalty", _sufficient_penalties(run))):
            yield Finding("overfitting", {"trained": trained, "tested": tested}, cure)


def _sufficient_penalties(run: Run) -> Iterator[Mapping[str, Any]]:
    """Each λ is tried out, and must close the gap with room to spare."""
    experiment = run.experiment
    basics = _evened(run) | ({} if "l2" in experiment.values else SAFE_MODEL)
    for l2 in (10.0**power for power in range(-1, 9)):
        if l2 > experiment.values.get("l2", 0):
            changes = suited(experiment, run.problem, **basics, l2=l2)
            trial = Run(_shortened(experiment.but(None, **changes)))
            if overfit(trial, trial.seek())[2] < 0.7:
                yield changes


def _shortened(experiment: Experiment) -> Experiment:
    if experiment.can_solve() and experiment.shape[1] <= MAX_DENSE_PARAMETERS:
        return experiment.solving()
    epochs = max(_FAIR_TRIAL, affordable_epochs(experiment, _TRIAL_WORK))
    return experiment.but(epochs=min(experiment["epochs"], epochs))


def _cure(run: Run, ailment: str, cures: Iterator[Mapping[str, Any]]) -> Mapping[str, Any]:
    """The first of these, which takes trials to find and so is looked for once in a run."""
    known = _cures.setdefault(run, {})
    if ailment not in known:
        known[ailment] = next(cures, {})
    return known[ailment]


def _separable(run: Run, moment: Moment) -> Iterator[Finding]:
    """`extent` says how much of it is so: for `some` classes, but for `ties`, `wholly`, or `achieved`."""
    outcomes = [separation(objective).outcome for objective in run.problem.objectives]
    parted = [k for k, outcome in enumerate(outcomes) if outcome == "separable"]
    if len(parted) == len(outcomes) and (fit := run.fit(moment)):
        achieved = fit.accuracy(design_of(run.experiment)) == 1
        yield Finding("separable", {"extent": "achieved" if achieved else "wholly"})
    elif parted:
        yield Finding("separable", {"extent": "some", "classes": _class_names(run, parted)})
    elif "ties" in outcomes:
        yield Finding("separable", {"extent": "ties"})


def _constant_features(run: Run) -> Iterator[Finding]:
    if not isinstance(run.problem, DataProblem):
        return
    if len(constant := np.flatnonzero(np.isinf(run.problem.design.standard.spread))):
        yield Finding("constant-feature", {"columns": [run.experiment.data.features[j] for j in constant]})


def _class_names(run: Run, parts: list[int]) -> list[str]:
    """Of these one-vs-all classifiers; none with only two classes."""
    return [run.experiment.data.classes[k] for k in parts] if len(run.problem.tasks) > 1 else []
