"""Steps that the tests of opening and of saving share."""

from PySide6.QtWidgets import QPushButton

from guiapp.ui.dialogs.import_table import ImportDialog

PEOPLE = "age;fare;sex;fate\n30;1;m;lost\n40;9;f;saved\n?;3;m;saved\n20;2;f;lost\n25;8;m;saved\n"


def draw(app, place=(50, 50)):
    app.act("draw")
    app.drag(place)


def preview(app):
    app.until(lambda: app.window.findChild(ImportDialog))
    app.settle()
    return app.window.findChild(ImportDialog)


def accept(app):
    preview(app).findChild(QPushButton, "ok").click()
    app.settle()
    app.find("canvas")  # which clears the dialog away


def rows(app):
    return len(app.bench.experiment.data)
