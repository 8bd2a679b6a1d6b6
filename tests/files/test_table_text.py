"""Text tables as people save them, each against the numbers it was written from."""

import io
import subprocess
import sys
from threading import Event

import numpy as np
import pytest

from guiapp.core.cancel import Cancelled, cancellable
from guiapp.core.refusal import Refusal
from guiapp.files.bundled import DATA
from guiapp.files.tables import Options, read_features, read_table
from guiapp.words import explain
from guiapp.words.tables import remarks

X = [[1.5, 60], [1.7, 82], [1.6, 55], [1.9, 71], [1.8, 64], [1.55, 77], [1.65, 80], [1.75, 58]]
Y = [0, 1, 0, 1, 0, 1, 0, 1]


def rows(pattern):
    """a and b are the features, A is a with a decimal comma, and the label is c, or w in words."""
    return "".join(
        pattern.format(a=a, b=b, c=c, A=str(a).replace(".", ","), w=("no", "yes")[c], i=i) + "\n"
        for i, ((a, b), c) in enumerate(zip(X, Y, strict=True))
    )


BODY = rows("{a},{b},{w}")
CLEAN = "h,w,c\n" + BODY
NAMED, UNNAMED = ("h", "w"), ("column 1", "column 2")


def refusal(source, **options):
    with pytest.raises(Refusal) as caught:
        read_table(source, Options(**options))
    assert explain(caught.value).endswith(".")
    return caught.value


SAME = {
    "no header": (BODY, UNNAMED),
    "old Mac line ends": (CLEAN.replace("\n", "\r"), NAMED),
    "spaces round cells": ("h , w , c\n" + rows("{a} , {b} , {w}"), NAMED),
    "semicolons and decimal commas": (rows("{A};{b};{c}"), UNNAMED),
    "spaces and decimal commas": (rows("{A} {b},0 {c}"), UNNAMED),
    "quoted decimal commas": ("h,w,c\n" + rows('"{A}",{b},{w}'), NAMED),
    "pasted cells": ("h\tw\tc\r\n" + rows("{a}\t{b}\t{w}"), NAMED),
    "doubled tabs": (rows("{a}\t{b}\t{c}").replace("\t82", "\t\t82"), UNNAMED),
    "Octave": ("# name: X\n# rows: 8\n# columns: 3\n" + rows("  {a:.8e}   {b} {c}") + "\n\n", UNNAMED),
    "numpy's header": ("# h w c\n" + rows("{a} {b} {c}"), NAMED),
    "R's row names": ("h w c\n" + rows('"{i}" {a} {b} "{w}"'), NAMED),
    "pandas' numbered columns": (",0,1,2\n" + rows("{i},{a},{b},{c}"), ("0", "1")),
    "years as names": ("2019,2020,kind\n" + BODY, ("2019", "2020")),
    "titles": ("Lab 3,,\nResults, group B, May\n,,\n" + CLEAN, NAMED),
    "a title above spaces": ("What we measured last week\nh w c\n" + rows("{a} {b} {w}"), NAMED),
    "export details": ("Samples,8\nRate,2\n\n" + CLEAN, NAMED),
    "a row of units": ("h,w,c\nm,kg,\n" + BODY, NAMED),
    "a full row of units": ("h,w,c\n米,kPa,flag\n" + BODY, NAMED),
    "wide commas": ("h，w，c\n" + rows("{a}，{b}，{w}"), NAMED),
    "wide spaces": ("h\u3000w\u3000c\n" + rows("{a}\u3000{b}\u3000{w}"), NAMED),
    "wide commas within cells": ("h,w,note,c\n" + rows("{a},{b},好，{i}，很好，{w},{w}"), NAMED),
    "numbered subjects": ("...1,S.No,Sample number,h,w,c\n" + rows("{i},{i},{i},{a},{b},{w}"), NAMED),
    "comments and empty rows": (CLEAN.replace("1.9,", "# later, by hand\n\n,,\n1.9,"), NAMED),
    "empty columns": (",h,,w,c,\n" + rows(",{a},,{b},{w},"), NAMED),
    "Markdown": ("```\n| h | w | c |\n|---|---|---|\n" + rows("| {a} | {b} | {w} |") + "```\n", NAMED),
    "units in cells": ("h,w,c\n" + rows("{a} m,${b},{w}"), NAMED),
    "ids": ("#,h,w,user_id,c\n" + rows("{i},{a},{b},{i},{w}"), NAMED),
    "label first": ("c,h,w\n" + rows("{w},{a},{b}"), NAMED),
    "label by name": ("Target,h,w,note\n" + rows("{c},{a},{b},{w}"), NAMED),
    "a constant last column": ("h,w,c,by\n" + rows("{a},{b},{w},Ada"), NAMED),
    "repeated names": ("h,h,c\n" + BODY, ("h", "h (2)")),
    "a NUL": (CLEAN.replace("no\n", "no\0\n", 1), NAMED),
}


