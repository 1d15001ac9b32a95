"""Files as Excel, WPS and Google Sheets save them, in several countries' settings."""

import csv
import datetime
import io

import numpy as np
import openpyxl
import pandas as pd
import pytest

from course_utils import read_table
from course_utils.paths import DATA

ENGLISH = ["Town", "Area", "Price"], ["Leeds", "St Ives, Cornwall", "Bath"]
GERMAN = ["Stadt", "Fläche", "Größe"], ["Köln", "München", "Gießen"]
CHINESE = ["城市", "面积", "价格"], ["北京", "上海", "广州"]
# words, encoding, separator, line end, thousands and decimal marks, how a price is shown
PROGRAMS = {
    "Excel CSV": (ENGLISH, "cp1252", ",", "\r\n", ",.", "£{}"),
    "Excel CSV UTF-8": (ENGLISH, "utf-8-sig", ",", "\r\n", ",.", " ${} "),
    "Excel Unicode text": (CHINESE, "utf-16", "\t", "\r\n", ",.", "¥{}"),
    "Excel Macintosh CSV": (ENGLISH, "utf-8", ",", "\r", ",.", "{}"),
    "Excel German": (GERMAN, "cp1252", ";", "\r\n", ".,", "{} €"),
    "Excel French": (GERMAN, "utf-8-sig", ";", "\r\n", "\u202f,", "{}\u00a0€"),
    "Excel Swiss": (GERMAN, "cp1252", ";", "\r\n", "’.", "CHF {}"),
    "WPS CSV": (CHINESE, "gbk", ",", "\r\n", ",.", "￥{} "),
    "WPS text": (CHINESE, "gbk", "\t", "\r\n", ",.", "{}元"),
    "Google Sheets CSV": (ENGLISH, "utf-8", ",", "\r\n", ",.", "${}"),
    "Google Sheets German CSV": (GERMAN, "utf-8", ",", "\r\n", ".,", "{} €"),
    "Google Sheets TSV": (CHINESE, "utf-8", "\t", "\n", ",.", "{}"),
}


@pytest.mark.parametrize("program", PROGRAMS)
@pytest.mark.parametrize("rows", [3, 40, 260])
@pytest.mark.parametrize("decorated", [False, True])
def test_saved_table_comes_back(read, program, rows, decorated):
    (names, towns), encoding, separator, line_end, marks, money = PROGRAMS[program]
    random = np.random.default_rng(rows)
    values = [
        np.resize(towns, rows),
        random.uniform(20, 200, rows),
        random.uniform(-1e3, 1e6, rows),
    ]
    expected = pd.DataFrame(dict(zip(names, values, strict=True))).round(2)

    def show(number):
        return f"{number:,.2f}".translate(str.maketrans(",.", marks))

    grid = [names] + [[t, show(a), money.format(show(p))] for t, a, p in expected.to_numpy()]
    if decorated:
        total = ["合计" if names == CHINESE[0] else "Total", "", show(expected[names[2]].sum())]
        blank = ["", "", ""]
        grid = [["Houses, 2024", "", ""], blank, *grid, total, blank, ["Source: us", "", ""]]
        grid = [["", *row, ""] for row in grid]
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=line_end).writerows(grid)
    table = read(text.getvalue().encode(encoding))
    pd.testing.assert_frame_equal(table, expected)
    if decorated:
        for skipped in ("Houses, 2024", total[0], "Source: us"):
            assert any(skipped in note for note in table.attrs["notes"])


def test_a_clean_file_reads_as_in_pandas():
    table = read_table(DATA / "cars.csv")
    pd.testing.assert_frame_equal(table, pd.read_csv(DATA / "cars.csv"))
    assert table.attrs["notes"] == []


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def test_workbook_with_a_title_dates_and_typed_numbers(read):
    day = datetime.datetime(2024, 3, 1)
    rows = [
        ["成绩表"],
        [],
        ["日期", "x", "y"],
        [day, 1.234, "2,5"],
        [day, 2.345, 4],
        [day, 3.456, "?"],
    ]
    table = read(workbook(one=[*rows, ["合计", 7.035]]))
    assert table["日期"].tolist() == ["2024-03-01"] * 3
    assert table.x.tolist() == [1.234, 2.345, 3.456]
    np.testing.assert_array_equal(table.y, [2.5, 4, np.nan])


def test_choosing_a_sheet(read):
    data = workbook(About=[["Read me"], ["Hello"]], A=[["x", "y"], [1, 2], [3, 5]], B=[["z"], [9]])
    assert read(data).y.tolist() == [2, 5]
    assert '"B"' in read(data).attrs["notes"][0]
    assert read(data, sheet="B").z.tolist() == read(data, sheet=3).z.tolist() == [9]
    with pytest.raises(ValueError, match='"About", "A", "B"'):
        read(data, sheet="C")


def test_workbook_refusals(read, monkeypatch):
    with pytest.raises(ValueError, match="no rows"):
        read(workbook(empty=[]))
    with pytest.raises(ValueError, match="1,001 columns"):
        read(workbook(wide=[list(range(1001))]))
    data = workbook(long=[["the same words"] * 5] * 500)
    with pytest.raises(ValueError, match="not a table"):
        read(data[:500])
    monkeypatch.setattr("course_utils.datasets.limits.MAX_BYTES", 2 * len(data))
    with pytest.raises(ValueError, match="limit"):
        read(data)
