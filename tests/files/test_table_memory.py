"""Small files that stand for a great deal, read in a process with little memory."""

import json
import subprocess
import sys

import numpy as np
import pytest

from tests.files.workbooks import ods, placed, xls, xlsx

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on memory")

NOTE = "word " * 6_400
CAPPED = """
import json, resource, sys
from pathlib import Path
import pandas, psutil
from guiapp.core.refusal import Refusal
from guiapp.files.tables import *

path, spare, how = Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3]
source = path.read_text() if how == "paste" else path
resource.setrlimit(resource.RLIMIT_AS, (psutil.Process().memory_info().vms + spare * 10**6,) * 2)
try:
    reading = read_table(source, Options(label="c", features=("a", "b")))
    x = read_features(source, reading.data)[0] if how == "predict" else reading.data.x
    print(json.dumps([x.tolist(), reading.skipped_lines[:3].tolist()]))
except Refusal as refusal:
    print(json.dumps(refusal.code))
except MemoryError:
    print(json.dumps("MemoryError"))
"""


def capped(path, spare=400, how="open"):
    """The features and the lines left out, or why not, with so many MB to spare."""
    done = subprocess.run(
        [sys.executable, "-c", CAPPED, path, str(spare), how], capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


def table(rows, *notes):
    x = np.random.default_rng(0).normal(size=(rows, 2)).round(3).tolist()
    header = ["a", "b", "c", *(f"note {k}" for k in range(len(notes)))]
    return x, [header, *([*point, ["no", "yes"][k % 2], *notes] for k, point in enumerate(x))]


@pytest.mark.parametrize("how", ["open", "predict"])
def test_a_long_note_shared_down_a_column(tmp_path, how):
    x, rows = table(20_000, NOTE)
    assert capped(xlsx(tmp_path / "a.xlsm", placed(rows)), how=how) == [x, []]


def test_a_long_note_in_repeated_rows_and_columns(tmp_path):
    x, rows = table(4, NOTE, NOTE)
    assert capped(ods(tmp_path / "a.ods", placed(rows + rows[-1:] * 10_000))) == [x + x[-1:] * 10_000, []]


def test_a_long_note_shared_down_an_xls(tmp_path):
    x, rows = table(20_000, NOTE)
    assert capped(xls(tmp_path / "a.xls", placed(rows))) == [x, []]


@pytest.mark.parametrize(
    ("write", "line", "column"),
    [
        (xls, 65_536, 256),
        *((write, 1_000_000, 29) for write in (xlsx, ods)),
        *((write, 1_048_576, 16_384) for write in (xlsx, ods)),
    ],
)
def test_a_stray_far_cell(tmp_path, write, line, column):
    x, rows = table(20)
    assert capped(write(tmp_path / "a", placed(rows, 3, 2) | {(line, column): 1}), 50) == [x, [line]]


def test_a_stray_row_among_cells_that_name_no_place(tmp_path):
    x, rows = table(20)
    path = xlsx(tmp_path / "a", placed(rows) | placed([["end"] * 20], 1_000_000), named=False)
    assert capped(path, 50) == [x, [1_000_000]]


def test_a_count_of_spaces_is_not_written_out(tmp_path):
    cells = placed(table(20)[1]) | {(2, 4): '<text:s text:c="2000000000"/>'}
    assert capped(ods(tmp_path / "a", cells)) == "table-damaged"


@pytest.mark.parametrize("write", [xlsx, ods])
def test_an_ordinary_workbook_too_large_for_memory_does_not_abort(tmp_path, write):
    x, rows = table(10_000, *range(20))
    path = write(tmp_path / "a", placed(rows))
    assert (capped(path, 16), capped(path)) == ("MemoryError", [x, []])


@pytest.mark.parametrize("how", ["open", "paste", "predict"])
def test_text_with_one_long_cell(tmp_path, how):
    x, rows = table(20_000, "short")
    rows[7][3] = rows[15_000][3] = NOTE
    (path := tmp_path / "a.csv").write_text("".join(",".join(map(str, row)) + "\n" for row in rows))
    assert capped(path, how=how) == [x, []]


@pytest.mark.parametrize("how", ["open", "paste"])
def test_text_with_wide_rows_above_many_short_ones(tmp_path, how):
    x, rows = table(100, *range(1_900))
    text = "".join(",".join(map(str, row)) + "\n" for row in rows) + "1,2,no\n" * 100_000
    (path := tmp_path / "a.csv").write_text(text)
    assert capped(path, how=how) == [x + [[1, 2]] * 100_000, []]
