r"""Reads the LaTeX that the panels show. An expression becomes a function of a scope.

A scope maps a symbol ("theta", "hat m", "beta_1") to a value, or to a function of the scope. Its "i", "j"
and "k" are the row, the component and the class in question: x^{(i)}, x_j and \theta_k pick by them.
"all k" lists what \sum_k and \argmin_k run over, and "first" is the number of a vector's first component.
The symbols listed under "arrays" are picked from along their first axis, by any letter.
"""

import operator
import re
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

FUNCTIONS = {r"\log": np.log, r"\ln": np.log, r"\exp": np.exp, r"\sqrt": np.sqrt, r"\tanh": np.tanh}
FUNCTIONS |= {r"\sigma": lambda z: 1 / (1 + np.exp(-z)), r"\sign": np.sign}
FUNCTIONS |= {r"\max": np.maximum, r"\min": np.minimum}
BRACKETS = {"(": (")", None), "{": ("}", None), "[": ("]", None), "|": ("|", np.abs)}
BRACKETS |= {r"\|": (r"\|", np.linalg.norm), r"\lVert": (r"\rVert", np.linalg.norm)}
RELATIONS = {"<": operator.lt, ">": operator.gt, r"\leq": operator.le, r"\geq": operator.ge}
RELATIONS |= {r"\le": operator.le, r"\ge": operator.ge, "=": operator.eq, r"\neq": operator.ne}
SUMS = {"+": operator.add, "-": operator.sub}
PRODUCTS = {r"\cdot": np.dot, r"\times": operator.mul, "/": operator.truediv}
PICKS = {r"\argmin": np.argmin, r"\argmax": np.argmax}
ENDS = {"", ",", "≔", r"\Leftrightarrow", *RELATIONS, *SUMS}


class FormulaError(Exception):
    pass


class Statement(NamedTuple):
    text: str
    name: str  # of what it defines, less any subscript that is a letter
    value: Callable  # f = 1 ⇔ … is 1 where that holds, and −1 elsewhere
    index: str = ""  # that subscript


def texts(latex):
    return [text.strip() for text in re.split(r"\\q?quad", latex)]


def statements(latex):
    return [Parser(text).statement() for text in texts(latex)]


def look_up(scope, name):
    if name not in scope:
        raise FormulaError(f"the symbol {name!r} has no meaning here; these have: {', '.join(sorted(scope))}")
    return scope[name](scope) if callable(scope[name]) else scope[name]


def tokens(text):
    """Braces that hold no argument are not drawn, so they must not group anything."""
    text = re.sub(r"\\[,;:! ]|\\(textstyle|displaystyle|left|right)\b", " ", text)
    text = re.sub(r"\\(?:mathrm|operatorname\*?)\{([a-z ]+)\}", lambda m: f"\\{m[1].replace(' ', '')} ", text)
    text = re.sub(r"\\arg\s*\\", r"\\arg", text)
    text = re.sub(r"(?<=[fhJ])(_\w)?\((x|\\theta)\)", r"\1 ", text)  # h(x) is h
    kept, owners, last = [], [], None
    for token in re.findall(r"\\[a-zA-Z]+|\\\||\d+(?:\.\d+)?|\S", text):
        if token == "{":
            owners.append(last if last in ("^", "_", r"\frac", "numerator", r"\sqrt", r"\hat") else None)
        owner = owners[-1] if token == "{" else owners.pop() if token == "}" else True
        kept += [token] if owner else []
        last = "numerator" if (token, owner) == ("}", r"\frac") else token
    return kept


def apply(function, *arguments):
    return lambda scope: function(*(argument(scope) for argument in arguments))


def times(left, right):
    return left @ right if np.ndim(left) == 2 and np.ndim(right) else left * right


def power(base, exponent):
    """A Hessian may be flat in a direction that changes nothing, so its inverse is the pseudo-inverse."""
    return np.linalg.pinv(base, 1e-6) if np.ndim(base) == 2 and exponent == -1 else base**exponent


def subscripted(scope, name, index):
    if not index or f"{name}_{index}" in scope:
        return look_up(scope, f"{name}_{index}" if index else name)
    if name in scope.get("arrays", ()) and not index.isdigit():
        return look_up(scope, name)[look_up(scope, index)]
    if index.isdigit():
        return look_up(scope, name)[int(index) - scope["first"]]
    if index == "j":
        value = look_up(scope, name)
        return value[look_up(scope, "j")] if np.ndim(value) else value
    return look_up(scope | {"k": look_up(scope, index)}, name)


