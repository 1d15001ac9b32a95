"""How cells become numbers, and what happens when that is unclear."""

import numpy as np
import pytest


def column(*cells, separator=";"):
    return f"id{separator}v\n" + "".join(f'r{i}{separator}"{c}"\n' for i, c in enumerate(cells))


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["1,234", "2,5"], [1.234, 2.5]),
        (["1,234", "1,234,567"], [1234, 1234567]),
        (["1.234", "1.234,5"], [1234, 1234.5]),
        (["0,125", "1,234"], [0.125, 1.234]),
        (["1 234", "12,34,567"], [1234, 1234567]),
        (["($5.50)", "-$2", "$-3", "4"], [-5.5, -2, -3, 4]),
        (["−1", "１２．５", "3-", "+.5"], [-1, 12.5, -3, 0.5]),
        (["1,234E+05", "2E-3"], [123400, 0.002]),
        (["12%", "7.5 %"], [12, 7.5]),
        (["80 m²", "95m²"], [80, 95]),
        (["5 KG", "6 kg"], [5, 6]),
        (["1.5万", "2万"], [1.5, 2]),
        (["1", "?", "***", "N/A", "#DIV/0!", "缺考", " ", "2"], [1, *[np.nan] * 6, 2]),
        (["0.0000000000000000000012", "1.5"], [1.2e-21, 1.5]),
    ],
)
def test_numbers(read, cells, expected):
    np.testing.assert_array_equal(read(column(*cells)).v, expected)


@pytest.mark.parametrize(
    "cells",
    [
        ["7A", "7B"],
        ["5 Jan", "6 Jan"],
        ["10.03.2004", "11.03.2004"],
        ["1:30", "2:45"],
        ["True", "False"],
        ["None", "x"],
    ],
)
def test_text_stays_text(read, cells):
    assert read(column(*cells)).v.tolist() == cells


@pytest.mark.parametrize(("mark", "separator"), [(",", ","), (",", ";"), (".", ";"), (".", "\t")])
def test_one_or_a_thousand(read, mark, separator):
    text = column(f"1{mark}234", "999", separator=separator)
    with pytest.raises(ValueError, match=r'column "v".*row 2.*decimal='):
        read(text)
    assert read(text, decimal=mark).v[0] == 1.234
    assert read(text, decimal={"v": ",.".replace(mark, "")}).v[0] == 1234
    lenient = read(text, strict=False)
    assert lenient.v[0] == f"1{mark}234"
    assert "decimal=" in lenient.attrs["notes"][0]


@pytest.mark.parametrize("text", ["a;v\n2,5;1.234\n3,5;2.000\n", 'a,v\n"2,5",1.234\n"3,5",2.000\n'])
def test_another_column_settles_it_and_says_so(read, text):
    table = read(text)
    assert table.v.tolist() == [1234, 2000]
    assert "read as 1234" in table.attrs["notes"][0]


def test_surprises_far_down_a_file(read):
    top = "a;v\n" + "1;7\n2;8\n" * 150
    with pytest.raises(ValueError, match="row 302"):
        read(top + "3;1.000\n")
    assert read(top + "3;1,5\n").v.iloc[-1] == 1.5
    assert "row 302" in read(top + "3;inf\n").attrs["notes"][0]


def test_one_column_with_decimal_commas(read):
    assert read("v\n1,5\n2\n3,25\n").v.tolist() == [1.5, 2, 3.25]
    with pytest.raises(ValueError, match="one number or several"):
        read("v\n1,5\n2,5\n")
    assert read("v\n1,5\n2,5\n", separator=";").v.tolist() == [1.5, 2.5]


@pytest.mark.parametrize(
    "cells", [["2 kg", "500 g"], ["$2", "€5"], ["1.5万", "8000"], ["5%", "0.1"]]
)
def test_mixed_units_are_refused(read, cells):
    with pytest.raises(ValueError, match=r'"v" mixes units.*units=.*text='):
        read(column(*cells))
    assert read(column(*cells), text="v").v.tolist() == cells


def test_mixed_units_are_converted(read):
    text = column("2 kg", "500 g")
    assert read(text, units={"v": {"kg": 1, "g": 0.001}}).v.tolist() == [2, 0.5]
    with pytest.raises(ValueError, match="mixes units"):
        read(text, units={"v": {"kg": 1}})


def test_a_stray_word_and_the_missing_option(read):
    text = column("5", "absent", "-200,0", "7")
    assert 'missing=["absent"]' in read(text).attrs["notes"][0]
    table = read(text, missing=["absent", -200])
    np.testing.assert_array_equal(table.v, [5, np.nan, np.nan, 7])
    assert table.attrs["notes"] == ['Gaps in column "v": 2.']


def test_codes_keep_their_zeros_as_text(read):
    assert read(column("007", "010"), text=["v"]).v.tolist() == ["007", "010"]


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("Zoë", "Zoë"),
        ("Zoe\u0308", "Zoë"),
        ("Al ", "Al"),
        ("\u3000Al", "Al"),
        ("N/A", "gap"),
        ("", "gap"),
    ],
)
def test_one_odd_cell_in_a_long_column_of_names(read, cell, expected):
    names = [f"Pupil {number}" for number in range(10_001)]
    table = read(column(*names[:777], cell, *names[777:]))
    assert table.v.fillna("gap").tolist() == [*names[:777], expected, *names[777:]]


@pytest.mark.parametrize("cells", [["007", "1.000"], ["TRUE", "false"], ["red", "1.50"]])
def test_repeated_cells_are_not_converted_behind_our_back(read, cells):
    many = [cells[0]] * 250 + [cells[1]] * 250
    assert read(column(*many), text="v").v.tolist() == many
