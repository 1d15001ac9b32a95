import numpy as np
import pytest
from pytest import approx
from sklearn import preprocessing

from course_utils import compute_cost, compute_gradient
from course_utils.regression import scalers
from course_utils.regression.bowl import Bowl

pytestmark = pytest.mark.filterwarnings("error")
SHAPES = {  # condition number and largest α: Corollas, then CarDekho
    scalers.no_scaling: [(6.74e12, 5.00187e-7), (1.462e12, 4.91886e-7)],
    scalers.by_maximum: [(6.742e6, 1.00219), (1.438e6, 1.00276)],
    scalers.min_max: [(17.64, 1.85501), (296.5, 1.17439)],
    scalers.mean_normalisation: [(15.18, 2), (102.2, 2)],
    scalers.centring: [(2.372, 0.84311), (11.31, 0.176865)],
    scalers.z_score: [(1, 2), (1, 2)],
}


@pytest.mark.parametrize("scaler", SHAPES)
@pytest.mark.parametrize(("place", "table"), list(enumerate(["corollas", "cardekho"])))
def test_the_shape_of_each_valley(request, scaler, place, table):
    cars = request.getfixturevalue(table)
    bowl = Bowl(scaler(cars.Year).scale(cars.Year), cars.Price)
    condition, alpha = SHAPES[scaler][place]
    assert bowl.condition_number == approx(condition, rel=5e-4)
    assert bowl.largest_alpha == approx(alpha, rel=1e-5)


def test_the_bowl_of_the_early_lessons(corollas):
    bowl = Bowl(corollas.Year - 1998, corollas.Price / 1000)
    figures = bowl.w, bowl.b, bowl.largest_alpha, bowl.condition_number
    assert figures == approx((2.0837, 7.344, 0.3578, 13.17), rel=1e-4)
    assert bowl.x.shape == bowl.y.shape == (4,)


@pytest.mark.parametrize("shape", [(1, 1), (2, 1), (3, 5), (40, 1), (251, 3), (30_001, 2)])
def test_stand_in_rows_have_the_same_cost_and_gradient(shape):
    random = np.random.default_rng(0)
    x, y = random.normal(5, 2, shape), random.normal(size=shape[0])
    bowl, w = Bowl(x, y), random.normal(size=shape[1])
    assert compute_cost(bowl.x, bowl.y, w, 3) == approx(compute_cost(x, y, w, 3))
    gradients = (np.append(*compute_gradient(*rows, w, 3)) for rows in [(x, y), (bowl.x, bowl.y)])
    assert next(gradients) == approx(next(gradients))
    assert bowl.lowest == approx(compute_cost(x, y, bowl.w, bowl.b))
    design = np.column_stack([x, np.ones(len(x))])
    assert bowl.curvature == approx(design.T @ design / len(x))


def test_maps_and_contours(corollas):
    x, y = corollas.Year, corollas.Price
    bowl, ws, bs = Bowl(x, y), np.array([0, 5, 2000]), np.array([[-4e6], [7]])
    assert bowl.costs(ws, bs) == approx(
        np.array([[compute_cost(x, y, w, b) for w in ws] for b in bs])
    )
    ws, bs = bowl.contour(3e6, points=12)
    assert [compute_cost(x, y, w, b) for w, b in zip(ws, bs, strict=True)] == approx([3e6] * 12)
    assert (ws[0], bs[0]) == (ws[-1], bs[-1])


def test_bowls_without_contours():
    level = Bowl([0.1] * 3, [1, 2, 6])
    assert (level.w, level.b, level.condition_number) == approx((0, 3, np.inf))
    with pytest.raises(ValueError, match="never varies"):
        level.contour(9)
    with pytest.raises(ValueError, match="one feature"):
        Bowl(np.eye(2), [1, 2]).costs(0, 0)


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (scalers.z_score, preprocessing.StandardScaler),
        (scalers.min_max, preprocessing.MinMaxScaler),
        (scalers.by_maximum, preprocessing.MaxAbsScaler),
    ],
)
def test_scalers_match_scikit_learn_on_new_rows(ours, theirs):
    train, new = np.random.default_rng(0).normal(-3, 9, (2, 20, 3))
    assert ours(train).scale(new) == approx(theirs().fit(train).transform(new))


@pytest.mark.parametrize("scaler", SHAPES)
def test_unscaling_undoes_scaling_even_for_a_constant_column(scaler):
    x = np.array([[0.1, 1, 0], [0.1, 5, 0], [0.1, 9, 0]])
    fitted = scaler(x)
    assert fitted.unscale(fitted.scale(x)) == approx(x)
    assert np.abs(fitted.scale(x)[:, 0]).max() <= 1
    with pytest.raises(ValueError, match="3 features"):
        fitted.scale([[1], [2]])


def test_the_two_standard_deviations():
    assert scalers.z_score([1, 3]).scale(4) == 2
    assert scalers.z_score([1, 3], sample=True).spread == approx(2**0.5)


def test_columns_in_another_order_are_refused(corollas):
    scaler = scalers.z_score(corollas[["Year", "Kilometer"]])
    assert scaler.scale(corollas[["Year", "Kilometer"]]).std(axis=0) == approx([1, 1])
    with pytest.raises(ValueError, match="Year, Kilometer in that order"):
        scaler.scale(corollas[["Kilometer", "Year"]])
