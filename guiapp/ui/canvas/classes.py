"""The legend of classes, which also chooses the class to draw, and adds, renames and removes them."""

from functools import partial
from itertools import count
from string import ascii_uppercase
from typing import Any

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtWidgets import QLineEdit, QMenu, QSizePolicy, QToolBar, QWidgetAction

from guiapp.ui.kit import theme
from guiapp.ui.kit.widgets import (
    Follower,
    as_menu_text,
    as_tip,
    describe,
    option,
    passing_menu,
    with_properties,
)
from guiapp.ui.plotting.markers import class_icon
from guiapp.words import tr
from guiapp.words.datasets import class_names
from guiapp.workbench.workbench import Workbench


class ClassBar(QToolBar):
    """A toolbar with a button for each class, and the menus that edit the classes."""

    def __init__(self, workbench: Workbench) -> None:
        super().__init__()
        self.setObjectName("classes")
        self.setAccessibleName(tr("Classes"))
        self._workbench = workbench
        self._shown: Any = None
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.setIconSize(QSize(1, 1) * theme.current().px(16))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._open_menu)
        Follower(self, self._refresh, workbench.edited, workbench.view_changed)

    def add_class(self) -> None:
        taken = self._workbench.experiment.data.classes
        name = next(
            name for n in count() for letter in ascii_uppercase if (name := f"{letter}{n or ''}") not in taken
        )
        if self._workbench.edit_data("add-class", lambda data: data.with_class(name)):
            self._workbench.set_view(pen=len(taken), tool="draw")

    def choose(self, label: int) -> None:
        """Choose the class to draw, and switch to the Draw tool unless Spray is in use."""
        view = self._workbench.view
        if label < len(self._workbench.experiment.data.classes):
            self._workbench.set_view(pen=label, tool="spray" if view["tool"] == "spray" else "draw")
        self._refresh()

    def fill_class_menu(self, menu: QMenu, label: int) -> None:
        workbench, many = self._workbench, len(self._workbench.experiment.data.classes) > 2
        menu.addAction(tr("Rename…"), partial(self.rename, label))
        remove = menu.addAction(tr("Remove, with its points"))
        remove.triggered.connect(
            lambda: workbench.edit_data("remove-class", lambda data: data.without_class(label))
        )
        remove.setEnabled(many)
        if many:
            picked = workbench.view["picked"] == label
            option(
                menu,
                tr("Pick out against the rest"),
                picked,
                lambda: workbench.set_view(picked=-1 if picked else label),
            )
        else:
            positive = workbench.experiment["positive"] == label
            option(menu, tr("Positive class"), positive, lambda: workbench.change(positive=label))

    def fill_classes_menu(self, menu: QMenu) -> None:
        for label, name in enumerate(class_names(self._workbench.experiment.data)):
            self.fill_class_menu(menu.addMenu(class_icon(label), as_menu_text(name)), label)
        menu.addAction(tr("Add class"), self.add_class)

    def fill_relabel_menu(self, menu: QMenu) -> None:
        for label, name in enumerate(class_names(self._workbench.experiment.data)):
            action = menu.addAction(class_icon(label), as_menu_text(name), partial(self._relabel, label))
            action.setEnabled(len(self._workbench.selection) > 0)

    def rename(self, label: int) -> None:
        popup, old = passing_menu(self), class_names(self._workbench.experiment.data)[label]
        field = describe(
            with_properties(QLineEdit(old), objectName="className"),
            tr("Class name"),
            tr("Type a name and press Enter."),
        )

        def accept() -> None:
            popup.close()
            if (name := field.text().strip()) != old:
                self._workbench.edit_data("rename-class", lambda data: data.with_class_renamed(label, name))

        field.returnPressed.connect(accept)
        action = QWidgetAction(popup)
        action.setDefaultWidget(field)
        popup.addAction(action)
        chip = self.actionGeometry(self.actions()[label]) if self.isVisible() else self.rect()
        popup.popup(self.mapToGlobal(chip.bottomLeft()))
        field.selectAll()
        field.setFocus()

    def _relabel(self, label: int) -> None:
        self._workbench.edit_data("relabel", lambda data: data.relabelled(self._workbench.selection, label))

    def _open_menu(self, at: QPoint) -> None:
        if (action := self.actionAt(at)) and action.isCheckable():
            self.fill_class_menu(menu := passing_menu(self), self.actions().index(action))
            menu.popup(self.mapToGlobal(at))

    def _refresh(self) -> None:
        experiment, view = self._workbench.experiment, self._workbench.view
        names, positive = class_names(experiment.data), experiment.values.get("positive")
        if self._shown != (names, positive):
            self._shown = names, positive
            for action in self.actions():
                self.removeAction(action)
                action.deleteLater()
            for label, name in enumerate(names):
                text = as_menu_text(name) + (" (+)" if label == positive else "")
                action = self.addAction(class_icon(label), text, partial(self.choose, label))
                action.setIconText(text)
                action.setCheckable(True)
                tip = tr("Draw points of “{name}”. Right-click to rename or remove it.", name=name)
                action.setToolTip(
                    as_tip(tr("The positive class, y = 1.") + " " + tip if label == positive else tip)
                )
                self.widgetForAction(action).setAccessibleName(name)
            add = self.addAction("+", self.add_class)
            add.setToolTip(tr("Add class"))
            self.widgetForAction(add).setAccessibleName(tr("Add class"))
            for action in self.actions():
                self.widgetForAction(action).setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for label, action in enumerate(self.actions()[:-1]):
            action.setChecked(label == view["pen"] and view["tool"] in ("draw", "spray"))
