import pandas as pd
import pytest

from course_utils import load_cars


@pytest.fixture
def corollas():
    return load_cars()


@pytest.fixture
def cardekho(outside_data):
    return pd.read_csv(outside_data / "car_details_v4.csv")
