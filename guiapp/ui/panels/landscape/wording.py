"""What the parameters are called, and what must be known to read the picture."""

from guiapp.core.analysis.landscape.parameter_plane import ParameterPlane
from guiapp.core.arrays import Floats
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.models import Trainable
from guiapp.ui.explain import explainer_of
from guiapp.words import tr
from guiapp.words.language import paragraph
from guiapp.words.numbers import number, percent

_MOST_LISTED = 4


def parameter_name(experiment: Experiment, model: Trainable, index: int) -> str:
    """Its symbol, and what it is the weight of."""
    explainer = explainer_of(model)
    symbol, role = explainer.parameters.symbol(index), explainer.parameter_role(index, experiment.data)
    return f"{symbol}: {role}" if role else symbol


def axis_titles(experiment: Experiment, plane: ParameterPlane) -> tuple[str, str]:
    model = plane.sampled.problem.model
    if not plane.along:
        return tr("{theta} along the path", theta=explainer_of(model).parameters.letter), tr(
            "across the path"
        )
    titles = [parameter_name(experiment, model, index) for index in plane.along]
    return titles[0], titles[1] if len(titles) > 1 else height_name(plane)


def height_name(plane: ParameterPlane) -> str:
    return tr("Training error") if plane.sampled.counts_mistakes else "J"


def height_text(plane: ParameterPlane, height: float, digits: int = 4) -> str:
    return percent(height) if plane.sampled.counts_mistakes else number(height, digits)


def reading(plane: ParameterPlane, theta: Floats) -> str:
    """θ, and J there."""
    sampled, names = plane.sampled, explainer_of(plane.sampled.problem.model).parameters
    if plane.along:
        where = ",  ".join(f"{names.symbol(index)} = {number(theta[index], 3)}" for index in plane.along)
    else:
        listed = [number(value, 3) for value in theta[:_MOST_LISTED]]
        if len(theta) > _MOST_LISTED:
            listed.append("…")
        where = f"{names.letter} = ({', '.join(listed)})"
    height = height_text(plane, sampled.heights(theta[None])[0])
    return f"{where}\n{height_name(plane)} {'≈' if sampled.is_sample else '='} {height}"


def notes(experiment: Experiment, plane: ParameterPlane) -> str:
    sampled, sentences = plane.sampled, []
    size = sampled.objective.size
    if size > 2 and not plane.along:
        sentences.append(tr("A slice through {size} parameters; the path is its shadow.", size=size))
    elif size > 2 and sampled.minimum is not None:
        sentences.append(tr("A slice, with the other parameters held at the minimum."))
    elif size > 2:
        sentences.append(tr("A slice, with the other parameters held near the end of the path."))
    if sampled.is_sample:
        rows, total = sampled.objective.rows, sampled.problem.objectives[0].rows
        sentences.append(tr("Estimated from {rows} of {total} rows.", rows=f"{rows:,}", total=f"{total:,}"))
    if sampled.has_plateaus:
        sentences.append(tr("Not convex: a run can stall on a plateau."))
    elif sampled.minimum is None and sampled.goal is not None:
        sentences.append(tr("J has no minimum."))
    if not sampled.surface:
        sentences.append(tr("Standardised units.") if experiment["standardize"] else tr("Raw units."))
    if size > 1 and not plane.equal:
        sentences.append(tr("The axes differ in scale, so angles are not true."))
    return paragraph([*sentences, tr("Click to set the start.")])
