"""Choosing among the built-in data sets and surfaces, and tuning a generator."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Slot

from guiapp.core.data.generators import SHAPES
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.models import SURFACES
from guiapp.files.builtin import PRESETS, VIEWS, builtin_data, builtin_experiment
from guiapp.words import names
from guiapp.words.datasets import builtins, data_name
from guiapp.workbench.background import EditJob
from guiapp.workbench.workbench import Workbench

_OWN = "own"
_GROUP_STARTS = ("blobs", "iris", "blank")


class DataChoice(QObject):
    """What the form's data controls show and do. They are no settings of the experiment."""

    def __init__(self, workbench: Workbench, may_replace: Callable[[], bool], parent: QObject) -> None:
        super().__init__(parent)
        self._workbench, self._may_replace = workbench, may_replace
        self._job = EditJob(self)
        self._job.done.connect(self._generated)
        self._job.refused.connect(workbench.refuse)
        workbench.edited.connect(self._job.cancel)

    def options(self) -> list[Any]:
        data = self._workbench.experiment.data
        options: list[Any] = [] if data.source else [(_OWN, names.Name(data_name(data))), None]
        for key, name in builtins().items():
            if key in _GROUP_STARTS:
                options.append(None)
            options.append((key, name))
        return [*options, None, *((key, names.models()[key]) for key in SURFACES)]

    def value(self, name: str) -> Any:
        experiment = self._workbench.experiment
        source = experiment.data.source
        if name == "data":
            return experiment["model"] if experiment.is_surface else source.key if source else _OWN
        return getattr(source, name.removeprefix("data_"))

    def choose(self, name: str, value: Any) -> None:
        """Once the control's signal is over: it may be rebuilt while a question about saving is open."""
        QTimer.singleShot(0, self, partial(self._choose, name, value))

    def _choose(self, name: str, value: Any) -> None:
        workbench = self._workbench
        data = workbench.experiment.data
        own = data.source.key if data.source else _OWN
        if not self._may_replace():
            workbench.decline()
        elif name == "data" and value in SURFACES:
            workbench.edit(builtin_experiment("blank").but(model=value), "data")
        elif name == "data" and value == own and len(data):  # a surface can be opened with points behind it
            workbench.edit(Experiment(data).but(**PRESETS.get(own, {})), "data")
        elif name == "data":
            workbench.pause()  # or a short run would be over before its start was seen
            workbench.edit(builtin_experiment(value), "data")
            workbench.set_view(tool="draw" if value == "blank" else "move", **VIEWS.get(value, {}))
        elif own in SHAPES and workbench.experiment.data is data:  # a file may arrive during the question
            generator = {key: self.value(key) for key in ("count", "noise", "data_seed")} | {name: value}
            self._job.start(partial(builtin_data, own, **generator))

    @Slot(object)
    def _generated(self, data: Any) -> None:
        self._workbench.edit_data("data", lambda _: data)
