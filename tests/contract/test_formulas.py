"""Every formula that the Step and Model panels show is evaluated, and must give what the app computes.

No model or optimiser is named here. A statement is checked by what it defines: h, f, ŷ, s, J, ℓ, g, or
the next θ, w, b or other array of Params. Any other must be used by one of those. `model_symbols` and
`rule_symbols` give the symbols their meanings, and meanings/ is where a new model or method adds its own.
"""

from contextlib import contextmanager, nullcontext, suppress
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
import pytest
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget
from ziamath.zmath import tex2mml

from guiapp.core.data.dataset import Dataset
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.methods import METHODS
from guiapp.core.models import MODELS, TRAINABLES
from guiapp.core.models.params import part_of, stacked
from guiapp.core.refusal import Refusal
from guiapp.core.settings import Choice, Switch
from guiapp.document.document import Document
from guiapp.ui.explain import method_explainer
from guiapp.ui.kit.formula import Formula, typeset
from tests.contract.cases import FORMS, combinations
from tests.contract.latex import FormulaError, Statement, look_up, statements, texts
from tests.contract.meanings import meanings
from tests.contract.panels import open_panel

ROWS, BATCH, L2 = 15, 6, 0.7  # the third batch is a short one
RATE = 0.002  # an unset one takes long to derive
MOST_SLOPES = 12  # of a gradient's components, the number checked
RESULTS = ("s", "h", "f", "hat y")  # each is compared with the app's own, at every row


# All that these tests know of the app's insides. Params are stacked by part; each is trained by itself.


class Step(NamedTuple):
    old: dict  # one part's Params
    new: dict
    gradient: np.ndarray | None
    direction: np.ndarray | None
    length: float | None
    batch: np.ndarray | None
    row: int | None
    idle: bool  # it had finished, or its row was right

    @property
    def before(self):
        return self.old["theta"]

    @property
    def after(self):
        return self.new["theta"]


def last_steps(app):
    """One for each part."""
    names = "gradient", "direction", "length", "rows", "row"
    return [
        Step(
            old.params,
            new.params,
            *(getattr(new.detail, name, None) for name in names),
            bool(old.status) or not getattr(new.detail, "mistake", True),
        )
        for old, new in zip(*(moment.parts for moment in app.frame.step), strict=True)
    ]


def design(app):
    """rows × terms, the rows' classes, and whether the first term is a bias's 1."""
    if app.frame.experiment.is_surface:
        return np.zeros((1, 2)), np.zeros(1, int), False
    made = app.frame.problem.design
    return made.matrix.T, made.y, made.features.has_bias


def outputs(app, params, x):
    """The scores, h and the verdicts (each outputs × rows), and the predicted classes."""
    fit = app.frame.problem.fit(params)
    scores = fit.score_terms(x.T)
    return scores, fit.link.output(scores), scores >= fit.cut, fit.classify(scores)


def wrong_class(app):
    """y for a row of another class: −1 where the Step panel's table of rows says so, and otherwise 0."""
    model = app.frame.fit.model
    return float(model.link.target(False)) if model.has_theta else 0.0


def cost(app, part, theta):
    return app.frame.problem.objectives[part].cost(theta)


def measure(c):
    """J, or what stands in for it."""
    return c.app.frame.problem.tasks[c.part].measure(part_of(c.params, c.part))


def layers(app, theta):
    """Each layer's weights and biases; none for a model without layers."""
    return getattr(app.frame.problem.model, "layers", lambda theta: [])(theta)


def experiment(classes, **settings):
    """Classes that overlap, so that there is a minimum. None if the app refuses these settings."""
    y = np.arange(ROWS) % classes
    x = np.random.default_rng(1).normal(size=(ROWS, 3)) + 0.2 * y[:, None]
    with suppress(Refusal):
        return Experiment(Dataset(x, y, ("p", "q", "r"), tuple("ABC"[:classes]))).but(**settings)


def begin(app, experiment):
    app.bench.open(Document(experiment, view=app.bench.view))
    app.settle()


# The window


def read(app, panel):
    """The LaTeX of the panel's visible formulas, by their names."""
    widget = open_panel(app, panel)
    return {each.objectName(): each.latex for each in widget.findChildren(Formula) if each.isVisible()}


