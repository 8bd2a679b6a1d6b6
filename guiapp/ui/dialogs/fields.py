"""Widgets that the parts of the import dialog share."""

from PySide6.QtWidgets import QBoxLayout, QComboBox, QWidget

from guiapp.ui.kit.widgets import column, describe, label, with_properties


def combo_box(name: str, title: str, tip: str) -> QComboBox:
    box = describe(with_properties(QComboBox(), objectName=name), title, tip)
    # A long name in the table must not widen the dialog.
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(10)
    return box


def titled(widget: QWidget) -> QBoxLayout:
    title = label(widget.accessibleName(), "muted")
    title.setBuddy(widget)
    return column(title, widget)
