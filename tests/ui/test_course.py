"""Plays the twelve lessons through the widgets, and holds what each page says against what it shows.

A lesson's script is a generator. It acts on one page and then yields, which turns to the next.
"""

from itertools import combinations, product

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QListWidget, QMenu, QScrollArea
from scipy.optimize import minimize
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from guiapp.core.training.history import Column
from guiapp.files.lessons import builtin_paths
from guiapp.ui.lessons.prose import localised
from guiapp.words import tr
from guiapp.words.language import set_language

approx = pytest.approx


class Learner:
    def __init__(self, lab):
        self.lab, self.course = lab, lab.window.course

    attempt = property(lambda self: self.course.attempt)
    x = property(lambda self: self.lab.bench.experiment.data.x)
    y = property(lambda self: self.lab.bench.experiment.data.y)
    runner = property(lambda self: self.lab.frame.runners[0])
    model = property(lambda self: self.lab.frame.problem.model)
    pins = property(lambda self: self.lab.frame.pins)
    theta = property(lambda self: self.lab.theta.ravel())
    cost = property(lambda self: self.runner.cost)
    accuracy = property(lambda self: self.runner.predictions.accuracy())
    curve = property(lambda self: self.runner.curve[:, Column.COST])

    def says(self, *claims):
        page = self.attempt.page
        texts = page.text, page.question, page.task, page.hint, page.success, *page.choices
        words = " ".join(map(localised, texts)).replace("−", "-")
        for claim in claims:
            assert claim in words

    def answer_is(self, text):
        assert localised(self.attempt.page.choices[self.attempt.page.answer]).replace("−", "-") == text

    def score(self, *x):
        return self.lab.frame.fit.scores(np.array([x], float))[:, 0].squeeze()

    def h(self, *x):
        return expit(self.score(*x))

    def cut(self, pin=None):
        model, theta = (pin.fit.model, pin.params["theta"]) if pin else (self.model, self.lab.theta)
        bias, slope = model.raw_weights(theta)[0]
        return (model.link.cut() - bias) / slope

    def missed(self, cut):
        return self.x[(self.y == 1) & (self.x[:, 0] < cut), 0].tolist()

    def run(self):
        self.lab.choose("speed", "full")
        self.lab.press("runButton")
        self.lab.until(lambda: self.lab.frame.over and self.lab.bench.is_settled)

    def fails(self):
        assert not self.attempt.passed

    def tick(self, name):
        QTest.mouseClick(self.lab.find(f"{name}Setting"), Qt.MouseButton.LeftButton, pos=QPoint(8, 10))

    def probe(self, text):
        self.lab.type("probePoint", text)

    def drag_arrow_to(self, *tip):
        self.lab.canvas.viewport().repaint()
        arrow = self.lab.canvas.arrow()
        self.lab.drag(arrow.tip, arrow.foot + arrow.scale * np.array(tip))

    def pick(self, menu, *path):
        for text in path:
            menu.aboutToShow.emit()
            action = next(a for a in menu.actions() if a.text().startswith(text))
            menu = action.menu()
        action.trigger()
        self.lab.settle()

    def meet_page(self):
        """Nothing passes unaided, what is pointed at can be seen, and a wrong answer is not taken."""
        lab, page = self.lab, self.attempt.page
        self.fails()
        assert not lab.find("lessonFeedback").isVisible()
        assert lab.find("lessonText").accessibleName() == localised(page.text).replace("**", "")
        assert all(lab.window.form.control(name).isVisible() for name in page.controls)
        if page.choices:
            lab.press(f"choice{(page.answer + 1) % len(page.choices) + 1}")
            self.fails()
            assert lab.find("lessonFeedback").isVisible() == (not page.checks)
        if page.point_at:
            lab.until(lab.find("lessonPointer").isVisible, seconds=5)

    def leave_page(self):
        lab, page = self.lab, self.attempt.page
        if not page.checks:
            lab.press(f"choice{page.answer + 1}")
        assert self.attempt.passed
        assert lab.find("lessonFeedback").accessibleName() == localised(page.success).replace("**", "")
        assert lab.find("side").findChild(QScrollArea).verticalScrollBar().maximum() == 0
        lab.press("nextPage")


def least_cost(x, y):
    design = np.column_stack([np.ones(len(x)), (x - x.mean(0)) / x.std(0)])
    return minimize(lambda t: np.logaddexp(0, (1 - 2 * y) * (design @ t)).mean(), np.zeros(3)).fun