def drawn_curve(plot):
    """The longest polyline that the plot hands to Qt, with y upwards."""
    lines, draw = [], QPainter.drawPolyline

    def spy(painter, points):
        lines.append([(point.x(), -point.y()) for point in points])
        draw(painter, points)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(QPainter, "drawPolyline", spy)
        plot.viewport().grab()
    return np.transpose(max(lines, key=len))


def shape(across, up):
    line = np.linspace(0, 1, 201)
    heights = np.interp(line, (across - across[0]) / (across[-1] - across[0]), up)
    assert heights[-1] > heights[0] and np.diff(heights).min() >= 0, "the curve does not rise"
    heights = (heights - heights[0]) / np.ptp(heights)
    if np.abs(heights - line).max() < 0.01:
        return "straight line"
    if np.mean(np.abs(heights - 0.5) < 0.49) < 0.05:
        return "step"
    rises = np.diff(heights)
    assert max(rises[0], rises[-1]) < rises.max() / 4, "the curve is no step, straight line or S"
    return "S"


# What the symbols mean


def slopes(function, theta, nudge=1e-6):
    return np.array([function(theta + d) - function(theta - d) for d in nudge * np.eye(len(theta))]) / (
        2 * nudge
    )


def setting_symbols(app):
    """A setting named after a Greek letter is that letter. All are under "settings" too."""
    values = app.frame.experiment.values
    letters = {"rate": "alpha", "l2": "lambda"}
    numbers = {letters.get(name, name): v for name, v in values.items() if type(v) is float}
    return numbers | {"e": np.e, "settings": values}


class Classifier:
    """The model at some Params, as it concerns the class k. With layers, its own weights are all of θ."""

    def __init__(self, app, params, k):
        self.app, self.params, self.k = app, params, k
        self.x, self.y, self.has_bias = design(app)
        self.has_data = not app.frame.experiment.is_surface
        self.part = k if app.frame.experiment.shape[0] > 1 else 0
        self.theta = theta = params.get("theta")
        self.layers = []
        if theta is None:
            return
        self.layers = layers(app, theta)
        places = np.arange(theta.size)
        self.places = places.reshape(-1, self.x.shape[1] if self.has_data and not self.layers else theta.size)
        self.is_bias = np.isin(places, [b for _, biases in layers(app, places) for b in biases.ravel()])
        self.is_bias[self.places[:, 0]] |= self.has_bias
        self.own = of_class(self.places, k)
        self.within_part = self.own % theta.shape[1]


def of_class(values, k):
    """Two classes share one output."""
    return values[k if len(values) > 1 else 0]


def classifiers(app, params):
    values, count = app.frame.experiment.values, len(app.frame.experiment.data.classes)
    return [Classifier(app, params, k) for k in ([values.get("positive", 0)] if count == 2 else range(count))]


def split_symbols(has_bias):
    """x keeps the bias's 1, so w has a 0 there."""

    def w(scope):
        theta = look_up(scope, "theta")
        return np.r_[0, theta[1:]] if has_bias else theta

    return {"w": w} | ({"b": lambda scope: look_up(scope, "theta")[0]} if has_bias else {})


def added_symbols(app):
    added = meanings(app.frame.experiment, "SYMBOLS")
    assert not added.keys() & {*RESULTS}, "these are the app's own, for formulas to be checked against"
    return added


def array_symbols(c):
    """Each array other than θ, by its own name and by any letter. "arrays" says which is which."""
    own = {name: name for name in c.params if name != "theta"}
    arrays = own | meanings(c.app.frame.experiment, "LETTERS")
    return {letter: c.params[name][c.part] for letter, name in arrays.items()} | {"arrays": arrays}


def theta_symbols(c):
    return split_symbols(c.has_bias) | {
        "theta": lambda scope: c.theta.ravel()[of_class(c.places, scope["k"])],
        "all j": range(len(c.own)),
    }


def model_symbols(c):
    scope = setting_symbols(c.app) | {"k": c.k, "first": int(not c.has_bias), "all j": range(c.x.shape[1])}
    scope |= {} if c.theta is None else theta_symbols(c)
    scope |= data_symbols(c) if c.has_data else {}
    return scope | added_symbols(c.app) | array_symbols(c)


