"""Each optimiser's rule, as a formula and with one step's numbers in it. `_RULES` lists them."""

from collections.abc import Callable, Sequence

import numpy as np

from guiapp.core.analysis.step_arithmetic import StepArithmetic, norm
from guiapp.core.arrays import Floats
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.methods.adam import BETA1, BETA2, EPSILON
from guiapp.ui.explain.parameters import Parameter
from guiapp.ui.kit.page import Blocks, Math, Text, heading
from guiapp.ui.kit.table import Cells, Table, equations, factor, figure, figures
from guiapp.words import tr
from guiapp.words.names import optimizers
from guiapp.words.numbers import number, superscript

Shown = Sequence[Parameter]
Worked = tuple[Blocks, Blocks]  # the update; and, for further down the page, where its numbers came from

_THETA_DIGITS = 5
_EXACT = 10  # digits, for a setting


def update_rule(experiment: Experiment) -> Math | None:
    if (name := experiment["optimizer"]) not in _RULES:
        return None
    bias = r" \qquad b ≔ b + y" if name == "perceptron" and experiment["bias"] else ""
    return Math(_RULES[name][0] + bias, optimizers()[name].tip)


def worked(arithmetic: StepArithmetic, shown: Shown) -> Worked:
    _, work_out = _RULES.get(arithmetic.experiment["optimizer"], ("", _before_and_after))
    return work_out(arithmetic, shown)


def _before_and_after(arithmetic: StepArithmetic, shown: Shown) -> Worked:
    """True of any optimiser."""
    states, tip = (arithmetic.before, arithmetic.after), optimizers()[arithmetic.experiment["optimizer"]].tip
    rows = [(p.name, *(figure(state.theta[p.place], _THETA_DIGITS) for state in states)) for p in shown]
    return {"thetas": Table(tr("The update"), tip, rows, ("", tr("before"), tr("after")))}, {}


def _update(arithmetic: StepArithmetic, shown: Shown, change: Callable[[int], Cells]) -> Blocks:
    rows = []
    for p in shown:
        old, new = figures(arithmetic.before.theta[p.place], arithmetic.after.theta[p.place])
        rows.append((p.name, ":=", old, *change(p.place), "=", new))
    return {"update": equations(tr("The update"), rows)}


def _lines(name: str, shown: Shown, letter: str, side: Callable[[int], Cells], results: Floats) -> Table:
    """An equation for each parameter, with `side` between its letter and its result."""
    return equations(name, [(letter + p.mark, *side(p.place), "=", figure(results[p.place])) for p in shown])


def _remembered(arithmetic: StepArithmetic, name: str) -> Floats:
    """From the step before; the first starts from zeros."""
    return arithmetic.before.work.get(name, np.zeros_like(arithmetic.before.theta))


def _perceptron(arithmetic: StepArithmetic, shown: Shown) -> Worked:
    row = arithmetic.after.work["row"]
    x, y = arithmetic.objective.design[:, row], arithmetic.objective.targets[row]
    return _update(arithmetic, shown, lambda j: ("+", factor(y), "×", factor(x[j]))), {}


def _descent(arithmetic: StepArithmetic, shown: Shown) -> Worked:
    rate, gradient = number(arithmetic.experiment["rate"], _EXACT), arithmetic.after.work["gradient"]
    return _update(arithmetic, shown, lambda j: ("−", rate, "×", factor(gradient[j]))), {}


def _momentum(arithmetic: StepArithmetic, shown: Shown) -> Worked:
    rate, beta = (number(arithmetic.experiment[name], _EXACT) for name in ("rate", "beta"))
    work, old = arithmetic.after.work, _remembered(arithmetic, "velocity")

    def mix(j: int) -> Cells:
        return ":=", beta, "×", factor(old[j]), "−", rate, "×", factor(work["gradient"][j])

    velocity = _lines(tr("The velocity"), shown, "v", mix, work["velocity"])
    update = _update(arithmetic, shown, lambda j: ("+", factor(work["velocity"][j])))
    return {"velocity": velocity, **update}, {}


