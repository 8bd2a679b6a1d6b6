"""What the parameters are called, and where each lies in θ."""

from typing import NamedTuple

from guiapp.core.models import Model
from guiapp.core.models.linear import LinearModel
from guiapp.words.numbers import subscript


class Parameter(NamedTuple):
    place: int  # in the optimiser's θ
    term: int
    name: str
    mark: str  # its subscript


def letter(model: Model) -> str:
    return "w" if model.name == "perceptron" else "θ"


def first_number(model: Model) -> int:
    """A bias is θ₀."""
    return int(not (isinstance(model, LinearModel) and model.features.has_bias))


def symbol(model: Model, index: int) -> str:
    count = index + first_number(model)
    return "b" if model.name == "perceptron" and not count else letter(model) + subscript(count)


def parameter_count(model: Model) -> int:
    """Of one output."""
    return len(model.features.terms) if isinstance(model, LinearModel) else model.shape[1]


def parameters(model: Model, output: int, first: int, most: int) -> list[Parameter]:
    """Some of one output's. Only a softmax keeps its outputs' end to end."""
    count = parameter_count(model)
    offset = output * count if count < model.shape[1] else 0
    return [
        Parameter(offset + term, term, symbol(model, term), subscript(term + first_number(model)))
        for term in range(count)[first : first + most]
    ]