class Parser:
    def __init__(self, text):
        self.text, self.left, self.closers = text, [*tokens(text), ""], [""]

    def accept(self, *wanted):
        """Takes these tokens, if they come next."""
        if found := self.left[: len(wanted)] == list(wanted):
            del self.left[: len(wanted)]
        return found

    def expect(self, *wanted):
        if not self.accept(*wanted):
            raise FormulaError(f"{self.text}: expected {''.join(wanted)!r} at {' '.join(self.left)!r}")

    def statement(self):
        name, index = self.name(), self.index()
        if not self.accept("≔"):
            self.expect("=")
        value = self.sum()
        if self.accept(r"\Leftrightarrow"):
            value = apply(lambda claim, holds: claim if holds else -claim, value, self.relation())
        self.expect("")
        if index.isdigit():
            return Statement(self.text, f"{name}_{index}", value)
        return Statement(self.text, name, value, index)

    def relation(self):
        value = self.sum()
        if self.left[0] in RELATIONS:
            return apply(float, apply(RELATIONS[self.left.pop(0)], value, self.sum()))
        return value

    def sum(self):
        value = self.product()
        while self.left[0] in SUMS:
            value = apply(SUMS[self.left.pop(0)], value, self.product())
        return value

    def product(self):
        value = apply(operator.neg, self.factor()) if self.accept("-") else self.factor()
        while self.left[0] not in ENDS and self.left[0] != self.closers[-1]:
            join = PRODUCTS[self.left.pop(0)] if self.left[0] in PRODUCTS else times
            value = apply(join, value, self.factor())
        return value

    def factor(self):
        value = self.atom()
        if self.accept("^", r"\top") or self.accept("^", "T"):
            return apply(np.atleast_2d, value)
        return apply(power, value, self.atom(bare=True)) if self.accept("^") else value

    def atom(self, bare=False):
        """A bare symbol, such as an exponent, leaves any subscript that follows."""
        token = self.left[0]
        if token in BRACKETS:
            (value,), function = self.bracketed(), BRACKETS[token][1]
            if function is np.linalg.norm and self.accept("_"):
                return apply(function, value, self.atom(bare=True))
            return apply(function, value) if function else value
        if token in FUNCTIONS and self.accept(token):
            return apply(
                FUNCTIONS[token], *(self.bracketed() if self.left[0] in ("(", "{") else [self.factor()])
            )
        if token[:1].isdigit() and self.accept(token):
            return lambda scope: float(token)
        if self.accept(r"\frac", "{", r"\partial"):
            return self.derivative()
        if self.accept(r"\frac"):
            return apply(operator.truediv, self.atom(), self.atom())
        if self.accept(r"\sum"):
            return self.series()
        if token in PICKS and self.accept(token):
            letter, body = self.index() or "theta", self.sum()

            def best(scope):
                options = look_up(scope, f"all {letter}")
                return options[PICKS[token]([body(scope | {letter: option}) for option in options])]

            return best
        name, index = self.name(), "" if bare else self.index()
        self.accept("^", "{", "(", "i", ")", "}")  # every symbol is read at the row in question
        return lambda scope: subscripted(scope, name, index)

    def bracketed(self):
        self.closers.append(BRACKETS[self.left.pop(0)][0])
        values = [self.relation()]
        while self.accept(","):
            values.append(self.relation())
        self.expect(self.closers.pop())
        return values

    def name(self):
        if self.accept(r"\hat"):
            return f"hat {self.letter()}"
        if not self.left[0].lstrip("\\").isalpha():
            raise FormulaError(f"{self.text}: expected a symbol at {' '.join(self.left)!r}")
        return self.left.pop(0).lstrip("\\")

    def letter(self):
        braced, letter = self.accept("{"), self.left.pop(0).lstrip("\\")
        self.expect(*"}" * braced)
        return letter

    def index(self):
        return self.letter() if self.accept("_") else ""

    def series(self):
        if self.accept("_", "{", "i", "=", "1", "}", "^"):
            count, body = self.atom(bare=True), self.product()
            return lambda scope: sum(body(scope | {"i": scope["all i"][n]}) for n in range(int(count(scope))))
        letter, body = self.index(), self.product()
        return lambda scope: sum(body(scope | {letter: n}) for n in look_up(scope, f"all {letter}"))

    def derivative(self):
        value = self.atom()
        self.expect("}", "{", r"\partial", r"\theta", "_", "j", "}")

        def slope(scope):
            theta = look_up(scope, "theta")
            nudge = 1e-6 * (np.arange(len(theta)) == scope["j"])
            return (value(scope | {"theta": theta + nudge}) - value(scope | {"theta": theta - nudge})) / 2e-6

        return slope
