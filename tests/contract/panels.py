"""Bringing a panel of the real window up to date."""

from PySide6.QtWidgets import QWidget


def open_panel(app, name):
    app.bench.set_view(panel=name)
    app.until(lambda: (found := app.window.findChild(QWidget, f"{name}Panel")) and found.isVisible())
    panel = app.find(f"{name}Panel")
    panel.hide()
    panel.show()  # it catches up at once, and not in a tenth of a second
    app.settle()
    return panel
