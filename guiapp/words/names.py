"""What the models, optimisers, settings and edits are called, each with a sentence that teaches it."""

from typing import NamedTuple

from guiapp.core.data.features import Term, powers
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.refusal import Refusal
from guiapp.words.language import tr
from guiapp.words.numbers import number, subscript, superscript


class Name(NamedTuple):
    text: str
    tip: str = ""


def models() -> dict[str, Name]:
    return {
        "perceptron": Name(tr("Perceptron"), tr("Turns a line a little after each mistake.")),
        "least-squares": Name(
            tr("Least squares"), tr("Fits a straight line to 0 and 1, and cuts it at 0.5.")
        ),
        "logistic": Name(tr("Logistic regression"), tr("Turns a linear score into a probability.")),
        "softmax": Name(tr("Softmax"), tr("Logistic regression for all classes at once.")),
        "network": Name(tr("Neural network"), tr("Layers of neurons that can bend the boundary.")),
        "bowl": Name(tr("Bowl"), tr("J = (θ₁ − 5)² + (θ₂ − 5)², the course's first example.")),
        "valley": Name(tr("Narrow valley"), tr("J = θ₁² + 25 θ₂², where gradient descent zigzags.")),
        "rosenbrock": Name(tr("Rosenbrock's valley"), tr("A curved valley with its minimum at (1, 1).")),
    }


def losses() -> dict[str, str]:
    return {
        "cross-entropy": tr("Cross-entropy"),
        "squared-sigmoid": tr("Squared error of the sigmoid"),
        "squared-error": tr("Squared error"),
        "mistakes": tr("Training error"),
    }


def optimizers() -> dict[str, Name]:
    return {
        "perceptron": Name(tr("Perceptron rule"), tr("On a mistake, add y·x to w.")),
        "gd": Name(tr("Gradient descent"), tr("Steps downhill, looking at every row each time.")),
        "sgd": Name(tr("Stochastic descent"), tr("Steps downhill, looking at a few random rows each time.")),
        "momentum": Name(tr("Momentum"), tr("Keeps part of its last step, like a rolling ball.")),
        "adam": Name(tr("Adam"), tr("Gives each parameter a step size of its own.")),
        "cg": Name(tr("Conjugate gradient"), tr("Picks directions that do not undo earlier progress.")),
        "bfgs": Name(tr("BFGS"), tr("Learns the cost's curvature from how the gradient changes.")),
        "lbfgs": Name(tr("L-BFGS"), tr("BFGS that remembers only its last ten steps.")),
        "newton": Name(tr("Newton"), tr("Uses the exact curvature to aim at the minimum.")),
        "solve": Name(tr("Solve"), tr("Go straight to the best parameters.")),
    }


def settings() -> dict[str, Name]:
    return {
        "model": Name(tr("Model"), tr("The kind of rule that gives each point a class.")),
        "optimizer": Name(tr("Optimiser"), tr("The method that improves the parameters, step by step.")),
        "rivals": Name(tr("Race"), tr("Other optimisers to run from the same start.")),
        "degree": Name(
            tr("Degree"), tr("Above 1, powers and products of the features let the boundary curve.")
        ),
        "terms": Name(tr("Terms"), tr("The powers and products that the model may use.")),
        "l2": Name(tr("Penalty λ"), tr("Charges for large weights, which keeps the boundary smooth.")),
        "bias": Name(tr("Bias"), tr("A constant term, without which the line must pass through the origin.")),
        "cost": Name(tr("Cost"), tr("How a wrong probability is charged for.")),
        "layers": Name(tr("Layers"), tr("Neurons in each hidden layer, such as 8, 4: up to 6 layers of 32.")),
        "activation": Name(
            tr("Activation"), tr("The bend in each neuron, without which layers add nothing.")
        ),
        "standardize": Name(
            tr("Standardise"), tr("Give each feature mean 0 and spread 1, so that one rate suits all.")
        ),
        "test_share": Name(
            tr("Test share"), tr("The share of each class kept out of training, to judge it fairly.")
        ),
        "positive": Name(tr("Positive class"), tr("The class that counts as y = 1.")),
        "threshold": Name(tr("Threshold"), tr("The value of h from which a point is called positive.")),
        "rate": Name(tr("Rate α"), tr("The learning rate: how far each step goes along the gradient.")),
        "beta": Name(tr("Momentum β"), tr("The share of the last step that is kept.")),
        "batch": Name(tr("Batch"), tr("How many rows each step looks at.")),
        "epochs": Name(tr("Epochs"), tr("Stop after this many passes over the data.")),
        "gradient": Name(tr("Gradient"), tr("Average the rows' gradients, or add them up as the book does.")),
        "every_row": Name(tr("Step row by row"), tr("Stop at every row, also where there is no mistake.")),
        "start": Name(tr("Start"), tr("The parameters before the first step.")),
        "seed": Name(tr("Seed"), tr("The same seed gives the same start, shuffles and test share.")),
        "draw": Name(tr("New start"), tr("Draw another random start.")),
        "count": Name(tr("Points"), tr("How many points to make.")),
        "noise": Name(tr("Noise"), tr("How far points stray from their shape.")),
        "data_seed": Name(tr("Seed"), tr("Another seed makes other points of the same shape.")),
    }


