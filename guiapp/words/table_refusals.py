"""Why a table cannot be read."""

from guiapp.words.language import tr


def sentences() -> dict[str, str]:
    return {
        "table-absent": tr("There is no file “{path}”."),
        "table-not-file": tr("“{path}” is a folder or a device, not a file."),
        "table-unreadable": tr("The file cannot be read: {reason}."),
        "table-not-text": tr(
            "This is not a table: the file is neither text nor an xlsx, xls or ods workbook."
        ),
        "table-damaged": tr("The file is damaged, or is not an xlsx, xls or ods workbook."),
        "table-password": tr("The workbook is protected by a password; save a copy without one."),
        "table-encoding": tr(
            "The file is not all in the encoding “{encoding}”; choose another, or save it as UTF-8."
        ),
        "table-separator": tr("The separator must be one character, and “{separator}” cannot be one."),
        "table-decimal": tr("The decimal mark must be a point or a comma, not “{decimal}”."),
        "table-quote": tr(
            "Line {line} opens a quotation mark that is never closed, or has a cell too long for a table."
        ),
        "table-sheet": tr("There is no sheet “{sheet}”; the sheets are {sheets}."),
        "table-empty": tr("The table is empty."),
        "table-no-rows": tr("The table has column names but no rows of data."),
        "table-header-width": tr(
            "Line {line} has {names} column names but the rows below have {columns} cells; check the "
            "separator, and put quotation marks round names and cells that contain it."
        ),
        "table-other-format": tr(
            "This is not a table but a PDF, web page, XML or JSON file; save the table as CSV or xlsx."
        ),
        "table-one-column": tr(
            "Only one column was found, and a table needs a label and at least one feature."
        ),
        "table-column": tr("There is no column “{column}”; the columns are {columns}."),
        "table-no-label": tr(
            "No column looks like a label, with a few values that repeat: the last, “{column}”, has at least "
            "{count} different ones."
        ),
        "table-label-as-feature": tr("“{column}” is the label, so it cannot be a feature too."),
        "table-no-features": tr("Choose at least one feature."),
        "table-no-numbers": tr("No column besides the label holds numbers; choose text columns as features."),
        "table-all-skipped": tr(
            "Every row has a missing or unreadable cell, most often in the column “{column}”."
        ),
        "table-ambiguous-number": tr(
            "“{cell}” in the column “{column}” could be a fraction or a number of thousands; "
            "choose the decimal mark."
        ),
        "table-width": tr(
            "The table's {columns} columns cannot be matched to the {wanted} that the model uses; give it "
            "the same column names."
        ),
        "table-classes": tr("The label “{column}” has more values than the limit of {limit} classes."),
        "table-categories": tr(
            "The text column “{column}” has more than {limit} values, too many to make a feature of each."
        ),
        "table-size": tr("The file is larger than the limit of {limit} GB."),
        "table-unpacked-size": tr("Unpacked, the file is larger than the limit of {limit} GB."),
        "table-rows": tr("The table has more than the limit of {limit:,} rows."),
        "table-columns": tr("The table has more than the limit of {limit:,} columns."),
        "table-long-line": tr("A line of the file is far too long for a table of at most {limit:,} columns."),
        "table-cells": tr(
            "{rows:,} rows of {features:,} features are more than the limit of {limit:,} cells."
        ),
        "table-sheet-size": tr(
            "A sheet reaches {rows:,} rows by {columns:,} columns, more than the limit of {limit:,} cells; "
            "delete stray cells, or save the table as CSV."
        ),
    }
