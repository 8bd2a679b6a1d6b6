"""Workbooks, and the ones that would exhaust memory if they were opened."""

import datetime
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest
import xlwt
from python_calamine import CalamineWorkbook

from guiapp.core.refusal import Refusal
from guiapp.files.tables import Options, read_table, sheet_names
from guiapp.files.tables.workbook import WorkbookGrid
from guiapp.files.tables.workbook.opening import _cells
from guiapp.words import explain
from tests.files import workbooks
from tests.files.workbooks import placed

ROWS = [[1.234, 60, "no"], [0.1 + 0.7, 82, "yes"], [1.6, 55, "no"], [1.9, 71, "yes"]]


def xlsx(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, cells in sheets.items():
        sheet = book.create_sheet(name)
        for (row, column), value in cells.items():
            sheet.cell(row, column, value)
    book.save(path)
    return path


def ods(path, more=""):
    return workbooks.ods(path, placed(ROWS), more)


def code(path, **options):
    with pytest.raises(Refusal) as caught:
        read_table(path, Options(**options))
    assert explain(caught.value)
    return caught.value.code


def test_the_table_is_found_behind_a_cover_and_away_from_the_corner(tmp_path):
    table = placed([["Lab 3"], [], ["h", "w", "c"], *ROWS, ["#DIV/0!", 1, "no"], ["1,5", 2, "no"]], 3, 2)
    other = placed([["day", "x", "ok"], *[[datetime.date(2020, 1, k), k, k > 2] for k in range(1, 6)]])
    path = xlsx(tmp_path / "misnamed.csv", Cover={(1, 1): "Notes"}, Data=table, Other=other)
    reading = read_table(path)
    assert reading.data.x.tolist() == [*(row[:2] for row in ROWS), [1.5, 2]]
    assert (reading.sheet, reading.data.features, reading.skipped_lines.tolist()) == (
        "Data",
        ("h", "w"),
        [10],
    )
    assert sheet_names(path) == ["Cover", "Data", "Other"]
    for sheet in "Other", "3":
        data = read_table(path, Options(sheet=sheet)).data
        assert (data.features, data.classes) == (("x",), ("FALSE", "TRUE"))
    assert code(path, sheet="Absent") == "table-sheet"


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_a_note_beside_a_row_does_not_cost_the_row(tmp_path, kind):
    cells = placed([["h", "w", "c"], *ROWS * 10]) | {(6, 31): "x"}
    data = read_table(getattr(workbooks, kind)(tmp_path / f"a.{kind}", cells)).data
    assert data.x.tolist() == [row[:2] for row in ROWS * 10]


def test_ods_with_the_empty_expanse_that_libreoffice_writes(tmp_path):
    empty = '<table:table-cell table:number-columns-repeated="16384"/>'
    path = ods(
        tmp_path / "a.ods", f'<table:table-row table:number-rows-repeated="1048000">{empty}</table:table-row>'
    )
    assert read_table(path).data.x.tolist() == [row[:2] for row in ROWS]


def test_xls():
    data = read_table(Path(__file__).with_name("table.xls")).data
    assert (data.x.tolist(), data.features) == ([row[:2] for row in ROWS], ("Größe", "体重"))


def test_a_far_cell_on_one_sheet_changes_no_sheet(tmp_path):
    rows = [[datetime.date(2020, 1, 1 + k % 9), k / 7, k % 2 == 0, f"<{k}> & 体", "#N/A"] for k in range(700)]
    sheets = {"Notes": {(2, 2): "=1+1"}, "Data": placed(rows, 3, 2), "Other": placed(ROWS)}
    plain = xlsx(tmp_path / "a.xlsx", **sheets, Last={})
    packed = xlsx(tmp_path / "b.xlsx", **sheets, Last={(1_048_576, 16_384): 1})
    for sheet in None, *sheets:
        assert list(WorkbookGrid(packed, sheet).rows()) == list(WorkbookGrid(plain, sheet).rows())


def test_too_many_filled_cells_are_refused_before_the_sheet_is_loaded(tmp_path):
    assert code(xlsx(tmp_path / "a.xlsx", S=placed([range(2_001)]))) == "table-columns"
    full = (
        '<table:table-cell table:number-columns-repeated="999" office:value-type="float" office:value="1"/>'
    )
    path = ods(
        tmp_path / "c.ods", f'<table:table-row table:number-rows-repeated="999999">{full}</table:table-row>'
    )
    assert code(path) == "table-sheet-size"


def test_the_limit_is_on_the_unpacked_size(tmp_path, monkeypatch):
    path = ods(tmp_path / "a.ods", " " * 200_000)
    monkeypatch.setattr("guiapp.files.tables.workbook.opening.MAX_FILE_BYTES", 100_000)
    assert path.stat().st_size < 2_000 and code(path) == "table-unpacked-size"


def test_empty_truncated_and_foreign_archives(tmp_path):
    assert code(xlsx(tmp_path / "empty.xlsx", S={})) == "table-empty"
    path = tmp_path / "cut"
    whole = xlsx(tmp_path / "a.xlsx", S=placed(ROWS)).read_bytes()
    for content in whole, Path(__file__).with_name("table.xls").read_bytes():
        for length in range(8, len(content) // 2, 331):
            path.write_bytes(content[:length])
            assert code(path) == "table-damaged"
    with ZipFile(path, "w") as archive:
        archive.writestr("word/document.xml", "<a/>")
    assert code(path) == "table-damaged"


def test_an_xls_has_the_cells_that_calamine_finds_in_it(tmp_path):
    book = xlwt.Workbook()
    book.add_sheet("hidden").visibility = 1
    sheet, dated = book.add_sheet("数据"), xlwt.easyxf(num_format_str="yyyy-mm-dd hh:mm")
    for column, value in enumerate([1.5, 0, "好瓜", True, False]):
        sheet.write(2, column + 1, value)
    for column, value in enumerate(
        [datetime.date(2024, 2, 1), datetime.datetime(2024, 2, 1, 9, 30), datetime.time(9, 30)]
    ):
        sheet.write(4, column, value, dated)
    sheet.row(4).set_cell_error(3, "#DIV/0!")
    sheet.write(4, 5, 7)
    book.save(path := tmp_path / "kinds.xls")
    expected = (
        CalamineWorkbook.from_path(path)
        .get_sheet_by_name("数据", load_merged_cells=False)
        .to_python(skip_empty_area=False)
    )
    found = {row.line: row.cells for row in WorkbookGrid(path, None).rows()}
    assert found == {line: _cells(expected[line - 1]) for line in (3, 5)}
