"""A multilayer perceptron with cross-entropy. θ holds each layer's weights (out × in), then its biases."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import pairwise
from typing import Any, ClassVar

import numpy as np

from guiapp.core.arrays import Floats, Ints
from guiapp.core.data.features import Features
from guiapp.core.models.links import SOFTMAX, sigmoid
from guiapp.core.models.losses import CROSS_ENTROPY
from guiapp.core.models.objective import Extent, MeanLoss
from guiapp.core.models.parametric import L2, Parametric
from guiapp.core.settings import Choice, Effect, Number, Several

# Each activation, and its derivative in terms of its own output.
ACTIVATIONS: dict[str, tuple[Callable[[Floats], Floats], Callable[[Floats], Any]]] = {
    "tanh": (np.tanh, lambda a: 1 - a * a),
    "relu": (lambda z: np.maximum(z, 0), lambda a: a > 0),
    "sigmoid": (sigmoid, lambda a: a * (1 - a)),
}


class Network(Parametric):
    """Hidden layers of one activation function, under a sigmoid or a softmax."""

    name = "network"
    link = SOFTMAX
    loss = CROSS_ENTROPY
    can_start_from_zeros = False  # its neurons would all stay alike
    settings = (
        Several("layers", (8, 8), Number("layers", 8, 1, 32), fewest=1, most=6, effect=Effect.RESTART),
        Choice("activation", "tanh", tuple(ACTIVATIONS), effect=Effect.RESTART),
        L2,
    )
    defaults: ClassVar[Mapping[str, Any]] = {
        "optimizer": "adam",
        "start": "random",
        "adam.rate": 0.02,
        "adam.epochs": 1000,
    }

    def __init__(self, features: Features, classes: int, values: Mapping[str, Any]) -> None:
        super().__init__(features, classes, values)
        self.widths: tuple[int, ...] = (len(features.terms), *values["layers"], self.outputs)
        self.activate, self.slope = ACTIVATIONS[values["activation"]]
        self._places = []
        end = 0
        for inputs, units in pairwise(self.widths):
            start, middle, end = end, end + units * inputs, end + units * (inputs + 1)
            self._places.append((slice(start, middle), slice(middle, end), units))
        self._size = end

    @property
    def offers(self) -> set[str]:
        return {"gradient", "batches"}

    @property
    def shape(self) -> tuple[int, int]:
        return 1, self._size

    @property
    def constants(self) -> Mapping[str, Any]:
        return {"widths": self.widths}

    def layers(self, theta: Floats) -> list[tuple[Floats, Floats]]:
        """Views of each layer's weights and of its biases, as a column."""
        flat = theta.ravel()
        return [(flat[w].reshape(units, -1), flat[b, None]) for w, b, units in self._places]

    def forward(self, layers: list[tuple[Floats, Floats]], design: Floats) -> list[Floats]:
        """The inputs, each hidden layer's activations, and last the scores."""
        signals = [design]
        for depth, (weights, biases) in enumerate(layers, 1):
            total = weights @ signals[-1]
            total += biases
            signals.append(total if depth == len(layers) else self.activate(total))
        return signals

    def objectives(self, design: Floats, y: Ints, l2: float) -> tuple[MeanLoss, ...]:
        penalty = np.zeros(self._size)
        for weights, _ in self.layers(penalty):
            weights[:] = l2
        targets = y if self.outputs > 1 else 2.0 * (y == self.positive) - 1
        return (Backpropagation(self, design, targets, penalty),)

    def random_start(self, random: np.random.Generator, design: Floats) -> Floats:
        theta = np.zeros(self.shape)
        gain = {"tanh": 1, "relu": 2, "sigmoid": 16}[self.values["activation"]]
        for weights, biases in self.layers(theta):
            weights[:] = random.normal(0, np.sqrt(gain / weights.shape[1]), weights.shape)
            biases[:] = random.normal(0, 0.1, biases.shape)
        return theta

    def scores(self, theta: Floats, design: Floats) -> Floats:
        return self.forward(self.layers(theta), design)[-1]

    def rescaled(self, theta: Floats, old: Parametric) -> Floats:
        """Each neuron of the first layer is a linear model with a bias."""
        theta = theta.copy()
        weights, biases = self.layers(theta)[0]
        before, after = (replace(model.features, terms=((), *model.features.terms)) for model in (old, self))
        biases[:], weights[:] = np.hsplit(before.translate(np.hstack([biases, weights]), after), [1])
        return theta


class Backpropagation(MeanLoss):
    """The network's J, with its gradient by the chain rule from the last layer back to the first."""

    def __init__(self, network: Network, design: Floats, targets: Floats | Ints, penalty: Floats) -> None:
        super().__init__(network.loss, design, targets, penalty)
        self.can_certify_minimum = self.may_lack_minimum = False  # both tests need a score linear in θ
        self.network = network
        self._height = sum(network.widths)

    def stiffness(self, extent: Extent) -> float:
        """No bound holds, but this is typical of a network near its start."""
        return 2 * max(1.0, extent.term)

    def summed(self, theta: Floats, design: Floats, targets: Any) -> tuple[float, Floats]:
        layers = self.network.layers(theta)
        *signals, scores = self.network.forward(layers, design)
        if len(scores) == 1:
            losses, errors = self.loss.rows(scores, targets[None])
            cost = losses.sum()
        else:
            cost, errors = self.loss.joint(scores, targets)
        backwards = []
        for depth in reversed(range(len(layers))):
            backwards += [np.add.reduce(errors, axis=1), (errors @ signals[depth].T).ravel()]
            if depth:
                errors = layers[depth][0].T @ errors
                errors *= self.network.slope(signals[depth])
        return cost, np.concatenate(backwards[::-1])
