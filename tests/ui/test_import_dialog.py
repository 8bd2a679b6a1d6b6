"""The import dialog, through its real widgets and workers."""

import openpyxl
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QAbstractButton, QComboBox, QDialog, QWidget

from guiapp.ui.dialogs.import_table import ImportDialog
from guiapp.workbench.background import jobs_pending
from tests.files.workbooks import placed, xlsx

PEOPLE = (
    "id,age,sex,fate\n1,30,male,lost\n2,40,female,saved\n3,?,male,saved\n4,20,female,lost\n5,25,male,lost\n"
)


class User:
    def __init__(self, qtbot, source):
        self.qtbot, self.dialog = qtbot, ImportDialog(source, None)
        qtbot.addWidget(self.dialog)
        self.dialog.show()
        self.wait()

    def __getitem__(self, name):
        return self.dialog.findChild(QWidget, name)

    @property
    def data(self):
        return self.dialog.reading.data

    def wait(self):
        self.qtbot.waitUntil(lambda: not jobs_pending(), timeout=20_000)

    def choose(self, name, text):
        box = self[name]
        box.showPopup()
        box.view().setCurrentIndex(box.model().index(box.findText(text), 0))
        self.qtbot.keyClick(box.view(), Qt.Key.Key_Return)
        assert box.currentText() == text
        self.wait()

    def click(self, name):
        self.qtbot.mouseClick(self[name], Qt.MouseButton.LeftButton)
        self.wait()

    def tick(self, index):
        self["features"].setCurrentRow(index)
        self.qtbot.keyClick(self["features"], Qt.Key.Key_Space)
        self.wait()

    def headings(self):
        model = self["preview"].model()
        return [model.headerData(k, Qt.Orientation.Horizontal) for k in range(model.columnCount())]


@pytest.fixture
def user(qtbot):
    return lambda source: User(qtbot, source)


def test_the_guesses_are_shown_and_accepted(user):
    me = user(PEOPLE)
    assert me.headings() == ["id\nnot used", "age\nfeature", "sex\nnot used", "fate\nlabel"]
    assert me["separator"].currentText() == "Auto: Comma"
    assert "line 4" in me["remarks"].toPlainText()
    assert me["preview"].model().index(2, 1).data(Qt.ItemDataRole.FontRole).strikeOut()
    me.click("ok")
    assert me.dialog.result() == QDialog.DialogCode.Accepted
    assert me.data.x.tolist() == [[30], [40], [20], [25]]


def test_choosing_features_and_the_label(user):
    me = user(PEOPLE)
    me.tick(2)
    assert me.data.features == ("age", "sex=male")
    me.choose("label", "sex")
    assert (me.data.label, me.data.features) == ("sex", ("age",))
    me.click("none")
    assert not me["ok"].isEnabled() and me.dialog.reading is None
    me.tick(3)
    assert (me.data.features, len(me.data)) == (("fate=saved",), 5)
    me.click("numbers")
    assert (me.data.label, me.data.features) == ("sex", ("age",))
    me.choose("header", "No header")
    assert me.data.label.startswith("column")


def test_clicking_a_heading_uses_the_column(user, qtbot):
    me = user(PEOPLE)
    header = me["preview"].horizontalHeader()
    for column in 2, 3:  # the label stays the label
        spot = QPoint(header.sectionViewportPosition(column) + 20, 10)
        qtbot.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=spot)
        me.wait()
    assert (me.data.features, me.data.label) == (("age", "sex=male"), "fate")


@pytest.mark.parametrize(
    ("content", "cause", "control", "choice", "first"),
    [
        (b"x\tc\n1,234\ta\n2,500\tb\n", "1,234", "decimal", "Point (0.5)", 1234),
        (b"1.5:a\n2.5:b\n3.5:a\n", "one column", "separator", "Colon", 1.5),
        (b"x,c\n1.5,0.1\n2.5,0.2\n3.5,0.3\n4.5,0.4\n", "label", "label", "c", 1.5),
    ],
)
def test_a_refusal_can_be_put_right(user, tmp_path, content, cause, control, choice, first):
    (tmp_path / "t.txt").write_bytes(content)
    me = user(tmp_path / "t.txt")
    assert cause in me["remarks"].toPlainText() and not me["ok"].isEnabled()
    me.choose(control, choice)
    assert me["ok"].isEnabled() and me.data.x[0, 0] == first


def test_another_encoding(user, tmp_path):
    (tmp_path / "t.csv").write_text("вес,класс\n1,да\n2,нет\n", "cp1251")
    me = user(tmp_path / "t.csv")
    me.choose("encoding", "Cyrillic (1251)")
    assert me.data.classes == ("да", "нет")


def test_another_sheet(user, tmp_path):
    book = openpyxl.Workbook()
    for sheet, name in (book.active, "first"), (book.create_sheet("More"), "second"):
        for row in [name, "c"], [1.5, "a"], [2.5, "b"]:
            sheet.append(row)
    book.save(tmp_path / "t.xlsx")
    me = user(tmp_path / "t.xlsx")
    assert me["sheet"].isVisible() and not me["separator"].isVisible()
    me.choose("label", "c")
    me.choose("sheet", "More")
    assert me.data.features == ("second",)


def test_the_sheets_are_offered_when_the_guessed_one_is_no_table(user, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["only", "names"])
    book.create_sheet("More")
    book.save(tmp_path / "t.xlsx")
    me = user(tmp_path / "t.xlsx")
    me.choose("sheet", "More")
    assert (me["sheet"].currentText(), me["remarks"].toPlainText()) == ("More", "The table is empty.")


def test_a_workbook_with_a_long_note_and_a_stray_cell(user, tmp_path):
    rows = [["x", "note", "c"], *([k, "word " * 6_400, k % 2] for k in range(3_000))]
    me = user(xlsx(tmp_path / "t.xlsx", placed(rows) | {(1_048_576, 16_384): "oops"}))
    assert me.data.x[:, 0].tolist() == list(range(3_000)) and "line 1048576" in me["remarks"].toPlainText()


def test_closing_in_mid_reading_leaves_nothing_behind(qtbot):
    dialog = ImportDialog("1.5,a\n2.5,b\n" * 500_000, None)
    qtbot.addWidget(dialog)
    dialog.reject()
    qtbot.waitUntil(lambda: not jobs_pending(), timeout=20_000)
    assert dialog.reading is None


def test_every_control_explains_itself(user):
    dialog = user(PEOPLE).dialog
    controls = [*dialog.findChildren(QComboBox), *dialog.findChildren(QAbstractButton)]
    named = [control for control in controls if control.objectName() and "qt_" not in control.objectName()]
    assert len(named) == 10 and all(control.toolTip() and control.accessibleName() for control in named)
