"""The landscape, with the choice of plane above it and what must be known of it below."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QSpinBox, QWidget

from guiapp.core.experiment.experiment import Experiment
from guiapp.core.models import Trainable
from guiapp.core.settings import Effect
from guiapp.ui.explain import explainer_of
from guiapp.ui.kit import editors, theme
from guiapp.ui.kit.editors import Editor
from guiapp.ui.kit.widgets import Follower, column, container, describe, label, row
from guiapp.ui.panels.landscape.plot import LandscapePlot, chosen_parameters, shown_part
from guiapp.ui.panels.landscape.wording import notes, parameter_name
from guiapp.words import tr
from guiapp.words.datasets import class_names
from guiapp.words.names import Name
from guiapp.workbench.workbench import Workbench

_MOST_LISTED = 150  # parameters; of more, one is chosen by its number
_PAINTS_A_SECOND = 24  # that is, every third frame: the canvas comes first


class LandscapePanel(QWidget):
    """The LandscapePlot, with its choice of parameters and of class."""

    def __init__(self, workbench: Workbench) -> None:
        super().__init__()
        self._workbench = workbench
        self._plot = LandscapePlot(workbench, _PAINTS_A_SECOND)
        self._follow = editors.switch(tr("Follow path"), self._follow_path)
        tip = tr("Show the plane in which the path moves most, or else two parameters of your choice.")
        describe(self._follow.widget, tr("Follow path"), tip).setObjectName("landscapeFollow")
        self._axes: list[Editor] = []
        self._classes: Editor | None = None
        self._offered: object = None
        self._choices = row(self._follow.widget, gap=4)
        self._choices.addStretch()
        self._choices.setContentsMargins(12, 6, 14, 0)
        self._bar = container(self._choices)
        self._bar.setFixedHeight(theme.current().px(34))  # with or without selectors, so that nothing jumps
        self._notes = label(role="muted", wrap=True)
        self._notes.setObjectName("landscapeNotes")
        self._notes.setFont(theme.font(11))
        self._notes.setContentsMargins(12, 0, 12, 6)
        self._notes.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._notes.setMinimumHeight(2 * self._notes.fontMetrics().lineSpacing() + 8)
        self.setLayout(layout := column(self._bar, self._plot, self._notes, gap=0))
        layout.setStretch(1, 1)
        Follower(self, self._refresh, workbench.view_changed, self._plot.contours_changed)

    def _refresh(self) -> None:
        frame, contour_map = self._workbench.frame, self._plot.contour_map
        problem = frame.problem if frame else None
        for side in "left", "bottom":
            self._plot.getAxis(side).setOpacity(
                contour_map is not None
            )  # hiding them would change the aspect
        if frame is None or problem is None:
            self._bar.hide()
            self._notes.setText(tr("There is no cost to show until there is something to train."))
            return
        if not problem.objectives:
            self._bar.hide()
            self._notes.setText(tr("This model has no parameters θ, and so no landscape."))
            return
        experiment, along = frame.experiment, chosen_parameters(self._workbench)
        self._offer(experiment, problem.model)
        self._follow.show(not along)
        for axis, editor in enumerate(self._axes):
            editor.widget.setVisible(bool(along))
            editor.show(along[axis] if along else axis)
        if self._classes:
            self._classes.show(shown_part(self._workbench))
        self._follow.widget.setVisible(bool(self._axes))
        self._bar.setVisible(bool(self._axes or self._classes))
        self._notes.setText(
            notes(experiment, contour_map.plane) if contour_map else tr("Working out the contours…")
        )

    def _offer(self, experiment: Experiment, model: Trainable) -> None:
        data, (parts, size) = experiment.data, model.shape
        structure = [experiment[s.name] for s in model.settings if s.effect == Effect.RESTART]
        offer = model.name, model.shape, experiment.terms, structure, data.features, data.classes
        if offer == self._offered:
            return
        self._offered = offer
        for editor in filter(None, (*self._axes, self._classes)):
            editor.widget.hide()
            editor.widget.deleteLater()
        self._axes = [self._axis(axis, experiment, model) for axis in range(2 if size > 2 else 0)]
        self._classes = self._class_choice(experiment) if parts > 1 else None
        for editor in filter(None, (*self._axes, self._classes)):
            self._choices.addWidget(editor.widget)

    def _axis(self, axis: int, experiment: Experiment, model: Trainable) -> Editor:
        size, commit = model.shape[1], partial(self._choose, axis)
        names = explainer_of(model).parameters
        if size <= _MOST_LISTED:
            options = [(i, Name(names.symbol(i), parameter_name(experiment, model, i))) for i in range(size)]
            editor = editors.selector(options, commit)
        else:
            first = names.first_number
            box = QSpinBox(prefix=f"{names.letter} ", minimum=first, maximum=size - 1 + first)
            box.setKeyboardTracking(False)
            box.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
            box.valueChanged.connect(lambda value: commit(value - first))

            def show(index: int) -> None:
                with QSignalBlocker(box):
                    box.setValue(index + first)

            editor = Editor(box, show)
        editor.widget.setFixedWidth(theme.current().px(62 if size <= _MOST_LISTED else 68))
        name, tip = (
            (tr("Across"), tr("The parameter on the horizontal axis.")),
            (tr("Up"), tr("The parameter on the vertical axis.")),
        )[axis]
        describe(editor.widget, name, tip).setObjectName(f"landscapeAxis{axis}")
        return editor

    def _class_choice(self, experiment: Experiment) -> Editor:
        options = [(k, Name(name)) for k, name in enumerate(class_names(experiment.data))]
        editor = editors.selector(options, lambda k: self._workbench.set_view(picked=k))
        editor.widget.setFixedWidth(theme.current().px(104))
        tip = tr("Each class has its own classifier against the rest, and so its own landscape.")
        describe(editor.widget, tr("Class"), tip).setObjectName("landscapeClass")
        return editor

    def _follow_path(self, follow: bool) -> None:
        first = int(() in self._workbench.experiment.terms)  # two weights say more than a bias and one
        self._workbench.set_view(landscape=() if follow else (first, first + 1))

    def _choose(self, axis: int, index: int) -> None:
        along = list(chosen_parameters(self._workbench) or (0, 1))
        if along[1 - axis] == index:
            along.reverse()  # one parameter on both axes would show nothing
        along[axis] = index
        self._workbench.set_view(landscape=along)