def choices() -> dict[str, str]:
    return {
        "mean": tr("Mean"),
        "sum": tr("Sum"),
        "zeros": tr("Zeros"),
        "random": tr("Random"),
        "uniform": tr("Random, 0 to 1"),
        "cross-entropy": tr("Cross-entropy"),
        "squared": tr("Squared error"),
        "tanh": "tanh",
        "relu": "ReLU",
        "sigmoid": tr("Sigmoid"),
    }


def recipes() -> dict[str, Name]:
    return {
        "book-perceptron": Name(tr("Book: perceptron"), tr("Raw features, no bias, 10 epochs.")),
        "book-logistic": Name(
            tr("Book: logistic"), tr("Standardised, summed gradient, α = 0.001, 5000 epochs.")
        ),
        "course": Name(tr("Course"), tr("Logistic regression on raw features, by BFGS from zeros.")),
    }


def edit_name(code: str) -> str:
    """What Undo and Redo call an edit: one of these, or a setting's name."""
    edits = {
        "open": tr("Open"),
        "data": tr("Change data"),
        "recipe": tr("Apply recipe"),
        "fix": tr("Apply fix"),
        "lesson": tr("Turn lesson page"),
        "theta": tr("Set θ by hand"),
        "draw": tr("New start"),
        "reset": tr("Reset"),
        "solve": tr("Solve"),
        "pin": tr("Pin this run"),
        "unpin": tr("Unpin"),
        "add": tr("Add point"),
        "spray": tr("Spray points"),
        "erase": tr("Erase points"),
        "move": tr("Move points"),
        "delete": tr("Delete points"),
        "relabel": tr("Relabel points"),
        "cell": tr("Edit cell"),
        "add-class": tr("Add class"),
        "rename-class": tr("Rename class"),
        "remove-class": tr("Remove class"),
    }
    return edits.get(code) or tr("Change “{setting}”", setting=settings()[code].text)


def as_labelled(refusal: Refusal) -> Refusal:
    """With its setting called as the form calls it, not as the command line and the files do."""
    known = settings().get(refusal.facts.get("setting", ""))
    return Refusal(refusal.code, **refusal.facts | {"setting": known.text}) if known else refusal


def term_text(term: Term, letter: str = "x") -> str:
    return (
        "".join(letter + subscript(j + 1) + (superscript(n) if n > 1 else "") for j, n in powers(term)) or "1"
    )


def caption(experiment: Experiment, among: list[Experiment], solved: bool) -> str:
    """Names a run by the chief settings that set it apart, and as Solve if that is what found its θ."""
    differing = differing_settings(experiment, among)
    chief = "model", "cost", "degree", "l2", "rate", "threshold"
    named = [name for name in chief if name in differing]
    # Solve is named anyway, and so is a model that has only one method.
    methods = {each["optimizer"] for each in among if not (each.method.is_direct or each.counts_mistakes)}
    if len(methods) > 1 and experiment["optimizer"] in methods:
        named.append("optimizer")
    named = named or ["standardize" if "standardize" in differing else "model"]
    parts = [setting_text(experiment, name) for name in named]
    if solved:
        parts.append(optimizers()[experiment["optimizer"]].text)
    return ", ".join(parts)


def differing_settings(experiment: Experiment, among: list[Experiment]) -> list[str]:
    values = experiment.values
    return [name for name, value in values.items() if any(e.values.get(name, value) != value for e in among)]


def setting_text(experiment: Experiment, name: str) -> str:
    """A setting with its value, as part of a caption."""
    value, title = experiment[name], {"l2": "λ", "rate": "α"}.get(name) or settings()[name].text
    match name, value:
        case "model" | "optimizer", _:
            return (models() if name == "model" else optimizers())[value].text
        case "cost", _:
            return choices()[value]
        case "degree", _:
            return tr("degree {degree}", degree=value)
        case "standardize", _:
            return tr("Standardised") if value else tr("Raw")
        case "positive", _:
            text = experiment.data.classes[value][:24]
        case "terms", _:
            text = " ".join(map(term_text, experiment.terms[:6])) + " …" * (len(experiment.terms) > 6)
        case _, bool():
            text = tr("on") if value else tr("off")
        case _, tuple():
            text = f"({', '.join(number(item, 3) for item in value[:6])}{', …' * (len(value) > 6)})"
        case _:
            text = number(value) if isinstance(value, float) else choices().get(value, str(value))
    return f"{title} = {text}"