def data_symbols(c):
    """s, h, f and ŷ are the app's own, so that each formula is judged by itself."""
    classes, at_rest = range(c.y.max() + 1), outputs(c.app, c.params, c.x)

    @cache
    def computed(k, weights):
        theta = c.theta.copy()
        theta.flat[of_class(c.places, k)] = np.frombuffer(weights)
        return outputs(c.app, {"theta": theta}, c.x)

    def output(which):
        def value(scope):  # a derivative nudges the scope's θ
            found = at_rest if c.theta is None else computed(scope["k"], look_up(scope, "theta").tobytes())
            return of_class(found[which], scope["k"])[scope["i"]]

        return value

    return {
        "rows": c.x,
        "labels": c.y,
        "all i": range(len(c.y)),
        "all k": classes,
        "all c": classes,
        "m": len(c.y),
        "x": lambda scope: c.x[scope["i"]],
        "y": lambda scope: 1.0 if c.y[scope["i"]] == scope["k"] else wrong_class(c.app),
        "s": output(0),
        "h": output(1),
        "f": lambda scope: 2.0 * output(2)(scope) - 1,
        "hat y": lambda scope: at_rest[3][scope["i"]],
    }


def layer_symbols(c, hidden):
    """W and b are the last layer's, and a is what the displayed rule makes of x in the layers before."""
    *inner, (weights, biases) = c.layers

    def activations(scope):
        a = look_up(scope, "x")
        for weights, biases in inner:
            a = hidden(scope | {"a": a, "W": weights, "b": biases.ravel()})
        return a

    return {"a": activations, "W": of_class(weights, c.k)[None], "b": of_class(biases, c.k)}


def rule_symbols(c, step, previous, number):
    def height(theta):
        return cost(c.app, c.part, theta)

    scope = setting_symbols(c.app) | split_symbols(c.has_bias)
    scope |= {"theta": step.before, "j": slice(None), "t": number if step.length is None else step.length}
    scope |= {"beta_1": 0.9, "beta_2": 0.999, "varepsilon": 1e-8, "epsilon": 1e-8}  # Kingma and Ba's
    scope["J"] = lambda scope: height(scope["theta"])
    scope["H"] = lambda scope: slopes(lambda theta: slopes(height, theta, 1e-4), step.before, 1e-4)
    # Where the gradient has not vanished, one of these neighbours lies lower.
    nudges = 1e-4 * np.eye(len(step.after))
    scope["all theta"] = [step.after, *(step.after + nudges), *(step.after - nudges)]
    if step.row is not None:
        scope |= {"x": c.x[step.row], "y": 1 if c.y[step.row] == c.k else -1}
    if (g := step.gradient) is not None:
        scope["g"] = g
    if step.direction is not None:
        afresh = previous is None or np.array_equal(step.direction, -g)  # as the panel then says
        old = None if afresh else previous.gradient
        scope.setdefault("beta", 0 if afresh else max(0, g @ (g - old) / (old @ old)))  # Polak-Ribière
        scope["B"] = lambda scope: np.eye(len(g)) if afresh else inverse_curvature(step, previous)
    return scope


def inverse_curvature(step, previous):
    """A symmetric B that takes the last change of g to the last change of θ, and g to −d."""
    moved, turned = previous.after - previous.before, step.gradient - previous.gradient
    pairs = [(step.gradient, -step.direction), *[(turned, moved)] * bool(moved @ turned > 0)]
    given, taken = np.transpose(pairs, (1, 2, 0))
    products = given.T @ taken
    assert products == pytest.approx(products.T, abs=1e-9 * products.max()), "B breaks the secant equation"
    assert products[0, 0] > 0, "d leads uphill"
    return taken @ np.linalg.pinv(given)


# The checks


@contextmanager
def noting(words):
    try:
        yield
    except Exception as error:
        error.add_note(words)
        raise


def agree(shown, computed, tolerance=1e-9):
    computed = np.ravel(computed)
    margin = tolerance * np.abs(computed).max(initial=0) + 1e-13
    np.testing.assert_allclose(np.ravel(shown), computed, 0, margin, False, "The formula is false.")


@cache
def check_typesetting(latex):
    typeset(latex)
    assert "\\" not in tex2mml(latex), f"{latex} has a command that would be drawn letter by letter"


