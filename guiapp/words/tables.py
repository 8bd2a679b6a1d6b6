"""How a table was read, and the names of the ways to read one."""

from guiapp.files.tables import Reading
from guiapp.files.tables.table import listed
from guiapp.words.language import tr


def remarks(reading: Reading) -> list[str]:
    """The weightiest first."""
    return [*_rows_left_out(reading), *_values(reading), *_layout(reading)]


def summary(reading: Reading) -> str:
    data = reading.data
    return tr(
        "Rows: {rows:,}   ·   Features: {features:,}   ·   Classes: {classes}",
        rows=len(data),
        features=len(data.features),
        classes=listed([f"{name} ({n:,})" for name, n in zip(data.classes, data.counts(), strict=True)], 6),
    )


def separators() -> dict[str, str]:
    return {
        ",": tr("Comma"),
        ";": tr("Semicolon"),
        "\t": tr("Tab"),
        " ": tr("Spaces"),
        "|": tr("Bar"),
        ":": tr("Colon"),
    }


def header_choices() -> dict[bool, str]:
    return {True: tr("Column names"), False: tr("No header")}


def decimal_marks() -> dict[str, str]:
    return {".": tr("Point (0.5)"), ",": tr("Comma (0,5)")}


def encodings() -> dict[str, str]:
    return {
        "utf_8": "UTF-8",
        "utf_16": "UTF-16",
        "cp1252": tr("Western (1252)"),
        "gb18030": tr("Chinese (GBK)"),
        "cp950": tr("Chinese (Big5)"),
        "cp932": tr("Japanese (Shift JIS)"),
        "cp949": tr("Korean (949)"),
        "cp1250": tr("Central European (1250)"),
        "cp1251": tr("Cyrillic (1251)"),
        "mac_roman": tr("Western (Mac)"),
    }


def _rows_left_out(reading: Reading) -> list[str]:
    reasons = (
        (
            reading.unreadable_lines,
            tr("1 row was left out for a missing or unreadable cell in {columns}: line {lines}."),
            tr("{count:,} rows were left out for missing or unreadable cells in {columns}: lines {lines}."),
        ),
        (
            reading.overlong_lines,
            tr("1 row was left out for having more cells than there are columns: line {lines}."),
            tr("{count:,} rows were left out for having more cells than there are columns: lines {lines}."),
        ),
        (
            reading.total_lines,
            tr("1 row was left out as a total or an average: line {lines}."),
            tr("{count:,} rows were left out as totals, averages or notes below them: lines {lines}."),
        ),
    )
    columns = listed(list(reading.gaps), 4)
    return [
        (one if len(lines) == 1 else many)
        .format(count=len(lines), lines=listed(lines), columns=columns)
        .replace("….", "…")
        for lines, one, many in reasons
        if len(lines)
    ]


def _values(reading: Reading) -> list[str]:
    said = []
    for column, merged in reading.merged.items():
        pairs = [f"“{other}” → “{name}”" for name, others in merged.items() for other in others]
        said.append(tr("Spellings merged in {column}: {pairs}", column=column, pairs=listed(pairs, 6)))
    if lone := [tr("“{name}” (line {line})", name=n, line=line) for n, line in reading.lone_classes.items()]:
        said.append(tr("Classes with only one row, perhaps slips: {classes}", classes=listed(lone, 4)))
    if reading.assumed:
        said.append(
            tr(
                "The point in numbers such as {cell} was read as decimal, not as a mark of thousands.",
                cell=next(iter(reading.assumed.values())),
            )
        )
    if units := [f"{column} ({unit})" for column, unit in reading.units.items()]:
        said.append(tr("Units were dropped from the numbers in: {columns}", columns=listed(units, 6)))
    return said


def _layout(reading: Reading) -> list[str]:
    said = []
    if reading.sheet is not None:
        said.append(tr("Of the workbook's sheets, “{sheet}” was read.", sheet=reading.sheet))
    if reading.encoding:
        name = encodings()[reading.encoding]
        said.append(tr("The encoding was taken to be {name}; change it if names look wrong.", name=name))
    if reading.numeric_header:
        said.append(
            tr("Line {line} holds numbers, but was read as the column names.", line=reading.numeric_header)
        )
    if reading.ignored_lines:
        said.append(tr("Lines passed over above the data: {lines}", lines=listed(reading.ignored_lines)))
    if reading.unused:
        said.append(tr("Columns not used: {columns}", columns=listed(reading.unused, 8)))
    return said
