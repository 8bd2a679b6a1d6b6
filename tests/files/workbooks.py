"""Writers of small workbooks. A sheet maps (line, column), both from 1, to a number or a text."""

from itertools import groupby
from zipfile import ZIP_DEFLATED, ZipFile

import xlwt
from openpyxl.utils import get_column_letter


def placed(rows, top=1, left=1):
    return {(r, c): value for r, row in enumerate(rows, top) for c, value in enumerate(row, left)}


def _by_line(cells):
    for line, row in groupby(sorted(cells.items()), lambda item: item[0][0]):
        yield line, [(column, value) for (_, column), value in row]


def _strings(cells):
    return {text: k for k, text in enumerate(dict.fromkeys(v for v in cells.values() if isinstance(v, str)))}


def _archive(path, parts):
    with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return path


def xlsx(path, cells, named=True):
    """It claims far more cells and strings than it has. Unless `named`, cells just follow one another."""
    strings = _strings(cells)

    def cell(line, column, value):
        place = f' r="{get_column_letter(column)}{line}"' * named
        return (
            f'<c{place} t="s"><v>{strings[value]}</v></c>'
            if value in strings
            else f"<c{place}><v>{value}</v></c>"
        )

    rows = "".join(f'<row r="{r}">{"".join(cell(r, *c) for c in row)}</row>' for r, row in _by_line(cells))
    shared = "".join(f"<si><t>{text}</t></si>" for text in strings)
    kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    link = '<Relationships><Relationship Type="{}/{}" Target="{}" Id="a"/></Relationships>'.format
    sheets = '<sheets><sheet name="a>b" r:id="a"/></sheets>'
    parts = {
        "_rels/.rels": link(kinds, "officeDocument", "xl/workbook.xml"),
        "xl/_rels/workbook.xml.rels": link(kinds, "worksheet", "s.xml"),
        "xl/workbook.xml": f'<workbook xmlns:r="{kinds}">{sheets}</workbook>',
        "xl/sharedStrings.xml": f'<sst uniqueCount="2000000000">{shared}</sst>',
        "xl/s.xml": f'<worksheet><dimension ref="A1:XFD1048576"/><sheetData>{rows}</sheetData></worksheet>',
    }
    return _archive(path, parts)


def ods(path, cells, more=""):
    """Equal neighbours are written once, as LibreOffice does."""

    def runs(items, tag, direction):
        for (attributes, content), run in groupby(items):
            count = len(list(run))
            repeat = f' table:number-{direction}-repeated="{count}"' * (count > 1)
            yield f"<table:{tag}{repeat}{attributes}" + (f">{content}</table:{tag}>" if content else "/>")

    def cell(value):
        if isinstance(value, str):
            return ' office:value-type="string"', f"<text:p>{value}</text:p>"
        return "" if value is None else f' office:value-type="float" office:value="{value!r}"', ""

    def row(filled):
        return "".join(runs((cell(filled.get(c + 1)) for c in range(max(filled))), "table-cell", "columns"))

    lines = {line: dict(filled) for line, filled in _by_line(cells)}
    rows = (("", row(lines[r]) if r in lines else "<table:table-cell/>") for r in range(1, max(lines) + 1))
    content = (
        '<office:document-content><office:body><office:spreadsheet><table:table table:name="Data">'
        f"{''.join(runs(rows, 'table-row', 'rows'))}{more}"
        "</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return _archive(
        path, {"mimetype": kind, "META-INF/manifest.xml": "<manifest:manifest/>", "content.xml": content}
    )


def xls(path, cells):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Data")
    for (line, column), value in cells.items():
        sheet.write(line - 1, column - 1, value)
    book.save(path)
    return path