@pytest.mark.parametrize(("text", "names"), SAME.values(), ids=SAME)
def test_awkward_tables_read_as_the_clean_one(text, names):
    reading = read_table(text)
    assert (reading.data.x.tolist(), reading.data.y.tolist()) == (X, Y)
    assert (reading.data.features, reading.rows_skipped) == (names, 0)


@pytest.mark.parametrize(
    ("encoding", "header"),
    [
        ("utf-8", "θ₁,长度,😀"),
        ("utf-8-sig", "Größe,Gewicht,Art"),
        ("utf-16", "身高,Gewicht,Art"),
        ("gbk", "身高,体重,类别"),
        ("cp932", "長さ,重さ,種類"),
        ("cp1252", "température (°C),durée,état"),
    ],
)
def test_encodings(tmp_path, encoding, header):
    path = tmp_path / "表 é.csv"
    path.write_text(header + "\n" + BODY, encoding)
    data = read_table(path).data
    assert (",".join([*data.features, data.label]), data.name, data.x.tolist()) == (header, path.name, X)


def test_gbk_is_not_taken_for_katakana(tmp_path):
    text = "成绩1,成绩2,是否录取\n" + "".join(f"{n}.25,{n % 7}.5,{'未' * (n % 2)}录取\n" for n in range(300))
    (path := tmp_path / "exams.csv").write_text(text, "gbk")
    assert read_table(path).data.label == "是否录取"


def test_utf_8_is_believed_though_it_looks_odd(tmp_path):
    (path := tmp_path / "greek.csv").write_text("α,β,γ\n" + BODY, "utf-8")
    assert read_table(path).data.features == ("α", "β")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_the_first_accent_may_come_late(tmp_path, encoding):
    path = tmp_path / "late.csv"
    path.write_text(CLEAN + BODY * 4000 + "1,2,Größe\n", encoding)
    assert read_table(path).data.classes == ("Größe", "no", "yes")


def test_only_chosen_columns_cost_rows_and_every_loss_is_reported():
    text = (
        "h,w,note,c\n"
        + rows("{a},{b},,{w}")
        + '1,2,"two\nlines",no\n?,2,,no\n\n1,inf,,no\n1,2,,\n1,2,3,4,no\n1_0,2\n'
    )
    reading = read_table(text)
    assert len(reading.data) == 9
    assert reading.skipped_lines.tolist() == [12, 14, 15, 16, 17]
    assert "4 rows" in remarks(reading)[0] and "lines 12, 14, 15, 17." in remarks(reading)[0]
    assert "line 16." in remarks(reading)[1]


@pytest.mark.parametrize("separator", "，\u3000")
def test_wide_separators_in_a_long_table(separator):
    assert read_table(BODY.replace(",", separator) * 2000).data.x.tolist() == X * 2000


@pytest.mark.parametrize("gap", ["", "NA", "?"])
@pytest.mark.parametrize(
    "words",
    [
        "FALSE TRUE",
        "false true",
        "False True TRUE",
        "0 1 1.0",
        "01 02",
        "1.1 1.10",
        "-1 +1",
        "1e3 inf",
        "1 a",
    ],
)
def test_a_long_table_has_the_words_of_a_short_one(words, gap):
    cells = words.split() * 12
    body = "".join(f"{n}.5,{cell},{cell}\n" for n, cell in enumerate(cells))
    options, last = Options(label="c", features=("a", "b")), f"1.5,{cells[0]},{gap}\n"
    short, long = (read_table(f"a,b,c\n{body * n}{last}", options).data for n in (1, 1000))
    assert (long.features, long.classes) == (short.features, short.classes)
    assert np.array_equal(long.y, np.tile(short.y, 1000))
    assert np.array_equal(long.x, np.tile(short.x, (1000, 1)))


