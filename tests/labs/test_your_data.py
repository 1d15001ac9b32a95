"""The your_data lab without a browser."""

import io
import json

import numpy as np
import pandas as pd
import pytest
from ipywidgets.widgets.widget import _instances
from sklearn.dummy import DummyRegressor
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, cross_val_predict

from course_utils import labs, load_cars, set_language
from course_utils.drawing.lifetime import close_all
from course_utils.labs.own_data import analysis
from course_utils.labs.own_data.analysis import analyse
from course_utils.labs.own_data.loading import gap_marks, load
from course_utils.labs.own_data.panels import MOST_DOTS

pytestmark = pytest.mark.filterwarnings("error")


def made_up(rows=60):
    chance = np.random.default_rng(0)
    x, kind = chance.uniform(0, 10, rows), chance.choice(["a", "b"], rows)
    y = 3 * x + 5 * (kind == "b") + chance.normal(0, 2, rows)
    return pd.DataFrame({"x": x, "kind": kind, "noise": chance.normal(size=rows), "y": y})


def choose(box, **changes):
    box.pickers.choice = box.pickers.choice | changes
    return box.picture


def test_it_starts_on_the_cars_and_agrees_with_scikit_learn():
    box, cars = labs.your_data(), load_cars()
    x, y = cars[["Year"]].to_numpy(), cars["Price"]
    for name, model in [
        ("Model's miss", LinearRegression()),
        ("Baseline's miss", DummyRegressor()),
    ]:
        estimates = cross_val_predict(model, x, y, cv=KFold(10, shuffle=True, random_state=42))
        assert box.picture.figures[name] == f"{np.sqrt(np.mean((estimates - y) ** 2)):,.0f}"
    box.controls["x0"].value = 2002
    assert box.picture.figures["Prediction"] == "15,679"
    box.controls["x0"].value = 2006
    assert "do not trust" in box.picture.says
    box.reset()
    assert "53% smaller" in box.picture.says


def test_predicting_from_a_number_and_a_category():
    table = made_up()
    box = labs.your_data(table, "y", ["x", "kind"])
    box.controls["x0"].value, box.controls["x1"].value = 4, "b"
    theirs = LinearRegression().fit(np.c_[table["x"], table["kind"] == "b"], table["y"])
    expected = theirs.predict([[4, 1]])[0]
    assert box.picture.figures["Prediction"] == f"{expected:.2f}"
    line = box.picture.panels[0].marks[0]
    assert line.w * 4 + line.b == pytest.approx(expected)


def test_it_says_when_the_model_is_no_better_or_too_good():
    box = labs.your_data(made_up().eval("twice = 2 * y"), "y", "noise")
    assert "no better than the baseline" in box.picture.says
    assert "gives the answer away" in choose(box, features=["twice"]).says


def test_each_row_left_out_is_counted_once_with_its_reason():
    table = made_up()
    table.loc[:2, "y"], table.loc[2:6, "x"], table.loc[7, "x"] = np.nan, np.nan, np.inf
    box = labs.your_data(table, "y", ["x"])
    assert box.picture.figures["Rows used"] == "52 / 60"
    assert box.picture.table[1:] == [['a gap in "x"', "5"], ['a gap in "y"', "3"]]
    assert choose(box, fill_gaps=True).figures["Rows used"] == "57 / 60"
    assert table["x"].isna().sum() == 5


def test_a_stand_in_is_pointed_at_and_can_be_declared():
    table = made_up()
    table.loc[:3, "x"] = -200
    box = labs.your_data(table, "y", ["x"])
    assert "-200 appears in 4" in box.pickers.report["warnings"][0]
    assert list(box.picture.panels[0].backdrop[1].x) == [-200] * 4
    box.pickers.reading = {"missing": "−200"}
    assert (box.pickers.report["warnings"], len(box.findings.y)) == ([], 56)
    assert gap_marks(" absent；-9,5 ;") == ["absent", "-9,5", -9.5]
    assert gap_marks("-200, 99") == gap_marks("-200，99") == ["-200", -200, "99", 99]


def test_an_unclear_column_says_why_and_the_decimal_mark_settles_it():
    text = "x;y\n" + "".join(f"{i * i};{i},{i}00\n" for i in range(1, 8))
    box = labs.your_data(io.BytesIO(text.encode()), "y", "x")
    assert "could be 1100 or 1.1" in box.picture.says
    box.pickers.reading = {"decimal": ","}
    assert box.findings.y.tolist()[:2] == [1.1, 2.2]


