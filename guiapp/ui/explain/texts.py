"""How links and losses are written and plotted. Their values always come from the objects in core."""

from typing import NamedTuple

from guiapp.words import tr

SHARP = 1e-150  # a doubt that no score is within


class LinkText(NamedTuple):
    name: str  # under its curve in the neuron
    letter: str  # of its output
    heading: str  # over its plot in the Probe panel
    reach: float  # the scores this far on either side of the cut show its shape
    bounds: tuple[float, float] | None  # of its output
    doubt: float  # the scores this near the cut are washed paler on the canvas
    contest: str = ""  # what `against_rest` gives, where many classes compete


class LossText(NamedTuple):
    """The last three are needed only for a loss that has a gradient."""

    curves: tuple[str, str]  # what a positive point pays, and a negative one
    height: float  # the least that its plot shows
    latex: str = ""  # ℓ
    slope_latex: str = ""  # its derivative by the score, for row (i)
    slope: str = ""  # the same, as a table's heading


def sign(is_joint: bool = False) -> LinkText:
    heading = tr("1 if its own class wins") if is_joint else tr("f = sign of the score")
    return LinkText(tr("sign"), "f", heading, 1e-60, (-1, 1), SHARP, tr("lead"))


def sigmoid() -> LinkText:
    return LinkText(tr("sigmoid"), "h", tr("h = sigmoid of the score"), 6, (0, 1), 2.0, tr("log-odds"))


def softmax(is_joint: bool) -> LinkText:
    return sigmoid()._replace(name=tr("softmax")) if is_joint else sigmoid()


def sigmoid_latex(score: str) -> str:
    return rf"h(x) = \frac{{1}}{{1 + e^{{-{score}}}}}"


def softmax_latex(own: str, each: str) -> str:
    """From the scores of class k and of class c."""
    return rf"h_k(x) = \frac{{e^{{{own}}}}}{{\sum_c e^{{{each}}}}}"


SQUARED = LossText(("½(h − 1)²", "½h²"), 0.5, r"(h - y)^2 \, / \, 2", "(h^{(i)} - y^{(i)})", "h − y")


def mistakes(is_joint: bool = False) -> LossText:
    return LossText((tr("1 for a mistake") if is_joint else "y = 1", "y = −1"), 1)


def cross_entropy(is_joint: bool) -> LossText:
    latex = r"{-\textstyle\sum_k} y_k \log h_k" if is_joint else r"{-y} \, \log h - (1 - y) \, \log(1 - h)"
    return LossText(("−log h", "−log(1 − h)"), 4, latex, "(h^{(i)} - y^{(i)})", "h − y")
