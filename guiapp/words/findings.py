"""How a run ended and what it noticed, in plain words."""

from guiapp.core.analysis.diagnosis.findings import Finding
from guiapp.core.experiment.experiment import Experiment
from guiapp.words.language import tr
from guiapp.words.names import optimizers
from guiapp.words.numbers import number, percent

_SIGNS = {"l2": "λ", "rate": "α"}
_MOST_NAMES = 4


def status_names() -> dict[str, str]:
    return {
        "converged": tr("converged"),
        "epoch-limit": tr("out of epochs"),
        "diverged": tr("diverged"),
        "stalled": tr("stalled"),
        "no-minimum": tr("no minimum"),
    }


def status_sentence(status: str, experiment: Experiment) -> str:
    if status == "converged" and experiment["optimizer"] == "perceptron":
        return tr("A whole epoch passed with no mistake, so the perceptron has finished.")
    if status == "converged" and experiment.counts_mistakes:
        return tr("Training has finished.")
    if status == "converged" and experiment.method.is_direct:
        return tr("Converged: Solve went straight to the minimum of J.")
    return {
        "converged": tr("Converged: J is at its minimum."),
        "epoch-limit": tr("The run has reached its limit of epochs."),
        "diverged": tr("Diverged: the cost grew without bound, so the run has stopped."),
        "stalled": tr("Stalled: the line search can find no lower cost, though this may not be the minimum."),
        "no-minimum": tr("The run has ended without converging, since J has no minimum here."),
    }[status]


def race_sentence(winner: Experiment, epoch: int) -> str:
    name = optimizers()[winner["optimizer"]].text
    return tr("The race is over. {name} reached the minimum first, in its epoch {n}.", name=name, n=epoch)


def finding_sentence(finding: Finding, experiment: Experiment) -> str:
    facts = finding.facts
    match finding.code:
        case "separable":
            return _separable(finding, experiment)
        case "constant-feature" if len(facts["columns"]) == 1:
            return tr("{column} never changes, so it tells nothing.", column=_listed(facts["columns"]))
        case "constant-feature":
            return tr("{columns} never change, so they tell nothing.", columns=_listed(facts["columns"]))
        case "rate-too-high":
            return tr("The steps overshoot the minimum: α = {rate} is too large.", rate=number(facts["rate"]))
        case "rate-too-low":
            return tr("The cost is hardly falling: α = {rate} is too small.", rate=number(facts["rate"]))
        case "ill-conditioned":
            return tr("J is still far above its lowest, since only tiny steps are stable with these terms.")
        case "unscaled-features":
            return tr("The features are on awkward scales, so no one size of step suits every parameter.")
        case "overfitting":
            return tr(
                "The model is overfitting: it gets {trained} of the training points right, but only "
                "{tested} of the test points.",
                trained=percent(facts["trained"]).replace(" ", "\N{NO-BREAK SPACE}"),
                tested=percent(facts["tested"]).replace(" ", "\N{NO-BREAK SPACE}"),
            )
        case "needs-bias":
            return tr("With no bias the boundary must pass through the origin, and no such one fits.")
        case "not-separable" if facts["classes"]:
            return tr(
                "No boundary of this shape parts {classes} from the rest, so the perceptron will "
                "never settle.",
                classes=_listed(facts["classes"]),
            )
    return tr("No boundary of this shape separates the classes, so the perceptron will never settle.")


def fix_label(finding: Finding) -> str:
    fix = finding.fix
    if "model" in fix and "l2" in fix:
        return tr("Use logistic regression with λ = {l2}", l2=number(fix["l2"]))
    if "model" in fix:
        return tr("Use logistic regression")
    if "degree" in fix:
        return tr("Use degree {degree}", degree=fix["degree"])
    if "bias" in fix:
        return tr("Add a bias and standardise") if "standardize" in fix else tr("Add a bias")
    values = ", ".join(f"{sign} = {number(fix[name])}" for name, sign in _SIGNS.items() if name in fix)
    if "optimizer" in fix:
        values = optimizers()[fix["optimizer"]].text
    if "standardize" in fix:
        return tr("Standardise and use {values}", values=values) if values else tr("Standardise")
    return tr("Use {values}", values=values)


def _separable(finding: Finding, experiment: Experiment) -> str:
    match finding.facts["extent"]:
        case "achieved" if experiment["test_share"]:
            return tr("Every training point is right; J will keep shrinking as θ grows.")
        case "achieved":
            return tr("Every point is right; J will keep shrinking as θ grows.")
        case "wholly":
            return tr("A boundary exists that gets every training point right, so J has no minimum.")
        case "some":
            return tr(
                "{classes} can be parted perfectly from the rest, so J will keep shrinking as θ grows.",
                classes=_listed(finding.facts["classes"]),
            )
        case "ties":
            return tr("Some points, though not all, can be parted perfectly, so J has no minimum.")
    return tr("The classes can be separated, so with enough epochs the perceptron will finish.")


def _listed(names: list[str]) -> str:
    quoted = [tr("“{name}”", name=name) for name in names[:_MOST_NAMES]]
    return ", ".join([*quoted, "…"] if len(names) > _MOST_NAMES else quoted)
