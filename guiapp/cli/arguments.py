"""From arguments to a Document, the same way for the window and for `train`."""

import argparse
from dataclasses import replace
from pathlib import Path
from typing import Any, NoReturn

from guiapp import __version__
from guiapp.core.data.dataset import Dataset
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.experiment.recipes import RECIPES
from guiapp.core.experiment.setting_table import METHOD_SETTING_NAMES, SETTINGS
from guiapp.core.models import SURFACES, TRAINABLES
from guiapp.core.refusal import Refusal
from guiapp.core.settings import Choice, Start, Switch
from guiapp.document.document import Document
from guiapp.document.view import DEFAULT_VIEW, view_after
from guiapp.files.builtin import FIRST, PRESETS, VIEWS, builtin_experiment
from guiapp.files.tables import Options, Reading, read_table
from guiapp.files.tables.categories import identity
from guiapp.files.tables.cells import Notation
from guiapp.words import names, tr

_OPTIONS = {setting.name: setting for setting in SETTINGS.values() if setting.name != "draw"}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def parse(words: list[str], training: bool) -> argparse.Namespace:
    parser = _Parser(
        prog="boundary-lab train" if training else "boundary-lab",
        description=tr("Train a classifier and print a report.")
        if training
        else tr("Open the window. “boundary-lab train FILE” trains without one."),
    )
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help=tr("A table or a saved experiment."))
    add("--version", action="version", version=__version__)
    add(
        "--data",
        choices=PRESETS,
        metavar="NAME",
        help=tr("Built-in data: {names}.", names=", ".join(PRESETS)),
    )
    add("--recipe", choices=RECIPES, help=tr("One text's settings; other options override them."))
    add("--label", metavar="COL", help=tr("The column of classes, by name or by number from 1."))
    add("--features", metavar="COL,COL", help=tr("The columns to learn from, by name or by number from 1."))
    add("--sheet", help=tr("The sheet of a workbook."))
    add("--separator", help=tr("The character between cells."))
    add("--decimal", choices=".,", metavar="MARK", help=tr("The decimal mark: a point or a comma."))
    add("--encoding", help=tr("The text's encoding, such as utf-8 or gbk."))
    add(
        "--header", action=argparse.BooleanOptionalAction, help=tr("Whether the first row names the columns.")
    )
    for name, setting in _OPTIONS.items():
        flag, tip = "--" + name.replace("_", "-"), names.settings().get(name, names.Name(name)).tip
        if isinstance(setting, Switch):
            add(flag, action=argparse.BooleanOptionalAction, help=tip)
        elif isinstance(setting, Choice):
            choices = (*setting.choices, "V,V,…") if isinstance(setting, Start) else setting.choices
            add(flag, metavar="|".join(choices), help=tip)
        elif training and name == "rivals":
            parser.set_defaults(rivals=None)
        else:
            add(flag, help=tip)
    if training:
        add(
            "--predict",
            action="append",
            default=[],
            metavar="X,X",
            help=tr("Classify this point; repeatable."),
        )
        add("--json", action="store_true", help=tr("Print one JSON object."))
    else:
        add("--from-desktop", action="store_true", help=argparse.SUPPRESS)  # no one is reading stderr
        add("--run", action="store_true", help=tr("Start training at full speed."))
    arguments = parser.parse_args(_join_negative_values(words))
    sources = bool(arguments.file) + bool(arguments.data)
    if sources > 1 or (training and not sources and arguments.model not in SURFACES):
        parser.error(tr("Give either a FILE or --data NAME."))
    return arguments


def build(arguments: argparse.Namespace, training: bool) -> tuple[Document, Reading | None]:
    reading, saved = None, None
    if arguments.file and arguments.file.suffix.lower() == ".blab":
        from guiapp.files.blab import open_document

        saved = open_document(arguments.file)
        experiment = saved.experiment
    elif arguments.file and arguments.file.suffix.lower() == ".blesson" and not training:
        experiment = builtin_experiment(FIRST)  # the window opens the lesson itself
    elif arguments.file:
        reading = read_table(arguments.file, _table_options(arguments))
        experiment = Experiment(reading.data)
    else:
        experiment = builtin_experiment(arguments.data or FIRST)
    if not reading and _table_options(arguments) != Options():
        raise Refusal("table-options-only")
    changes = {name: value for name in _OPTIONS if (value := getattr(arguments, name)) is not None}
    if "positive" in changes:
        changes["positive"] = _class_index(experiment.data, changes["positive"])
    if arguments.recipe:
        experiment = experiment.but(**RECIPES[arguments.recipe])
        if changes.get("start") == "random" and experiment["start"] == "uniform":
            del changes["start"]
    elif training and reading:
        experiment = experiment.but(start="zeros")
    experiment = _apply(experiment, changes)
    if not saved:
        view = {**view_after(DEFAULT_VIEW, None, experiment), **VIEWS.get(arguments.data, {})}
        return Document(experiment, view=view), reading
    changed = changes or arguments.recipe
    return replace(saved, experiment=experiment, transcript=None) if changed else saved, None


def _apply(experiment: Experiment, changes: dict[str, Any]) -> Experiment:
    """An option that would be ignored is refused, unless it asks for what happens anyway."""
    model = TRAINABLES.get(changes.get("model", ""), experiment.model_type)
    deciding = {"model", "optimizer", *(setting.name for setting in model.settings)}  # which others apply
    shaped = experiment.but(**{name: value for name, value in changes.items() if name in deciding})
    classes = len(experiment.data.classes)
    for name in sorted(changes.keys() - shaped.settings.keys()):
        if (
            name in ("gradient", "l2", "bias")
            and _OPTIONS[name].read(changes[name]) == _OPTIONS[name].default
        ):
            del changes[name]
        elif name == "threshold" and classes > 2:
            raise Refusal("threshold-of-many", count=classes)
        elif name not in METHOD_SETTING_NAMES:
            raise Refusal("unused-by-model", setting=name, model=shaped["model"])
    return experiment.but(**changes)


def _table_options(arguments: argparse.Namespace) -> Options:
    features = arguments.features
    return Options(
        sheet=arguments.sheet,
        separator=arguments.separator and arguments.separator.replace("\\t", "\t"),
        header=arguments.header,
        encoding=arguments.encoding,
        decimal=arguments.decimal,
        label=arguments.label,
        features=None
        if features is None
        else tuple(c.strip() for c in features.replace("，", ",").split(",")),
    )


def _class_index(data: Dataset, name: str) -> int:
    if len(data.classes) != 2:
        raise Refusal("positive-of-many", count=len(data.classes))
    if name in data.classes:
        return data.classes.index(name)
    for index, known in enumerate(data.classes):
        if identity(known, Notation(".")) == identity(name, Notation(".")):
            return index
    raise Refusal("unknown-class", name=name, classes=", ".join(data.classes))


def _join_negative_values(words: list[str]) -> list[str]:
    """argparse would take the -3,1,1 of `--start -3,1,1` for an option."""
    joined: list[str] = []
    for word in words:
        negative = word[:1] == "-" and (word[1:2].isdigit() or word[1:2] == ".")
        if negative and joined and joined[-1].startswith("--") and "=" not in joined[-1]:
            joined[-1] += "=" + word
        else:
            joined.append(word)
    return joined
