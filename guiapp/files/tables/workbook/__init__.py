"""Spreadsheets: xlsx, xls and ods.

calamine reads xlsx and ods quickly, but it holds the whole rectangle around a sheet's cells and a
copy of each cell's text, and it aborts the process when memory runs out. So their modules measure the sheets
first, and where they would be mostly empty space or copies, hand calamine a packed copy of the workbook.
"""

from guiapp.files.tables.workbook.grid import WorkbookGrid, sheet_names
from guiapp.files.tables.workbook.opening import is_workbook

__all__ = ["WorkbookGrid", "is_workbook", "sheet_names"]
