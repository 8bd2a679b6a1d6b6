"""Spreadsheets: xlsx, xls and ods.

calamine reads them, but it holds the whole rectangle around a sheet's cells and a copy of each cell's text,
and it aborts the process when memory runs out. So each format's module measures the sheets first, and where
they would be mostly empty space or copies, hands calamine a packed copy of the workbook.
"""

from guiapp.files.tables.workbook.grid import WorkbookGrid, sheet_names
from guiapp.files.tables.workbook.opening import is_workbook

__all__ = ["WorkbookGrid", "is_workbook", "sheet_names"]
