from dataclasses import asdict, astuple

import pytest
from pytest import approx

from course_utils.datasets.cardekho_figures import CARDEKHO
from course_utils.regression.recipe import Figures, from_figures, from_rows


def figures_of(cars):
    x, y = cars.Year, cars.Price
    return Figures(x.mean(), x.std(), y.mean(), y.std(), x.corr(y), len(x))


def test_the_recipe_on_the_corollas(corollas):
    figures = figures_of(corollas)
    assert astuple(figures)[:5] == approx(
        (1999.625348189415, 1.5407218829144647, 10730.824512534818, 3626.9645849102444, 0.88515922)
    )
    for recipe in from_rows(corollas.Year, corollas.Price), from_figures(figures):
        assert (recipe.steps, recipe.run.outcome) == (448, "unfinished")
        assert recipe.run.w == approx(0.87532007998991, rel=1e-11)
        assert (recipe.w, recipe.predict(2002)) == approx((2060.563276, 15623.944827), rel=1e-9)
        assert round(100 * (1 - recipe.w / 2083.725284996), 2) == 1.11
    assert from_rows(corollas.Year, corollas.Price, sample=False).steps == 447


def assert_cardekho(recipe):
    assert recipe.steps == 343
    assert recipe.run.w == approx(0.30147019350380, rel=1e-11)
    assert (recipe.w, recipe.b) == approx((216889.577080, -435638671.20), rel=1e-10)
    assert f"{recipe.predict(2014):,.2f}" == "1,176,937.03"
    assert round(100 * (1 - recipe.w / 224033.1385919), 2) == 3.19


def test_the_recipe_from_the_five_cardekho_figures():
    assert_cardekho(from_figures(CARDEKHO))


def test_the_recipe_from_the_cardekho_rows(cardekho):
    assert asdict(figures_of(cardekho)) == approx(CARDEKHO, rel=1e-12)
    assert_cardekho(from_rows(cardekho.Year, cardekho.Price))
    assert (
        round(from_rows(cardekho.Year, cardekho.Price, sample=False).predict(2014), 2) == 1176907.90
    )


@pytest.mark.parametrize("fault", [{"correlation": 2}, {"x_std": 0}, {"count": 1}])
def test_impossible_figures_are_refused(fault):
    with pytest.raises(ValueError, match="must be"):
        from_figures(CARDEKHO | fault)
