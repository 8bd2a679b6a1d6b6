"""The settings, down the left of the window. Only those that apply are shown."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QPushButton, QSlider, QWidget

from guiapp.core.data.features import all_terms, term_name
from guiapp.core.data.generators import SHAPES
from guiapp.core.experiment.experiment import Experiment
from guiapp.core.experiment.recipes import RECIPES
from guiapp.core.methods import METHODS
from guiapp.core.models import MODELS
from guiapp.core.settings import Choice, Number, Setting, Switch
from guiapp.files.builtin import GENERATOR_SETTINGS
from guiapp.ui.form.data_choice import DataChoice
from guiapp.ui.kit import editors
from guiapp.ui.kit.editors import Commit, Editor
from guiapp.ui.kit.theme import GAP
from guiapp.ui.kit.widgets import (
    Follower,
    button,
    column,
    container,
    describe,
    empty,
    label,
    link,
    menu_button,
    row,
)
from guiapp.ui.services.commands import Commands
from guiapp.words import names, tr
from guiapp.words.datasets import class_names
from guiapp.words.names import Name
from guiapp.workbench.workbench import Workbench

_MOST_TICKS = 1000


class FormState(QObject):
    """What outlives the form's widgets. `only` limits it to some controls, for a lesson."""

    changed = Signal()
    more = False
    only: Collection[str] | None = None

    def set(self, **values: Any) -> None:
        vars(self).update(values)
        self.changed.emit()


def sections(experiment: Experiment) -> dict[str, list[str]]:
    """The names of the controls that apply, under their headings."""
    source, has_data = experiment.data.source, not experiment.is_surface
    generator = [s.name for s in GENERATOR_SETTINGS] if has_data and source and source.key in SHAPES else []
    model = [s.name for s in experiment.model_type.settings]
    optimizer = [s.name for s in experiment.method.settings]
    groups = {
        tr("Data"): ["data", *generator, "standardize", "test_share", "positive"],
        tr("Model"): ["model", "degree", "terms", *model] if has_data else [],
        tr("Training"): ["optimizer", *optimizer, "rivals", "start", "seed"],
    }
    known = {"data", *generator, *experiment.settings} - (
        {"rivals"} if len(experiment.optimizers()) < 2 else set()
    )
    return {title: [name for name in group if name in known] for title, group in groups.items()}


def control_name(name: str) -> Name:
    return (
        Name(tr("Data"), tr("Built-in data, or a surface with no data."))
        if name == "data"
        else names.settings()[name]
    )