class Reader:
    """Follows one run, and keeps count of the statements that it has seen and has put to the test."""

    def __init__(self, app):
        self.app, self.seen, self.tested = app, set(), set()

    def parse(self, page):
        """The page's statements, each of which notes that it was evaluated."""

        def watched(statement):
            def value(scope):
                self.tested.add(statement.text)
                return statement.value(scope)

            return statement._replace(value=value)

        assert page, "the panel shows no formula"
        for latex in page.values():
            check_typesetting(latex)
        given, said = meanings(self.app.frame.experiment, "STATEMENTS"), []
        for text in (text for latex in page.values() for text in texts(latex)):
            self.seen.add(text)
            said += (
                [Statement(text, *pair) for pair in given[text].items()]
                if text in given
                else statements(text)
            )
        return [watched(statement) for statement in said]

    def scope(self, c, said):
        scope = {statement.name: statement.value for statement in said if statement.name != "theta"}
        hidden = scope.get("a")
        scope = {name: value for name, value in scope.items() if name not in ("w", "b")} | model_symbols(c)
        return scope | (layer_symbols(c, hidden) if hidden and c.layers else {})

    def check_model(self, said, params, steps=None):
        for c in classifiers(self.app, params):
            scope = self.scope(c, said)
            for statement in said:
                with noting(f"in {statement.text}, for class {c.k}"):
                    self.check_statement(c, scope, statement, steps and steps[c.part])

    def check_statement(self, c, scope, statement, step):
        text, name, value, _ = statement
        rows = [scope | {"i": i} for i in range(len(c.y))]
        if name in RESULTS:
            meaning = "hat y" if picks_class(text) else name
            agree([value(row) for row in rows], [look_up(row, meaning) for row in rows])
        elif name == "J":
            agree(value(scope), measure(c))
        elif name == "ell":
            agree(np.mean([value(row) for row in rows]) + penalty(c, scope.get("lambda", 0)), measure(c))
        elif name.partition("_")[0] == "g" and not (step and step.idle):
            self.check_gradient(c, scope, statement, step)

    def check_gradient(self, c, scope, statement, step):
        if step is None or (gradient := step.gradient) is None:
            gradient = slopes(lambda theta: cost(c.app, c.part, theta), c.theta[c.part])
        if step and step.batch is not None:
            scope = scope | {"all i": step.batch, "n": len(step.batch)}
        places = np.unique(np.linspace(0, len(c.own) - 1, MOST_SLOPES).astype(int))
        if number := statement.name.partition("_")[2]:
            places = [int(number) - scope["first"]]
        unpenalised = {"lambda": 0}  # for a bias, as the table under the formula says
        shown = [
            statement.value(scope | {"j": j} | (unpenalised if c.is_bias[c.own[j]] else {})) for j in places
        ]
        agree(shown, gradient[c.within_part[places]], 1e-6)

    def check_update(self, said, c, step, previous, number, memory):
        """A symbol stands for its new value, except in its own rule, where `memory` has it (at first, 0)."""
        given = rule_symbols(c, step, previous, number) | added_symbols(c.app)
        rules = [s for s in said if s.name in ("theta", "w", "b")]
        assert rules, "no formula says how θ changes"

        def renewed(statement):
            old = {statement.name: memory.get(statement.name, 0)} if "≔" in statement.text else {}

            def value(scope):
                fresh[statement.name] = statement.value(scope | old)
                return fresh[statement.name]

            return value

        fresh, theta = {}, step.before.copy()
        scope = {statement.name: renewed(statement) for statement in said} | given
        for text, name, value, _ in rules:
            places = {"theta": slice(None), "w": slice(c.has_bias, None), "b": slice(1)}[name]
            with noting(f"in {text}, for class {c.k}"):
                theta[places] = np.broadcast_to(value(scope), theta.shape)[places]
        with noting(
            f"in {', '.join(s.text for s in said if s in rules or s.name in fresh)}, for class {c.k}"
        ):
            roughly = any("H" in statement.text for statement in said)  # it comes from finite differences
            agree(theta - step.before, step.after - step.before, 1e-4 if roughly else 1e-9)
        return fresh

    def check_arrays(self, said, c, step, number):
        """The rules, applied to the arrays before the step, must give those after it."""
        scope, expected = self.scope(c, said) | {"step": number}, dict(step.old)
        if step.row is not None:
            scope |= {"i": step.row, "changed i": scope.get("changed i", [step.row])}
        for text, letter, value, index in said:
            if (name := scope["arrays"].get(letter)) is None:
                continue
            with noting(f"in {text}"):
                if not index:
                    expected[name] = value(scope)
                    continue
                expected[name] = expected[name].copy()
                for n in look_up(
                    scope, f"changed {index}" if f"changed {index}" in scope else f"all {index}"
                ):
                    expected[name][n] = value(scope | {index: n})
        for name, array in step.new.items():
            with noting(
                f"in {name} after step {number}, by {[s.text for s in said if s.name in scope['arrays']]}"
            ):
                assert np.shape(expected[name]) == array.shape, "The formula is false."
                agree(expected[name], array)

    def check_step(self, page, steps, history, memories):
        """Gives each part's memory for the next step."""
        said, params = self.parse(page), stacked([step.old for step in steps])
        self.check_model(said, params, steps)
        memories = list(memories)
        for part, c in {c.part: c for c in classifiers(self.app, params)}.items():
            if c.theta is None and not steps[part].idle:
                self.check_arrays(said, c, steps[part], len(history) + 1)
            elif not steps[part].idle:
                previous = history[-1][part] if history else None
                memories[part] = self.check_update(
                    said, c, steps[part], previous, len(history) + 1, memories[part]
                )
        return memories

    def check_neuron(self, said):
        """Moves a point so that one class's score sweeps past the threshold, and the others stay."""
        c = classifiers(self.app, self.app.frame.runners[0].params)[0]
        hypotheses = [statement for statement in said if statement.name in ("h", "f", "hat y")]
        assert hypotheses, "a neuron is drawn, but no hypothesis is shown"
        text, _, value, _ = hypotheses[0]
        moves = np.eye(c.x.shape[1])[c.has_bias :]
        gains = outputs(c.app, c.params, c.x[0] + moves)[0] - outputs(c.app, c.params, c.x[:1])[0]
        along, scope = of_class(np.linalg.pinv(gains).T, c.k) @ moves, self.scope(c, said) | {"i": 0}
        sweep = np.linspace(-20, 20, 201)
        points = c.x[0] + np.outer(sweep, along)
        scores = of_class(outputs(c.app, c.params, points)[0], c.k)
        up = np.ravel([value(scope | {"x": x, "s": s}) for x, s in zip(points, scores, strict=True)])
        meant = shape(sweep, 1.0 * (up == c.k) if picks_class(text) else up)
        assert shape(*drawn_curve(self.app.find("neuronPlot"))) == meant, f"the neuron's curve is not {text}"


