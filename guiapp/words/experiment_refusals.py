"""Why an experiment cannot be trained."""

from guiapp.words.language import tr


def sentences() -> dict[str, str]:
    return {
        "no-points": tr("There are no points yet: draw some of two classes, or open a table."),
        "one-class": tr("Every point is of the class “{name}”; training needs points of a second class."),
        "empty-class": tr("The class “{name}” has no points yet: draw some, or remove the class."),
        "class-limit": tr("There can be at most {limit} classes."),
        "class-name": tr("Each class needs a name of its own."),
        "unknown-class": tr("There is no class “{name}”; the classes are {classes}."),
        "positive-of-many": tr(
            "A positive class can be chosen only where there are two classes, not {count}."
        ),
        "threshold-of-many": tr("A threshold can be set only where there are two classes, not {count}."),
        "table-options-only": tr("Options such as --label and --features apply only to a table."),
        "pin-limit": tr("At most {limit} runs can be pinned; unpin one in the Race panel."),
        "values-too-large": tr(
            "The numbers are too large to compute with: standardise the features, or use a lower degree "
            "or a smaller start."
        ),
        "out-of-memory": tr(
            "There is not enough memory for that: close other programs, or use fewer rows, columns or terms."
        ),
        "unknown-setting": tr("There is no setting called “{setting}”."),
        "not-a-choice": tr("“{value}” is no choice for {setting}; the choices are {choices}."),
        "not-a-number": tr("{setting} needs a number, not “{value}”."),
        "out-of-range": tr("{setting} must be between {low:g} and {high:g}, not {value}."),
        "not-a-whole-number": tr("{setting} must be a whole number from {low:,} to {high:,}, not {value}."),
        "item-count": tr("{setting} needs from {fewest} to {most:,} values."),
        "start-length": tr("The start has {given} values, but this model has {needed} parameters."),
        "point-length": tr("The point has {given} values, but the data has {needed} features."),
        "sets-no-feature": tr(
            "“{text}” sets no feature: give a feature's name, or x1 to x{count}, and a value, as in x1 = 5."
        ),
        "no-zero-start": tr("A network cannot start from zeros, since its neurons would all stay alike."),
        "unknown-term": tr(
            "“{term}” is no term: write x1, x1^2 or x1*x2, with features up to x{features} and a degree "
            "up to {degree}."
        ),
        "no-terms": tr("The model needs at least one term besides the bias."),
        "too-many-terms": tr("That degree makes {terms:,} terms, and the limit is {limit:,}."),
        "too-many-term-cells": tr("Rows × terms would be {cells:,} cells, and the limit is {limit:,}."),
        "too-dense": tr(
            "{optimizer} keeps a square matrix and is limited to {limit:,} parameters, but this model has "
            "{size:,}; use lbfgs."
        ),
        "no-gradient": tr("{optimizer} follows a gradient, but the {model} model has only its own rule."),
        "no-hessian": tr(
            "{optimizer} needs a smooth, convex cost, and this {model} model's is not; use lbfgs or adam."
        ),
        "no-batches": tr("{optimizer} takes a few rows at a time, but {model} is a surface with no rows."),
        "no-mistakes": tr("The perceptron's rule trains only the perceptron, not {model}."),
        "unsuited-optimizer": tr("{optimizer} is the rule of another model, and cannot train {model}."),
        "unused-by-optimizer": tr("The optimiser {optimizer} has no setting “{setting}”."),
        "unused-by-model": tr("The model {model} has no setting “{setting}”."),
    }
