"""The middle of the window: the tools, the canvas or what stands in for it, and the banner."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QGridLayout, QMenu, QStackedWidget, QWidget

from guiapp.document.view import TOOLS
from guiapp.ui.canvas.canvas import Canvas
from guiapp.ui.canvas.classes import ClassBar
from guiapp.ui.canvas.gallery import Gallery
from guiapp.ui.kit.theme import GAP
from guiapp.ui.kit.widgets import (
    Follower,
    as_menu_text,
    button,
    column,
    container,
    live_menu,
    menu_button,
    option,
    passing_menu,
    row,
)
from guiapp.ui.panels.landscape import LandscapePlot
from guiapp.ui.services.commands import Commands
from guiapp.ui.shell.banner import Banner
from guiapp.words import tr
from guiapp.words.datasets import class_names, feature_names
from guiapp.workbench.workbench import Workbench

_CLASSES_BESIDE_TOOLS = 4  # more get a row of their own


class Stage(QWidget):
    """The toolbar and class legend, the main plot under them, and the banner."""

    def __init__(self, workbench: Workbench, commands: Commands, presenting: bool) -> None:
        super().__init__()
        self.setObjectName("stage")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._workbench, self._commands = workbench, commands
        self.canvas, self.classes = Canvas(workbench), ClassBar(workbench)
        self.canvas.menu_wanted.connect(self._open_menu)
        self._add_commands()
        self._gallery, self._stack = Gallery(workbench), QStackedWidget()
        self._landscape: QWidget | None = None
        self._stack.addWidget(self.canvas)
        self._stack.addWidget(self._gallery)
        self._tools = tools = container(row(*(button(commands[tool], text=False) for tool in TOOLS), gap=2))
        show = menu_button(tr("Show"), tr("Choose the axes, and what is drawn on them."), self.fill_show_menu)
        show.setObjectName("show")
        extras = container(row(*(button(commands[name], text=False) for name in ("pin", "fit")), gap=2))
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(4)
        self._grid.setVerticalSpacing(0)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setColumnStretch(1, 1)
        for place, widget in (0, tools), (2, show), (3, extras):
            self._grid.addWidget(widget, 0, place)
        self._bar = container(self._grid)
        self._crowded: bool | None = None
        self.setLayout(layout := column(self._bar, self._stack, Banner(workbench), margin=GAP, gap=4))
        layout.setStretch(1, 1)
        for widget in (tools, extras) if presenting else ():
            widget.hide()
        Follower(self, self._refresh, workbench.framed, workbench.view_changed)

    @property
    def picture(self) -> QWidget:
        """The main plot on show: the canvas, the gallery of pins or a surface's landscape."""
        return self._stack.currentWidget() or self.canvas

    def fill_show_menu(self, menu: QMenu) -> None:
        workbench, view = self._workbench, self._workbench.view
        data = workbench.experiment.data
        for text, standard in (tr("Raw axes"), False), (tr("Standardised axes"), True):
            chosen = view["standard_axes"] == standard and not view["components"]
            option(
                menu,
                text,
                chosen,
                partial(workbench.set_view, standard_axes=standard, components=False, zoom=()),
            )
        if len(data.features) > 2:
            choose = partial(workbench.set_view, components=True, zoom=())
            option(menu, tr("Principal components"), view["components"], choose)
        for axis, title in enumerate((tr("Across"), tr("Up")) if len(data.features) > 1 else ()):
            live_menu(menu.addMenu(title), partial(self._fill_columns, axis))
        if len(data.classes) > 2:
            menu.addSeparator()
            regions = {
                "winner": tr("Winning regions"),
                "each": tr("Each class's own boundary"),
                "claims": tr("Claimed by none or several"),
            }
            for name, text in regions.items() if workbench.experiment.shape[0] > 1 else ():
                option(
                    menu, text, view["regions"] == name, partial(workbench.set_view, regions=name, picked=-1)
                )
            picks = menu.addMenu(tr("Pick out one class"))
            for label, name in enumerate((tr("None"), *class_names(data)), -1):
                option(
                    picks,
                    as_menu_text(name),
                    view["picked"] == label,
                    partial(workbench.set_view, picked=label),
                )
        menu.addSeparator()
        menu.addActions([self._commands["side_by_side"], self._commands["refit"]])

    def _add_commands(self) -> None:
        add, canvas, standard = self._commands.add, self.canvas, QKeySequence.StandardKey
        add("fit", tr("Fit to points"), canvas.fit_points, tr("Zoom to show every point."), ["F"], "fit")
        add("zoom_in", tr("Zoom in"), partial(canvas.zoom, 0.8), keys=[standard.ZoomIn, "Ctrl+="])
        add("zoom_out", tr("Zoom out"), partial(canvas.zoom, 1.25), keys=[standard.ZoomOut])
        for key, way in {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}.items():
            add(f"pointer{key}", "", partial(canvas.nudge, *way), keys=[f"Ctrl+{key}"])
        for label in range(9):
            add(f"pen{label}", "", partial(self.classes.choose, label), keys=[str(label + 1)])

    def _fill_columns(self, axis: int, menu: QMenu) -> None:
        view = self._workbench.view
        for index, name in enumerate(feature_names(self._workbench.experiment.data)):
            columns = list(view["columns"])
            if index in columns and columns[axis] != index:
                columns.reverse()  # one column on both axes would show nothing
            columns[axis] = index
            choose = partial(self._workbench.set_view, columns=columns, components=False, zoom=())
            option(
                menu, as_menu_text(name), view["columns"][axis] == index and not view["components"], choose
            )

    def _open_menu(self, at: QPoint) -> None:
        menu = passing_menu(self)
        if len(self._workbench.selection):
            self.classes.fill_relabel_menu(menu.addMenu(tr("Relabel as")))
            menu.addAction(self._commands["delete"])
            menu.addSeparator()
        menu.addAction(self._commands["fit"])
        self.fill_show_menu(menu)
        menu.popup(at)

    def _refresh(self) -> None:
        if (frame := self._workbench.frame) is None:
            return
        if (crowded := len(frame.projected.data.classes) > _CLASSES_BESIDE_TOOLS) != self._crowded:
            self._crowded = crowded
            self._grid.removeWidget(self.classes)
            self._grid.addWidget(self.classes, *((1, 0, 1, 4) if crowded else (0, 1, 1, 1)))
        has_data = not frame.experiment.is_surface
        if not has_data and self._landscape is None:
            self._landscape = LandscapePlot(self._workbench)
            self._stack.addWidget(self._landscape)
        has_pins = any(pin.fit_over(frame.projected.data) for pin in frame.pins)
        comparing = self._workbench.view["side_by_side"] and has_pins
        self._bar.setVisible(has_data)
        self._tools.setEnabled(not comparing)  # the small canvases are only to look at
        wanted = (self._gallery if comparing else self.canvas) if has_data else self._landscape
        self._stack.setCurrentWidget(wanted or self.canvas)
