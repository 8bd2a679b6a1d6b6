"""The slider for a setting that is a share: the threshold, or the test share."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from guiapp.ui.kit import editors, theme
from guiapp.ui.kit.widgets import Follower, describe, label, row
from guiapp.words.names import settings
from guiapp.workbench.workbench import Workbench

TITLE_WIDTH = 84


class ShareSlider(QWidget):
    """It stops at these percentages and takes any typed value. It hides where the setting does not apply."""

    def __init__(self, workbench: Workbench, name: str, stops: range, panel: QWidget) -> None:
        super().__init__(panel)
        self._workbench, self._name, self._stops = workbench, name, stops
        (text, tip), px = settings()[name], theme.current().px
        self._slider = describe(editors.Slider(), text, tip)
        self._slider.setObjectName(name)
        self._slider.setMaximum(len(stops) - 1)
        self._slider.valueChanged.connect(lambda index: self._commit(stops[index] / 100))
        self._slider.as_one_edit(workbench, name)
        self._typed = editors.field(self._commit)
        describe(self._typed.widget, text, tip).setObjectName(f"{name}Field")
        self._typed.widget.setFixedWidth(px(60))
        title = describe(label(text, "muted"), text, tip)
        title.setMinimumWidth(px(TITLE_WIDTH))
        self.setLayout(row(title, self._slider, self._typed.widget))
        Follower(panel, self._refresh, workbench.edited)

    def _commit(self, value: float | str) -> None:
        self._workbench.change(**{self._name: value})

    def _refresh(self) -> None:
        value = self._workbench.experiment.values.get(self._name)
        self.setVisible(value is not None)
        if value is not None:
            self._typed.show(value)
            with QSignalBlocker(self._slider):
                self._slider.setValue(round((100 * value - self._stops.start) / self._stops.step))


def threshold_slider(workbench: Workbench, panel: QWidget) -> ShareSlider:
    return ShareSlider(workbench, "threshold", range(1, 100), panel)