def penalty(c, strength):
    if not strength:
        return 0
    weights = np.where(c.is_bias.reshape(c.theta.shape), 0, c.theta)[c.part]
    return strength / (2 * len(c.y)) * weights @ weights


def picks_class(text):
    return "arg" in text


def check_run(app, experiment, count):
    """The Step panel before and after each of the first steps, and then the Model panel."""
    with noting(f"with {len(experiment.data.classes)} classes and {dict(experiment.chosen)}"):
        begin(app, experiment)
        reader, invitation = Reader(app), read(app, "step")
        assert invitation, "the Step panel shows no formula before the first step"
        history, memories = [], [{} for _ in range(experiment.shape[0])]
        while len(history) < count and not (history and app.frame.over):
            app.act("step")
            page, steps = read(app, "step"), last_steps(app)
            if not history and invitation.items() - page.items():  # it may lean on what is shown later
                reader.check_step(page | invitation, steps, history, memories)
            if page or not any(step.idle for step in steps):
                memories = reader.check_step(page, steps, history, memories)
            history.append(steps)
        said = reader.parse(read(app, "model"))
        assert any(s.name in RESULTS or s.name == "J" for s in said), "the Model panel shows no hypothesis"
        reader.check_model(said, app.frame.runners[0].params)
        if (neuron := app.window.findChild(QWidget, "neuronPlot")) and neuron.isVisible():
            reader.check_neuron(said)
        assert not reader.seen - reader.tested, f"nothing checks {reader.seen - reader.tested}"