def _adam(arithmetic: StepArithmetic, shown: Shown) -> Worked:
    """In many short equations, since long ones would have to shrink to fit."""
    work, t, rate = (
        arithmetic.after.work,
        arithmetic.after.steps,
        number(arithmetic.experiment["rate"], _EXACT),
    )

    def mean(letter: str, beta: float, power: int) -> tuple[Floats, Table, Table]:
        old, new, hat = _remembered(arithmetic, letter), work[letter], work[letter] / (1 - beta**t)

        def mix(j: int) -> Cells:
            fresh = factor(work["gradient"][j] ** power)
            return ":=", number(beta), "×", factor(old[j]), "+", number(1 - beta), "×", fresh

        def correct(j: int) -> Cells:
            return "=", figure(new[j]), "/", f"(1 − {number(beta)}{superscript(t)})"

        running = _lines(tr("The running means"), shown, letter, mix, new)
        return hat, running, _lines(tr("The corrected means"), shown, letter + "\u0302", correct, hat)

    (m_hat, m_lines, m_hat_lines), (v_hat, v_lines, v_hat_lines) = mean("m", BETA1, 1), mean("v", BETA2, 2)
    ratio = m_hat / (np.sqrt(v_hat) + EPSILON)

    def divide(j: int) -> Cells:
        return "=", figure(m_hat[j]), "/", f"(√{figure(v_hat[j])} + ε)"

    ratios = _lines(tr("The ratio of the means"), shown, "r", divide, ratio)
    means = r"m_j ≔ \beta_1 m_j + (1 - \beta_1) \, g_j \qquad v_j ≔ \beta_2 v_j + (1 - \beta_2) \, g_j^2"
    hats = r"\hat{m}_j = m_j \, / \, (1 - \beta_1^t) \qquad \hat{v}_j = v_j \, / \, (1 - \beta_2^t)"
    detail: Blocks = {
        "meansTitle": heading(tr("The running means")),
        "meansRule": Math(means, tr("m is a running mean of the gradient, and v of its square.")),
        "m": m_lines,
        "v": v_lines,
        "hatsRule": Math(hats, tr("The means start from zero; this makes up for that.")),
        "mHat": m_hat_lines,
        "vHat": v_hat_lines,
        "epsilon": Text(tr("t counts the steps, and ε = {epsilon}.", epsilon=number(EPSILON))),
    }
    update = _update(arithmetic, shown, lambda j: ("−", rate, "×", factor(ratio[j])))
    return {"ratio": ratios, **update}, detail


def _search(arithmetic: StepArithmetic, shown: Shown, why: str, mixing: Table | None = None) -> Worked:
    """`why` and `mixing` account for a direction that is not straight downhill."""
    work = arithmetic.after.work
    downhill, direction = -work["gradient"], work["direction"]
    if np.array_equal(direction, downhill):
        why, mixing = tr("In this step d is simply −g, straight downhill."), None
    cells = [(p.name, figure(downhill[p.place]), figure(direction[p.place])) for p in shown]
    tip = tr("Plain gradient descent would go along −g; this method goes along d.")
    trials = [(str(n), figure(t), figure(cost, 7)) for n, (t, cost) in enumerate(work["trials"], 1)]
    trials_tip = tr("Lengths are tried until J has fallen, and its slope has flattened, enough.")
    detail: Blocks = {
        "directionTitle": heading(tr("The direction")),
        "directionWhy": Text(why),
        "direction": Table(tr("The direction"), tip, cells, ("", "−g", "d")),
        "mixing": mixing,
        "trialsTitle": heading(tr("The line search")),
        "trials": Table(tr("The line search"), trials_tip, trials, (tr("trial"), "t", "J(θ + t d)")),
    }
    update = _update(arithmetic, shown, lambda j: ("+", figure(work["length"]), "×", factor(direction[j])))
    return update, detail


def _conjugate(arithmetic: StepArithmetic, shown: Shown) -> Worked:
    work, old = arithmetic.after.work, _remembered(arithmetic, "direction")
    beta = figure((work["direction"] + work["gradient"]) @ old / (norm(old) or 1) / (norm(old) or 1))

    def mix(j: int) -> Cells:
        return ":=", figure(-work["gradient"][j]), "+", beta, "×", factor(old[j])

    why = tr("d keeps β = {beta} times the direction before.", beta=beta)
    return _search(arithmetic, shown, why, _lines(tr("The direction"), shown, "d", mix, work["direction"]))


def _quasi_newton(arithmetic: StepArithmetic, shown: Shown) -> Worked:
    why = tr("B estimates the inverse of the curvature from how g changed in earlier steps.")
    return _search(arithmetic, shown, why)


def _newton(arithmetic: StepArithmetic, shown: Shown) -> Worked:
    why = tr("H holds the second derivatives of J, so d aims at the minimum, not just downhill.")
    return _search(arithmetic, shown, why)


_ALONG = r"\theta ≔ \theta + t \, d \qquad "
_RULES: dict[str, tuple[str, Callable[[StepArithmetic, Shown], Worked]]] = {
    "perceptron": (r"w ≔ w + y \, x", _perceptron),
    **dict.fromkeys(("gd", "sgd"), (r"\theta_j ≔ \theta_j - \alpha \, g_j", _descent)),
    "momentum": (r"v_j ≔ \beta \, v_j - \alpha \, g_j \qquad \theta_j ≔ \theta_j + v_j", _momentum),
    "adam": (
        r"r_j = \frac{\hat{m}_j}{\sqrt{\hat{v}_j} + \varepsilon} \qquad \theta_j ≔ \theta_j - \alpha \, r_j",
        _adam,
    ),
    "cg": (_ALONG + r"d ≔ {-g} + \beta \, d", _conjugate),
    **dict.fromkeys(("bfgs", "lbfgs"), (_ALONG + r"d = {-B} \, g", _quasi_newton)),
    "newton": (_ALONG + r"d = {-H}^{-1} g", _newton),
    "solve": (r"\theta ≔ \mathrm{arg\,min} \; J(\theta)", _before_and_after),
}