def line(me, lab):
    assert me.accuracy < 1
    me.drag_arrow_to(2, 1)
    assert me.x[me.y == 1].mean(axis=0).tolist() == [2.5, 0.25]
    yield
    assert me.theta.tolist() == [2, 1]
    me.probe("-1, 3")
    me.answer_is(f"{me.score(-1, 3):g}")
    yield
    me.probe("-2, 3")
    me.fails()
    assert me.attempt.missed
    me.probe("-2, 4")
    assert me.score(-2, 4) == 0
    yield
    before = me.runner.predictions.scores
    lab.type("theta", "4, 2")
    assert (me.runner.predictions.scores == 2 * before).all()
    yield


def perceptron(me, lab):
    assert (me.theta.tolist(), me.x[0].tolist(), me.y[0], me.score(3, 1)) == ([-1, 2], [3, 1], 1, -1)
    lab.act("step")
    me.answer_is("({:g}, {:g})".format(*me.theta))
    assert me.score(3, 1) == 9
    yield
    assert (me.theta.tolist(), me.x[1].tolist(), me.y[1], me.score(-1, 3)) == ([2, 3], [-1, 3], 0, 7)
    lab.act("step")
    me.says("({:g}, {:g})".format(*me.theta))
    assert (me.accuracy, len(me.x)) == (1, 8)
    yield
    me.run()
    assert (lab.frame.position, len(me.x)) == (8, 20)
    yield
    me.says("w = ({:g}, {:g})".format(*me.theta))
    me.probe("360, 300")
    assert me.accuracy == 1 and me.score(360, 300) < 0 and lab.bench.experiment.data.classes[0] == "tall"
    yield


def limits(me, lab):
    me.run()
    assert [finding.code for finding in lab.frame.findings] == ["needs-bias"] and lab.frame.epoch == 10
    assert me.y[:2].tolist() == [0, 1] and me.x[:2].tolist() == [[1, 1], [3, 3]]
    yield
    me.run()
    me.fails()
    me.tick("bias")
    me.run()
    assert me.accuracy == 1
    yield
    lines = np.array(list(product(np.arange(-3, 3.1, 0.5), repeat=3)))
    me.answer_is(str(((lines[:, :1] + lines[:, 1:] @ me.x.T >= 0) == me.y).sum(axis=1).max()))
    yield
    assert (me.x.prod(axis=1) == 1 - 2 * me.y).all()
    lab.type("degreeSetting", 2)
    me.run()
    assert me.accuracy == 1 and abs(me.theta[4]) > 3 * np.abs(np.delete(me.theta, 4)).max()
    yield


def regression(me, lab):
    lab.act("solve")
    slope, bias = np.polyfit(me.x[:, 0], me.y, 1)
    assert me.cut() == approx((0.5 - bias) / slope)
    me.says(f"{me.cut():.1f} cm", f"{len(me.x)}")
    yield
    lab.act("solve")
    me.says(f"{me.cut():.1f} cm", f"{me.x.max():g} cm", f"h = {bias + 18 * slope:.1f}")
    assert me.missed(me.cut()) == [*me.missed(me.cut(me.pins[0])), 3.1]
    yield
    lab.choose("model", "logistic")
    me.fails()
    lab.act("solve")
    cut = me.cut()
    me.says(f"{cut:.1f} cm")
    assert me.h(18) == approx(1)
    yield
    assert me.cut() == approx(cut, abs=1e-4) and me.x.max() == 4.9
    lab.drag((4.9, 1), (10, 1))
    me.fails()
    lab.drag((me.x.max(), 1), (18.1, 1))
    assert len(me.missed(me.cut(me.pins[0]))) >= 3
    me.says(f"{me.cut():.1f} cm")
    yield
    assert (
        me.cut() == approx(me.cut(me.pins[0]))
        and np.abs(expit(me.runner.predictions.scores) - 0.5).max() < 0.15
    )
    me.says(f"{me.cut():.1f} cm")
    me.run()
    me.says(f"{cut:.1f} cm", f"{me.cut():.1f} cm", str(lab.frame.epoch))
    yield


