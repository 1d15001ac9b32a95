"""Headers, titles, totals and separators."""

import pytest

XY = {"x": [1, 3, 4], "y": [2, 7, 5]}
BODY = "1,2\n3,7\n4,5\n"


@pytest.mark.parametrize(
    "text",
    [
        "x|y\n1|2\n3|7\n4|5",
        "  x   y\n  1   2\n  3   7\n  4   5\n",
        "x，y\n1，2\n3，7\n4，5\n",
        " x , y \n 1 , 2 \n3, 7\n4 ,5\n\n\n",
        "sep=;\nx;y\n1;2\n3;7\n4;5\n",
        "My data\nx,y\n" + BODY,
        "Cars, 2004\n\nx,y\n" + BODY,
        '"A title\non two lines"\nx,y\n' + BODY,
        "Year:,2024\nx,y\n" + BODY,
        "# made by a sensor\n# at noon, outside\nx,y\n" + BODY,
        "# by a sensor at noon\n# x y\n1 2\n3 7\n4 5\n",
        "# x,y\n" + BODY,
        "x,y\n(cm),kg\n" + BODY,
        "x,y\n1,2\n\n,\n3,7\nx,y\n4,5\n",
        "x,y\n" + BODY + "Total,14\nAverage,4.7\n",
        "x,y\n" + BODY + "8,14\n",
        "x,y\n" + BODY + ",14\n",
        "x,y\n1,2\n3,7\n小计,9\n4,5\n",
        "x,y\n" + BODY + "\nMeasured by us, at school, on Monday\n",
        "x,y\n1,2,\n3,7,\n4,5,\n",
    ],
)
def test_the_same_table(read, text):
    assert read(text).to_dict("list") == XY


@pytest.mark.parametrize(
    ("text", "names", "rows"),
    [
        (BODY, ["Column 1", "Column 2"], 3),
        ("Ann,1\nBob,2\nCy,4\n", ["Column 1", "Column 2"], 3),
        ("1,5;2,5\n3,5;4,5\n", ["Column 1", "Column 2"], 2),
        ("Land,2019,2020\nChad,5,6\nPeru,7,9\n", ["Land", "2019", "2020"], 2),
        (",x\na,1\nb,5\n", ["Column 1", "x"], 2),
        ("x,x,x\n1,5,3\n", ["x", "x (2)", "x (3)"], 1),
        ("<b>a</b>,$b$\n" + BODY, ["<b>a</b>", "$b$"], 3),
        ("姓名,成绩,\n,语文,数学\n甲,90,80\n乙,70,65\n", ["姓名", "语文", "数学"], 2),
        ("town\nNew York\nLos Angeles\n", ["town"], 2),
        ("mass\n1 kg\n2 kg\n", ["mass"], 2),
        ("a,b\nred,big\nblue,small\n", ["a", "b"], 2),
        ("name,mark\nAnn,absent\nBob,5\nCy,7\nDi,6\n", ["name", "mark"], 4),
        ("name,mark\nAnn,4\nBob,5\nCy,\n", ["name", "mark"], 3),
        ("grade,n\nAverage,4\nGood,5\nAverage,7\n", ["grade", "n"], 3),
        ("tags,n\na;b,4\nc;d,5\ne;f,7\n", ["tags", "n"], 3),
        ("name,n\nAnn,4\nMin,5\nMax,7\n", ["name", "n"], 3),
        ("name,n\nAnn,4\nBo,6\nMean,5\nMin,4\nMax,6\n", ["name", "n"], 2),
        ("m,n\nJan,5\nFeb,6\nMar,7\nTotal sales,18\n", ["m", "n"], 3),
        ("a b\n1,5 60\n1,7 70\n", ["a", "b"], 2),
        ("#,v\n1,2\n2,5\n", ["#", "v"], 2),
        ("firm,n\nShell,4\nBP,5\nMean Machines,7\n", ["firm", "n"], 3),
    ],
)
def test_names_and_rows(read, text, names, rows):
    table = read(text)
    assert (list(table), len(table)) == (names, rows)


def test_options_overrule(read):
    assert read("10,20\n" + BODY, header=1).to_dict("list") == {"10": XY["x"], "20": XY["y"]}
    assert len(read("x,y\n" + BODY, header=False)) == 4
    assert len(read("x,y\n" + BODY + "8,14\n", footer=0)) == 4
    assert read("x,y\n" + BODY + "9,9\n", footer=1).to_dict("list") == XY
    assert read("x:y\n1:2\n3:7\n4:5\n", separator=":").to_dict("list") == XY


def test_a_row_that_only_might_be_a_total_is_kept(read):
    table = read("x,y\n" + BODY + "5,14\n")
    assert len(table) == 4
    assert "Row 5 may be a total" in table.attrs["notes"][0]


@pytest.mark.parametrize("before", [1, 100])
def test_rows_of_the_wrong_length(read, before):
    top, row = "x,y\n" + BODY * before, 3 * before + 2
    with pytest.raises(ValueError, match=f"Row {row} has more cells"):
        read(top + "1,234,5\n" + BODY)
    assert f"Check rows {row}." in read(top + "9\n" + BODY).attrs["notes"][0]


def test_every_row_longer_than_the_header(read):
    with pytest.raises(ValueError, match="Row 2 has more cells"):
        read("x,y\n1,5,2,5\n3,5,4,5\n6,5,1,5\n")


def test_rows_swallowed_by_stray_quotes_are_noted(read):
    table = read('a,n\nx,1\n"y,2\nz",3\nw,5\n')
    assert "several lines" in table.attrs["notes"][0]