@pytest.mark.parametrize(
    ("foot", "skipped"),
    [
        ("13.45,547,4", [10]),
        ("13.45,547,合计\n1.68,68.4,平均\n0.12,9.8,SD\nSource: ours", [10, 11, 12, 13]),
        ("13.45,,\n1.68,68.4,0.5", [10, 11]),
        ("2,?,0\n15.45,547,4", [10, 11]),
        ("1.68,75,2", []),  # a rare class
        ("1.68,68.4,1", []),  # an average row of a known class
    ],
)
def test_totals_at_the_foot_are_no_class(foot, skipped):
    reading = read_table("h,w,c\n" + rows("{a},{b},{c}") + foot)
    assert reading.skipped_lines.tolist() == skipped
    assert reading.data.x.tolist()[:8] == X and len(reading.data) == 8 + (not skipped)


@pytest.mark.parametrize(
    ("foot", "said"),
    [
        ("13.45,547,Total", ["1 row was left out as a total or an average: line 10."]),
        ("13.45,547,", ["1 row was left out as a total or an average: line 10."]),
        (
            "2,?,no\n15.45,,Total\nSource: ours",
            [
                "1 row was left out for a missing or unreadable cell in w: line 10.",
                "2 rows were left out as totals, averages or notes below them: lines 11, 12.",
            ],
        ),
    ],
)
def test_totals_are_reported_as_totals(foot, said):
    assert remarks(read_table(CLEAN + foot)) == said


def test_the_only_row_of_a_second_class_is_no_total():
    assert read_table(rows("{a},{b},no") + "1.68,68.4,yes").data.classes == ("no", "yes")


@pytest.mark.parametrize(("unit", "skipped"), [("万", [10]), ("K", [10]), ("%", [10]), ("kg", [])])
def test_a_bare_number_among_multiples_is_not_guessed_at(unit, skipped):
    reading = read_table("h,w,c\n" + rows("{a}" + unit + ",{b},{w}") + "8000,60,no")
    assert reading.skipped_lines.tolist() == skipped


def test_fractions_that_repeat_can_be_classes():
    text = "".join(f"{i * 1.1:.1f},{(0.5, 1.5, 2)[i % 3]}\n" for i in range(12))
    assert read_table(text).data.classes == ("0.5", "1.5", "2")


def test_a_faulty_first_row_is_no_header():
    reading = read_table("oops,60,no\n" + BODY)
    assert (reading.data.features, reading.skipped_lines.tolist()) == (UNNAMED, [1])


@pytest.mark.parametrize(
    ("cells", "separator", "value"),
    [
        (["1,234", "5.5"], "\t", 1234),
        (["1,234", "5,5"], "\t", 1.234),
        (["1.234", "5,5"], ";", 1234),
        (["1.234", "1.000.000"], ";", 1234),
        (["1.234", "0.125"], ";", 1.234),
        (['"1,234"', "5"], ",", 1234),
        (["1\xa0234,5", "5"], ";", 1234.5),
        (["1'234.5", "5"], ";", 1234.5),
        (["12,34,567", "5"], ";", 1234567),
        (["−１.５", "5"], ",", -1.5),
        (["(2.5)", "5"], ",", -2.5),
    ],
)
def test_notations(cells, separator, value):
    text = f"x{separator}c\n" + "".join(f"{cell}{separator}{c}\n" for cell in cells for c in "ab")
    assert read_table(text).data.x[0, 0] == value


def test_an_ambiguous_number_is_never_read_in_silence():
    commas = "x\tc\n1,234\ta\n987\tb\n2,500\ta\n"
    assert refusal(commas).facts == {"column": "x", "cell": "1,234"}
    assert read_table(commas, Options(decimal=".")).data.x[0, 0] == 1234
    assert read_table(commas, Options(decimal=",")).data.x[0, 0] == 1.234
    points = read_table(commas.replace(",", "."))
    assert points.data.x[0, 0] == 1.234 and "1.234" in remarks(points)[0]
    assert refusal("x;c\n" + "1;a\n2;b\n" * 20_000 + "1.234;a\n").code == "table-ambiguous-number"


