"""The window without a mouse."""

from itertools import pairwise

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QSlider, QTextBrowser, QWidget

from guiapp.document.view import PANELS


def tab_round(app, key=Qt.Key.Key_Tab):
    app.canvas.setFocus()
    stops = []
    while app.canvas not in stops and len(stops) < 200:
        QTest.keyClick(app.window.focusWidget(), key)
        stops.append(app.window.focusWidget())
    return stops


@pytest.mark.parametrize("panel", PANELS)
def test_tab_reaches_every_control_and_comes_back(lab, panel):
    app = lab("four", view={"panel": panel})
    app.act("step")
    app.until(lambda: app.window.findChild(QWidget, f"{panel}Panel"))
    stops = tab_round(app)
    controls = [
        control
        for kind in (QAbstractButton, QComboBox, QSlider)
        for control in app.window.centralWidget().findChildren(kind)
        if control.isVisible() and control.isEnabled() and control.accessibleName()
    ]
    assert [control.accessibleName() for control in controls if control not in stops] == []
    assert tab_round(app, Qt.Key.Key_Backtab)[:-1] == stops[-2::-1]


def test_tab_goes_down_the_form_and_scrolls_it(lab):
    app = lab("blobs")
    app.press("more")
    stops = [stop for stop in tab_round(app) if app.window.form.isAncestorOf(stop)]
    heights = [stop.mapTo(app.window.form, stop.rect().center()).y() for stop in stops]
    assert all(later > earlier - 4 for earlier, later in pairwise(heights))
    assert not app.find("more").visibleRegion().isEmpty()


def test_a_button_that_goes_hands_the_keys_to_the_canvas(lab):
    app = lab(standardize=False, epochs=200)
    app.act("run")
    app.find("fix").setFocus()
    app.press("fix")
    assert app.find("fix").isHidden() and app.window.focusWidget() is app.canvas


def test_the_list_of_shortcuts_is_whole_and_has_only_real_keys(lab):
    app = lab()
    app.act("shortcuts")
    page = next(p for p in app.window.findChildren(QTextBrowser) if p.window() is not app.window)
    assert "Esc" in page.toPlainText() and "F14" not in page.toPlainText()
    assert page.horizontalScrollBar().maximum() == page.verticalScrollBar().maximum() == 0
