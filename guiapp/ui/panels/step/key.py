"""The symbols on the page, beside the book's."""

from guiapp.core.experiment.experiment import Experiment
from guiapp.core.methods import OPTIMIZERS
from guiapp.core.methods.searching import Searching
from guiapp.ui.kit.page import Blocks, heading
from guiapp.ui.kit.table import Table
from guiapp.words import tr


def key(experiment: Experiment) -> Blocks:
    name, values = experiment["optimizer"], experiment.values
    units = tr("a row, standardised") if values.get("standardize") else tr("a row, in raw units")
    if name == "perceptron":
        rows = [
            ("x", "x", units),
            ("y", "y", tr("its class, as 1 or −1")),
            ("f", "f", tr("the verdict, 1 or −1")),
            ("w", "w", tr("the weights, normal to the line")),
            ("φ", "θ", tr("the angle between w and x")),
            *[("b", "", tr("the bias"))] * values["bias"],
        ]
    else:
        rows = [
            *[("α", "η", tr("the learning rate"))] * ("rate" in values),
            *[("t, d", "", tr("the step's length and direction"))] * issubclass(OPTIMIZERS[name], Searching),
            ("g", "", tr("the gradient of the cost J")),
        ]
        if experiment.model_type.needs_data:
            rows += [
                ("h", "f", tr("the model's output")),
                ("x", "x", units),
                ("m", "n", tr("the number of rows")),
            ]
        rows += [("n", "", tr("the rows in a batch"))] * bool(values.get("batch"))
    tip = tr("The course and the book use different letters for the same things.")
    return {
        "keyTitle": heading(tr("Key")),
        "key": Table(tr("Key"), tip, rows, (tr("here"), tr("book"), ""), prose=True),
    }