def sigmoid(me, lab):
    assert me.theta.tolist() == [-6, 2]
    me.probe(3)
    assert me.h(3) == 0.5
    yield
    me.probe(2)
    me.says(f"h = {me.h(4):.2f}")
    me.answer_is(f"{me.h(2):.2f}")
    yield
    lab.type("theta", "-12, 4")
    me.says(f"{me.h(4):.2f}")
    assert me.cut() == me.cut(me.pins[0]) == 3
    yield
    (missed,) = me.missed(me.cut())
    me.says(f"h = {me.h(missed):.2f}")
    lab.type("thresholdField", 0.4)
    me.fails()
    lab.type("thresholdField", 0.34)
    assert (me.runner.predictions.predicted > me.y).any()
    yield


def boundaries(me, lab):
    me.probe("(1.6, 1.6)")
    me.says(f"{me.score(1.6, 1.6):.1f}", f"h = {me.h(1.6, 1.6):.2f}")
    assert me.score(3, 0) == me.score(0, 3) == 0
    yield
    assert me.theta.tolist() == [-3, 1, 1] and me.accuracy < 1
    lab.type("theta", "-5, 1, 1")
    assert me.score(5, 0) == me.score(0, 5) == 0 and me.accuracy == 1
    yield
    assert ((me.x[:, 0] < 2) == me.y).all()
    lab.type("theta", "-2, 1, 0")
    me.fails()
    lab.type("theta", "2, -1, 0")
    yield
    assert me.score(0.6, 0.8) == approx(0) and me.score(2, 2) > 0
    lab.type("theta", "-2, 0, 0, 1, 1")
    me.fails()
    lab.type("theta", "-4, 0, 0, 1, 1")
    me.answer_is(f"{me.theta[0]:g}")
    assert me.score(1.2, 1.6) == approx(0) and me.accuracy == 1
    yield


def cost(me, lab):
    me.says(*(f"{-np.log(h):.2f}" for h in (0.99, 0.5)), *(f"{-np.log(h):.1f}" for h in (0.1, 0.01)))
    yield
    me.says(f"{least_cost(me.x, me.y):.3f}")
    me.drag_arrow_to(1, 1)
    me.fails()
    me.drag_arrow_to(2.2, 2.2)
    yield
    start = me.theta
    assert expit(me.runner.predictions.scores).min() > 0.99
    me.run()
    assert (lab.frame.position, me.accuracy) == (200, 0.5) and me.theta == approx(start, abs=0.01)
    yield
    lab.choose("costSetting", "cross-entropy")
    assert me.theta == approx(start)
    me.says(f"{me.cost:.1f}")
    me.run()
    me.says(f"{me.cost:.2f}", str(lab.frame.position))
    yield


def descent(me, lab):
    z = (me.x - me.x.mean(0)) / me.x.std(0)
    me.says(f"θ₁ = {me.theta[1]:g}", f"{np.mean((expit(z @ me.theta[1:]) - me.y) * z[:, 0]):.2f}")
    me.says(f"{me.cost:.2f}")
    lab.act("step")
    me.answer_is(f"{me.theta[1]:.2f}")
    me.says(f"{me.cost:.2f}")
    yield
    me.says(f"{me.pins[0].cost:.2f}", f"{least_cost(me.x, me.y):.2f}")
    assert (np.diff(me.pins[0].curve[:, Column.COST]) < 0).all()
    for rate in 0.01, 0.1, 1:
        me.fails()
        lab.act("reset")
        lab.type("rateSetting", rate)
        me.run()
    yield
    me.run()
    assert (np.diff(me.curve[50:]) > 0.01).sum() > 10 and me.cost > me.pins[0].cost + 0.02
    yield
    me.run()
    assert me.accuracy == 1 and me.cost < 1e-6 and (np.diff(me.curve[10:]) < 0).all()
    yield
    assert me.cost > 10 and 30 <= me.x.min() < 32 and 98 < me.x.max() <= 100
    me.tick("standardize")
    me.run()
    me.says(f"J = {me.cost:.3f}", f"{100 * me.accuracy:g} %")
    assert (np.diff(me.curve) < 0).all()
    yield


def overfitting(me, lab):
    me.says(f"{100 * me.accuracy:g} %")
    lab.type("degreeSetting", 2)
    me.says(f"{100 * me.accuracy:g} %")
    assert len(me.theta) == 6 and me.theta[4] ** 2 < 4 * me.theta[3] * me.theta[5]
    yield
    lab.act("solve")
    me.says(str(len(me.theta)))
    assert me.runner.predictions.is_test.mean() == 0.5 and me.runner.predictions.accuracy(test=True) < 0.75
    yield
    lab.type("l2Setting", 100)
    me.fails()
    for penalty in 1, 0.1:
        lab.type("l2Setting", penalty)
        assert me.runner.predictions.accuracy(test=True) > 0.8 and 0.85 < me.accuracy < 1
    yield
    free, middling = me.pins
    assert [e["l2"] for e in (free.experiment, middling.experiment, lab.bench.experiment)] == [0, 1, 100]
    assert free.accuracies.training > middling.accuracies.training > me.accuracy
    assert len(set(me.runner.predictions.predicted)) == 1
    yield


