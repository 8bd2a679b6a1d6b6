"""From a table's columns to a model's terms: first standardise, then expand into a polynomial."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement
from math import comb

import numpy as np

from guiapp.core.arrays import Floats
from guiapp.core.refusal import MAX_TERMS, Refusal

Term = tuple[int, ...]  # the features multiplied together: () is the bias, (0, 0, 1) is x1^2*x2

MAX_DEGREE = 10
_PLAIN_DIGITS = str.maketrans({"²": "^2", "³": "^3", "₁": "1", "₂": "2", "₃": "3", "*": "", "·": "", " ": ""})


def all_terms(features: int, degree: int) -> tuple[Term, ...]:
    """In the order 1, x1, x2, x1², x1x2, x2², x1³, …"""
    if (count := comb(features + degree, degree)) > MAX_TERMS:
        raise Refusal("too-many-terms", terms=count, limit=MAX_TERMS)
    return tuple(t for n in range(degree + 1) for t in combinations_with_replacement(range(features), n))


def powers(term: Term) -> list[tuple[int, int]]:
    return [(feature, term.count(feature)) for feature in sorted(set(term))]


def term_name(term: Term) -> str:
    return "*".join(f"x{j + 1}" + (f"^{n}" if n > 1 else "") for j, n in powers(term)) or "1"


def parse_term(text: str, features: int) -> Term:
    plain = text.lower().translate(_PLAIN_DIGITS)
    factor = r"x(\d{1,4})(?:\^(\d{1,2}))?"
    term = sorted(int(j) - 1 for j, n in re.findall(factor, plain) for _ in range(int(n or 1)))
    known = all(0 <= j < features for j in term) and len(term) <= MAX_DEGREE
    if not (known and re.fullmatch(f"1|({factor})+", plain)):
        raise Refusal("unknown-term", term=text, features=features, degree=MAX_DEGREE)
    return tuple(term)


@dataclass(frozen=True, eq=False)
class Scaling:
    """z = (x − mean) / spread. A constant column has an infinite spread, so that it becomes 0."""

    mean: Floats
    spread: Floats

    @classmethod
    def of(cls, x: Floats) -> "Scaling":
        scaling = cls.none(x.shape[1])
        for j in range(x.shape[1] if len(x) else 0):
            column = np.ascontiguousarray(x[:, j])
            low, high = column.min(), column.max()
            if low == high:
                scaling.mean[j], scaling.spread[j] = low, np.inf
            else:
                # Dividing by a power of two is exact, and keeps the squares of 1e±300 in range.
                exponent = np.frexp(max(-low, high))[1]
                column = np.ldexp(column, -exponent)
                scaling.mean[j], scaling.spread[j] = np.ldexp([column.mean(), column.std()], exponent)
        return scaling

    @classmethod
    def none(cls, features: int) -> "Scaling":
        return cls(np.zeros(features), np.ones(features))

    def matches(self, other: "Scaling") -> bool:
        return np.array_equal(self.mean, other.mean) and np.array_equal(self.spread, other.spread)

    def apply(self, x: Floats) -> Floats:
        return (x - self.mean) / self.spread


@dataclass(frozen=True, eq=False)
class Features:
    """A model's terms, and the scaling of the features that they are made from."""

    scaling: Scaling
    terms: tuple[Term, ...]

    @property
    def has_bias(self) -> bool:
        return self.terms[0] == ()

    @property
    def degree(self) -> int:
        return len(self.terms[-1])

    def expand(self, x: Floats, out: Floats | None = None) -> Floats:
        """rows × features -> terms × rows."""
        z = np.subtract(x.T, self.scaling.mean[:, None], order="C")
        z /= self.scaling.spread[:, None]
        design = np.empty((len(self.terms), len(x))) if out is None else out
        built: dict[Term, Floats] = {}
        for row, term in zip(design, self.terms, strict=True):
            if term and term[:-1] in built:
                np.multiply(built[term[:-1]], z[term[-1]], out=row)
            else:
                row[:] = z[term[0]] if len(term) == 1 else z[list(term)].prod(axis=0)
            built[term] = row
        return design

    def in_raw_units(self) -> "Features":
        count = len(self.scaling.mean)
        return Features(Scaling.none(count), all_terms(count, self.degree))

    @np.errstate(all="ignore")  # weights past the largest float are for the caller to refuse
    def translate(self, weights: Floats, target: "Features") -> Floats:
        """The same polynomials (one a row) over the target's terms, less any part that it has no term for."""
        ours, theirs = self.scaling, target.scaling
        gain = (np.where(np.isinf(theirs.spread), 0, theirs.spread) / ours.spread).tolist()
        shift = ((theirs.mean - ours.mean) / ours.spread).tolist()
        columns = {term: index for index, term in enumerate(target.terms)}
        translated = np.zeros((len(weights), len(columns)))
        for weight, term in zip(weights.T, self.terms, strict=True):
            for part, factor in _substitute(term, gain, shift).items():
                if part in columns:
                    translated[:, columns[part]] += factor * weight
        return translated


def _substitute(term: Term, gain: Sequence[float], shift: Sequence[float]) -> dict[Term, float]:
    """Multiply out the product of (gain·z + shift) over the term's factors."""
    product: dict[Term, float] = {(): 1.0}
    for j in term:
        grown: dict[Term, float] = defaultdict(float)
        for part, factor in product.items():
            grown[(*part, j)] += factor * gain[j]
            grown[part] += factor * shift[j]
        product = grown
    return product