@pytest.mark.parametrize("sheet", ["Second", "2"])
def test_choosing_a_sheet(tmp_path, sheet):
    with pd.ExcelWriter(tmp_path / "book.xlsx") as book:
        made_up(10).to_excel(book, sheet_name="First", index=False)
        made_up(20).add_prefix("other ").to_excel(book, sheet_name="Second", index=False)
    box = labs.your_data(tmp_path / "book.xlsx")
    box.pickers.reading = {"sheet": "Third"}
    assert "no sheet" in box.picture.says
    box.pickers.reading = {"sheet": sheet}
    assert (box.findings.y.name, len(box.findings.y)) == ("other y", 20)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["no such file.csv"], "There is no file"),
        ([io.BytesIO(bytes(range(256)) * 9)], "not a table"),
        ([pd.DataFrame()], "no rows"),
        ([pd.DataFrame([[1, 2]], columns=["a", "a"])], "same name"),
        ([made_up(), "Y"], "no column 'Y'"),
        ([made_up(), "kind"], "holds text"),
        ([made_up(), "y", ["y"]], "at least one feature"),
        ([made_up(4)], "at least 5"),
        ([made_up().assign(y=1), "y"], "nothing to predict"),
        ([made_up().assign(x=np.nan), "y", "x"], 'a gap in "x": 60'),
        ([made_up(201).assign(kind=[f"k{i}" for i in range(201)]), "y", "kind"], "201 categories"),
        ([pd.DataFrame(np.eye(40)), "39", list(map(str, range(31)))], "at most 30"),
    ],
)
def test_what_cannot_be_used_gets_a_plain_message(arguments, message):
    box = labs.your_data(*arguments)
    assert message in box.picture.says
    assert box.findings is None and not box.pickers.busy
    assert "image/png" in box._repr_mimebundle_()[0]
    box.use(None)
    assert len(box.findings.y) == 1436


def test_too_many_numbers_are_refused(monkeypatch):
    monkeypatch.setattr(analysis, "MOST_NUMBERS", 179)
    with pytest.raises(ValueError, match="more than 179 numbers"):
        analyse(made_up(), "y", ["x", "kind"])


def test_a_huge_table_is_drawn_as_a_sample_and_shows_progress():
    table = made_up(30_000)
    box, shares = labs.your_data(table, "y", "noise"), []
    box.pickers.observe(lambda change: shares.append(change.new.get("share")), "busy")
    picture = choose(box, features=["x"])
    assert len(picture.panels[0].backdrop[0].x) == MOST_DOTS
    assert "sample of 2,500" in picture.says
    assert box.findings.model.w[0] == pytest.approx(np.polyfit(table["x"], table["y"], 1)[0])
    assert len(shares) > 10 and shares[:-1] == sorted(shares[:-1]) and shares[-1] is None


@pytest.mark.parametrize("language", ["en", "zh"])
def test_odd_columns_at_both_ends_of_every_control(language):
    set_language(language)
    table = made_up().assign(
        tiny=lambda t: t["x"] * 1e-12,
        huge=lambda t: t["x"] * 1e20,
        same=7,
        flag=lambda t: t["x"] > 5,
        day=pd.to_datetime(["2020-01-01", "2020-01-02", None] * 20),
        count=pd.array([1, None, 3] * 20, dtype="Int64"),
        **{"$a^$ <b>价</b>": lambda t: t["kind"].map({"a": "$\\x$", "b": "<i>"})},
    )
    box = labs.your_data(table)
    for label in ["y", "tiny", "huge", "flag"]:
        for feature in table.columns.drop(label):
            choose(box, label=label, features=[feature], fill_gaps=True)
            control = box.controls["x0"]
            ends = (
                [control.min, control.max] if hasattr(control, "max") else control.options[-1][1:]
            )
            for control.value in ends:
                assert "nan" not in json.dumps([box.picture.says, box.picture.figures])
    assert "image/png" in box._repr_mimebundle_()[0]


def test_it_keeps_its_language():
    set_language("zh")
    box = labs.your_data()
    set_language("en")
    assert "基准模型" in choose(box, features=["Month"]).says


def test_no_widgets_pile_up():
    before = set(_instances)
    box = labs.your_data()
    alive = len(_instances)
    for features in (["Year", "Fuel", "Color"], [], ["Weight"], ["Year"]):
        choose(box, features=features)
    assert len(_instances) == alive
    close_all(box)
    assert set(_instances) == before


def test_every_outside_fit(outside_data):
    for fit in json.loads((outside_data / "expected.json").read_text(encoding="utf-8")):
        missing = ";".join(map(str, fit.get("missing", [])))
        table = load(outside_data / fit["file"], missing=missing)
        names = [table.columns[c] if isinstance(c, int) else c for c in [fit["y"], *fit["x"]]]
        found = analyse(table, names[0], names[1:])
        assert len(found.y) == fit["rows_used"], fit["file"]
        np.testing.assert_allclose(found.model.w, fit["w"], rtol=1e-5, err_msg=fit["file"])


def test_the_air_quality_stand_in(outside_data):
    box = labs.your_data(outside_data / "AirQualityUCI.csv", "CO(GT)", "PT08.S1(CO)")
    assert all("-200" in warning for warning in box.pickers.report["warnings"])
    assert (len(box.pickers.report["warnings"]), box.picture.figures["R²"]) == (2, "0.00")
    box.pickers.reading = {"missing": "-200"}
    assert box.picture.figures["R²"] == "0.77"
