import io
import random

import pytest

from course_utils import read_table, set_language


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "no rows"),
        (b"\n \n", "no rows"),
        (b"x,y\n", "no rows"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a table"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "not a table"),
        (b"%PDF-1.7\nhello", "not a table"),
        (b"<!DOCTYPE html>\n<p>Sign in</p>", "not a table"),
        (b'{"cells": []}', "not a table"),
        (b'x,y\n1,2\n3,"4\n5,6\n', "quotation mark"),
        (b"1," * 1000 + b"1\n", "1,001 columns"),
    ],
    ids=range(10),
)
def test_wrong_files(read, content, message):
    with pytest.raises(ValueError, match=message):
        read(content)


def test_wrong_paths(tmp_path):
    (tmp_path / "marks.csv").touch()
    with pytest.raises(FileNotFoundError, match='Did you mean "marks.csv"'):
        read_table(tmp_path / "marks")
    with pytest.raises(ValueError, match="is a folder"):
        read_table(tmp_path)
    with pytest.raises(ValueError, match="name of a file"):
        read_table(5)


def test_too_large(tmp_path):
    with (tmp_path / "large.csv").open("wb") as file:
        file.truncate(200_000_001)
    with pytest.raises(ValueError, match="200 MB"):
        read_table(tmp_path / "large.csv")


@pytest.mark.parametrize(
    "option",
    [{"decimal": ";"}, {"header": 0}, {"footer": -1}, {"units": "kg"}, {"encoding": "x"}],
)
def test_wrong_options(read, option):
    with pytest.raises(ValueError, match=f"{next(iter(option))}="):
        read("x,y\n1,2\n", **option)


def test_unknown_column_in_chinese(read):
    set_language("zh")
    with pytest.raises(ValueError, match="没有.*z"):
        read("x,y\n1,2\n", text="z")


def test_an_accent_beyond_the_bytes_that_are_examined(read, monkeypatch):
    monkeypatch.setattr("course_utils.datasets.delimited.ENCODING_BYTES", 100)
    data = ("a,n\n" + "x,1\n" * 5000 + "é,2\n").encode("cp1252")
    with pytest.raises(ValueError, match="encoding="):
        read(data)
    assert read(data, encoding="cp1252").a.iloc[-1] == "é"


def test_any_text_gives_a_table_or_a_message_of_our_own():
    pieces = [
        *',,,;\t\n\n\n\n "-#',
        "\r\n",
        "1",
        "23",
        "4.5",
        "1,234",
        "x",
        "kg",
        "Total",
        "?",
        "中",
    ]
    for seed in range(400):
        chance = random.Random(seed)
        text = "".join(chance.choices(pieces, k=chance.randint(1, 40)))
        try:
            assert not read_table(io.BytesIO(text.encode())).empty
        except ValueError as error:
            assert type(error) is ValueError and str(error).endswith("."), text