@pytest.mark.parametrize(
    ("labels", "classes", "skipped"),
    [
        (["10", "9", "1.0", "1", "-1"], ("-1", "1", "9", "10"), 0),
        (["yes", "yes", " YES ", "Yes.", "no"], ("no", "yes"), 0),
        (["None", "Mild", "Severe"], ("Mild", "None", "Severe"), 0),
        (["0", "1", "None"], ("0", "1"), 2),
        (["EU", "AS", "NA"], ("AS", "EU", "NA"), 0),
        (["male", "female", "NA", "?"], ("female", "male"), 4),
        (["+", "-"], ("+", "-"), 0),
        (["#1", "#2"], ("#1", "#2"), 0),
    ],
)
def test_classes(labels, classes, skipped):
    reading = read_table("label,x\n" + "".join(f"{label},{i}.5\n" for i, label in enumerate(labels * 2)))
    assert (reading.data.classes, reading.rows_skipped) == (classes, skipped)


def test_merged_spellings_and_lone_classes_are_reported():
    said = " ".join(remarks(read_table(CLEAN + "1,2,YES\n1,2,ye")))
    assert "“YES” → “yes”" in said and "“ye” (line 11)" in said


def test_ids_are_known_by_name_and_never_by_values():
    data = read_table("PassengerId,step,acid,y,x,c\n" + rows("{i},{i},{a},{c},{b},{w}")).data
    assert (data.features, data.label) == (("step", "acid", "y", "x"), "c")


def test_options_overrule_the_guesses():
    data = read_table(CLEAN, Options(label="2", features=("H",))).data
    assert (data.label, data.features, len(data.classes)) == ("w", ("h",), 8)
    assert read_table(rows("{a},{b},{c}"), Options(header=True)).data.x.tolist() == X[1:]
    assert read_table("0,1,2\n" + rows("{a},{b},{c}"), Options(header=False)).data.x.tolist() == [[0, 1], *X]
    assert read_table(rows("{a}:{b}:{c}"), Options(separator=":")).data.x.tolist() == X


PEOPLE = "age,sex,port,fate\n30,male,S,0\n40,female,C,1\n50,Male,Q,1\n20,,S,0\n25,male,S,0\n"


def test_text_features_are_one_hot():
    reading = read_table(PEOPLE, Options(features=("sex", "age", "port")))
    assert reading.data.features == ("sex=male", "age", "port=C", "port=Q", "port=S")
    assert reading.data.x.tolist() == [[1, 30, 0, 0, 1], [0, 40, 1, 0, 0], [1, 50, 0, 1, 0], [1, 25, 0, 0, 1]]
    assert reading.data.indicators["port=Q"] == ("port", "Q")
    assert reading.skipped_lines.tolist() == [5]


def test_a_second_table_is_matched_by_name():
    like = read_table(PEOPLE, Options(features=("age", "sex"))).data
    x, lines = read_features("Sex;extra;AGE\nMALE;a;1,5\n\nfemale;b;?\nother;c;3\n", like)
    np.testing.assert_array_equal(x, [[1.5, 1], [np.nan, 0], [3, np.nan]])
    assert lines.tolist() == [2, 4, 5]
    with pytest.raises(Refusal, match="table-column"):
        read_features("age,height\n1,2\n", like)


@pytest.mark.parametrize("pattern", ["{a},{b}", "{a},{b},{w}", "{c} {a} {b}"])
def test_a_second_table_without_a_header_is_matched_by_position(pattern):
    assert read_features(rows(pattern), read_table(CLEAN).data)[0].tolist() == X


def test_a_second_table_may_be_a_single_column():
    like = read_table(CLEAN, Options(features=("h",))).data
    assert read_features("h\n1.5\n2.5\n", like)[0].tolist() == [[1.5], [2.5]]
    assert read_features("1.5\n", like)[0].tolist() == [[1.5]]


MANY = "x,name,c\n" + "".join(f"{i}.5,n{i},{i % 2}\n" for i in range(300))


