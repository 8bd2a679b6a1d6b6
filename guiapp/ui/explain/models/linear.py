"""What the explainers of linear models share: the score written out, the neuron, the names of the weights."""

from guiapp.core.arrays import Floats
from guiapp.core.data.dataset import Dataset
from guiapp.core.data.features import Term
from guiapp.core.models.linear import LinearModel
from guiapp.ui.explain.base import ModelContext
from guiapp.ui.explain.models.digits import SIDE, DigitsPlot
from guiapp.ui.explain.models.neuron import NeuronPlot
from guiapp.ui.explain.models.parametric import ParametricExplainer
from guiapp.ui.explain.parameters import ParameterNames
from guiapp.ui.kit.page import Blocks, Text
from guiapp.ui.kit.table import figure
from guiapp.words import tr
from guiapp.words.datasets import class_names, feature_names
from guiapp.words.names import term_text

SCORE = r"\theta \cdot x"

_MOST_TERMS = 10  # written out


class LinearExplainer(ParametricExplainer):
    """A subclass gives its `name`, `hypothesis_latex`, `link` and `loss`."""

    model: LinearModel

    @property
    def parameters(self) -> ParameterNames:
        features = self.model.features
        return ParameterNames(self.model.shape[1], len(features.terms), 0 if features.has_bias else 1)

    def parameter_role(self, index: int, data: Dataset) -> str:
        label, position = divmod(index, len(self.model.features.terms))
        term = self.model.features.terms[position]
        role = feature_names(data)[term[0]] if len(term) == 1 else term_text(term) if term else tr("bias")
        return f"{role} → {class_names(data)[label]}" if self.model.is_joint else role

    def share_latex(self) -> str:
        return rf"{self.loss().slope_latex} \, x_j^{{(i)}}"

    def score_name(self, has_bias: bool) -> str:
        return "θ·x"

    def model_page(self, context: ModelContext) -> Blocks:
        assert context.weights and context.weights.features
        page, data, output = context.page, context.frame.experiment.data, context.output
        terms, weights = context.weights.features.terms, context.weights.values
        (neuron := page.keep(NeuronPlot)).set(self.model, self.link(), terms, weights[output])
        digits = None
        if data.source and data.source.key == "digits" and len(data.features) == SIDE * SIDE:
            digits = page.keep(DigitsPlot, context.choose_output)
            digits.set(self.model, terms, weights, class_names(data), output)
        score = f"{self.score_name(terms[0] == ())} = {_sum_text(terms, weights[output])}"
        return {
            "digits": digits,
            "hypothesis": self.hypothesis(),
            "score": Text(score, "", centred=True),
            "entry": context.entry,
            "neuron": neuron,
        }


def _sum_text(terms: tuple[Term, ...], weights: Floats) -> str:
    """The weighted sum, written out. Spaces that do not break keep each term whole."""
    pieces = [
        f"{'−' if weight < 0 else '+'}\xa0{figure(abs(weight))}" + (f"\xa0{term_text(term)}" if term else "")
        for term, weight in zip(terms[:_MOST_TERMS], weights, strict=False)
    ]
    pieces[0] = pieces[0].removeprefix("+\xa0").replace("−\xa0", "−")
    if len(terms) > _MOST_TERMS:
        pieces.append(tr("+ {count:,} more", count=len(terms) - _MOST_TERMS).replace(" ", "\xa0"))
    return " ".join(pieces)
