"""Opening tables and experiments, through the real window."""

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QFileOpenEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QListWidget, QPlainTextEdit

from guiapp.core.experiment.experiment import Experiment
from guiapp.files.tables import Options, read_table
from tests.ui.filing import PEOPLE, accept, draw, preview, rows


def test_a_table_keeps_nothing_of_the_old_experiment(lab, user, table):
    app = lab("chips", view={"zoom": (0, 1, 0, 1), "tool": "erase"})
    app.act("step", "pin")
    user.names, user.answers = [table], ["Discard"]
    app.act("open")
    accept(app)
    experiment, view = app.bench.experiment, app.bench.view
    assert experiment.data.x.tolist() == [[30, 1], [40, 9], [20, 2], [25, 8]]
    assert (experiment["degree"], app.bench.pins, view["zoom"], view["tool"]) == (1, (), (), "move")
    assert "line 4" in app.message
    assert app.window.windowHandle().title().startswith("people.csv –")
    app.act("run")
    assert app.window.close()


def test_other_columns_start_from_the_last_choice_and_keep_the_settings(lab, user, table):
    app = lab()
    assert not app.find("reimport").isEnabled()
    app.window.files.open(table)
    preview(app).findChild(QListWidget, "features").item(0).setCheckState(Qt.CheckState.Unchecked)
    accept(app)
    app.bench.change(l2=3)
    app.act("reimport")
    preview(app).findChild(QListWidget, "features").item(2).setCheckState(Qt.CheckState.Checked)
    accept(app)
    assert (app.bench.experiment.data.features, app.bench.experiment["l2"]) == (("fare", "sex=m"), 3)


@pytest.mark.parametrize(("header", "columns"), [("deck,sex,age", (0, 2)), ("age,sex,deck", (0, 1))])
def test_a_table_opens_on_columns_that_spread_its_points(lab, tmp_path, header, columns):
    people = [{"deck": n % 3, "sex": n % 2, "age": n / 2} for n in range(60)]
    cells = [",".join(str(p[name]) for name in header.split(",")) + f",{'ab'[p['age'] > 9]}" for p in people]
    (path := tmp_path / "ship.csv").write_text("\n".join([header + ",class", *cells]))
    app = lab()
    app.window.files.open(path)
    accept(app)
    assert app.bench.view["columns"] == columns
    assert not app.window.isWindowModified()


@pytest.mark.parametrize("across", [12, 120])
def test_a_click_on_a_columns_box_or_name_ticks_it(lab, table, across):
    app = lab()
    app.window.files.open(table)
    features = preview(app).findChild(QListWidget, "features")
    at = QPoint(across, features.visualItemRect(features.item(2)).center().y())
    QTest.mouseClick(features.viewport(), Qt.MouseButton.LeftButton, pos=at)
    accept(app)
    assert "sex=m" in app.bench.experiment.data.features


def test_a_table_from_the_command_line_has_its_remarks(lab, table):
    reading = read_table(table)
    app = lab(Experiment(reading.data))
    app.window.files.started(table, True, reading, False)
    assert "line 4" in app.message
    app.press("fix")
    assert preview(app).findChild(QComboBox, "label").currentText() == "fate"


def test_other_columns_keep_the_format_given_on_the_command_line(lab, table):
    table.write_text(PEOPLE.replace(";", "~").replace("fare", "цена"), "koi8-r")
    reading = read_table(table, Options(separator="~", encoding="koi8-r", label="3", features=("2",)))
    app = lab(Experiment(reading.data))
    app.window.files.started(table, True, reading, False)
    app.act("reimport")
    assert preview(app).findChild(QComboBox, "encoding").currentText() == "koi8-r"
    decimal = preview(app).findChild(QComboBox, "decimal")
    QTest.keyClick(decimal, Qt.Key.Key_Down)
    accept(app)
    data = app.bench.experiment.data
    assert data is not reading.data and (data.label, data.features) == ("sex", ("цена",))


def test_a_file_that_the_system_will_not_look_for_gets_a_sentence(lab, tmp_path):
    app = lab()
    app.window.files.open(tmp_path / ("long" * 100))
    assert app.window.workbench.notices.posted.tone == "warning"


@pytest.mark.parametrize(("content", "cause"), [(b"PK\3\4", "incomplete"), (None, "no file")])
def test_a_refused_file_leaves_the_work_alone(lab, user, mine, content, cause):
    app = lab()
    draw(app)
    before = app.bench.experiment
    if content:
        mine.write_bytes(content)
    user.names = [mine]
    app.act("open")
    assert cause in app.message
    assert app.bench.experiment is before
    assert not user.asked


def test_files_arrive_by_drop_and_from_the_system(lab, user, table, mine):
    app = lab()
    user.names = [mine]
    app.act("save")
    mime = QMimeData()
    mime.setUrls([QUrl.fromLocalFile(table)])
    rest = Qt.DropAction.CopyAction, mime, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(app.window.windowHandle(), QDragEnterEvent(QPointF(600, 300), *rest))
    QApplication.sendEvent(app.window.windowHandle(), QDropEvent(QPointF(600, 300), *rest))
    accept(app)
    assert rows(app) == 4
    QApplication.sendEvent(app.window, QFileOpenEvent(str(mine)))
    app.until(lambda: rows(app) == 100)


def test_pasted_cells_are_unsaved_work(lab, user):
    app = lab()
    QApplication.clipboard().setText(" ")
    app.act("paste")
    assert "no table" in app.message
    QApplication.clipboard().setText(PEOPLE.replace(";", "\t"))
    app.act("paste")
    accept(app)
    user.answers = ["Cancel"]
    assert rows(app) == 4
    assert app.window.isWindowModified()
    assert not app.window.close()


def test_a_table_too_large_for_memory_gets_its_sentence_in_the_dialog(lab, table, monkeypatch):
    monkeypatch.setattr("guiapp.files.tables.text.TextGrid.__init__", lambda *_: bytearray(2**62))
    app = lab()
    app.window.files.open(table)
    assert "not enough memory" in preview(app).findChild(QPlainTextEdit, "remarks").toPlainText()
