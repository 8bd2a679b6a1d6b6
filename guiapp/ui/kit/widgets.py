"""Small widgets, layouts and menus that many views share."""

import html
from collections.abc import Callable
from time import perf_counter
from typing import TypeVar

import shiboken6
from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer, SignalInstance, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QBoxLayout, QLabel, QLayout, QMenu, QScrollArea, QToolButton, QWidget

from guiapp.ui.kit import theme
from guiapp.ui.kit.theme import GAP

W = TypeVar("W", bound=QObject)


class Follower(QObject):
    """Calls `refresh` on each signal while the widget can be seen, so that a hidden view costs nothing.

    With `at_most`, calls come no more often than that many a second; the last one is never lost.
    """

    def __init__(
        self, widget: QWidget, refresh: Callable[[], None], *signals: SignalInstance, at_most: float = 0
    ) -> None:
        super().__init__(widget)
        self._widget, self._refresh = widget, refresh
        self._interval, self._last = 1 / at_most if at_most else 0, 0.0
        self._later = QTimer(self, singleShot=True, interval=round(1000 * self._interval))
        self._later.timeout.connect(self._call)
        widget.installEventFilter(self)
        for signal in signals:
            signal.connect(self._throttle)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self._call()
        return False

    @Slot()
    def _throttle(self) -> None:
        if perf_counter() - self._last >= self._interval:
            self._call()
        elif not self._later.isActive():
            self._later.start()

    @Slot()
    def _call(self) -> None:
        self._later.stop()
        if self._widget.isVisible():
            self._last = perf_counter()
            self._refresh()


def with_properties(made: W, **properties: object) -> W:
    """Set Qt properties on `made`. Constructors take them too, but their stubs omit inherited ones."""
    for name, value in properties.items():
        made.setProperty(name, value)
    return made


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """A plain-text label. The roles are "heading", "muted", "strong" and "figure"."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setProperty("role", role)
    return made


def describe(widget: W, name: str, tip: str) -> W:
    return with_properties(widget, accessibleName=name, toolTip=as_tip(tip))


def as_tip(text: str) -> str:
    """Escape text for a tooltip, so that Qt never takes it for markup and lets it wrap."""
    return f"<p>{html.escape(text)}</p>" if text else ""


def as_menu_text(text: str) -> str:
    """Shorten and escape a user's text for a menu or a button."""
    return (text if len(text) <= 32 else text[:31] + "…").replace("&", "&&").replace("\t", " ")


def button(action: QAction, text: bool = True, role: str = "") -> QToolButton:
    made = QToolButton()
    made.setDefaultAction(action)
    made.setAccessibleName(action.iconText())
    made.setProperty("role", role)
    made.setIconSize(QSize(1, 1) * theme.current().px(18))
    styles = Qt.ToolButtonStyle
    with_text = styles.ToolButtonTextOnly if action.icon().isNull() else styles.ToolButtonTextBesideIcon
    made.setToolButtonStyle(with_text if text else styles.ToolButtonIconOnly)
    return made


def link(name: str, text: str, tip: str, act: Callable[[], object] | None = None) -> QToolButton:
    made = describe(with_properties(QToolButton(), objectName=name, text=text, role="link"), text, tip)
    if act:
        made.clicked.connect(lambda: act())
    return made


def passing_menu(parent: QWidget) -> QMenu:
    """A menu that deletes itself when it closes."""
    menu = QMenu(parent)
    menu.aboutToHide.connect(menu.deleteLater)
    return menu


def menu_button(text: str, tip: str, fill: Callable[[QMenu], None]) -> QToolButton:
    made = describe(
        with_properties(QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup), text=text),
        text,
        tip,
    )
    made.setMenu(menu := live_menu(QMenu(made), fill))
    menu.aboutToHide.connect(lambda: made.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False))  # Qt forgets
    return made


def live_menu(menu: QMenu, fill: Callable[[QMenu], None]) -> QMenu:
    """Have `fill` rebuild the menu each time it opens."""

    def refill() -> None:
        menu.clear()
        for submenu in menu.findChildren(QMenu):
            submenu.deleteLater()
        fill(menu)

    menu.setToolTipsVisible(True)
    menu.aboutToShow.connect(refill)
    return menu


def option(menu: QMenu, text: str, chosen: bool, choose: Callable[[], object], tip: str = "") -> QAction:
    action = menu.addAction(text)
    action.setCheckable(True)
    action.setChecked(chosen)
    action.setToolTip(as_tip(tip))
    action.triggered.connect(lambda: choose())
    return action


def row(*items: QWidget | QLayout | None, margin: int = 0, gap: int = GAP) -> QBoxLayout:
    """A horizontal layout of the items. None is a stretch."""
    return _box(QBoxLayout.Direction.LeftToRight, items, margin, gap)


def column(*items: QWidget | QLayout | None, margin: int = 0, gap: int = GAP) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, items, margin, gap)


def empty(layout: QLayout) -> None:
    """Delete a layout's items. One left alive would take its widget's size changes from the next one."""
    while item := layout.takeAt(0):
        shiboken6.delete(item)


def container(layout: QLayout, name: str = "") -> QWidget:
    widget = with_properties(QWidget(), objectName=name)
    widget.setLayout(layout)
    return widget


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(content)
    content.setAutoFillBackground(False)
    return area


def _box(
    direction: QBoxLayout.Direction, items: tuple[QWidget | QLayout | None, ...], margin: int, gap: int
) -> QBoxLayout:
    box = QBoxLayout(direction)
    box.setContentsMargins(margin, margin, margin, margin)
    box.setSpacing(gap)
    for item in items:
        if item is None:
            box.addStretch(1)
        elif isinstance(item, QWidget):
            box.addWidget(item)
        else:
            box.addLayout(item)
    return box