@pytest.mark.parametrize(
    ("text", "options", "code"),
    [
        ("", {}, "table-empty"),
        ("h,w,c\n", {}, "table-no-rows"),
        ("1\n2\n3\n", {}, "table-one-column"),
        ('{"a": [1, 2],\n"b": [3, 4]}', {}, "table-other-format"),
        ("h,w,c\n" + rows("{A},{b},{w}"), {}, "table-header-width"),
        (CLEAN + '1,2,"no\n' + BODY, {}, "table-quote"),
        ("h,w\n" + rows("{a},{b}"), {}, "table-no-label"),
        ("a,c\n" + rows("{w},{w}"), {}, "table-no-numbers"),
        ("a,b,c\n1,,x\n,2,y\n", {}, "table-all-skipped"),
        (CLEAN, {"label": "4"}, "table-column"),
        (CLEAN, {"label": "c", "features": ("c",)}, "table-label-as-feature"),
        (CLEAN, {"features": ()}, "table-no-features"),
        (CLEAN, {"separator": "ab"}, "table-separator"),
        (CLEAN, {"decimal": "x"}, "table-decimal"),
        (MANY, {"label": "name"}, "table-classes"),
        (MANY, {"features": ("name",)}, "table-categories"),
        (("1," * 2000 + "0\n") * 3, {}, "table-columns"),
        ("1," * 600_000, {}, "table-long-line"),
    ],
    ids=lambda value: value if str(value).startswith("table-") else "",
)
def test_refusals(text, options, code):
    assert refusal(text, **options).code == code


def test_files_that_are_no_table(tmp_path):
    from PIL import Image

    path = tmp_path / "table.csv"
    assert refusal(path).code == "table-absent"
    assert refusal(tmp_path).code == "table-not-file"
    Image.fromarray(np.random.default_rng(0).integers(0, 256, (20, 20), np.uint8)).save(path, "PNG")
    assert refusal(path).code == "table-not-text"
    path.write_text("Größe,w,c\n" + BODY, "cp1252")
    assert refusal(path, encoding="utf-8").code == refusal(path, encoding="nonsense").code == "table-encoding"


@pytest.mark.parametrize("start", [bytes(1000), np.random.default_rng(0).bytes(1000)], ids=["zeros", "noise"])
def test_a_binary_file_is_refused_by_its_beginning(tmp_path, start):
    """Whoever read on would come to too many rows."""
    (path := tmp_path / "film.csv").write_bytes(start * 2000 + b"\n" * 10_100_000)
    assert refusal(path).code == "table-not-text"


def test_limits(tmp_path, monkeypatch):
    assert refusal("1,0\n" * 10_000_001).code == "table-rows"
    monkeypatch.setattr("guiapp.files.tables.contents.MAX_CELLS", 15)
    assert refusal(CLEAN).facts == {"rows": 8, "features": 2, "limit": 15}
    monkeypatch.setattr("guiapp.files.tables.table.MAX_FILE_BYTES", 50)
    (tmp_path / "big.csv").write_text(CLEAN, "utf-8")
    assert refusal(tmp_path / "big.csv").code == "table-size"


def test_a_long_reading_reports_progress_and_can_be_cancelled():
    stop, shares = Event(), []
    with pytest.raises(Cancelled), cancellable(stop, lambda share: (shares.append(share), stop.set())):
        read_table(CLEAN + BODY * 50_000)
    assert len(shares) == 1 and 0 < shares[0] < 1


@pytest.mark.parametrize("name", ["iris", "breast_cancer", "digits"])
def test_bundled_data_is_scikit_learns(name):
    from sklearn import datasets

    expected, data = getattr(datasets, f"load_{name}")(), read_table(DATA / f"{name}.csv").data
    np.testing.assert_array_equal(data.x, expected.data)
    assert [data.classes[k] for k in data.y] == [str(expected.target_names[k]) for k in expected.target]


def test_numpys_own_output_reads_to_the_last_bit():
    x = np.random.default_rng(0).normal(size=(5000, 2)) * 10.0 ** np.arange(-250, 250, 0.1)[:, None]
    text = io.StringIO()
    np.savetxt(text, np.c_[x, x[:, 0] > 0])
    np.testing.assert_array_equal(read_table(text.getvalue()).data.x, x)


def test_importing_the_reader_loads_no_parser():
    parsers = "{'pandas', 'clevercsv', 'charset_normalizer', 'python_calamine'}"
    code = f"import sys, guiapp.files.tables; sys.exit(bool({parsers} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], cwd=DATA.parent).returncode == 0