class Form(QWidget):
    """A control for each setting that applies, made from its declaration."""

    def __init__(
        self, workbench: Workbench, commands: Commands, data: DataChoice, state: FormState, presenting: bool
    ) -> None:
        super().__init__()
        self.setObjectName("form")
        self._workbench, self._commands, self._data, self._state = workbench, commands, data, state
        self._presenting = presenting
        self._chosen: object = None
        self._rows: dict[str, tuple[Any, QWidget, Editor]] = {}
        self._order: list[QWidget] = []
        recipes = menu_button(
            tr("Recipes"),
            tr("Apply one of the texts' settings to this data."),
            lambda menu: menu.addActions([commands[name] for name in RECIPES]),
        )
        recipes.setProperty("role", "link")
        self._extras = (
            button(commands["open"], role="link"),
            recipes,
            button(commands["new_start"], role="link"),
        )
        titles = sections(workbench.experiment)
        self._headings = [
            container(row(label(title.upper(), "heading"), None, extra))
            for title, extra in zip(titles, self._extras, strict=True)
        ]
        tip = tr("Show or hide the less common settings.")
        self._more = link("more", tr("More"), tip, lambda: state.set(more=not state.more))
        self._body = column(gap=6)
        self.setLayout(layout := column(self._body, row(self._more, None), None, gap=6))
        layout.setContentsMargins(12, 4, 12, 4)
        for heading in self._headings:
            heading.setParent(self)
        Follower(self, self._refresh, workbench.edited, state.changed)
        Follower(self, self._show_rate, workbench.derived)

    def control(self, name: str) -> QWidget | None:
        return self._rows[name][1] if name in self._rows else None

    @property
    def _only(self) -> Collection[str] | None:
        return (
            self._workbench.view["kept"]
            if self._presenting and self._state.only is None
            else self._state.only
        )

    def _refresh(self) -> None:
        experiment, only = self._workbench.experiment, self._only
        if self._workbench.in_gesture and experiment.chosen == self._chosen:
            return  # points are being dragged, and every millisecond is the canvas's
        self._chosen = experiment.chosen
        groups = [[name for name in group if self._is_shown(name)] for group in sections(experiment).values()]
        old, self._rows, order = self._rows, {}, []
        for index, (heading, group) in enumerate(zip(self._headings, groups, strict=True)):
            heading.setVisible(bool(group) and only is None)
            heading.setContentsMargins(0, GAP * bool(index), 0, 0)
            order.append(heading)
            for name in group:
                kind = experiment.settings.get(name), self._options(name)
                self._rows[name] = (
                    old.pop(name) if name in old and old[name][0] == kind else self._row(name, kind)
                )
                self._rows[name][2].show(self._value(name))
                order.append(self._rows[name][1])
        for _, widget, _ in old.values():
            widget.hide()
            widget.deleteLater()
        if order != self._order:
            self._arrange(order)
        self._extras[-1].setVisible("start" in experiment.settings)
        self._more.setVisible(only is None)
        self._more.setText(tr("Fewer settings") if self._state.more else tr("More settings"))

    def _show_rate(self) -> None:
        if "rate" in self._rows and "rate" in self._workbench.experiment.settings:
            self._rows["rate"][2].show(self._value("rate"))

    def _arrange(self, order: list[QWidget]) -> None:
        self._order = order
        empty(self._body)
        for widget in order:
            self._body.addWidget(widget)

    def _is_shown(self, name: str) -> bool:
        """A setting under More comes out once it has been changed, so that nothing acts unseen."""
        experiment = self._workbench.experiment
        if self._only is not None:
            return name in self._only
        setting = experiment.settings.get(name)
        if setting is None or not setting.advanced or self._state.more:
            return True
        curved = name == "terms" and experiment["degree"] > 1
        return curved or experiment[name] != experiment.default(experiment.key(name))

    def _value(self, name: str) -> Any:
        experiment = self._workbench.experiment
        if name not in experiment.settings:
            return self._data.value(name)
        if name == "rate":
            return self._workbench.in_force(name)
        if name == "terms":
            return [term_name(term) for term in experiment.terms if term]
        return "typed" if name == "start" and not isinstance(experiment[name], str) else experiment[name]

    def _options(self, name: str) -> list[Any]:
        experiment = self._workbench.experiment
        setting, optimizer = experiment.settings.get(name), experiment["optimizer"]
        if name == "data":
            return self._data.options()
        if name == "model":
            return [(key, names.models()[key]) for key in MODELS]
        if name in ("optimizer", "rivals"):
            offered = [
                key for key in experiment.optimizers() if not METHODS[key].is_direct or key == optimizer
            ]
            return [
                (key, names.optimizers()[key]) for key in offered if name == "optimizer" or key != optimizer
            ]
        if name == "positive":
            return [(index, Name(text)) for index, text in enumerate(class_names(experiment.data))]
        if name == "terms":
            terms = (
                experiment.terms if experiment["degree"] > 2 and len(experiment.data.features) > 8 else None
            )
            terms = terms or all_terms(len(experiment.data.features), experiment["degree"])
            return (
                [(term_name(t), Name(names.term_text(t))) for t in terms if t]
                if len(terms) <= _MOST_TICKS
                else []
            )
        if isinstance(setting, Choice):
            typed = [("typed", Name(tr("By hand")))] if self._value(name) == "typed" else []
            barred = None if experiment.model_type.can_start_from_zeros else "zeros"
            offered = [choice for choice in setting.choices if (name, choice) != ("start", barred)]
            return [(choice, Name(names.choices().get(choice, choice))) for choice in offered] + typed
        return []

    def _row(self, name: str, kind: tuple[Setting | None, list[Any]]) -> tuple[Any, QWidget, Editor]:
        setting, options = kind
        text, tip = control_name(name)
        commit = partial(self._commit if setting else self._data.choose, name)
        editor = self._editor(name, setting, options, commit)
        editor.widget.setObjectName(name if name in ("data", "model", "optimizer") else f"{name}Setting")
        for part in (
            editor.widget,
            *editor.widget.findChildren(QSlider),
            *editor.widget.findChildren(QLineEdit),
        ):
            describe(part, text, tip)
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        if name in ("data", "model", "optimizer") or isinstance(setting, Switch):
            grid.addWidget(editor.widget)
        else:
            grid.addWidget(title := describe(label(text, "muted", wrap=True), text, tip), 0, 0)
            grid.addWidget(editor.widget, 0, 1)
            title.setFixedWidth(title.fontMetrics().averageCharWidth() * 9)
        if name == "terms" and isinstance(editor.widget, QPushButton):
            editor.widget.setEnabled(bool(options))
        return kind, container(grid), editor

    def _editor(self, name: str, setting: Setting | None, options: list[Any], commit: Commit) -> Editor:
        summaries: dict[str, Callable[[int], str]] = {
            "terms": lambda n: tr("{n} of {total}", n=n, total=max(n, len(options))),
            "rivals": lambda n: tr("{n} runners", n=n + 1) if n else tr("No rivals"),
        }
        if name in summaries:
            return editors.ticks(options, summaries[name], commit)
        if options:
            return editors.selector(options, commit)
        if isinstance(setting, Switch):
            return editors.switch(control_name(name).text, commit)
        if isinstance(setting, Number) and (setting.log_slider or name == "degree"):
            return editors.slider_with_field(setting, commit, self._workbench)
        return editors.field(commit, zero=tr("All rows") if name == "batch" else "")

    def _commit(self, name: str, value: Any) -> None:
        if name == "terms" and not value:
            value = ("1",)  # an empty list would mean all of them
        self._workbench.change(**{name: value})
        self._refresh()