def optimisers(me, lab):
    lab.act("step")
    me.answer_is("({:g}, {:g})".format(*me.theta))
    yield
    lab.choose("optimizer", "cg")
    lab.act("step")
    assert me.theta == approx([5, 5])
    yield
    me.run()
    gd, cg, *learners = (runner.row[Column.UPDATES] for runner in lab.frame.runners)
    me.answer_is(f"{cg:g}")
    assert gd > 200 and max(learners) < 15 and {r.status for r in lab.frame.runners} == {"converged"}
    yield
    rivals = lab.find("rivalsSetting").findChild(QListWidget)
    for name in tr("Conjugate gradient"), tr("BFGS"), tr("L-BFGS"):
        rivals.itemClicked.emit(*rivals.findItems(name, Qt.MatchFlag.MatchExactly))
    me.run()
    me.says(f"{me.cost:.2f}")
    for rival in lab.frame.runners[1:]:
        me.says(f"J = {rival.cost:.3f}")
        assert rival.row[Column.UPDATES] < 50
    yield
    assert lab.frame.runners[1].cost == approx(me.cost)
    me.says(f"{8 * 1e6**2 / 1e12:g} ", f"{8 * 2 * 10 * 1e6 / 1e6:g} ")
    yield


def one_vs_all(me, lab):
    me.run()
    assert len(lab.theta) == 3 and all(
        np.mean((s > 0) == (me.y == k)) > 0.9 for k, s in enumerate(me.runner.predictions.scores)
    )
    yield
    me.pick(lab.find("show").menu(), tr("Pick out one class"), "B")
    alone = LogisticRegression(C=1e9, tol=1e-9).fit(me.x, me.y == 1)
    assert len(me.x) == 200 and me.model.raw_weights(lab.theta)[1, 1:] == approx(alone.coef_[0], rel=1e-3)
    yield
    me.probe("0, 0")
    me.says(*(f"{h:.2f}" for h in me.h(0, 0)))
    assert me.h(0, 0).argmax() == 2 and me.h(0, 0).max() < 0.5
    yield
    me.answer_is(str(len(list(combinations(lab.theta, 2)))))
    me.says(str(len(list(combinations(range(10), 2)))))
    yield


def network(me, lab):
    assert me.accuracy == approx(0.5, abs=0.06)
    yield
    lab.choose("model", "network")
    me.run()
    assert me.model.widths == (2, 4, 1)
    yield
    assert me.model.widths == (2, 2, 1) and me.accuracy < 0.9 and lab.frame.over
    lab.type("layersSetting", 3)
    me.run()
    me.answer_is(str(me.model.widths[1]))
    yield
    me.run()
    me.fails()
    lab.type("layersSetting", "16, 16")
    me.run()
    yield


SCRIPTS = (
    *(line, perceptron, limits, regression, sigmoid, boundaries),
    *(cost, descent, overfitting, optimisers, one_vs_all, network),
)


@pytest.mark.parametrize("language", ["en", "zh_CN"])
@pytest.mark.parametrize("number", range(1, len(builtin_paths()) + 1))
def test_a_lesson_plays_to_its_end(lab, qapp, number, language):
    set_language(language)
    me = Learner(lab := lab())
    menu = lab.find("lessonsMenu", QMenu)
    me.pick(menu, f"{number}. ")
    lesson, script = me.attempt.lesson, SCRIPTS[number - 1](me, lab)
    assert localised(lesson.title) == lesson.title[language]
    for page in lesson.pages:
        assert me.attempt.page is page
        me.meet_page()
        next(script)
        me.leave_page()
    assert next(script, "spent") == "spent"
    assert me.attempt is None if number == 12 else me.attempt.lesson.path == builtin_paths()[number]
    menu.aboutToShow.emit()
    assert [a.text().endswith(tr("Done")) for a in menu.actions()[:12]] == [n == number for n in range(1, 13)]
