import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

from course_utils import load_cars, set_language
from course_utils.datasets.cars import CARDEKHO_NAMES, car_columns, find_cardekho

MADE_UP = "Make,Price,Year,Kilometer,Engine,Max Power\nAcme,1,2020,5,999 cc,\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("COURSE_DATA", raising=False)
    return tmp_path


def test_corollas_load_from_any_folder(folder):
    cars = load_cars()
    assert cars.shape == (1436, 13)
    assert not cars.isna().any(axis=None)
    assert cars.Price.mean() == pytest.approx(10730.824512534818)
    assert cars.Year.std() == pytest.approx(1.5407218829144647)
    assert cars.Price.corr(cars.Year) == pytest.approx(0.8851592204491554)


def test_what_the_data_readme_says():
    cars = load_cars()
    assert (cars.Age == (2004 - cars.Year) * 12 + 9 - cars.Month).all()
    assert cars.index[cars.Engine == 16000].tolist() == [80]
    assert cars.index[cars.Weight == 1615].tolist() == [221]
    assert (cars.Kilometer == 1).sum() == 8
    assert cars.duplicated().sum() == 1


def test_columns_match_the_frame():
    for name, column in load_cars().items():
        assert np.array_equal(car_columns()[name], column)


def test_labs_get_the_cars_without_pandas():
    code = (
        "import sys; from course_utils.datasets import cars, suspicious; cars.car_columns();"
        "sys.exit('pandas' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize("name", CARDEKHO_NAMES)
@pytest.mark.parametrize("place", [".", "data", "elsewhere"])
def test_cardekho_is_found(folder, monkeypatch, name, place):
    monkeypatch.setenv("COURSE_DATA", str(folder / "elsewhere"))
    (folder / place).mkdir(exist_ok=True)
    (folder / place / name).write_text(MADE_UP, encoding="utf-8")
    assert find_cardekho().samefile(folder / place / name)
    assert load_cars("CarDekho").Engine.tolist() == ["999 cc"]


@pytest.mark.parametrize(("language", "word"), [("en", "Download"), ("zh", "下载")])
def test_absent_cardekho_is_one_message(folder, language, word):
    set_language(language)
    assert find_cardekho() is None
    with pytest.raises(FileNotFoundError) as caught:
        load_cars("cardekho")
    (shown,) = caught.value._render_traceback_()
    for part in (word, "kaggle.com/datasets/nehalbirla", "car details v4.csv", folder.name):
        assert part in shown


@pytest.mark.parametrize("content", ["", "a,b\n1,2\n"])
def test_another_file_under_cardekhos_name(folder, content):
    (folder / CARDEKHO_NAMES[0]).write_text(content, encoding="utf-8")
    with pytest.raises(ValueError, match="does not hold the CarDekho"):
        load_cars("cardekho")


def test_unknown_market():
    with pytest.raises(ValueError, match="use read_table"):
        load_cars("mine.csv")


def test_real_cardekho_stays_raw(outside_data):
    cars = load_cars("cardekho")
    assert cars.shape == (2059, 20)
    assert cars.isna().any(axis=1).sum() == 185
    assert not pd.api.types.is_numeric_dtype(cars.Engine)
