"""Whether the numbers of two runs measure the same thing, and if not, why not."""

from collections.abc import Iterable

import numpy as np

from guiapp.core.cancel import checkpoint
from guiapp.core.data.split import held_out
from guiapp.core.experiment.experiment import Experiment


def cost_kind(experiment: Experiment) -> tuple[str, bool]:
    """What J charges for, its penalty aside; and whether it is a mean over one-vs-all's classifiers."""
    return experiment.model.cost_name, experiment.shape[0] > 1


def rows_differ(ours: Experiment, theirs: Experiment) -> str | None:
    """Whether they are scored on other "data", on the same data's edited "points", or on another "split"."""
    if ours.is_surface or theirs.is_surface:
        return None
    a, b = ours.data, theirs.data
    made_alike = a.source is not None and a.source == b.source and not (a.edited or b.edited)
    if not (made_alike or (a.x is b.x and a.y is b.y)):
        return "points" if a.origin == b.origin else "data"
    splits = [(e["test_share"], e["seed"]) if e["test_share"] else None for e in (ours, theirs)]
    return "split" if splits[0] != splits[1] else None


def costs_differ(ours: Experiment, theirs: Experiment) -> str | None:
    """Why their J cannot be compared: other rows, another "cost" or another "penalty"."""
    if rows := rows_differ(ours, theirs):
        return rows
    if cost_kind(ours) != cost_kind(theirs):
        return "cost"
    # The same λ charges for other weights once the features are rescaled.
    penalties = [(e["l2"], e["standardize"]) if e.values.get("l2") else None for e in (ours, theirs)]
    return "penalty" if penalties[0] != penalties[1] else None


def seen_test_rows(experiment: Experiment, earlier: Iterable[Experiment]) -> int:
    """How many of its test rows were training rows of these. An edit can move a row across the split."""
    share, seed, own = experiment.values.get("test_share"), experiment["seed"], experiment.data
    others = {each.data for each in earlier} - {own}
    if not (share and others):
        return 0
    tested = unseen = own.row_ids[held_out(own, share, seed)]
    for data in others:
        checkpoint()
        unseen = unseen[~np.isin(unseen, data.row_ids[~held_out(data, share, seed)])]
    return len(tested) - len(unseen)