@pytest.mark.parametrize("form", FORMS, ids=lambda form: "-".join(form.values()))
def test_a_models_formulas_are_true(lab, form):
    app, model = lab(), TRAINABLES[form["model"]]
    for classes, settings in product(
        (2, 3)[: 1 + (model.name in MODELS)], combinations(model, Switch, l2=L2)
    ):
        check_run(app, experiment(classes, **form, **settings), 1)
    # Scores of exactly 0 tell ≥ from >, and a random place tells apart the terms of a surface.
    for settings in {"start": "zeros"}, {"start": "random", "positive": 0}:
        if chosen := experiment(2, **form, **settings):
            check_run(app, chosen, 1)


@pytest.mark.parametrize("name", METHODS)
def test_an_optimisers_formulas_reproduce_its_run(lab, name):
    """On every model that it can train, and on the first of them with every setting."""
    app = lab()
    forms = [form for form in FORMS if experiment(2, optimizer=name, **form)]
    own = combinations(METHODS[name], Choice, Switch, batch=BATCH)
    if any(setting.name == "rate" for setting in METHODS[name].settings):
        own = [settings | {"rate": RATE} for settings in own]
    for settings, penalty in product(own, combinations(TRAINABLES[forms[0]["model"]], l2=L2)):
        check_run(app, experiment(2, optimizer=name, **forms[0], **settings, **penalty), 3)
    for form in forms:
        model = TRAINABLES[form["model"]]
        penalty = combinations(model, l2=L2)[-1]
        check_run(
            app, experiment(2 + (model.name in MODELS), optimizer=name, **form, **own[-1], **penalty), 3
        )


@pytest.mark.parametrize(
    ("meaning", "failure"),
    [
        ({"theta": lambda scope: scope["theta"] - scope["alpha"] * scope["g"]}, None),
        ({"theta": lambda scope: scope["theta"]}, "The formula is false"),
        ({}, "no formula says how"),
    ],
)
def test_a_meaning_given_by_hand_is_checked_like_a_formula(lab, monkeypatch, meaning, failure):
    chosen = experiment(2, rate=RATE)
    tables = {"STATEMENTS": {method_explainer(chosen.method).rule_latex(chosen): meaning}}
    monkeypatch.setitem(globals(), "meanings", lambda experiment, table: tables.get(table, {}))
    with pytest.raises(AssertionError, match=failure) if failure else nullcontext():
        check_run(lab(), chosen, 1)


SCOPE = {"x": np.array([3.0, 4.0]), "s": 0.25, "t": -1, "y": 0, "j": 1, "all k": range(3)}
SCOPE |= {"arrays": ["votes"], "votes": np.array([5, 6, 1])}
SCOPE["mu"] = lambda scope: np.array([[0, 0], [3, 3], [9, 9]])[scope["k"]]


@pytest.mark.parametrize(
    ("latex", "expected"),
    [
        (r"\ell = \max(0, \, 1 - t \, s)", 1.25),
        (r"\ell = \max\left(0, 1 - (2y - 1) \, s\right)^2", 1.5625),
        (r"g_j = \sum_k {-[t \, s < 1]} \, t \, x_j", 12),
        (r"g_j = [s \geq 1] \, x_j + |t|", 1),
        (r"\ell = \frac{1}{2} \|x\|^2 - x^\top x", -12.5),
        (r"f(x) = \mathrm{arg\,min}_k \; \|x - \mu_k\|", 1),
        (r"\hat{y} = \arg\max_{k} \lVert x - \mu_k \rVert^2", 2),
        (r"\ell = \|x\|_1 + \|x\|_2^2", 32),
        (r"\ell = \sum_k \mathrm{votes}_k \, k", 8),
        (r"f(x) = 1 \; \Leftrightarrow \; t \, s > 0", -1),
        (r"\ell = {1 + s} \, t", 0.75),
    ],
)
def test_the_evaluator_knows_what_other_models_may_need(latex, expected):
    (statement,) = statements(latex)
    assert statement.value(SCOPE) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("latex", "words"),
    [
        (r"h = \kappa \, s", "'kappa' has no meaning"),
        ("h = (s", "expected '\\)'"),
        ("h = s!", "a symbol at '!"),
    ],
)
def test_the_evaluator_says_what_it_does_not_know(latex, words):
    with pytest.raises(FormulaError, match=words):
        statements(latex)[0].value(SCOPE)
