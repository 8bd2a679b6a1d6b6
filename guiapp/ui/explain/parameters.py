"""What the parameters are called, and where each lies in θ."""

from typing import NamedTuple

from guiapp.words.numbers import subscript


class Parameter(NamedTuple):
    place: int  # in the optimiser's θ
    term: int
    name: str
    mark: str  # its subscript


class ParameterNames(NamedTuple):
    """The symbols of a model's parameters."""

    size: int  # of one classifier's θ
    per_output: int  # fewer than that, where θ holds one class's weights after another
    first_number: int = 1  # a bias is θ₀
    letter: str = "θ"
    bias: str = ""  # its symbol, if it has one of its own

    def symbol(self, index: int) -> str:
        number = index + self.first_number
        return self.bias if self.bias and not number else self.letter + subscript(number)

    def some(self, output: int, first: int, most: int) -> list[Parameter]:
        """Up to `most` of one output's parameters."""
        offset = output * self.per_output if self.per_output < self.size else 0
        return [
            Parameter(offset + term, term, self.symbol(term), subscript(term + self.first_number))
            for term in range(self.per_output)[first : first + most]
        ]
