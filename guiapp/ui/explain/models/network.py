"""The neural network, explained."""

import numpy as np

from guiapp.core.data.dataset import Dataset
from guiapp.core.models.network import Network
from guiapp.ui.explain.base import ModelContext
from guiapp.ui.explain.models.network_plot import MOST_NEURONS, NetworkPlot
from guiapp.ui.explain.models.parametric import ParametricExplainer
from guiapp.ui.explain.texts import LinkText, LossText, cross_entropy, sigmoid_latex, softmax, softmax_latex
from guiapp.ui.kit.page import Blocks, Math, Text
from guiapp.ui.plotting.plot import padded
from guiapp.words import tr
from guiapp.words.datasets import class_names

_ACTIVATIONS = {"tanh": r"\tanh(W a + b)", "relu": r"\max(0, \, W a + b)", "sigmoid": r"\sigma(W a + b)"}


class NetworkExplainer(ParametricExplainer):
    name = Network.name
    model: Network

    def hypothesis_latex(self) -> str:
        return softmax_latex("s_k", "s_c") if self.model.is_joint else sigmoid_latex("s")

    def share_latex(self) -> str:
        return r"\frac{\partial \ell^{(i)}}{\partial \theta_j}"

    def link(self) -> LinkText:
        return softmax(self.model.is_joint)

    def loss(self) -> LossText:
        return cross_entropy(self.model.is_joint)

    def parameter_role(self, index: int, data: Dataset) -> str:
        layers = self.model.layers(np.arange(self.model.shape[1], dtype=float))
        depth, biases = next((n, b) for n, (_, b) in enumerate(layers, 1) if index <= b[-1, 0])
        return tr("layer {n} weight", n=depth) if index < biases[0, 0] else tr("layer {n} bias", n=depth)

    def model_page(self, context: ModelContext) -> Blocks:
        model, frame, plot = self.model, context.frame, context.page.keep(NetworkPlot)
        window = context.workbench.view["zoom"] or padded(frame.projected.bounds or (0, 1, 0, 1))
        plot.set(
            model, frame.runners[0].theta, frame.projected.plane, window, class_names(frame.projected.data)
        )
        pruned = tr("Only the largest weights are drawn; point at a neuron to see all of its own.")
        first_only = tr("Only the first {count} inputs and outputs are drawn.", count=MOST_NEURONS)
        is_cut = max(len(model.features.terms), model.outputs) > MOST_NEURONS
        layer = rf"a ≔ {_ACTIVATIONS[model.values['activation']]} \qquad s = W a + b"
        return {
            "network": plot,
            "pruned": Text(pruned if plot.is_pruned else tr("Point at a neuron to enlarge it.")),
            "cut": Text(first_only) if is_cut else None,
            "layer": Math(
                layer, tr("Each hidden layer bends the one before; the last layer gives the score s.")
            ),
            "hypothesis": self.hypothesis(),
            "entry": context.entry,
            "order": Text(tr("θ lists each layer's weights, neuron by neuron, and then its biases.")),
        }
