"""Points, predictions and histories as CSV: UTF-8 with a BOM, every digit kept, and no cell a formula."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

import numpy as np

from guiapp.core.arrays import Bools, Floats, Ints
from guiapp.core.cancel import checkpoint
from guiapp.core.data.dataset import Dataset
from guiapp.core.models import Fit
from guiapp.core.training.history import Column
from guiapp.core.training.run import Run
from guiapp.core.training.transcript import Transcript
from guiapp.files.atomic import replacing
from guiapp.files.tables import read_features
from guiapp.files.tables.names import distinct

Cells = list[str]
Block = list[Cells]  # some rows, column by column

_SETS = "train", "test", "new"
_BLOCK_CELLS = 5_000  # a few milliseconds' work, after which other threads get their turn
_REPLAY_ROWS = 1e9  # steps × rows, past which a cost for every mini-batch would dwarf the training itself
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
_NUMBER = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?")
_NEEDS_QUOTES = re.compile(r'[,;"\t\r\n]')


def write_points(path: Path, seen: Dataset, fit: Fit, is_test: Bools, newest: Dataset | None = None) -> None:
    """`seen` is the data that the model learnt from. Rows that only `newest` has, after edits, are `new`."""
    data = seen if newest is None else newest
    used, classes, sets = _sets(data, seen, is_test), _texts(data.classes), _texts(_SETS)

    def rows(block: slice) -> Block:
        known = [classes[data.y[block]].tolist(), sets[used[block]].tolist()]
        x = data.x[block]
        return [*map(_numbers, x.T), *known, *_predictions(fit, data.classes, x)]

    header = [*data.features, data.label, "set", *_prediction_names(fit, data.classes)]
    _write(path, header, map(rows, _slices(len(data), len(header))))


def _sets(data: Dataset, seen: Dataset, is_test: Bools) -> Ints:
    """An index into `_SETS` for each row."""
    if data is seen:
        return is_test.astype(int)
    places = seen.row_ids.searchsorted(data.row_ids).clip(max=len(seen) - 1)
    same = (seen.row_ids[places] == data.row_ids) & (seen.y[places] == data.y)
    same &= (seen.x[places] == data.x).all(axis=1)
    return np.where(same, is_test[places], _SETS.index("new"))


def write_predictions(path: Path, source_table: Path | str, data: Dataset, fit: Fit) -> int:
    """One row for each of the table's, under its line number there. Returns how many have no prediction."""
    x, lines = read_features(source_table, data)

    def rows(block: slice) -> Block:
        predictions = _predictions(fit, data.classes, x[block])
        return [_numbers(lines[block]), *map(_numbers, x[block].T), *predictions]

    header = ["line", *data.features, *_prediction_names(fit, data.classes)]
    _write(path, header, map(rows, _slices(len(x), len(header))))
    return int(np.isnan(x).any(axis=1).sum())


def write_history(path: Path, transcript: Transcript) -> None:
    """Steps and epochs count on from leg to leg, as on the cost plot."""
    experiment = transcript.legs[-1].experiment
    cost = "misclassified" if experiment.counts_mistakes else "cost"
    costs: dict[int, str] = {Column.COST: cost}
    if experiment.values.get("test_share"):
        costs[Column.TEST_COST] = f"test {cost}"
    if experiment.shape[0] > 1:
        costs |= {Column.PARTS + k: f"{cost} of {name}" for k, name in enumerate(experiment.data.classes)}
    header = ["leg", "optimizer", "step", "epoch", "updates", "evaluations", "seconds", *costs.values()]
    columns = [Column.TICK, Column.EPOCH, Column.UPDATES, Column.EVALUATIONS, Column.SECONDS, *costs]
    _write(path, header, _history(transcript, columns))


def _history(transcript: Transcript, columns: list[int]) -> Iterator[Block]:
    total = 1 + sum(curve[-1, Column.TICK] for leg in transcript.legs for curve in leg.curves)
    done, before = 0, np.zeros(len(columns))
    for index, leg in enumerate(transcript.legs):
        before[:2] = transcript.origins[index, columns[:2]]
        for runner, (experiment, curve) in enumerate(zip(leg.experiment.runners(), leg.curves, strict=True)):
            whole = len(curve) > curve[-1, Column.TICK]
            rows = iter(curve) if whole else _replayed(leg.new_run(runner), curve)
            while block := list(islice(rows, _BLOCK_CELLS // len(columns))):
                checkpoint((done + block[-1][Column.TICK]) / total)
                names = [[name] * len(block) for name in (str(index + 1), experiment["optimizer"])]
                yield [*names, *map(_numbers, (np.array(block)[:, columns] + before).T)]
            done += curve[-1, Column.TICK]


def _replayed(run: Run, curve: Floats) -> Iterator[Floats]:
    """The rows that thinning dropped, among those it kept. Only the kept ones were timed."""
    kept, length = {int(row[Column.TICK]): row for row in curve}, curve[-1, Column.TICK]
    every_step = length * run.problem.tasks[0].rows <= _REPLAY_ROWS
    yield curve[0]
    for before, after in run.replay(run.current, length):
        row = kept.get(after.tick)
        if row is None and (every_step or run.epoch(after) > run.epoch(before)):
            with np.errstate(all="ignore"):
                row = np.array(run.describe(after, np.nan))
        if row is not None:
            yield row


def _prediction_names(fit: Fit, classes: Sequence[str]) -> list[str]:
    scored = classes if fit.model.outputs > 1 else [classes[fit.model.positive]]
    kinds = ["score", "probability"] if fit.link.has_probabilities else ["score"]
    return ["predicted", *(f"{kind} of {name}" for kind in kinds for name in scored)]


def _predictions(fit: Fit, classes: Sequence[str], x: Floats) -> Block:
    scores, predicted = fit.predict(x)
    unknown = np.isnan(x).any(axis=1) | np.isnan(scores).any(axis=0)
    scores[:, unknown] = np.nan
    probabilities = fit.output_probabilities(scores)
    numbers = [*scores, *(() if probabilities is None else probabilities)]
    return [_texts([*classes, ""])[np.where(unknown, -1, predicted)].tolist(), *map(_numbers, numbers)]


def _slices(rows: int, width: int) -> Iterator[slice]:
    size = max(16, _BLOCK_CELLS // width)
    for first in range(0, rows, size):
        checkpoint(first / rows)
        yield slice(first, first + size)


def _numbers(values: Floats | Ints) -> Cells:
    """The shortest text that reads back as the same number; nothing for NaN."""
    return f"{str(values.tolist())[1:-1]}, ".replace(".0,", ",").replace("nan", "").split(", ")[:-1]


def _texts(texts: Iterable[str]) -> np.ndarray:
    return np.array([_text(text) for text in texts], object)


def _text(text: str) -> str:
    if _FORMULA.match(text) and not _NUMBER.fullmatch(text):
        text = f"'{text}"
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text


def _write(path: Path, header: list[str], blocks: Iterable[Block]) -> None:
    with replacing(path) as file:
        file.write(f"{','.join(_texts(distinct(header)))}\r\n".encode("utf-8-sig", "replace"))
        for block in blocks:
            lines = "\r\n".join(map(",".join, zip(*block, strict=True)))
            file.write(f"{lines}\r\n".encode("utf-8", "replace"))
